package browser

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/browser/record"
)

func TestInPageScript(t *testing.T) {
	b, err := Start(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	server := httptest.NewServer(http.FileServer(http.Dir("../page/testdata")))
	defer server.Close()
	open := func() *Session {
		s, err := b.NewSession(t.Context(), 20*time.Second, record.Options{})
		if err == nil {
			_, err = s.GoTo(t.Context(), server.URL+"/desk.html")
		}
		if err == nil {
			_, err = s.Settle(t.Context(), time.Second, 20*time.Second)
		}
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	s := open()

	t.Run("it makes the tree that matching is tested on", func(t *testing.T) {
		const saved = "../page/testdata/desk.json"
		tree, err := s.Snapshot(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		got, _ := json.Marshal(tree.Root)
		if os.Getenv("UPDATE_GOLDEN") != "" {
			_ = os.WriteFile(saved, got, 0o644)
		}
		if want, _ := os.ReadFile(saved); !bytes.Equal(got, want) {
			t.Errorf("the tree has changed; if that is meant, run with UPDATE_GOLDEN=1\n%s", got)
		}
		if bytes.Contains(got, []byte("canary")) {
			t.Error("the tree holds a password")
		}
	})

	t.Run("it splits words as Go does", func(t *testing.T) {
		type split struct {
			Text, Label string
			Words       []string
		}
		var cases []split
		data, _ := os.ReadFile("../action/words/testdata/cases.json")
		if err := json.Unmarshal(data, &cases); err != nil {
			t.Fatal(err)
		}
		for _, want := range cases {
			var got split
			if err := s.ask(t.Context(), s.tab().MainFrame(), 0, "words", want.Text, &got); err != nil || got.Label != want.Label || !slices.Equal(got.Words, want.Words) {
				t.Errorf("%q: got %q, %v", want.Text, got, err)
			}
		}
	})

	t.Run("a browser that has died is an error once, and is then replaced", func(t *testing.T) {
		s.link.Close()
		if _, err := s.Snapshot(t.Context()); !errors.Is(err, ErrClosed) {
			t.Errorf("got %v", err)
		}
		if title, err := open().Title(t.Context()); title != "Help desk" {
			t.Errorf("got %q, %v", title, err)
		}
	})
}
