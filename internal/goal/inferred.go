package goal

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/replay"
)

// isGrounded reports whether what an action expects, if anything, comes from the step.
func (g *goal) isGrounded(a meaning.Action) bool {
	subject := meaning.Fragment{withoutTargets(a)}
	switch a := a.(type) {
	case *meaning.If:
		return !slices.ContainsFunc(a.Check, func(c meaning.Action) bool { return !g.isGrounded(c) })
	case *meaning.NoConsoleErrors:
		return true
	case *meaning.Claim:
		if a.List != nil && len(a.List.Rows) > 0 {
			return true // the rows are the step's table
		}
		if g.wordsState(a) || g.wordsOrder(a) {
			return true
		}
		if f, _ := a.Sole(); f.State != "" || isPresence(a) {
			subject = meaning.Fragment{a}
		}
	case meaning.Check:
	default:
		return true
	}
	grounded := slices.ContainsFunc(g.values, func(v *value) bool { return v.text != "" && g.isNamedIn(v, subject[0]) })
	eachValue(subject, func(v meaning.Value) {
		numbers := words.Numbers(string(v))
		grounded = grounded || g.spellsOut(v) || slices.ContainsFunc(v.Refs(), g.isFromEarlier) || len(v.Refs()) == 0 && len(numbers) > 0 && slices.Contains(words.Numbers(g.Text), numbers[0])
	})
	return grounded
}

var orderWords = regexp.MustCompile(anyWord(`sorted|ordered|ascending|descending|alphabetical(ly)?`))

// wordsOrder reports whether a claim is about an order that the step speaks of.
func (g *goal) wordsOrder(c *meaning.Claim) bool {
	return c.List != nil && (c.List.Test == meaning.ListAscending || c.List.Test == meaning.ListDescending) && g.says(orderWords)
}

// spellsOut reports whether the step gives a text without quotes, as in "the status is Draft". The capital tells it from the step's own words.
func (g *goal) spellsOut(v meaning.Value) bool {
	_, rest, _ := strings.Cut(g.Text, " ")
	first, _ := utf8.DecodeRuneInString(string(v))
	return len(v) > 1 && unicode.IsUpper(first) && strings.Contains(rest, string(v)) && words.Contains(rest, string(v)) &&
		!slices.ContainsFunc(g.values, func(own *value) bool { return words.Contains(own.text, string(v)) })
}

// isPresence reports whether a claim says no more than that its target is there, or is not.
func isPresence(c *meaning.Claim) bool {
	return (c.Quantifier == meaning.Some || c.Quantifier == meaning.No) && len(c.That) == 0
}

// isFromEarlier is false for a value that this step has just read off the page, or has made up.
func (g *goal) isFromEarlier(name string) bool {
	_, made := g.earlier[name]
	return g.justRead(name) == nil && (made || !strings.HasPrefix(name, meaning.RandomPrefix))
}

// justRead returns the move that remembered a name, if nothing has been done to the app since.
func (g *goal) justRead(name string) *meaning.Remember {
	for _, a := range slices.Backward(flatten(g.asked)) {
		if kept, ok := a.(*meaning.Remember); ok && kept.As == name {
			return kept
		}
		if _, isCheck := a.(meaning.Check); !isCheck && !isPassive(a) {
			break
		}
	}
	return nil
}

// echoes reports whether a check expects what has just been read from the same place.
func (g *goal) echoes(check meaning.Action) (echo bool) {
	targets := meaning.Targets(check)
	eachValue(meaning.Fragment{check}, func(v meaning.Value) {
		for _, name := range v.Refs() {
			if kept := g.justRead(name); kept != nil {
				echo = echo || len(targets) == 0 || targets[0].String() == kept.Target.String()
			}
		}
	})
	return echo
}

// lastingWords say that something has not changed, which no check that is news could show.
var lastingWords = regexp.MustCompile(anyWord(`still|remains?|stays?|unchanged`))

// ConfirmInferred demands of an inferred fragment that has just run that each of its Inferences is news.
func ConfirmInferred(ctx context.Context, player *replay.Player, s english.Sentence, f meaning.Fragment) error {
	for _, i := range Inferences(s, f) {
		if err := confirmNew(ctx, player, f[i].(meaning.Check)); err != nil {
			return err
		}
	}
	return nil
}

// Inferences returns the places of the checks that the model chose for an inferred fragment. The page is known only as it
// was before the last action, so it goes no further back.
func Inferences(s english.Sentence, f meaning.Fragment) (places []int) {
	for i, a := range slices.Backward(f) {
		g := &goal{Step: Step{Sentence: s}, values: valuesOf(s, nil, nil), asked: f[:i]}
		switch check, isCheck := a.(meaning.Check); {
		case !isCheck && !isPassive(a):
			return places
		case isCheck && !g.isGrounded(check) && !g.says(lastingWords):
			places = append(places, i)
		}
	}
	return places
}

// confirmNew refuses a check that held before the last action too, and so shows nothing about it.
func confirmNew(ctx context.Context, player *replay.Player, stored meaning.Check) error {
	check := meaning.Rewrite(stored, func(v meaning.Value) meaning.Value {
		text, _ := player.Expand(v) // it has just been played
		return meaning.Value(text)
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
	if claim, ok := check.(*meaning.Claim); ok && claim.Target != nil {
		t := claim.Target
		if h.matches, err = matchesOf(ctx, player, now.Tree, t, claim.Purpose()); err == nil && t.Within != nil {
			h.scopes, err = matchesOf(ctx, player, now.Tree, t.Within, meaning.ToScope)
		}
	}
	if err != nil {
		return replay.Explain(ctx, stored, err)
	}
	if known && !h.held(check) {
		return nil
	}
	return stopped(replay.Unclear, fmt.Sprintf("It proves nothing to %s: that was already true before the last action.", stored), "naming what the page should show")
}

func matchesOf(ctx context.Context, player *replay.Player, tree *page.Tree, t *meaning.Query, purpose meaning.Purpose) ([]*page.Node, error) {
	reading, err := player.Session.Read(ctx, browser.Question{Target: t, Purpose: purpose, Want: browser.WantAttribute})
	var nodes []*page.Node
	for _, m := range reading.Matches {
		if n := tree.Node(m.ID()); n != nil {
			nodes = append(nodes, n)
		}
	}
	return nodes, err
}
