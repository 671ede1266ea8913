package bind_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

var update = flag.Bool("update", false, "survey testdata/club.html in a browser, and rewrite the saved surveys and the bindings")

// savedPage answers from the surveys that a real page gave. With live set, it fills them in.
type savedPage struct {
	surveys map[string]bind.Survey
	live    func(*meaning.Query, meaning.Purpose) (bind.Survey, error)
}

func (p savedPage) Expand(v meaning.Value) (string, error) { return string(v), nil }

func (p savedPage) Survey(q *meaning.Query, purpose meaning.Purpose) (survey bind.Survey, err error) {
	encoded, _ := json.Marshal(q)
	key := string(purpose) + " " + strings.ReplaceAll(string(encoded), `"`, "")
	if p.live != nil {
		p.surveys[key], err = p.live(q, purpose)
	}
	saved, ok := p.surveys[key]
	if !ok {
		return survey, fmt.Errorf("no survey is saved for %s; run with -update", key)
	}
	encoded, _ = json.Marshal(saved) // binding may change its copy
	return survey, errors.Join(err, json.Unmarshal(encoded, &survey))
}

func TestBindings(t *testing.T) {
	page := savedPage{surveys: map[string]bind.Survey{}}
	if *update {
		page.live = openPage(t, "testdata/club.html")
	} else if err := json.Unmarshal(readFile(t, "testdata/club.json"), &page.surveys); err != nil {
		t.Fatal(err)
	}
	want := string(readFile(t, "testdata/club.txt"))
	var got strings.Builder
	for line := range strings.Lines(want) {
		if strings.HasPrefix(line, " ") {
			continue
		}
		got.WriteString(line)
		if phase, text, _ := strings.Cut(strings.TrimSpace(line), " "); phase == "When" || phase == "Then" {
			got.WriteString("    " + binding(t, page, english.Sentence{Phase: english.Phase(phase), Text: text}) + "\n")
		}
	}
	if *update {
		surveys, _ := json.MarshalIndent(page.surveys, "", " ")
		if err := errors.Join(os.WriteFile("testdata/club.json", append(surveys, '\n'), 0o644), os.WriteFile("testdata/club.txt", []byte(got.String()), 0o644)); err != nil {
			t.Fatal(err)
		}
	} else if got.String() != want {
		t.Errorf("the bindings are now:\n%s", &got)
	}
}

// binding also holds each result to the rule that binding only narrows.
func binding(t *testing.T, page bind.Page, s english.Sentence) string {
	readings, err := english.Read(s)
	if err != nil {
		t.Fatalf("%s: %v", s.Text, err)
	}
	choice, err := bind.Binder{Page: page}.Next(readings)
	if miss, ok := errors.AsType[*bind.Miss](err); ok {
		reason := map[bind.Reason]string{bind.Absent: "absent", bind.Unbound: "unbound", bind.Ambiguous: "ambiguous"}[miss.Reason]
		return strings.TrimSpace(fmt.Sprintf("%s: %s. %s", reason, miss.Query, miss.Cause))
	} else if err != nil {
		t.Fatalf("%s: %v", s.Text, err)
	}
	stored := append(meaning.Fragment{choice.Now}, choice.Then...)
	if !bind.Keeps(stored, readings) {
		t.Errorf("%s: %q is weaker than its sentence", s.Text, stored.Strings())
	}
	encoded, _ := json.Marshal(stored)
	return strings.ReplaceAll(string(encoded), `"`, "")
}

func readFile(t *testing.T, path string) []byte {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
