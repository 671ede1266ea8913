package heal

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
)

// rebind finds the thing of a "the" claim, or a claim's container, again: by the sentence's own
// words, and by nothing else.
func (f *finder) rebind(stored *meaning.Claim) (*repair, error) {
	if !f.step.ByGrammar || stored.IsAbsence() && !isAboutState(stored) || !f.hasLostItsThing(stored) {
		return nil, refusal("")
	}
	readings, err := english.Read(f.step.Sentence)
	if err != nil {
		return nil, refusal("")
	}
	for _, a := range slices.Concat(readings...) {
		if _, isCheck := a.(meaning.Check); !isCheck {
			continue
		}
		choice, err := f.player.BindNow(f.look.ctx, []meaning.Fragment{{a}})
		bound, isClaim := choice.Now.(*meaning.Claim)
		if err == nil && isClaim && isSameClaim(stored, bound) && !f.hasLostItsThing(bound) && f.keepsColumns(bound.Target) && f.keepsTitles(bound.Target) {
			return &repair{target: bound.Target, Heal: event.Heal{Tier: bySentence}}, nil
		}
	}
	return nil, refusal("")
}

// keepsTitles reports whether each container that was known by its title still shows it. A label that nobody sees may have been left behind.
func (f *finder) keepsTitles(now *meaning.Query) bool {
	for _, was := range chain(f.old) {
		for _, q := range chain(now) {
			if was.Beside != "" && bind.IsContainer(q) && sameName(string(was.Beside), string(q.Name)) && f.look.isLost(&meaning.Query{Text: was.Beside, Within: q}) {
				return false
			}
		}
	}
	return true
}

// isAboutState is true of "the button is disabled", which needs the button to be there.
func isAboutState(c *meaning.Claim) bool {
	filter, ok := c.Sole()
	return ok && filter.State != "" && filter.State != "empty" && filter.State != "invalid"
}

// isAboutOne is false where the target is the expectation itself, and so is stored as it was worded.
func isAboutOne(c *meaning.Claim) bool { return c.Quantifier == meaning.The && c.List == nil }

func (f *finder) hasLostItsThing(c *meaning.Claim) bool {
	if isAboutOne(c) {
		return f.look.isLost(c.Target)
	}
	place := cmp.Or(c.Target.Within, c.Target.Near)
	return place != nil && f.look.isLost(place)
}

// isSameClaim reports whether two claims differ only in the markup that their one thing and their containers were found by.
func isSameClaim(was, now *meaning.Claim) bool {
	if was.Target == nil || now.Target == nil {
		return false
	}
	before, errBefore := json.Marshal(essenceOf(was))
	after, errAfter := json.Marshal(essenceOf(now))
	return errBefore == nil && errAfter == nil && bytes.Equal(before, after) && keepsNames(narrowedPart(was), narrowedPart(now))
}

func narrowedPart(c *meaning.Claim) *meaning.Query {
	if isAboutOne(c) {
		return c.Target
	}
	return placeOf(c.Target)
}

// essence is all of a claim that no binding may change, but for the names of what is narrowed.
type essence struct {
	Claim meaning.Claim
	// Described holds the positions and the descriptions of what is narrowed.
	Described []meaning.Query
}

func essenceOf(c *meaning.Claim) essence {
	e := essence{Claim: *c}
	if e.Claim.Target = nil; !isAboutOne(c) {
		e.Claim.Target = c.Target.Own()
		e.Claim.Target.Nth = c.Target.Nth
	}
	for _, q := range chain(narrowedPart(c)) {
		if q.Nth != 0 || len(q.Where) > 0 {
			e.Described = append(e.Described, meaning.Query{Nth: q.Nth, Where: q.Where})
		}
	}
	return e
}
