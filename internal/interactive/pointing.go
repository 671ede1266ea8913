package interactive

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/point"
	"github.com/rote-dev/rote/internal/replay"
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

var errNoWords = errors.New("rote cannot describe this element uniquely\n  Point at its text or its label, or give it a name in the app")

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
		for named, text := range p.wordings(ctx, t, element, closely) {
			err := p.judge(text)
			if err == nil && t.isChecked() && p.stop.why.Kind == replay.Ambiguous {
				err = p.stop.draft.Keeps(text) // the name was found, so the thing is one of those that bear it
			}
			switch {
			case t.isChecked() && !t.mayBe(named, closely):
				continue
			case text == p.stop.draft.Text:
				err = errors.New("the step already names that element\n  If its lock entry is out of date, run it with --recompile")
			case errors.Is(err, errAnotherThing):
				// Other words for it, such as its position, would only hide that.
				return "", fmt.Errorf("the step cannot become `%s`: %w", text, err)
			case err == nil:
				return text, nil
			}
			refused = cmp.Or(refused, fmt.Errorf("the step cannot become `%s`: %w", text, err))
		}
	}
	if name, err := p.Name(ctx, element); refused == nil && err == nil {
		refused = fmt.Errorf("that is %s, which cannot replace %s\n  Point at another element, or edit the step by hand", name, t.words())
	}
	return "", cmp.Or(refused, errNoWords)
}

// wordings yields each name of an element with which the sentence reads back to it, and that sentence.
// closely keeps the place that the author has given the thing. A check always does.
func (p *Page) wordings(ctx context.Context, t thing, element *browser.Element, closely bool) iter.Seq2[*meaning.Query, string] {
	return func(yield func(*meaning.Query, string) bool) {
		var named *meaning.Query
		var given []string
		sentenceWith := func(words string) english.Sentence {
			words = p.withVariables(words)
			named = queryOf(words)
			text := replaced(t.text, t.whole, words)
			if (closely || t.isChecked()) && t.whole != t.own {
				text = replaced(t.text, t.own, cmp.Or(named.Written, words))
			}
			if slices.Contains(given, text) {
				return english.Sentence{}
			}
			return p.stop.step.Reworded(text)[0]
		}
		for {
			s, ok := point.Word(ctx, p.live.Player, element, sentenceWith)
			if given = append(given, s.Text); !ok || !yield(named, s.Text) {
				return
			}
		}
	}
}

func queryOf(words string) *meaning.Query {
	reading, err := english.ReadBest(english.Sentence{Phase: english.When, Text: "I hover over " + words})
	if err != nil {
		return &meaning.Query{}
	}
	return append(meaning.Targets(reading[0]), &meaning.Query{})[0]
}

// The nouns for what holds other things: one of several like it, or a larger part of the page.
var (
	itemNouns = []meaning.Noun{meaning.Row, meaning.Item}
	partNouns = []meaning.Noun{
		meaning.Dialog, meaning.Grid, meaning.Listing, meaning.Section, meaning.Form, meaning.Frame, meaning.Menu, meaning.Toolbar,
		meaning.TopBar, meaning.Navigation, meaning.Sidebar, meaning.Footer, meaning.Main, meaning.Box,
	}
)

// mayBe keeps a check about a whole section from shrinking to the row that was clicked in it, and one about a row or a heading from spreading.
func (t thing) mayBe(named *meaning.Query, closely bool) bool {
	isItem := slices.Contains(itemNouns, named.Noun)
	switch {
	case named.Noun == t.Noun:
		return true
	case t.Noun == "":
		// The app's own word may be for either. The smaller thing asks more of what is there, and less of a denial or a count.
		return !isItem || !t.isDeniedOrCounted() || t.Word != "" && t.Called != ""
	}
	return !closely && isItem == slices.Contains(itemNouns, t.Noun) && (!slices.Contains(partNouns, named.Noun) || slices.Contains(partNouns, t.Noun))
}

func (t thing) isDeniedOrCounted() bool {
	claim, ok := t.action.(*meaning.Claim)
	return ok && (claim.IsAbsence() || claim.List != nil || claim.Quantifier != meaning.The && claim.Quantifier != meaning.Some ||
		slices.ContainsFunc(claim.That, func(f meaning.Filter) bool { return f.Has != nil && f.Has.Quantifier != meaning.Some }))
}

// withVariables names a value that the scenario has remembered or made up by its variable, since the next run has another.
func (p *Page) withVariables(words string) string {
	values := p.live.Player.Remembered()
	for _, name := range slices.Sorted(maps.Keys(values)) {
		words = strings.ReplaceAll(words, `"`+values[name]+`"`, `"${`+name+`}"`)
	}
	return words
}
