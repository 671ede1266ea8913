package replay

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
)

// gesture prepares the actions of the mouse and the keyboard.
func (p *Player) gesture(ctx context.Context, a meaning.Action) (*Move, error) {
	switch a := a.(type) {
	case *meaning.Click:
		return p.findAndClick(ctx, a)
	case *meaning.Hover:
		return p.on(ctx, a, a.Target, browser.NeedHover, func(ctx context.Context, e reached) error { return e.Hover(ctx) })
	case *meaning.Fill:
		p.typed = append(p.typed, string(a.Value))
		return p.on(ctx, a, a.Target, browser.NeedTyping, func(ctx context.Context, e reached) error { return p.fill(ctx, e, a, string(a.Value), a.Keys) })
	case *meaning.EnterCode:
		return p.enterCode(ctx, a)
	case *meaning.Clear:
		return p.on(ctx, a, a.Target, browser.NeedTyping, func(ctx context.Context, e reached) error { return p.fill(ctx, e, a, "", false) })
	case *meaning.Blur:
		return p.on(ctx, a, a.Target, browser.NeedPresence, func(ctx context.Context, e reached) error { return e.Blur(ctx) })
	case *meaning.Type:
		p.typed = append(p.typed, string(a.Value))
		return p.typeOn(ctx, a)
	case *meaning.Press:
		return p.press(ctx, a)
	case *meaning.Select:
		return p.on(ctx, a, a.Target, browser.NeedChoice, func(ctx context.Context, e reached) error {
			return p.work(ctx, e, a, browser.Errand{Job: browser.Choose, Options: a.Options})
		})
	case *meaning.Deselect:
		return p.on(ctx, a, a.Target, browser.NeedChoice, func(ctx context.Context, e reached) error {
			return p.work(ctx, e, a, browser.Errand{Job: browser.Unchoose, Options: a.Options})
		})
	case *meaning.SetChecked:
		return p.on(ctx, a, a.Target, browser.NeedPointer, func(ctx context.Context, e reached) error { return p.setChecked(ctx, e, a) })
	case *meaning.SetExpanded:
		return p.on(ctx, a, a.Target, browser.NeedUnfolding, func(ctx context.Context, e reached) error { return p.setState(ctx, e, a, "expanded", a.Expanded) })
	case *meaning.Scroll:
		return p.scroll(ctx, a)
	case *meaning.Drag:
		return p.drag(ctx, a)
	case *meaning.Upload:
		return p.upload(ctx, a)
	}
	return nil, errNoPlayer
}

func (p *Player) findAndClick(ctx context.Context, a *meaning.Click) (*Move, error) {
	if a.Finds {
		if err := p.lookFor(ctx, browser.Uncover, a.Target, meaning.ToClick); err != nil {
			return nil, err
		}
	}
	move, err := p.on(ctx, a, a.Target, browser.NeedPointer, func(ctx context.Context, e reached) error { return p.click(ctx, e, a) })
	// The app may have a word of its own for it, or keep it where rote has not looked.
	if stop, ok := errors.AsType[*Error](err); ok && stop.Kind == Missing && a.Finds && a.Target.Called != "" {
		return nil, &Error{Kind: Unclear, Failure: event.Failure{
			Cause: sentence("nothing on the page or in its menus leads to %s", the(a.Target)), Try: `naming what to click, or the address: I open "/…"`,
		}}
	}
	return move, err
}

// click demands a result where the page can tell one: mere text does something, a tab is selected, a dialog closes.
func (p *Player) click(ctx context.Context, e reached, a *meaning.Click) error {
	tabs, lack := len(p.Session.Tabs()), "had no effect"
	if a.Arrives {
		lack = "did not open another page"
		if _, _, err := e.Prove(ctx, browser.Result{Departure: true}); err != nil {
			return err
		}
	}
	if err := p.Session.Holding(ctx, a.Holding, func() error { return e.Click(ctx, a.Double, a.Right) }); err != nil || !e.provable && !a.Arrives {
		return err
	}
	return p.prove(ctx, e, browser.Result{Reaction: e.provable, Arrival: a.Arrives}, func(seen string) *Error {
		if len(p.Session.RecentDialogs()) > 0 || len(p.Session.Tabs()) != tabs {
			return nil
		}
		return &Error{Kind: Unclear, Failure: event.Failure{
			Cause: sentence("the click on %s %s: %s", the(a.Target), lack, seen),
		}}
	})
}

func (p *Player) press(ctx context.Context, a *meaning.Press) (*Move, error) {
	press := func(ctx context.Context) error { return p.Session.Press(ctx, string(a.Key)) }
	if a.Target == nil {
		return p.onPage(ctx, press)
	}
	return p.on(ctx, a, a.Target, browser.NeedEnabled, func(ctx context.Context, e reached) error {
		if err := e.Focus(ctx); err != nil {
			return err
		}
		return press(ctx)
	})
}

func (p *Player) scroll(ctx context.Context, a *meaning.Scroll) (*Move, error) {
	if a.Target == nil {
		return p.onPage(ctx, func(ctx context.Context) error { return p.Session.Scroll(ctx, nil, cmp.Or(a.Direction, "down")) })
	}
	if a.Direction == "" {
		if err := p.lookFor(ctx, browser.Seek, a.Target, meaning.ToLook); err != nil {
			return nil, err
		}
	}
	return p.on(ctx, a, a.Target, browser.NeedPresence, func(ctx context.Context, e reached) error {
		if a.Direction == "" {
			return e.ScrollIntoView(ctx)
		}
		return p.Session.Scroll(ctx, new(e.match.ID()), a.Direction)
	})
}

func (p *Player) drag(ctx context.Context, a *meaning.Drag) (*Move, error) {
	to, err := p.await(ctx, a, a.To, browser.NeedPresence)
	if err != nil {
		return nil, err
	}
	return p.on(ctx, a, a.Target, browser.NeedPointer, func(ctx context.Context, e reached) error {
		if _, _, err := e.Prove(ctx, browser.Result{Drag: true}); err != nil {
			return err
		}
		// A drop into another frame leaves no trace in this one.
		if err := e.DragTo(ctx, to.Element); err != nil || e.match.Frame != to.match.Frame {
			return err
		}
		return p.prove(ctx, e, browser.Result{Drop: true}, func(string) *Error {
			return &Error{Kind: Unclear, Failure: event.Failure{Cause: sentence("dragging %s had no effect", the(a.Target))}}
		})
	})
}

func (p *Player) upload(ctx context.Context, a *meaning.Upload) (*Move, error) {
	paths, err := p.pathsOf(a.Files)
	if err != nil {
		return nil, err
	}
	if a.Target.Role != "file" {
		return p.on(ctx, a, a.Target, browser.NeedPointer, func(ctx context.Context, e reached) error { return e.ChooseFiles(ctx, paths) })
	}
	// Most pages hide their file field behind a drop zone or a button.
	var field browser.Match
	if err := p.Until(ctx, ActionHorizon, func() (err error) {
		field, err = p.readOne(ctx, browser.Question{Target: a.Target, Want: browser.WantStates})
		if stop, ok := errors.AsType[*Error](err); ok && stop.Kind == Missing {
			field, err = p.readOne(ctx, browser.Question{Target: a.Target, Want: browser.WantStates, Hidden: true})
		}
		if err == nil && !field.States["enabled"] {
			return obstructed(a, a.Target, browser.Reading{Obstacle: browser.Disabled})
		}
		return err
	}); err != nil {
		return nil, err
	}
	e := reached{Element: p.Session.Element(field.ID()), match: field, target: a.Target}
	return e.move(func(ctx context.Context, e reached) error { return e.SetFiles(ctx, paths) }), nil
}

func (p *Player) pathsOf(files []meaning.Value) ([]string, error) {
	var paths []string
	for _, file := range files {
		path := string(file)
		if !filepath.IsAbs(path) {
			path = filepath.Join(p.Dir, path)
		}
		if p.FindFile != nil {
			path = cmp.Or(p.FindFile(string(file)), path)
		}
		if _, err := os.Stat(path); err != nil {
			return nil, unclear(sentence("there is no file %s to upload", path), "a path relative to the feature file")
		}
		paths = append(paths, path)
	}
	return paths, nil
}
