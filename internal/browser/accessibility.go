package browser

import (
	"context"
	"encoding/json"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/inpage"
	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/meaning"
)

// Audit is what axe-core finds. Its Answer is Yes for no violation.
type Audit struct {
	Judgement
	// Violations has a text for each rule that is broken: a line on the rule, and then its elements and remedies.
	Violations []string `json:"violations"`
}

// Audit looks for violations of accessibility in a match, or in the page for nil. known is the list in rote.yaml.
func (s *Session) Audit(ctx context.Context, in *Match, known any, standard meaning.Standard) (Audit, error) {
	return steadily(ctx, s, func() (audit Audit, err error) {
		tab := s.tab()
		frame, request := tab.MainFrame(), map[string]any{"known": known, "address": tab.URL()}
		if err := s.ask(ctx, frame, 0, "unfitForAudit", s.statusOf(tab), &audit); err != nil || audit.Answer != "" {
			return audit, err
		}
		if in != nil {
			frame, request["parts"] = s.frames.known[in.Frame], in.Parts
		}
		parts, err := s.auditFrame(ctx, frame, request)
		if err != nil {
			return audit, err
		}
		return audit, s.ask(ctx, frame, 0, "finishAudit", map[string]any{"parts": parts, "standard": standard}, &audit)
	})
}

// auditFrame returns the results of a frame and then of those in it, depth first. One that has no document gives nil.
func (s *Session) auditFrame(ctx context.Context, frame playwright.Frame, request any) ([]json.RawMessage, error) {
	if err := s.loadAxe(ctx, frame); err != nil {
		return nil, err
	}
	var reply struct {
		Part   json.RawMessage
		Frames []struct {
			Frame   int
			Request json.RawMessage
		}
	}
	if err := s.ask(ctx, frame, s.navigationTimeout(), "audit", request, &reply); err != nil {
		return nil, err
	}
	parts := []json.RawMessage{reply.Part}
	for _, inner := range reply.Frames {
		more := []json.RawMessage{nil}
		child, err := s.frameIn(ctx, frame, inner.Frame)
		if err == nil && child != nil {
			more, err = s.auditFrame(ctx, child, inner.Request)
		}
		if err != nil {
			return nil, err
		}
		parts = append(parts, more...)
	}
	return parts, nil
}

// loadAxe evaluates the source, which a page's content security policy cannot forbid as it could a script tag.
func (s *Session) loadAxe(ctx context.Context, frame playwright.Frame) error {
	var isLoaded bool
	if err := s.ask(ctx, frame, 0, "hasAxe", nil, &isLoaded); err != nil || isLoaded {
		return err
	}
	source, err := launch.Axe(ctx, s.browser.options.Options)
	if err != nil {
		return err
	}
	evaluate := s.evaluator(frame)
	return s.do(ctx, busyFactor*s.timeout, func() error {
		_, err := evaluate(inpage.LoadAxe(source))
		return err
	})
}
