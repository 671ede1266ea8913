package replay

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/effect"
)

// recordedAnswers returns the status that each of an action's writes got when it was recorded, or 0 where that is not known.
func recordedAnswers(a meaning.Action) map[string]int {
	gesture, ok := a.(meaning.Gesture)
	if !ok || gesture.Remembers().Seen == nil {
		return nil
	}
	return gesture.Remembers().Seen.Statuses()
}

// spoiltWrite returns the error for a write of the last action that has not gone through, whatever the page makes of it.
func (p *Player) spoiltWrite(ctx context.Context) *Error {
	if p.CleaningUp || p.reroutes {
		return nil
	}
	app, writes := browser.AppAt(p.BaseURL, p.Session.URL()), p.Session.Writes()
	for i, w := range writes {
		isRetry := func(later browser.Write) bool {
			return later.Method == w.Method && later.URL == w.URL && (later.Body == w.Body || w.WasAborted())
		}
		if w.Excused || !app.Has(w.URL) || slices.ContainsFunc(writes[i+1:], isRetry) {
			continue
		}
		address, _, _ := strings.Cut(w.URL, "?")
		status, isRecorded := p.recordedAnswer(w)
		if w.Status == 0 && p.isLost(w, isRecorded) {
			stop := unclear(sentence("the app never answered %s %s (%s), so rote cannot tell whether the change was saved", w.Method, address, w.Failure), "looking at the app's log, or stubbing the request if it plays no part in the test")
			stop.Kind = Broken
			return stop
		}
		if w.Status >= http.StatusInternalServerError && isRecorded && status < http.StatusBadRequest {
			if stop := p.refusal(ctx, w, address, status); stop != nil {
				return stop
			}
		}
	}
	return nil
}

func (p *Player) recordedAnswer(w browser.Write) (status int, isRecorded bool) {
	u, err := url.Parse(w.URL)
	for name, got := range p.answers {
		if err == nil && effect.Names(name, w.Method, strings.ReplaceAll(u.Path, " ", "%20")) {
			status, isRecorded = max(status, got), true
		}
	}
	return status, isRecorded
}

// isLost leaves out a POST that may be a mere question or report: one that the page has dropped, and one to a server that has never been there.
func (p *Player) isLost(w browser.Write, isRecorded bool) bool {
	changes := w.Method != http.MethodPost
	switch {
	case w.Failure == "":
		return false
	case w.WasAborted():
		effects := p.Session.Effects()
		return changes && effects.From == effects.To && !p.Session.HasLeft()
	}
	return changes || isRecorded || p.Session.HasAnswered(w.URL)
}

func (p *Player) refusal(ctx context.Context, w browser.Write, address string, recorded int) *Error {
	check := fmt.Sprintf(`checking the response, if it is meant to fail: a %s request to "…" returns %d`, w.Method, w.Status)
	if recorded != 0 {
		stop := untrue(sentence("%s %s returned status %d, and no step expects that", w.Method, address, w.Status), fmt.Sprint(recorded, ", as when it was recorded"), fmt.Sprint(w.Status))
		stop.Try, stop.Final = check, true
		return stop
	}
	// An older lock file does not say whether it ever succeeded. A page that reports the error leaves the verdict to the checks.
	reported := &meaning.Claim{Quantifier: meaning.Some, Target: &meaning.Query{Noun: meaning.Message, Where: []meaning.Filter{{Mood: "error"}}}}
	if j, err := p.Session.Judge(ctx, reported, nil, true); err == nil && j.Answer == browser.Yes {
		return nil
	}
	return unclear(sentence("%s %s returned status %d, and the lock file does not say whether it used to succeed", w.Method, address, w.Status), check+"\nor --recompile, to record its answer")
}
