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

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
)

// command plays the actions that operate no element.
func (p *Player) command(ctx context.Context, a action.Action) (handled bool, err error) {
	switch a := a.(type) {
	case *action.GoTo:
		err = p.goTo(ctx, a)
	case *action.Back:
		err = p.perform(ctx, func() error { return p.Session.Move(ctx, browser.Back) })
	case *action.Forward:
		err = p.perform(ctx, func() error { return p.Session.Move(ctx, browser.Forward) })
	case *action.Reload:
		err = p.perform(ctx, func() error { return p.Session.Move(ctx, browser.Reload) })
	case *action.Viewport:
		err = p.perform(ctx, func() error { return p.Session.Resize(ctx, a.Width, a.Height) })
	case *action.AnswerDialog:
		err = p.answerDialog(ctx, a)
	case *action.SwitchTab:
		err = p.switchTab(ctx, a)
	case *action.CloseTab:
		err = p.closeTab(ctx)
	case *action.Wait:
		err = p.wait(ctx, time.Duration(a.Seconds*float64(time.Second)))
	case *action.Remember:
		err = p.remember(ctx, a)
	case *action.Screenshot:
		err = p.screenshot(ctx, string(a.Name))
	case *action.Request:
		err = p.request(ctx, a)
	case *action.Fail:
		err = untrue(string(a.Message), "", "")
	default:
		return false, nil
	}
	return true, err
}

// perform does something once the last action has settled.
func (p *Player) perform(ctx context.Context, do func() error) error {
	if err := p.settle(ctx, ActionHorizon); err != nil {
		return err
	}
	p.dismissOverlays(ctx)
	return p.act(ctx, do)
}

func (p *Player) act(ctx context.Context, do func() error) error {
	if p.refused != nil {
		return p.refused
	}
	if p.Observer != nil {
		if err := p.Observer.Acting(ctx, p.element); err != nil {
			return err
		}
	}
	p.lookBack(ctx)
	if err := p.Session.MarkAction(ctx); err != nil {
		return err
	}
	p.response, p.unsure = nil, ""
	p.acted++
	return do()
}

func appDown(cause string) *Error {
	return &Error{Kind: Broken, Final: true, Failure: event.Failure{Cause: cause, Try: "starting the app, or checking --base-url"}}
}

func (p *Player) goTo(ctx context.Context, a *action.GoTo) error {
	address, err := p.Resolve(string(a.URL))
	if err != nil {
		return err
	}
	open := func() error {
		status, err := p.Session.GoTo(ctx, address.String())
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
	if p.Session.IsBlank() {
		p.response = nil
		p.acted++
		return open()
	}
	return p.perform(ctx, open)
}

// NoDialog is the error for a dialog that never opens.
func NoDialog() *Error { return untrue("No native dialog has opened.", "a dialog to answer", "none") }

func (p *Player) answerDialog(ctx context.Context, a *action.AnswerDialog) error {
	answer := browser.Answer{Accept: a.Accept, Text: string(a.Text)}
	if a.Next {
		p.Session.AnswerNextDialog(answer)
		return nil
	}
	err := p.Until(ctx, ActionHorizon, func() error {
		if !p.Session.HasDialogToAnswer() {
			return NoDialog()
		}
		return nil
	})
	if err != nil {
		return err
	}
	p.acted++
	return p.Session.AnswerDialog(answer)
}

func (p *Player) switchTab(ctx context.Context, a *action.SwitchTab) error {
	return p.Until(ctx, ActionHorizon, func() error {
		tabs := p.Session.Tabs()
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
			return untrue(sentence("could not %s: there is none", a), "", fmt.Sprintf("open tabs: %d", len(tabs)))
		}
		p.switchedAt = p.acted
		return p.Session.SwitchTo(ctx, tabs[at])
	})
}

func (p *Player) closeTab(ctx context.Context) error {
	if !slices.ContainsFunc(p.Session.Tabs(), func(t browser.Tab) bool { return t.Recency == 2 }) {
		return unclear("This is the scenario's first tab, so there is none to return to.", `"I switch to the new tab" before closing it`)
	}
	return p.perform(ctx, func() error { return p.Session.CloseTab(ctx) })
}

func (p *Player) wait(ctx context.Context, pause time.Duration) error {
	select {
	case <-time.After(pause):
		return p.settle(ctx, CheckHorizon)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (p *Player) remember(ctx context.Context, a *action.Remember) error {
	if a.Target == nil {
		p.remembered[a.As] = string(a.Value)
		return nil
	}
	return p.Until(ctx, CheckHorizon, func() error {
		m, err := p.readOne(ctx, browser.Query{Target: a.Target, Want: browser.WantText, Detail: action.AmongNow})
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
	return p.SaveScreenshot(cmp.Or(name, "screenshot"), png)
}

func (p *Player) request(ctx context.Context, a *action.Request) error {
	address, err := p.Resolve(string(a.URL))
	if err != nil {
		return err
	}
	return p.perform(ctx, func() error {
		response, err := p.Session.Send(ctx, browser.Call{Method: a.Method, URL: address.String(), Body: string(a.Body)})
		if err != nil {
			return appDown(sentence("could not send %s %s: %v", a.Method, address, err))
		}
		p.response, p.refused = &response, nil
		if response.Status >= http.StatusBadRequest {
			p.refused = untrue(sentence("%s %s was answered with %d, and no step expects that", a.Method, a.URL, response.Status), "a status below 400", fmt.Sprint(response.Status))
			p.refused.Try = fmt.Sprintf(`"the response status is %d" as the next step, if it is meant to be refused`, response.Status)
		}
		return nil
	})
}

// Owed returns the error for something that earlier steps left open: a request
// that was refused, or an answer for a dialog that never came.
func (p *Player) Owed(ctx context.Context) error {
	if p.refused != nil {
		return p.refused
	}
	if err := p.explainScript(p.Session.LateScriptError(ctx)); err != nil {
		return err
	}
	if !p.Session.AwaitsDialog() {
		return nil
	}
	return p.Until(ctx, CheckHorizon, func() error {
		if p.Session.AwaitsDialog() {
			return NoDialog()
		}
		return nil
	})
}
