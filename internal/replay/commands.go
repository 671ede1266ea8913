package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// command prepares the actions that operate no element.
func (p *Player) command(ctx context.Context, a meaning.Action) (*Move, error) {
	switch a := a.(type) {
	case *meaning.GoTo:
		return p.goTo(ctx, a)
	case *meaning.Back:
		return p.onPage(ctx, func(ctx context.Context) error { return p.retrace(ctx, browser.Back) })
	case *meaning.Forward:
		return p.onPage(ctx, func(ctx context.Context) error { return p.retrace(ctx, browser.Forward) })
	case *meaning.Reload:
		return p.onPage(ctx, p.reload)
	case *meaning.Viewport:
		return p.onPage(ctx, func(ctx context.Context) error { return p.Session.Resize(ctx, a.Width, a.Height) })
	case *meaning.AnswerDialog:
		return aside(func(ctx context.Context) error { return p.answerDialog(ctx, a) })
	case *meaning.SwitchTab:
		return aside(func(ctx context.Context) error { return p.switchTab(ctx, a) })
	case *meaning.CloseTab:
		return p.closeTab(ctx)
	case *meaning.Wait:
		return aside(func(ctx context.Context) error { return p.wait(ctx, time.Duration(a.Seconds*float64(time.Second))) })
	case *meaning.PassTime:
		return p.passTime(ctx, a)
	case *meaning.Remember:
		return aside(func(ctx context.Context) error { return p.remember(ctx, a) })
	case *meaning.Copy:
		return aside(func(ctx context.Context) error { return p.copyText(ctx, a) })
	case *meaning.Screenshot:
		return aside(func(ctx context.Context) error { return p.screenshot(ctx, string(a.Name)) })
	case *meaning.Request:
		return p.request(ctx, a)
	case *meaning.Fail:
		return nil, untrue(string(a.Message), "", "")
	}
	return nil, errNoPlayer
}

func (p *Player) reload(ctx context.Context) error { return p.Session.Move(ctx, browser.Reload) }

func (p *Player) retrace(ctx context.Context, direction browser.Direction) error {
	err := p.Session.Move(ctx, direction)
	if errors.Is(err, browser.ErrNoHistory) {
		return unclear(sentence("%v", err), "")
	}
	return err
}

func appDown(cause string) *Error {
	return &Error{Kind: Broken, Final: true, Failure: event.Failure{Cause: cause, Try: "starting the app, or checking --base-url"}}
}

func (p *Player) goTo(ctx context.Context, a *meaning.GoTo) (*Move, error) {
	if p.Post != nil {
		p.Post.isOpen = false
	}
	address, err := p.Resolve(string(a.URL))
	if err != nil {
		return nil, err
	}
	open := func(ctx context.Context) error {
		status, err := p.Session.GoTo(ctx, address.String())
		address.User = nil // no message may show it
		switch {
		case errors.Is(err, browser.ErrClosed):
			return err
		case err != nil:
			reason, _, _ := strings.Cut(err.Error(), " at http")
			return appDown(sentence("could not open %s: %s", address, reason))
		case status >= http.StatusBadGateway && status <= http.StatusGatewayTimeout:
			return appDown(sentence("%s answers %d %s", address, status, http.StatusText(status)))
		}
		return nil
	}
	if !p.Session.IsBlank() {
		return p.onPage(ctx, open)
	}
	return aside(func(ctx context.Context) error {
		p.response = nil
		p.noteAction(ctx)
		return open(ctx)
	})
}

// NoDialog is the error for a dialog that never opens.
func NoDialog() *Error {
	return untrue("No browser dialog (alert, confirm or prompt) opened.", "a dialog to answer", "none")
}

func (p *Player) answerDialog(ctx context.Context, a *meaning.AnswerDialog) error {
	answer := browser.Answer{Accept: a.Accept, Text: string(a.Text)}
	if a.Next {
		p.Session.AnswerNextDialog(answer)
		return nil
	}
	err := p.Until(ctx, ActionHorizon, func() error {
		if !p.Session.HasDialogToAnswer() {
			return NoDialog()
		}
		dialog, waits := p.Session.OpenDialog()
		switch {
		case !a.Accept && !waits && slices.ContainsFunc(p.Session.RecentDialogs(), func(d browser.Dialog) bool { return d.Type == browser.LeaveWarning }):
			return unclear("The warning about leaving the page was already accepted when this step started.", `"I dismiss the next dialog" before the step that leaves the page`)
		case a.Text != "" && dialog.Type != "prompt":
			return untrue("The browser dialog has no text field.", "a prompt", "a dialog with no field")
		case a.Question && !waits && !slices.ContainsFunc(p.Session.RecentDialogs(), func(d browser.Dialog) bool { return d.Type != "alert" }):
			return untrue("The browser dialog is an alert, so it has nothing to confirm.", "a question", "an alert")
		}
		return nil
	})
	if err != nil {
		return err
	}
	p.acted++
	return p.Session.AnswerDialog(answer)
}

func (p *Player) switchTab(ctx context.Context, a *meaning.SwitchTab) error {
	return p.Until(ctx, ActionHorizon, func() error {
		tabs := p.Session.Tabs()
		if a.PDF {
			tabs = slices.DeleteFunc(tabs, func(t browser.Tab) bool { return !p.Session.HoldsPDF(t) })
		}
		at := -1
		switch a.To {
		case "new":
			for i, t := range tabs {
				if t.Recency == 0 {
					at = i
				}
			}
			// "A new tab opens" has gone there already.
			if last := len(tabs) - 1; at < 0 && last > 0 && tabs[last].Recency == 1 && p.switchedAt == p.acted {
				at = last
			}
		case "just_opened":
			at = slices.IndexFunc(tabs, func(t browser.Tab) bool { return t.Recency == 0 && t.JustOpened })
		case "previous":
			at = slices.IndexFunc(tabs, func(t browser.Tab) bool { return t.Recency == 2 })
		case "nth":
			at = a.Nth - 1
			if a.Nth < 0 {
				at = len(tabs) + a.Nth
			}
		case "titled":
			at = slices.IndexFunc(tabs, func(t browser.Tab) bool {
				title, err := p.Session.TitleOf(ctx, t)
				return err == nil && words.Equal(title, string(a.Title))
			})
		}
		if at < 0 || at >= len(tabs) {
			return untrue(sentence("could not %s: there is none", a), "", fmt.Sprintf("open tabs: %d", len(p.Session.Tabs())))
		}
		p.switchedAt = p.acted
		return p.Session.SwitchTo(ctx, tabs[at])
	})
}

func (p *Player) closeTab(ctx context.Context) (*Move, error) {
	if !slices.ContainsFunc(p.Session.Tabs(), func(t browser.Tab) bool { return t.Recency == 2 }) {
		return nil, unclear("This is the scenario's first tab, so there is none to return to.", `"I switch to the new tab" before closing it`)
	}
	return p.onPage(ctx, p.Session.CloseTab)
}

func (p *Player) wait(ctx context.Context, pause time.Duration) error {
	select {
	case <-time.After(pause):
		p.waitsUntil = time.Time{}
		return p.settle(ctx, CheckHorizon)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p *Player) remember(ctx context.Context, a *meaning.Remember) error {
	if a.Target == nil {
		p.remembered[a.As] = string(a.Value)
		return nil
	}
	return p.Until(ctx, CheckHorizon, func() error {
		m, err := p.readOne(ctx, browser.Question{Target: a.Target, Want: browser.WantText, Detail: meaning.Now})
		if err != nil {
			return err
		}
		text := strings.Join(strings.Fields(m.Text), " ")
		if text == "" {
			return untrue(sentence("%s is empty, so there is nothing to remember", the(a.Target)), "", "")
		}
		p.remembered[a.As] = text
		return nil
	})
}

func (p *Player) screenshot(ctx context.Context, name string) error {
	if err := p.settle(ctx, CheckHorizon); err != nil {
		return err
	}
	png, err := p.Session.Screenshot(ctx)
	if err != nil {
		return err
	}
	p.screenshots = append(p.screenshots, Screenshot{cmp.Or(name, "screenshot"), png})
	return nil
}

func (p *Player) request(ctx context.Context, a *meaning.Request) (*Move, error) {
	address, err := p.Resolve(string(a.URL))
	if err != nil {
		return nil, err
	}
	return p.onPage(ctx, func(ctx context.Context) error {
		response, err := p.Session.Send(ctx, browser.Call{Method: a.Method, URL: address.String(), Body: string(a.Body)})
		if err != nil {
			return appDown(sentence("could not send %s %s: %v", a.Method, address, err))
		}
		p.response, p.refused = &response, nil
		if response.Status >= http.StatusBadRequest {
			p.refused = untrue(sentence("%s %s returned status %d, and no step expects that", a.Method, a.URL, response.Status), "a status below 400", fmt.Sprint(response.Status))
			p.refused.Try = fmt.Sprintf(`"the response status is %d" as the next step, if it is meant to be refused`, response.Status)
		}
		return nil
	})
}

// Owed returns the error for something that earlier steps left open: a request
// that was refused or lost, or an answer for a dialog that never came.
func (p *Player) Owed(ctx context.Context) error {
	if !p.judged && p.acted > 1 {
		if err := p.settle(ctx, ActionHorizon); err != nil {
			return err
		}
	}
	// An autosave may still be waiting for its turn.
	if len(p.answers) > 0 && len(p.Session.Writes()) == 0 {
		if err := p.settle(ctx, AbsenceHorizon); err != nil {
			return err
		}
	}
	if err := p.Refused(ctx); err != nil {
		return err
	}
	if err := p.explainScript(p.Session.LateScriptError(ctx)); err != nil {
		return err
	}
	if slices.ContainsFunc(p.others(), func(s *seat) bool { return s.Session.AwaitsDialog() }) {
		return NoDialog()
	}
	if err := p.idleStub(ctx); err != nil || !p.Session.AwaitsDialog() {
		return err
	}
	return p.Until(ctx, CheckHorizon, func() error {
		if p.Session.AwaitsDialog() {
			return NoDialog()
		}
		return nil
	})
}
