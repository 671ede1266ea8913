// Package point turns an element that a person has pointed at into words that a step can use.
package point

import (
	"context"
	"slices"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/english/say"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/replay"
)

// Pick shows a prompt in the page, and waits for a click, which the app does not get. Escape gives browser.ErrNothingPicked.
func Pick(ctx context.Context, player *replay.Player, prompt string) (*browser.Element, error) {
	e, err := player.Session.Pick(ctx, prompt)
	return &e, err
}

// At returns the element at a point of the viewport.
func At(ctx context.Context, player *replay.Player, x, y float64) (*browser.Element, error) {
	e, err := player.Session.ElementAt(ctx, x, y)
	return &e, err
}

// Word returns the most natural sentence that reads back to the very element. sentenceWith puts the words for a thing in their place.
func Word(ctx context.Context, player *replay.Player, element *browser.Element, sentenceWith func(thing string) english.Sentence) (english.Sentence, bool) {
	at, ok := placeOf(sentenceWith)
	if !ok {
		return english.Sentence{}, false
	}
	ways, _ := element.Ways(ctx, at.purpose) // a page that cannot be read has none
	for _, way := range ways {
		s := sentenceWith(say.Thing(way.Target))
		if q := at.queryIn(s); q != nil && len(way.Sighted) > 0 && !player.Secrets.HoldsDistinct([]byte(say.Thing(way.Target))) {
			thing := way.Sighted[0].Thing
			if _, found, err := player.BindQuery(ctx, q, at.purpose); err == nil && slices.Equal(found, []page.ID{{Frame: thing.Frame, Ref: thing.Ref}}) {
				return s, true
			}
		}
	}
	return english.Sentence{}, false
}

// place is where a thing stands in a sentence's meaning: in which action, and as which of its queries.
type place struct {
	action, query int
	purpose       meaning.Purpose
}

// placeOf finds that by reading the sentence with a name that no app has.
func placeOf(sentenceWith func(thing string) english.Sentence) (place, bool) {
	const probe = "Pointed thing 7"
	for _, thing := range []string{`"` + probe + `"`, `the "` + probe + `" element`} {
		readings, _ := english.Read(sentenceWith(thing)) // one that is not understood has none
		for i, a := range append(readings, nil)[0] {
			queries := meaning.Queries(a)
			at := slices.IndexFunc(queries, func(q *meaning.Query) bool { return q.Called == probe })
			if at >= 0 {
				return place{i, at, purposeOf(queries[at], a)}, true
			}
		}
	}
	return place{}, false
}

func purposeOf(q *meaning.Query, a meaning.Action) meaning.Purpose {
	switch {
	case slices.Contains(meaning.Targets(a), q):
		return bind.PurposeOf(a)
	case slices.ContainsFunc(meaning.Queries(a), func(inner *meaning.Query) bool { return inner.Within == q }):
		return meaning.ToScope
	}
	return meaning.ToLook
}

func (p place) queryIn(s english.Sentence) *meaning.Query {
	readings, _ := english.Read(s) // one that is not understood has none
	if len(readings) == 0 || p.action >= len(readings[0]) {
		return nil
	}
	if queries := meaning.Queries(readings[0][p.action]); p.query < len(queries) {
		return queries[p.query]
	}
	return nil
}
