package author

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/report/layout"
)

// offer tells how the step that has stopped can be mended.
func (p *Prompt) offer(ctx context.Context) {
	offer := p.page.Offer(ctx)
	canPoint := offer.Refusal == nil && p.page.HasWindow()
	if len(offer.Rewordings) == 0 && !canPoint {
		if offer.Refusal == nil {
			p.hint("Type :page to list the elements on the page, with their names.")
			if p.paused {
				p.hint("To fix the step by clicking the right element, " + p.howToGetWindow() + ".")
			}
		} else if p.paused {
			p.hint("It cannot be fixed here: " + offer.Reason())
		}
		return
	}
	p.print("To fix it, type")
	option := func(key, text string) { p.say("  "+p.Palette.Strong.Apply(layout.Pad(key, len(":point")))+"  ", text) }
	for i, rewording := range offer.Rewordings {
		option(strconv.Itoa(i+1), "for "+strings.ReplaceAll(rewording, "\n", "\nand then "))
	}
	if canPoint {
		option(":point", "and click what is meant by "+offer.Unfound)
	}
}

func (p *Prompt) howToGetWindow() string {
	switch {
	case p.paused:
		return "run with --headed, or use the dashboard"
	case launch.HasDisplay():
		return "leave out --headless"
	}
	return "run rote try on a machine that has a display"
}

// take reports whether the step is mended.
func (p *Prompt) take(ctx context.Context, digits string) bool {
	number, _ := strconv.Atoi(digits) // one that is too large is no rewording's
	retry, err := p.page.Take(ctx, number)
	return p.showRetry(ctx, retry, err)
}

// point reports whether the step is mended. Where it cannot be, the person still learns the element's name.
func (p *Prompt) point(ctx context.Context) bool {
	if !p.page.HasWindow() {
		p.refuse(errors.New("the browser has no window to point in\n  To get one, " + p.howToGetWindow()))
		return false
	}
	offer := p.page.Offer(ctx)
	hint := "Click what is meant by " + offer.Unfound
	if offer.Refusal != nil {
		hint = "Click an element to learn its name"
	}
	p.hint(hint + ", in the browser. Escape there cancels.")
	element, err := p.page.Pick(ctx, hint+". Escape cancels.")
	switch {
	case errors.Is(err, browser.ErrNothingPicked), ctx.Err() != nil:
		p.hint("Nothing was picked.")
	case err != nil:
		p.refuse(err)
	case offer.Refusal != nil:
		p.name(ctx, element, offer.Reason())
	default:
		retry, err := p.page.Point(ctx, element)
		return p.showRetry(ctx, retry, err)
	}
	return false
}

func (p *Prompt) name(ctx context.Context, element *browser.Element, reason string) {
	name, err := p.page.Name(ctx, element)
	if err != nil {
		p.refuse(err)
		return
	}
	p.say("that is  ", name)
	if p.paused || p.mendable != event.ExitGreen {
		p.hint("The step stays as it is: " + reason)
	}
}

func (p *Prompt) showRetry(ctx context.Context, retry interactive.Retry, err error) (mended bool) {
	if retry.Mended {
		p.say(p.Palette.Faint.Apply("was    ")+"  ", retry.Steps[0].Keyword+" "+retry.Was)
	}
	for _, step := range retry.Steps {
		p.show(step)
	}
	switch {
	case err != nil:
		p.refuse(err)
	case !retry.Mended:
		if !retry.Further {
			p.hint("That wording has not passed, so the step stays as it is.")
		}
		p.offer(ctx)
	case p.paused:
		p.say(p.Palette.Passed.Apply("fixed  ")+"  ", fmt.Sprintf("%s:%d\n%s", retry.Path, retry.Line, retry.Sequel()))
	default:
		p.unsaved, p.mendable = true, event.ExitGreen
	}
	return retry.Mended
}
