package explore

import (
	"context"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/heal"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

const (
	// mostFindings of each kind are kept, since each costs a replay.
	mostFindings   = 10
	mostFindingLog = 10
)

type finding struct {
	event.Finding
	// key is the same for duplicates.
	key string
	// way is as far as it had come, and last the steps that then fail.
	way  way
	last []interactive.Compiled
	// saw is what the model's check met.
	saw string
}

// gather takes the journal's news for the model, and makes findings of those that need no judgement.
func (e *explorer) gather(ctx context.Context) {
	for _, entry := range e.page.Journal.TakeNews() {
		if len(e.sight.news) < browser.JournalLength {
			e.sight.news = append(e.sight.news, entry)
		}
		if entry.Log == browser.MessageLog {
			e.way.steps[e.way.lastAction()].stirred = true
		}
		kind := e.kindOf(entry)
		if kind == "" {
			continue
		}
		line := e.redact(entry.Text)
		found := event.Finding{Kind: kind, Title: shorten(line, longestTitle), Expected: "no uncaught error", Seen: shorten(line, longestLine), Log: []string{line}}
		var check meaning.Check = &meaning.NoConsoleErrors{}
		if !entry.Uncaught {
			name, _ := e.nameOf(entry.Method, e.redact(entry.URL))
			found.Title, found.Expected = name+" fails", "an answer with no error"
			address, _, _ := strings.Cut(e.relative(entry.URL), "?")
			// An address with an id may differ on the next run. The browser logs the failure either way.
			if entry.Status != 0 && !strings.Contains(name, "*") && e.redact(address) == address {
				found.Title = fmt.Sprintf("%s answers %d", name, entry.Status)
				check = &meaning.Response{Method: entry.Method, URL: meaning.Literal(address), Status: meaning.Value(strconv.Itoa(entry.Status)), Polarity: meaning.Polarity{Not: true}}
			}
		}
		if step, err := e.page.Compile(check, meaning.Fragment{check}); err == nil {
			e.find(ctx, &finding{Finding: found, key: e.keyOf(line)}, step)
		}
	}
}

func (e *explorer) nameOf(method, address string) (name string, own bool) {
	return heal.NameWrite(e.page.Player.BaseURL, e.page.Player.Session.URL(), browser.Outgoing{Method: method, URL: address})
}

// kindOf is empty for what is no finding: another site's trouble, a refusal that the app means, or an address that the model has guessed.
func (e *explorer) kindOf(entry browser.Entry) event.FindingKind {
	if entry.Uncaught {
		return event.UncaughtError
	}
	_, own := e.nameOf(entry.Method, entry.URL)
	gone := entry.Status == 0 || entry.Status == http.StatusNotFound || entry.Status == http.StatusGone
	switch {
	case !entry.Trouble || entry.Log != browser.NetworkLog || !own:
	case entry.Status >= http.StatusInternalServerError:
		return event.ServerError
	case entry.Resource == "document" && (!gone || e.hasGuessed()):
	case entry.Status == 0 || entry.Resource != "fetch" && entry.Resource != "xhr":
		return event.BrokenResource
	}
	return ""
}

func (e *explorer) hasGuessed() bool {
	last := &e.way.steps[e.way.lastAction()]
	if e.way.stumble != nil {
		last = e.way.stumble
	}
	return len(last.do) > 0 && meaning.NameOf(last.do[0]) == "go_to"
}

var (
	requestLine = regexp.MustCompile(`^([A-Z]+) (\S+): (.*)$`)
	figures     = regexp.MustCompile(`\d+`)
)

// keyOf is the same for two lines of a log that differ only in their ids.
func (e *explorer) keyOf(line string) string {
	if parts := requestLine.FindStringSubmatch(line); parts != nil {
		name, _ := e.nameOf(parts[1], parts[2])
		return name + " " + parts[3]
	}
	return figures.ReplaceAllString(shorten(line, longestLine), "0")
}

// find keeps a finding, or merges it with its duplicate.
func (e *explorer) find(ctx context.Context, found *finding, failing interactive.Compiled) string {
	e.sight.learn(found.key)
	ofKind := 0
	for _, f := range e.findings {
		if f.key == found.key || words.Equal(f.Title, found.Title) {
			f.Times++
			return "That is reported already."
		}
		if f.Kind == found.Kind {
			ofKind++
		}
	}
	if ofKind >= mostFindings {
		e.emit(event.Notice{Warning: true, Text: fmt.Sprintf("Not kept, as there are %d of its kind: %s", mostFindings, found.Title)})
		return "No more findings can be kept."
	}
	found.Times, found.Page = 1, e.page.Player.Session.URL()
	found.Screenshot = e.page.Screenshot(ctx, fmt.Sprint("finding-", len(e.findings)+1))
	found.way, found.last = e.way, []interactive.Compiled{failing}
	if e.way.stumble != nil {
		found.last = []interactive.Compiled{e.way.stumble.Compiled, failing}
	}
	e.findings = append(e.findings, found)
	e.emit(event.Notice{Text: "Found: " + found.Title})
	return "Reported."
}

type findingCall struct {
	Title    string    `json:"title"`
	Expected string    `json:"expected"`
	Seen     string    `json:"seen"`
	Check    checkCall `json:"check"`
}

// reportFinding takes none that rote cannot see for itself.
func (e *explorer) reportFinding(ctx context.Context, c findingCall) (agent.Output, error) {
	if slices.ContainsFunc([]string{c.Title, c.Expected, c.Seen}, func(text string) bool { return strings.TrimSpace(text) == "" }) {
		return agent.Output{}, agent.Mistakef("A finding needs its title, expected and seen.")
	}
	step, untrue, err := e.judge(ctx, c.Check)
	if err != nil {
		return agent.Output{}, err
	}
	if untrue == nil {
		return agent.Output{}, agent.Mistakef("That check holds, so it shows no fault. It must state the right behaviour, and fail now.")
	}
	found := event.Finding{Kind: event.WrongBehaviour, Title: shorten(c.Title, longestTitle), Expected: shorten(c.Expected, longestLine), Seen: shorten(c.Seen, longestLine)}
	for _, log := range []browser.Log{browser.NetworkLog, browser.ConsoleLog, browser.MessageLog} {
		entries := e.page.Journal.Read(log)
		for _, entry := range entries[max(len(entries)-mostFindingLog/3, 0):] {
			found.Log = append(found.Log, shorten(e.redact(entry.Text), longestLine))
		}
	}
	return agent.Output{Text: e.find(ctx, &finding{Finding: found, key: step.Result.Text, saw: e.redact(untrue.Seen)}, step.Compiled)}, nil
}
