package compile

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/replay"
)

// binder finds targets for described things, in one look at the page.
type binder struct {
	ctx    context.Context
	player *replay.Player
	tree   *page.Tree
	// abridgement is what the tree has of long lists. It is read whole only for a search of the whole page.
	abridgement browser.Abridgement
}

func newBinder(ctx context.Context, player *replay.Player) *binder {
	return &binder{ctx: ctx, player: player}
}

// plan is an action with its targets found, and what must follow it to finish the job.
type plan struct {
	now  action.Action
	then action.Fragment
}

// errInapt says that a reading is not the one meant here, and is no fault of the page.
var errInapt = errors.New("the reading does not apply")

// choose returns the first reading whose next action the page allows.
func (b *binder) choose(readings []action.Fragment) (int, plan, error) {
	var failure error
	for i, reading := range readings {
		p, err := b.bind(action.Clone(reading[0]))
		stop, explained := errors.AsType[*replay.Error](err)
		switch {
		case err == nil && b.rivalBindsWhole(reading, readings[i+1:]):
		case err == nil:
			return i, p, nil
		case errors.Is(err, errInapt):
		case !explained || stop.Kind == replay.Ambiguous || stop.Final:
			// A weaker reading must not settle what the better one left open.
			return 0, plan{}, err
		case failure == nil || isVaguer(failure, stop):
			failure = err
		}
	}
	return 0, plan{}, cmp.Or(failure, error(cannotTell("The step does not fit what has happened so far.", "")))
}

// isVaguer reports whether a later reading got further than the first: it found a
// container, and misses a quoted name in it.
func isVaguer(first error, later *replay.Error) bool {
	stop, _ := errors.AsType[*replay.Error](first)
	return stop.Kind == replay.Unclear && len(stop.Candidates) == 0 && later.Kind == replay.Unclear && len(later.Candidates) > 0
}

// rivalBindsWhole tells a form table's two layouts apart before anything is typed.
func (b *binder) rivalBindsWhole(reading action.Fragment, rivals []action.Fragment) bool {
	bindsWhole := func(f action.Fragment) bool {
		return !slices.ContainsFunc(f, func(a action.Action) bool {
			_, isFill := a.(*action.Fill)
			_, err := b.bind(action.Clone(a))
			return !isFill || err != nil
		})
	}
	_, fills := reading[0].(*action.Fill)
	return fills && len(reading) > 1 && len(rivals) > 0 && !bindsWhole(reading) && slices.ContainsFunc(rivals, bindsWhole)
}

func cannotTell(cause, try string) *replay.Error {
	return &replay.Error{Kind: replay.Unclear, Failure: event.Failure{Cause: cause, Try: try}}
}

// bind fills in the targets of an action, or puts the action that suits the element in its place.
func (b *binder) bind(a action.Action) (plan, error) {
	if _, open := b.player.Session.OpenDialog(); open {
		if answer := asAnswer(a); answer != nil {
			return plan{now: answer}, nil
		}
	}
	switch a := a.(type) {
	case *action.GoTo:
		if a.First && !b.player.Session.IsBlank() {
			return plan{}, errInapt
		}
	case *action.AnswerDialog:
		return b.bindAnswer(a)
	case *action.Fill:
		return b.bindFill(a)
	case *action.Select:
		return b.bindSelect(a)
	case *action.SetExpanded:
		return b.bindExpand(a)
	case *action.If:
		return b.bindIf(a)
	case *action.Text:
		return b.bindText(a)
	case action.Check:
		check, err := b.bindCheck(a)
		return plan{now: check}, err
	}
	for _, target := range action.Targets(a) {
		if _, err := b.place(target, purposeOf(a), one); err != nil {
			return plan{}, err
		}
	}
	return plan{now: a}, nil
}

func purposeOf(a action.Action) page.Purpose {
	switch a := a.(type) {
	case *action.Click:
		return page.ToClick
	case *action.Clear, *action.Blur, *action.Type:
		return page.ToFill
	case *action.SetChecked:
		return page.ToToggle
	case *action.Upload:
		return page.ToUpload
	case *action.Remember:
		return page.ToRead
	case *action.Scroll:
		if a.Direction != "" {
			return page.ToScope
		}
	}
	return page.ToLook
}

// place replaces a described target with the one that is stored.
func (b *binder) place(t *action.Target, purpose page.Purpose, n number) (found, error) {
	if t == nil || len(t.Said) == 0 {
		return found{}, nil
	}
	f, err := b.resolve(t.Said, purpose, n)
	if err == nil {
		*t = *f.target
	}
	return f, err
}

// probe asks the page what a stored target matches.
func (b *binder) probe(q browser.Query) ([]browser.Match, error) {
	var err error
	if q.Target != nil {
		if q.Target, err = b.player.ExpandTarget(q.Target); err != nil {
			return nil, err
		}
	}
	reading, err := b.player.Session.Read(b.ctx, q)
	return reading.Matches, err
}

// sameInBranches gives a click on the control that a condition is about the target which that
// has found. The branch that is not taken has no other way to tell what "it" is.
func sameInBranches(a *action.If, condition action.Action, found *action.Target) {
	said := action.Targets(condition)
	for _, step := range slices.Concat(a.Then, a.Else) {
		if click, ok := step.(*action.Click); ok && len(said) == 1 && reflect.DeepEqual(click.Target.Said, said[0].Said) {
			click.Target = &action.Target{Said: []action.Description{{Is: found}}}
		}
	}
}

func (b *binder) bindIf(a *action.If) (plan, error) {
	for i, condition := range a.Check {
		bound, err := b.bindCheck(action.Clone(condition).(action.Check))
		if stop, ok := errors.AsType[*replay.Error](err); ok && stop.Kind != replay.Ambiguous && !stop.Final {
			bound, err = assumeAction(condition)
		} else if state, ok := bound.(*action.State); ok && err == nil {
			sameInBranches(a, condition, state.Target)
		}
		if err != nil {
			return plan{}, err
		}
		a.Check[i] = bound
	}
	return plan{now: a}, nil
}
