package compile

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/phrase"
	"github.com/rote-dev/rote/internal/replay"
)

// isGrounded reports whether what an action expects, if anything, comes from the step.
func (g *goal) isGrounded(a action.Action) bool {
	subject := action.Fragment{withoutTargets(a)}
	switch a := a.(type) {
	case *action.If:
		return !slices.ContainsFunc(a.Check, func(c action.Action) bool { return !g.isGrounded(c) })
	case *action.NoConsoleErrors, *action.Table:
		return true
	case *action.Visible, *action.State:
		subject = action.Fragment{a}
	case action.Check:
	default:
		return true
	}
	grounded := slices.ContainsFunc(g.values, func(v *value) bool { return v.text != "" && v.isUsedBy(subject) })
	eachValue(subject, func(v action.Value) {
		numbers := words.Numbers(string(v))
		grounded = grounded || slices.ContainsFunc(v.Refs(), g.isFromEarlier) || len(v.Refs()) == 0 && len(numbers) > 0 && slices.Contains(words.Numbers(g.Text), numbers[0])
	})
	return grounded
}

// isFromEarlier is false for a value that this step has just read off the page, or has made up.
func (g *goal) isFromEarlier(name string) bool {
	_, made := g.earlier[name]
	return g.justRead(name) == nil && (made || !strings.HasPrefix(name, action.RandomPrefix))
}

// justRead returns the move that remembered a name, if nothing has been done to the app since.
func (g *goal) justRead(name string) *action.Remember {
	for _, a := range slices.Backward(flatten(g.asked)) {
		if kept, ok := a.(*action.Remember); ok && kept.As == name {
			return kept
		}
		if _, isCheck := a.(action.Check); !isCheck && !isPassive(a) {
			break
		}
	}
	return nil
}

// echoes reports whether a check expects what has just been read from the same place.
func (g *goal) echoes(check action.Action) (echo bool) {
	targets := action.Targets(check)
	eachValue(action.Fragment{check}, func(v action.Value) {
		for _, name := range v.Refs() {
			if kept := g.justRead(name); kept != nil {
				echo = echo || len(targets) == 0 || targets[0].String() == kept.Target.String()
			}
		}
	})
	return echo
}

// ConfirmInferred demands of an inferred fragment that has just run that each check which the
// model chose is news. The page is known only as it was before the last action, so it goes no further back.
func ConfirmInferred(ctx context.Context, player *replay.Player, s phrase.Sentence, f action.Fragment) error {
	for i, a := range slices.Backward(f) {
		g := &goal{grammar: grammar{player: player}, Step: Step{Sentence: s}, values: valuesOf(s, nil, player), asked: f[:i]}
		switch check, isCheck := a.(action.Check); {
		case !isCheck && !isPassive(a):
			return nil
		case isCheck && !g.isGrounded(check):
			if err := confirmNew(ctx, player, check); err != nil {
				return err
			}
		}
	}
	return nil
}

// confirmNew refuses a check that held before the last action too, and so shows nothing about it.
func confirmNew(ctx context.Context, player *replay.Player, stored action.Check) error {
	check := action.Rewrite(stored, func(v action.Value) action.Value {
		text, _ := player.Expand(v) // it has just been played
		return action.Value(text)
	})
	before, known := player.Before()
	if known && before.Tree == nil {
		return nil
	}
	now, err := player.Now(ctx)
	if err != nil {
		return replay.Explain(ctx, stored, err)
	}
	h := hindsight{before: before, now: now}
	for _, t := range action.Targets(check) {
		if h.matches, err = matchesOf(ctx, player, now.Tree, t); err == nil && t.Within != nil {
			h.scopes, err = matchesOf(ctx, player, now.Tree, t.Within)
		}
	}
	if err != nil {
		return replay.Explain(ctx, stored, err)
	}
	if known && !h.held(check) {
		return nil
	}
	return stopped(replay.Unclear, fmt.Sprintf("To %s shows nothing: that was so before the last action too.", stored), "naming what the page should show")
}

func matchesOf(ctx context.Context, player *replay.Player, tree *page.Tree, t *action.Target) ([]*page.Node, error) {
	reading, err := player.Session.Read(ctx, browser.Query{Target: t, Want: browser.WantAttribute})
	var nodes []*page.Node
	for _, m := range reading.Matches {
		if n := tree.Node(m.ID()); n != nil {
			nodes = append(nodes, n)
		}
	}
	return nodes, err
}
