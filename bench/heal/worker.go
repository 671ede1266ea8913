package main

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/heal"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/secret"
)

const (
	setupTimeout = 20 * time.Second
	// The page is at rest before each replay, so a longer wait would bring nothing up.
	stepTimeout    = time.Second
	removalTimeout = 50 * time.Millisecond
)

var errInapplicable = errors.New("the change has no meaning for this control")

// worker runs the cases of one control at a time.
type worker struct {
	browser *browser.Browser
	site    *site
	// session shows scene, unless an action has reached it since.
	session *browser.Session
	scene   *scene
	// setups keeps each scene's compiled set-up steps.
	setups map[*scene]meaning.Fragment
}

func (w *worker) player(timeout time.Duration) *replay.Player {
	base, _ := url.Parse(w.site.URL) // the server's own address
	noEnv := func(string) (string, bool) { return "", false }
	return replay.NewPlayer(w.session, replay.Options{Timeout: timeout, BaseURL: base, Env: noEnv, Secrets: &secret.Set{}})
}

func (w *worker) closeSession() {
	if w.session != nil {
		w.session.Close("", false)
	}
	w.session, w.scene = nil, nil
}

func when(text string) english.Sentence { return english.Sentence{Phase: english.When, Text: text} }

// open brings up a scene in a new browser context, unless it stands untouched.
func (w *worker) open(ctx context.Context, s *scene) (err error) {
	if w.scene == s {
		return nil
	}
	w.closeSession()
	if w.session, err = w.browser.NewSession(ctx, setupTimeout, record.Options{Trace: record.Off, Video: record.Off, Secrets: &secret.Set{}}); err != nil {
		return err
	}
	player := w.player(setupTimeout)
	setup, compiled := w.setups[s]
	if compiled {
		err = player.Play(ctx, setup)
	} else {
		for _, step := range append([]string{`I open "` + s.Page + `"`}, s.Setup...) {
			fragment, err := heal.NewKeeper(player, nil).Compile(ctx, when(step))
			if err != nil {
				return fmt.Errorf("%s: %w", step, err)
			}
			setup = append(setup, fragment...)
		}
	}
	if err == nil {
		err = player.Settle(ctx, replay.CheckHorizon)
	}
	if err == nil {
		w.scene, w.setups[s] = s, setup
	}
	return err
}

// stage shows a control's scene with these edits and no others.
func (w *worker) stage(ctx context.Context, c *control, edits []edit) error {
	if err := w.open(ctx, c.scene); err != nil {
		return err
	}
	if err := w.site.post(c, edits); err != nil {
		return err
	}
	// A session runs no script of ours, so a key tells the page to fetch its order.
	if err := w.session.Press(ctx, "F9"); err != nil {
		return err
	}
	switch outcome, _ := w.site.heard(); outcome {
	case "applied":
		return w.player(setupTimeout).Settle(ctx, replay.ActionHorizon)
	case "inapplicable":
		return errInapplicable
	default:
		return fmt.Errorf("could not change the page: %s", outcome)
	}
}

// compile records the control's step as a first run does.
func (w *worker) compile(ctx context.Context, c *control, before []edit) (meaning.Fragment, error) {
	if err := w.stage(ctx, c, before); err != nil {
		return nil, err
	}
	w.scene = nil
	player := w.player(stepTimeout)
	keeper := heal.NewKeeper(player, nil)
	keeper.Begin(heal.Step{Sentence: when(c.Step), Record: true, ByGrammar: true})
	fragment, err := keeper.Compile(ctx, when(c.Step))
	if err == nil {
		err = keeper.Close(ctx)
	}
	if _, touched := w.site.heard(); err == nil && (touched != "target" || len(fragment) != 1) {
		err = fmt.Errorf("it compiled to %s, which is not one action on %s", fragment, c.CSS)
	}
	return fragment, err
}

// try replays a fragment on the changed page with healing on, and with no model.
func (w *worker) try(ctx context.Context, c *control, fragment meaning.Fragment, next change, timeout time.Duration) (result, error) {
	r := result{control: c, change: next}
	if err := w.stage(ctx, c, next.edits); err != nil {
		return r, err
	}
	stored, err := w.session.Read(ctx, browser.Question{Target: meaning.Targets(fragment[0])[0], One: true})
	if err == nil && len(stored.Matches) == 0 && c.Kind == "row" {
		// A row's control may show only on hover.
		stored, err = w.session.Read(ctx, browser.Question{Target: meaning.Targets(fragment[0])[0], One: true, Hidden: true})
	}
	if err != nil || len(stored.Matches) > 0 {
		r.verdict = stillMatches
		return r, err
	}
	player := w.player(timeout)
	keeper := heal.NewKeeper(player, nil)
	keeper.Begin(heal.Step{Sentence: when(c.Step), Heal: true, ByGrammar: true, SaveScreenshot: func([]byte) string { return "" }})
	if err = keeper.Play(ctx, fragment.Clone()); err == nil {
		err = keeper.Close(ctx)
	}
	_, touched := w.site.heard()
	if player.Actions() > 0 || touched != "" {
		w.scene = nil
	}
	stop, stopped := errors.AsType[*replay.Error](err)
	if err != nil && (!stopped || stop.Kind == replay.Broken) {
		return r, err
	}
	if stopped {
		r.note = stop.Cause + " " + stop.NotHealed
	}
	for _, h := range keeper.Mended().Heals {
		r.note += h.Was + " → " + h.Now + ", by " + h.Tier
	}
	r.verdict = judge(touched, !stopped)
	return r, nil
}

// harmless runs the control's changes until enough of them have lost the stored target.
func (w *worker) harmless(ctx context.Context, c *control, fragment meaning.Fragment, o options) ([]result, error) {
	var all []result
	counted := 0
	for _, next := range harmlessChanges(c, o.seed) {
		if counted == o.each {
			break
		}
		r, err := w.try(ctx, c, fragment, next, stepTimeout)
		if errors.Is(err, errInapplicable) {
			continue
		}
		if err != nil {
			return all, fmt.Errorf("%s: %w", next, err)
		}
		if r.harmless = true; r.verdict != stillMatches {
			counted++
		}
		all = append(all, r)
	}
	return all, nil
}

func (w *worker) removed(ctx context.Context, c *control, fragment meaning.Fragment, o options) (all []result, err error) {
	recompiled := false
	for _, next := range removals(c, o.seed) {
		if next.before != nil && !recompiled {
			fragment, err = w.compile(ctx, c, next.before)
			if stop, ok := errors.AsType[*replay.Error](err); ok && stop.Kind == replay.Ambiguous {
				// The sentence fits both, so no test could have stood on that page.
				return all, nil
			}
			if err != nil {
				return all, fmt.Errorf("beside its look-alike: %w", err)
			}
			recompiled = true
		}
		r, err := w.try(ctx, c, fragment, next, removalTimeout)
		if err != nil {
			return all, fmt.Errorf("%s: %w", next, err)
		}
		all = append(all, r)
	}
	return all, nil
}

func (w *worker) run(ctx context.Context, c *control, o options) (all []result, err error) {
	fragment, err := w.compile(ctx, c, nil)
	if err == nil && o.kind != "removed" {
		all, err = w.harmless(ctx, c, fragment, o)
	}
	if err == nil && o.kind != "changed" {
		var more []result
		more, err = w.removed(ctx, c, fragment, o)
		all = append(all, more...)
	}
	if err != nil {
		w.closeSession()
		err = fmt.Errorf("%s: %w", c.Key, err)
	}
	return all, err
}
