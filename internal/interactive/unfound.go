package interactive

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/replay"
)

// thing is one that a sentence names.
type thing struct {
	*meaning.Query
	action meaning.Action
	// root is the target of the action that it is, or that it places. It is nil for a thing that a check expects.
	root *meaning.Query
	// own is where the sentence has its words, and whole where it has those with its place.
	own, whole english.Span
	text       string
}

func (t thing) words() string { return t.text[t.whole.Start:t.whole.End] }

func (t thing) isChecked() bool {
	_, checks := t.action.(meaning.Check)
	return checks
}

func (t thing) isPlace() bool { return t.Query != t.root }

const byHand = "\n  If the page is right, edit the step by hand"

// unfound returns the thing for which a person may point at an element, or says why there is none.
func (p *Page) unfound(ctx context.Context) (thing, error) {
	if err := p.refusal(); err != nil {
		return thing{}, err
	}
	s, why := p.stop.draft, p.stop.why
	readings, err := english.Read(s)
	switch {
	case err != nil:
		return thing{}, errors.New("rote cannot read the step, so it does not know which words name an element")
	case why.Kind == replay.False && why.Unbound != nil:
		return thing{}, expected(cmp.Or(p.thingOf(ctx, readings, why.Unbound).Query, why.Unbound))
	case why.Kind == replay.False:
		return thing{}, errors.New("rote understood the step and its check failed, and a fix never changes what a step expects" + byHand)
	case why.Kind == replay.Obstructed:
		return thing{}, errors.New("the step found its element, so rewording it would only hide the real problem" + byHand)
	case why.Kind == replay.Broken || why.TimedOut:
		return thing{}, errors.New("the wording is not why the step stopped")
	}
	t := p.thingOf(ctx, readings, cmp.Or(why.Unbound, why.Target))
	claim, _ := t.action.(*meaning.Claim)
	switch {
	case t.Query == nil, t.isChecked() && why.Kind == replay.Unclear && p.finds(ctx, t):
		return thing{}, errors.New("an unknown element name is not why the step stopped" + byHand)
	case t.root == nil, claim != nil && !t.isPlace() && (claim.Quantifier != meaning.The || claim.List != nil):
		return thing{}, expected(t.Query)
	case !t.isChecked():
		// A person clicks what is to be acted on, whichever part of its description is at fault.
		t.Query = t.root
	}
	return t.locatedIn(s)
}

func expected(q *meaning.Query) error {
	return fmt.Errorf("%s is what the step expects, and a fix never changes that"+byHand, cmp.Or(q.Written, q.String()))
}

// thingOf returns the sentence's thing for the one that a stop names. That may be a stored one, with another name than the sentence's.
func (p *Page) thingOf(ctx context.Context, readings []meaning.Fragment, stopped *meaning.Query) thing {
	things := thingsOf(readings[0])
	if stopped == nil {
		// A click that has searched the menus for its thing names none.
		at := slices.IndexFunc(things, func(t thing) bool { click, ok := t.action.(*meaning.Click); return ok && click.Finds })
		if at < 0 {
			return thing{}
		}
		return things[at]
	}
	named := slices.DeleteFunc(slices.Clone(things), func(t thing) bool {
		return !slices.ContainsFunc(t.Readings(), func(r *meaning.Query) bool {
			return r.Called != "" && words.Equal(string(r.Called), string(stopped.Title()))
		})
	})
	for _, t := range slices.Concat(named, things) {
		if !p.finds(ctx, t) {
			return t
		}
	}
	return append(named, thing{})[0]
}

// thingsOf puts each place before the thing in it, since that cannot be found without.
func thingsOf(reading meaning.Fragment) (things []thing) {
	for _, a := range reading {
		var placing []*meaning.Query
		for _, root := range meaning.Targets(a) {
			for _, q := range slices.Backward(withPlaces(root)) {
				things, placing = append(things, thing{Query: q, action: a, root: root}), append(placing, q)
			}
		}
		for _, q := range meaning.Queries(a) {
			if !slices.Contains(placing, q) {
				things = append(things, thing{Query: q, action: a})
			}
		}
	}
	return things
}

func withPlaces(q *meaning.Query) []*meaning.Query {
	if q == nil {
		return nil
	}
	return slices.Concat([]*meaning.Query{q}, withPlaces(q.Near), withPlaces(q.Within))
}

// finds reports whether the page has the thing, and only once.
func (p *Page) finds(ctx context.Context, t thing) bool {
	purpose := bind.PurposeOf(t.action)
	if t.isPlace() {
		purpose = meaning.ToLook
		if slices.ContainsFunc(withPlaces(t.root), func(q *meaning.Query) bool { return q.Within == t.Query }) {
			purpose = meaning.ToScope
		}
	}
	_, _, err := p.live.Player.BindQuery(ctx, t.Query, purpose)
	return err == nil
}

// locatedIn takes the last place at which other words would change this thing's name, since a value may be spelt as it is.
func (t thing) locatedIn(s english.Sentence) (thing, error) {
	t.text = s.Text
	for at := len(s.Text); t.Written != ""; {
		if at = strings.LastIndex(s.Text[:at], t.Written); at < 0 {
			break
		}
		t.own = english.Span{Start: at, End: at + len(t.Written)}
		if strings.HasSuffix(s.Text[:at], " the ") { // new words bring their own
			t.own.Start -= len("the ")
		}
		if t.whole = t.own; !namesThing(s, t.own) {
			continue
		}
		for _, place := range meaning.Queries(&meaning.Hover{Target: t.Query})[1:] {
			if from := strings.Index(s.Text[t.own.End:], place.Written); from >= 0 && place.Written != "" {
				t.whole.End = max(t.whole.End, t.own.End+from+len(place.Written))
			}
		}
		return t, nil
	}
	if s.Table != nil {
		return thing{}, fmt.Errorf("%s is named in the step's table, and only a step's own line is rewritten\n  Edit the table by hand", t.Query)
	}
	return thing{}, fmt.Errorf("the text of the step does not name %s\n  Edit it by hand", t.Query)
}

func namesThing(s english.Sentence, span english.Span) bool {
	const probe = "Another element"
	reading, _ := english.ReadBest(s.Reworded(replaced(s.Text, span, `"`+probe+`"`))[0]) // one that is not understood names nothing
	return slices.ContainsFunc(thingsOf(reading), func(t thing) bool { return t.Called == probe })
}

func replaced(text string, span english.Span, with string) string {
	return text[:span.Start] + with + text[span.End:]
}
