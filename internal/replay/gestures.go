package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/page"
)

// gesture plays the actions of the mouse and the keyboard.
func (p *Player) gesture(ctx context.Context, a action.Action) (handled bool, err error) {
	switch a := a.(type) {
	case *action.Click:
		err = p.on(ctx, a, a.Target, browser.NeedPointer, func(e reached) error { return e.Click(ctx, a.Double, a.Right) })
	case *action.Hover:
		err = p.on(ctx, a, a.Target, browser.NeedHover, func(e reached) error { return e.Hover(ctx) })
	case *action.Fill:
		err = p.on(ctx, a, a.Target, browser.NeedTyping, func(e reached) error { return p.fill(ctx, e, a) })
	case *action.Clear:
		err = p.on(ctx, a, a.Target, browser.NeedTyping, func(e reached) error { return e.Fill(ctx, "") })
	case *action.Blur:
		err = p.on(ctx, a, a.Target, browser.NeedPresence, func(e reached) error { return e.Blur(ctx) })
	case *action.Type:
		err = p.typeOn(ctx, a)
	case *action.Press:
		err = p.press(ctx, a)
	case *action.Select:
		err = p.choose(ctx, a)
	case *action.SetChecked:
		err = p.setChecked(ctx, a)
	case *action.SetExpanded:
		err = p.setState(ctx, a, a.Target, "expanded", a.Expanded)
	case *action.Scroll:
		err = p.scroll(ctx, a)
	case *action.Drag:
		err = p.drag(ctx, a)
	case *action.Upload:
		err = p.upload(ctx, a)
	default:
		return false, nil
	}
	return true, err
}

func (p *Player) fill(ctx context.Context, e reached, a *action.Fill) error {
	text := string(a.Value)
	if e.match.Secret {
		p.keepSecret(text)
	}
	// A typed newline would send the form.
	keys := a.Keys && text != "" && !strings.Contains(text, "\n")
	if keys {
		var err error
		if keys, err = e.TakesKeys(ctx); err != nil {
			return err
		}
	}
	if !keys {
		return e.Fill(ctx, text)
	}
	if err := e.Fill(ctx, ""); err != nil {
		return err
	}
	return p.Session.Type(ctx, text)
}

func (p *Player) typeOn(ctx context.Context, a *action.Type) error {
	target := cmp.Or(a.Target, &action.Target{Focused: true})
	err := p.on(ctx, a, target, browser.NeedTyping, func(e reached) error {
		if e.match.Secret {
			p.keepSecret(string(a.Value))
		}
		if err := e.Focus(ctx); err != nil {
			return err
		}
		return p.Session.Type(ctx, string(a.Value))
	})
	if stop, ok := errors.AsType[*Error](err); ok && stop.Kind == Missing && a.Target == nil {
		return unclear("No field has the focus, so there is nowhere to type.", `naming the field: I type "…" into "…"`)
	}
	return err
}

func (p *Player) press(ctx context.Context, a *action.Press) error {
	press := func() error { return p.Session.Press(ctx, string(a.Key)) }
	if a.Target == nil {
		return p.perform(ctx, press)
	}
	return p.on(ctx, a, a.Target, browser.NeedEnabled, func(e reached) error {
		if err := e.Focus(ctx); err != nil {
			return err
		}
		return press()
	})
}

func (p *Player) choose(ctx context.Context, a *action.Select) error {
	var indexes []int
	var e reached
	err := p.Until(ctx, ActionHorizon, func() (err error) {
		if e, err = p.reach(ctx, a, a.Target, browser.NeedEnabled); err != nil {
			return err
		}
		m, err := p.readOne(ctx, browser.Query{Target: a.Target, Want: browser.WantOptions})
		if err != nil {
			return err
		}
		indexes, err = placesOf(a, m.Rows)
		return err
	})
	if err != nil {
		return err
	}
	return p.act(ctx, func() error { return e.Select(ctx, indexes) })
}

// placesOf finds options by their labels or, failing that, by their values.
func placesOf(a *action.Select, options [][]string) ([]int, error) {
	var indexes []int
	for _, wanted := range a.Options {
		at := slices.IndexFunc(options, func(o []string) bool { return words.Label(o[0]) == words.Label(string(wanted)) })
		if at < 0 {
			at = slices.IndexFunc(options, func(o []string) bool { return o[1] == string(wanted) })
		}
		if at < 0 {
			labels := make([]string, len(options))
			for i, option := range options {
				labels[i] = option[0]
			}
			return nil, untrue(sentence("%s has no option %s", the(a.Target), wanted.Quote()), wanted.Quote(), quoteAll(labels))
		}
		if options[at][2] != "" {
			return nil, obstructed(a, a.Target, browser.Reading{Obstacle: browser.Disabled})
		}
		indexes = append(indexes, at)
	}
	return indexes, nil
}

// setState clicks an element unless it is in the state already.
func (p *Player) setState(ctx context.Context, a action.Action, t *action.Target, state string, want bool) error {
	return p.on(ctx, a, t, browser.NeedPointer, func(e reached) error {
		m, err := p.readOne(ctx, browser.Query{Target: t, Want: browser.WantStates})
		if err != nil {
			return err
		}
		is, has := m.States[state]
		if !has {
			return unclear(sentence("%s is neither %s nor the opposite", the(t), state), `"I click …"`)
		}
		if is == want {
			return nil
		}
		return e.Click(ctx, false, false)
	})
}

func (p *Player) setChecked(ctx context.Context, a *action.SetChecked) error {
	var box page.ID
	if err := p.Until(ctx, ActionHorizon, func() error {
		e, err := p.reach(ctx, a, a.Target, browser.NeedPointer)
		box = e.match.ID()
		return err
	}); err != nil {
		return err
	}
	if err := p.setState(ctx, a, a.Target, "checked", a.Checked); err != nil {
		return err
	}
	// A box may leave the page when it is ticked, but one that stays must have changed.
	err := p.Until(ctx, 0, func() error {
		reading, err := p.Session.Read(ctx, browser.Query{Target: a.Target, Want: browser.WantStates, Among: []page.ID{box}})
		if _, asks := errors.AsType[*browser.DialogOpenError](err); asks {
			return nil
		}
		if err == nil && len(reading.Matches) == 1 && reading.Matches[0].States["checked"] != a.Checked {
			return untrue(sentence("could not %s: the click did not change it", a), "", "")
		}
		return err
	})
	if err != nil || !a.Only {
		return err
	}
	return p.clearGroup(ctx, a)
}

func (p *Player) clearGroup(ctx context.Context, a *action.SetChecked) error {
	return p.Until(ctx, ActionHorizon, func() error {
		m, err := p.readOne(ctx, browser.Query{Target: a.Target, Want: browser.WantGroup})
		if err != nil || len(m.Parts) == 0 {
			return err
		}
		other, reading, err := p.Session.ReachID(ctx, page.ID{Frame: m.Frame, Ref: m.Parts[0]}, browser.NeedPointer)
		if err == nil && reading.Obstacle == "" {
			err = other.Click(ctx, false, false)
		}
		return cmp.Or(err, error(untrue(sentence("could not %s: others stay ticked", a), "", fmt.Sprintf("%d more ticked", len(m.Parts)))))
	})
}

func (p *Player) scroll(ctx context.Context, a *action.Scroll) error {
	if a.Target == nil {
		return p.perform(ctx, func() error { return p.Session.Scroll(ctx, nil, cmp.Or(a.Direction, "down")) })
	}
	return p.on(ctx, a, a.Target, browser.NeedPresence, func(e reached) error {
		if a.Direction == "" {
			return e.ScrollIntoView(ctx)
		}
		return p.Session.Scroll(ctx, new(e.match.ID()), a.Direction)
	})
}

func (p *Player) drag(ctx context.Context, a *action.Drag) error {
	var to reached
	if err := p.Until(ctx, ActionHorizon, func() (err error) {
		to, err = p.reach(ctx, a, a.To, browser.NeedPresence)
		return err
	}); err != nil {
		return err
	}
	return p.on(ctx, a, a.Target, browser.NeedPointer, func(e reached) error { return e.DragTo(ctx, to.Element) })
}

func (p *Player) upload(ctx context.Context, a *action.Upload) error {
	var paths []string
	for _, file := range a.Files {
		path := string(file)
		if !filepath.IsAbs(path) {
			path = filepath.Join(p.Dir, path)
		}
		if p.FindFile != nil {
			path = cmp.Or(p.FindFile(string(file)), path)
		}
		if _, err := os.Stat(path); err != nil {
			return unclear(sentence("there is no file %s to upload", path), "a path relative to the feature file")
		}
		paths = append(paths, path)
	}
	if a.Target.Role != "file" {
		return p.on(ctx, a, a.Target, browser.NeedPointer, func(e reached) error { return e.ChooseFiles(ctx, paths) })
	}
	// Most pages hide their file field behind a drop zone or a button.
	var field browser.Match
	if err := p.Until(ctx, ActionHorizon, func() (err error) {
		field, err = p.readOne(ctx, browser.Query{Target: a.Target, Want: browser.WantStates})
		if stop, ok := errors.AsType[*Error](err); ok && stop.Kind == Missing {
			field, err = p.readOne(ctx, browser.Query{Target: a.Target, Want: browser.WantStates, Hidden: true})
		}
		if err == nil && !field.States["enabled"] {
			return obstructed(a, a.Target, browser.Reading{Obstacle: browser.Disabled})
		}
		return err
	}); err != nil {
		return err
	}
	p.element = new(field.ID())
	return p.act(ctx, func() error { return p.Session.Element(field.ID()).SetFiles(ctx, paths) })
}
