package browser

import (
	"bytes"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/page/likeness"
)

func TestInPageScript(t *testing.T) {
	b, err := Start(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	files := http.NewServeMux()
	files.Handle("/desk.html", http.FileServer(http.Dir("../page/testdata")))
	files.Handle("/long.html", http.FileServer(http.Dir("../run/testdata/pages")))
	server := httptest.NewServer(files)
	defer server.Close()
	open := func(path string) *Session {
		s, err := b.NewSession(t.Context(), 20*time.Second, record.Options{})
		if err == nil {
			_, err = s.GoTo(t.Context(), server.URL+path)
		}
		if err == nil {
			_, err = s.Settle(t.Context(), time.Second, 20*time.Second)
		}
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	s := open("/desk.html")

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

	t.Run("it has a case for every state", func(t *testing.T) {
		for _, name := range meaning.StateNames() {
			claim := meaning.There(&meaning.Query{CSS: "body"})
			claim.That = []meaning.Filter{{State: name}}
			if j, err := s.Judge(t.Context(), claim, nil, false); err != nil || j.Missing > 0 {
				t.Errorf("%s: %+v, %v", name, j, err)
			}
		}
	})

	t.Run("an abridged tree gives a control the fingerprint that the whole one does", func(t *testing.T) {
		s := open("/long.html")
		row := &meaning.Query{Role: "row", Has: "Member 432"}
		edit := &meaning.Query{Role: "button", Name: "Edit", Within: row}
		reading, err := s.Read(t.Context(), Question{Target: edit})
		if err != nil || len(reading.Matches) != 1 {
			t.Fatalf("got %v, %v", reading, err)
		}
		id := reading.Matches[0].ID()
		describe := func(a *Abridgement) (*meaning.Seen, bool) {
			tree, err := s.Abridged(t.Context(), a)
			if err != nil {
				t.Fatal(err)
			}
			return likeness.Describe(tree, tree.Node(id), func(*page.Node) bool { return true }), tree.Root.IsWhole()
		}
		want, whole := describe(nil)
		got, alsoWhole := describe(&Abridgement{Keep: []page.ID{id}, Controls: true})
		if !whole || alsoWhole || want.Was.Twins != 600 || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v of %+v (whole: %t), want %+v of %+v", got, got.Was, alsoWhole, want, want.Was)
		}
		if !s.FindsNatively(t.Context(), edit, id) {
			t.Error("Playwright's own locator does not find the button")
		}
	})

	t.Run("it splits words as Go does", func(t *testing.T) {
		type split struct {
			Text, Label string
			Words       []string
		}
		var cases []split
		data, _ := os.ReadFile("../meaning/words/testdata/cases.json")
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

	t.Run("a dialog that goes with no answer from rote holds nothing up", func(t *testing.T) {
		s := open("/desk.html")
		for _, end := range []func(playwright.Dialog) error{
			func(d playwright.Dialog) error { return d.Dismiss() },
			func(d playwright.Dialog) error { return d.Page().Close() },
		} {
			tab, err := s.context.NewPage()
			if err != nil {
				t.Fatal(err)
			}
			go func() { _, _ = tab.Evaluate(`confirm('Stay?')`) }()
			for !s.HasDialogToAnswer() {
				s.AwaitEvent(t.Context(), time.Second)
			}
			if err := end(locked(s, func() playwright.Dialog { return s.dialogs.waiting })); err != nil {
				t.Fatal(err)
			}
			if title, err := s.Title(t.Context()); title != "Help desk" {
				t.Fatalf("got %q, %v", title, err)
			}
		}
	})

	t.Run("a browser that has died is an error once, and is then replaced", func(t *testing.T) {
		s.link.Close()
		if _, err := s.Snapshot(t.Context()); !errors.Is(err, ErrClosed) {
			t.Errorf("got %v", err)
		}
		if title, err := open("/desk.html").Title(t.Context()); title != "Help desk" {
			t.Errorf("got %q, %v", title, err)
		}
	})
}

func TestEachEngineHasItsWordForAnAbort(t *testing.T) {
	for cause, want := range map[string]bool{"net::ERR_ABORTED": true, "NS_BINDING_ABORTED": true, "Load request cancelled": true, "net::ERR_FAILED": false} {
		if isAbort(cause) != want {
			t.Errorf("%s: want %t", cause, want)
		}
	}
}
