package record

import (
	"context"
	"reflect"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
)

const (
	// tick is how often the recorder looks for what no page tells it: a pick, a closed window, a page at rest.
	tick = 100 * time.Millisecond
	// pause is how long a person must have done nothing for the last step to be printed, and checks to be offered.
	pause = 400 * time.Millisecond
	// lastWords is how long the pages get to tell what they still had to.
	lastWords = 800 * time.Millisecond
	// shownSteps is how many the bar has room for.
	shownSteps = 3
	// narrowest is the width from which apps lay a page out as they do in a run's window.
	narrowest = 1024
)

// recorder takes a person's deeds and the bar's commands, one at a time.
type recorder struct {
	sequel  *interactive.Sequel
	player  *replay.Player
	witness *browser.Witness
	out     *console
	script  script
	advisor advisor

	// note is for the bar, until the next deed.
	note          string
	picking, done bool
	lastDeed      time.Time
	shown         browser.Bar
}

func (r *recorder) record(ctx context.Context) (err error) {
	session := r.player.Session
	_ = r.player.Settle(ctx, replay.CheckHorizon) // a page that is still loading can be recorded too
	if r.witness, err = session.Witness(ctx); err != nil {
		return err
	}
	r.advisor = advisor{player: r.player, witness: r.witness, path: pathOf(session.URL())}
	if width, height := session.Size(ctx); session.IsBorrowed() && width > 0 && width < narrowest {
		r.script.take(browser.Deed{Action: &meaning.Viewport{Width: width, Height: height}})
		r.script.given = len(r.script.steps)
	}
	r.show(ctx)
	r.out.begin(r.sequel.Ran)
	for !r.done && ctx.Err() == nil && !r.witness.IsOver() {
		r.takeDeeds(ctx, tick)
		r.follow(ctx)
		r.show(ctx)
	}
	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), lastWords)
	defer cancel()
	r.witness.End(last)
	r.takeDeeds(last, 0)
	r.out.follow(r.script.gherkin())
	return nil
}

func (r *recorder) takeDeeds(ctx context.Context, limit time.Duration) {
	for _, deed := range r.witness.Deeds(ctx, limit) {
		r.note = ""
		switch deed.Command {
		case browser.Save:
			r.done = true
		case browser.Undo:
			r.undo()
		case browser.Pick:
			if r.picking = !r.picking; !r.picking {
				r.player.Session.EndPicking(ctx)
			}
		case browser.Take:
			r.takeOffer(ctx, deed.Text)
		case browser.Contents:
			r.script.takeContents(deed)
		default:
			// A field is told to have been left just before a check, which may be one on offer.
			if _, leaves := deed.Action.(*meaning.Blur); !leaves {
				r.advisor.forget()
			}
			r.script.take(deed)
			r.lastDeed = time.Now()
		}
	}
}

func (r *recorder) undo() {
	if r.note = "There is no step to undo."; r.script.undo() {
		r.note = "The last step is dropped. The page stays as it is."
	}
	r.advisor.offers = nil
}

func (r *recorder) takeOffer(ctx context.Context, text string) {
	at := slices.IndexFunc(r.advisor.offers, func(offer step) bool { return r.script.written(offer).Text == text })
	if at < 0 {
		return
	}
	offer := r.advisor.offers[at]
	r.advisor.offers = slices.Delete(r.advisor.offers, at, at+1)
	if check, holds := r.advisor.check(ctx, offer.worded); holds {
		r.script.steps = append(r.script.steps, check)
	} else {
		r.note = "That check is no longer true."
	}
}

// follow does what waits for a pick, or for the person to pause.
func (r *recorder) follow(ctx context.Context) {
	if r.picking {
		r.awaitPick(ctx)
	}
	if idle := time.Since(r.lastDeed); idle > pause && !r.done {
		r.out.follow(r.script.gherkin())
		if !r.picking && !r.lastDeed.IsZero() {
			r.advisor.advise(ctx, idle)
		}
	}
}

func (r *recorder) awaitPick(ctx context.Context) {
	session := r.player.Session
	element, done, err := session.Picked(ctx, "")
	if r.note = "Click what to check. Escape goes back."; !done {
		return
	}
	r.picking, r.note = false, ""
	session.EndPicking(ctx)
	if err != nil {
		return // Escape, or a page that has gone
	}
	claims := element.Checks(ctx)
	r.takeDeeds(ctx, 0) // a hover may have brought the element up
	if check, holds := r.advisor.firstTrue(ctx, asActions(claims)); holds {
		r.script.steps = append(r.script.steps, check)
	} else {
		r.note = "rote has no check for that. Click its text, or the element itself."
	}
}

func (r *recorder) show(ctx context.Context) {
	all := slices.Concat(r.sequel.Ran, r.script.gherkin())
	bar := browser.Bar{Steps: all[max(len(all)-shownSteps, 0):], Count: len(all), Note: r.note, Picking: r.picking}
	for _, offer := range r.advisor.offers {
		if !r.script.hasChecked(offer) && !r.picking {
			bar.Offers = append(bar.Offers, r.script.written(offer).Text)
		}
	}
	if !reflect.DeepEqual(bar, r.shown) {
		r.shown = bar
		r.witness.Show(ctx, bar)
	}
}
