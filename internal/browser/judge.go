package browser

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/meaning"
)

// The evaluator's answers.
const (
	Yes    = "yes"
	No     = "no"
	Unsure = "unsure"
)

// Judgement is what the evaluator in the page says of a claim.
type Judgement struct {
	Answer string `json:"answer"`
	// Why is a sentence. It is given for an unsure answer, and for a no that Seen does not explain.
	Why    string `json:"why"`
	Seen   string `json:"seen"`
	Remedy string `json:"remedy"`
	// Missing counts the containers between the claim's target and the thing that is not there, from 1 for the target itself.
	Missing int `json:"missing"`
	// Rivals describes the things that the words fit equally well, if the answer depends on which is meant.
	Rivals []string `json:"rivals"`
	// Matched is as in a Reading. Secrets are the texts that are in password fields, or were compared with those.
	Matched []string `json:"matched"`
	Secrets []string `json:"secrets"`
}

// Judge puts a claim, whose values must be expanded, to the evaluator. known is all that has matched
// in the scenario, and hurried marks the condition of an if.
func (s *Session) Judge(ctx context.Context, claim *meaning.Claim, known []string, hurried bool) (Judgement, error) {
	offPage := s.SweptMessages()
	opened := ""
	if slices.ContainsFunc(s.Tabs(), func(t Tab) bool { return t.JustOpened }) {
		opened = "tab"
	}
	for _, dialog := range s.RecentDialogs() {
		offPage, opened = append(offPage, Message{Text: dialog.Message}), "dialog"
	}
	return steadily(ctx, s, func() (j Judgement, err error) {
		tab := s.tab()
		reply, err := s.judgeIn(ctx, tab.MainFrame(), map[string]any{"claim": claim, "offPage": offPage, "opened": opened, "status": s.statusOf(tab), "known": known, "hurried": hurried})
		if err != nil {
			return j, err
		}
		return j, json.Unmarshal(reply, &j)
	})
}

// judgeIn carries the evaluator's questions to the frames that it cannot reach, and their answers back.
func (s *Session) judgeIn(ctx context.Context, frame playwright.Frame, request map[string]any) (json.RawMessage, error) {
	answers := map[string]json.RawMessage{}
	request["answers"] = answers
	for {
		var reply json.RawMessage
		var more struct {
			Ask []struct {
				Key     string
				Frame   int
				Request map[string]any
			}
		}
		if err := s.ask(ctx, frame, 0, "judge", request, &reply); err != nil {
			return nil, err
		}
		if err := json.Unmarshal(reply, &more); err != nil || len(more.Ask) == 0 {
			return reply, err
		}
		for _, question := range more.Ask {
			child, err := s.frameIn(ctx, frame, question.Frame)
			if answers[question.Key] = nil; err == nil && child != nil {
				answers[question.Key], err = s.judgeIn(ctx, child, question.Request)
			}
			if err != nil {
				return nil, err
			}
		}
	}
}

// Survey returns all that a query, whose values must be expanded, could stand for.
func (s *Session) Survey(ctx context.Context, q *meaning.Query, purpose meaning.Purpose) (bind.Survey, error) {
	reading, err := s.Read(ctx, Question{Target: q, Purpose: purpose, Want: wantFacts})
	survey := bind.Survey{Unseen: reading.Unseen}
	for _, m := range reading.Matches {
		m.Facts.Frame, m.Facts.Ref, m.Facts.What = m.Frame, m.Ref, m.What
		survey.Things = append(survey.Things, m.Facts)
	}
	return survey, err
}

// statusOf returns the HTTP status of a tab's document, or 0.
func (s *Session) statusOf(tab playwright.Page) int {
	return locked(s, func() int { return s.traffic.statuses[tab] })
}

// Nearby returns worded queries for the things whose names come closest to one that matches nothing.
func (s *Session) Nearby(ctx context.Context, q *meaning.Query, purpose meaning.Purpose) ([]bind.Lookalike, error) {
	return steadily(ctx, s, func() (near []bind.Lookalike, err error) {
		return near, s.ask(ctx, s.tab().MainFrame(), 0, "nearby", Question{Target: q, Purpose: purpose}, &near)
	})
}

// Result is what a gesture is to bring about in its element.
type Result struct {
	// Value is all that a field is to hold, and Typed a part of it.
	Value *string `json:"value,omitempty"`
	Typed *string `json:"typed,omitempty"`
	// State is to be as Wanted.
	State  string `json:"state,omitempty"`
	Wanted bool   `json:"wanted"`
	// Reaction asks for the result of a click that is Provable.
	Reaction bool `json:"reaction,omitempty"`
	// Drag notes what the page is like, and Drop asks whether a drag has changed that.
	Drag bool `json:"drag,omitempty"`
	Drop bool `json:"drop,omitempty"`
	// Departure notes what the page shows, and Arrival asks whether a click has led to its element's page.
	Departure bool `json:"departure,omitempty"`
	Arrival   bool `json:"arrival,omitempty"`
}

// Prove looks once for a gesture's result. A page that has been left, or that has put a question, has taken the gesture.
func (e Element) Prove(ctx context.Context, result Result) (holds bool, seen string, err error) {
	var j Judgement
	err = e.session.ask(ctx, e.frame, 0, "proveResult", struct {
		Result
		Key    string `json:"key"`
		Status int    `json:"status"`
	}{result, e.key, e.session.statusOf(e.session.tab())}, &j)
	if _, asks := errors.AsType[*DialogOpenError](err); asks || errors.Is(err, errNavigated) {
		return true, "", nil
	}
	return j.Answer == Yes, j.Seen, err
}
