package run_test

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/model/modeltest"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
)

type (
	// mv is a move. An element given as an outlined stands for the line that its patterns find.
	mv       = modeltest.Object
	outlined []string
	// turns are the model's answers to one step. The last is given again for as long as it is asked.
	turns []modeltest.Script
	// playbook has the turns for each step, by a regexp for the whole step as the model sees it.
	playbook map[string]turns
)

func withRefs(r modeltest.Request, moves []mv) []mv {
	filled := []mv{}
	for _, m := range moves {
		m = maps.Clone(m)
		if patterns, ok := m["element"].(outlined); ok {
			m["element"] = r.Ref(patterns...)
		}
		if value, ok := m["value"].(string); ok && strings.Contains(value, "QUOTED") {
			m["value"] = strings.ReplaceAll(value, "QUOTED", strings.Split(r.Step(), `"`)[1])
		}
		filled = append(filled, m)
	}
	return filled
}

// finish ends the step. QUOTED in a value stands for the step's first quoted text.
func finish(moves ...mv) modeltest.Script {
	return func(r modeltest.Request) modeltest.Reply { return modeltest.Done(withRefs(r, moves)...) }
}

func finishTable(layout string, moves ...mv) modeltest.Script {
	return func(r modeltest.Request) modeltest.Reply {
		return modeltest.Tool("act", mv{"moves": withRefs(r, moves), "table": layout, "done": true})
	}
}

func begin(moves ...mv) modeltest.Script {
	return func(r modeltest.Request) modeltest.Reply { return modeltest.Act(withRefs(r, moves)...) }
}

func reply(r modeltest.Reply) modeltest.Script {
	return func(modeltest.Request) modeltest.Reply { return r }
}

func clickOn(patterns ...string) mv { return mv{"do": "click", "element": outlined(patterns)} }

func fillIn(pattern, value string) mv {
	return mv{"do": "fill", "element": outlined{pattern}, "value": value}
}

func expectText(value string) mv { return mv{"do": "expect_text", "value": value} }

func inPart(part string, m mv) mv {
	m = maps.Clone(m)
	m["part"] = part
	return m
}

// goalProject is a folder with one feature, an app, and a model that follows a playbook.
type goalProject struct {
	t       *testing.T
	feature string
	model   *modeltest.Server
	options settings.Options

	mu   sync.Mutex
	book playbook
}

const vaultSecret = "vault-Canary-7"

func newGoalProject(t *testing.T, book playbook) *goalProject {
	t.Parallel()
	p := &goalProject{t: t, feature: filepath.Join(t.TempDir(), "goals.feature"), book: book}
	p.model = modeltest.Start(t, p.answer)
	p.options = settings.Options{
		BaseURL: startApp(t, false), Timeout: patient, Workers: 2, Trace: record.Off, Video: record.Off, Output: t.TempDir(),
		Model: settings.ModelOptions{Name: modeltest.Name, URL: p.model.URL},
		Env:   func(name string) (string, bool) { return vaultSecret, name == "VAULT" },
		Rerun: func(string, int) string { return "" },
	}
	p.options.Paths = []string{p.feature}
	return p
}

func (p *goalProject) follow(book playbook) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.book = book
}

func (p *goalProject) answer(r modeltest.Request) modeltest.Reply {
	p.mu.Lock()
	book := p.book
	p.mu.Unlock()
	for pattern, script := range book {
		if regexp.MustCompile("^(?:" + pattern + ")$").MatchString(r.Step()) {
			return script[min(r.Turn, len(script))-1](r)
		}
	}
	p.t.Errorf("the model was asked about %s", r.Step())
	return modeltest.Reply{Refusal: "That is not in the playbook."}
}

func (p *goalProject) write(name, text string) {
	if err := os.WriteFile(filepath.Join(filepath.Dir(p.feature), name), []byte(text), 0o600); err != nil {
		p.t.Fatal(err)
	}
}

func (p *goalProject) run(feature string) event.Run {
	p.t.Helper()
	p.write(filepath.Base(p.feature), feature)
	result, err := run.Run(p.t.Context(), resolved(p.t, p.options), silence{})
	if err != nil {
		p.t.Fatal(err)
	}
	return result
}

// runTagged demands of each scenario the verdict of its tag, and returns their results by name.
func (p *goalProject) runTagged(feature string) (event.Run, map[string]event.Scenario) {
	p.t.Helper()
	result, byName := p.run(feature), map[string]event.Scenario{}
	for _, s := range result.Scenarios {
		wantVerdict(p.t, s, verdictsOf(s.Tags)...)
		byName[s.Name] = s
	}
	return result, byName
}

func (p *goalProject) lock() string {
	text, err := os.ReadFile(p.feature + lock.Suffix)
	if err != nil && !os.IsNotExist(err) {
		p.t.Fatal(err)
	}
	return string(text)
}

// callsAbout counts the calls to the model for the steps that hold a text.
func (p *goalProject) callsAbout(text string) (calls int) {
	for _, r := range p.model.Requests() {
		if strings.Contains(r.Step(), text) {
			calls++
		}
	}
	return calls
}

// refusal is a goal step that must stop, whatever the model tries.
type refusal struct {
	// before are the steps that lead up to it. step may have a table under it.
	before, step string
	turns        turns
	status       event.Status // Blocked if empty
	// cause is a part of the reason that the user is given.
	cause string
	// calls is how often the model is asked, if that is not twice.
	calls int
}

// stopTimeout is waited out by each false check, and must still do for opening a page on a busy machine.
const stopTimeout = 2500 * time.Millisecond

// refuse runs each refusal as a scenario, and demands that no model's moves are stored.
func (p *goalProject) refuse(refusals map[string]refusal) {
	p.t.Helper()
	feature, book := "Feature: Refusals\n", playbook{}
	for name, r := range refusals {
		feature += fmt.Sprintf("@%s\nScenario: %s\n%s\n%s\n", cmp.Or(r.status, event.Blocked), name, r.before, r.step)
		sentence, _, _ := strings.Cut(r.step, "\n")
		book[regexp.MustCompile(`"[^"]*"`).ReplaceAllString(regexp.QuoteMeta(sentence), `"[^"]*"`)] = r.turns
	}
	p.follow(book)
	p.options.Timeout = stopTimeout
	_, results := p.runTagged(feature)
	for name, r := range refusals {
		last := results[name].Steps[len(results[name].Steps)-1]
		if last.Failure != nil && !strings.Contains(last.Failure.Cause, r.cause) {
			p.t.Errorf("%s: the cause is %q, want %q in it", name, last.Failure.Cause, r.cause)
		}
		if want := cmp.Or(r.calls, 2); last.Usage.ModelCalls != want {
			p.t.Errorf("%s: the model was called %d times, want %d", name, last.Usage.ModelCalls, want)
		}
	}
	if strings.Contains(p.lock(), "by: model") {
		p.t.Errorf("a step that stopped is in the lock file:\n%s", p.lock())
	}
}
