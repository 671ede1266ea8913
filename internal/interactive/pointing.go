package interactive

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/point"
)

// HasWindow reports whether a person may be able to see the page, and click in it.
func (p *Page) HasWindow() bool {
	options := p.lineup.Settings.Browser
	return options.Headed || len(options.Connect) > 0
}

// Pick shows a hint in the page, and waits for a click that the app does not get. Escape gives browser.ErrNothingPicked.
func (p *Page) Pick(ctx context.Context, hint string) (*browser.Element, error) {
	return point.Pick(ctx, p.live.Player, hint)
}

// Name returns the words by which a step would know an element.
func (p *Page) Name(ctx context.Context, element *browser.Element) (string, error) {
	// A control goes by its name, and a value by its caption.
	for _, frame := range [][2]string{{"I click ", ""}, {"", " should be empty"}} {
		named, ok := point.Word(ctx, p.live.Player, element, func(thing string) english.Sentence {
			return english.Sentence{Phase: english.When, Text: frame[0] + thing + frame[1]}
		})
		if ok {
			return p.lineup.Secrets.Redact(strings.TrimSuffix(strings.TrimPrefix(named.Text, frame[0]), frame[1])), nil
		}
	}
	return "", p.redacted(errNoWords)
}

var errNoWords = errors.New("rote has no words that find this element and no other\n  Point at its text or its label, or give it a name in the app")

// Point tries the step with words for an element in the place of those that were not found.
func (p *Page) Point(ctx context.Context, element *browser.Element) (Retry, error) {
	t, err := p.unfound(ctx)
	if err != nil {
		return Retry{}, p.redacted(err)
	}
	rewording, err := p.reword(ctx, t, element)
	if err != nil {
		return Retry{}, p.redacted(err)
	}
	return p.retry(ctx, rewording)
}

// reword first tries the wordings that stay close to the author's.
func (p *Page) reword(ctx context.Context, t thing, element *browser.Element) (string, error) {
	var refused error
	for _, closely := range []bool{true, false} {
		var passedOver []string
		for {
			s, ok := point.Word(ctx, p.live.Player, element, func(words string) english.Sentence {
				text, suits := t.with(p.withVariables(words), closely)
				if !suits || slices.Contains(passedOver, text) {
					return english.Sentence{}
				}
				return p.stop.step.Reworded(text)[0]
			})
			if !ok {
				break
			}
			err := p.judge(s.Text)
			if s.Text == p.stop.draft.Text {
				err = errors.New("those are its words already. If its lock entry is out of date, run it with --recompile")
			}
			if err == nil {
				return s.Text, nil
			}
			refused, passedOver = cmp.Or(refused, fmt.Errorf("the step cannot become `%s`: %w", s.Text, err)), append(passedOver, s.Text)
		}
	}
	if name, err := p.Name(ctx, element); refused == nil && err == nil {
		refused = fmt.Errorf("that is %s, which does not fit in the place of %s\n  Point at another element, or edit the step by hand", name, t.words())
	}
	return "", cmp.Or(refused, errNoWords)
}

// with returns the sentence with other words for the thing, and whether those suit it. closely keeps the
// thing's place, which a check never loses, and the kind of a thing that is a place itself.
func (t thing) with(words string, closely bool) (text string, suits bool) {
	var named *meaning.Query
	if reading, err := english.ReadBest(english.Sentence{Phase: english.When, Text: "I hover over " + words}); err == nil && len(meaning.Targets(reading[0])) > 0 {
		named = meaning.Targets(reading[0])[0]
	}
	switch {
	case named == nil:
		return replaced(t.text, t.own, words), !t.isPlace()
	case t.isPlace() && !mayStandFor(named, t.Query, closely):
		return "", false
	case (closely || t.isChecked()) && t.whole != t.own:
		return replaced(t.text, t.own, cmp.Or(named.Written, words)), true
	}
	return replaced(t.text, t.whole, words), true
}

// mayStandFor keeps a check about a whole section from shrinking to the row that was clicked in it, and one about a row from spreading.
func mayStandFor(place, unfound *meaning.Query, closely bool) bool {
	isItem := func(q *meaning.Query) bool { return q.Noun == meaning.Row || q.Noun == meaning.Item }
	isUnsaid := func(q *meaning.Query) bool { return q.Noun == "" && q.Called != "" && !q.Unquoted }
	return isUnsaid(place) || isUnsaid(unfound) || place.Noun == unfound.Noun || !closely && isItem(place) == isItem(unfound)
}

// withVariables names a value that the scenario has remembered or made up by its variable, since the next run has another.
func (p *Page) withVariables(words string) string {
	values := p.live.Player.Remembered()
	for _, name := range slices.Sorted(maps.Keys(values)) {
		words = strings.ReplaceAll(words, `"`+values[name]+`"`, `"${`+name+`}"`)
	}
	return words
}
