package bind

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// Binder binds against one look at a page.
type Binder struct {
	Page  Page
	Scene Scene
}

// Bound is a narrowed query, and the things that it stands for now.
type Bound struct {
	Query  *meaning.Query
	Things []Thing
}

// One binds a query that must stand for exactly one thing.
func (b Binder) One(q *meaning.Query, purpose meaning.Purpose) (Bound, error) {
	bound, err := b.definite(q, purpose)
	if err == nil && len(bound.Things) > 1 {
		return Bound{}, &Miss{Reason: Ambiguous, Query: asWorded(q, bound.Query), Purpose: purpose, Things: bound.Things}
	}
	return bound, err
}

// asWorded returns the sentence's own words for a thing, in the place that has been bound.
func asWorded(q, bound *meaning.Query) *meaning.Query {
	worded := q.Readings()[0]
	worded.Within, worded.Near = bound.Within, bound.Near
	return worded
}

// definite binds "the X". Of its readings it takes the one that names a thing most closely.
// Two that name different things equally well are an ambiguity.
func (b Binder) definite(q *meaning.Query, purpose meaning.Purpose) (Bound, error) {
	var best Bound
	var first *Miss
	for _, reading := range q.Readings() {
		bound, err := b.narrowed(reading, purpose)
		miss, passable := passOver(err)
		switch {
		case err != nil && !passable && best.Query == nil:
			return Bound{}, err
		case err != nil:
			first = cmp.Or(first, miss)
		case reading.Touched:
			return bound, nil
		case best.Query == nil:
			best = bound
		case best.Query.Nth != 0 || reading.Nth != 0:
			// "Last name" is a name before it is a position.
		case bound.Things[0].Rank > best.Things[0].Rank:
			best = bound
		case bound.Things[0].Rank == best.Things[0].Rank && len(best.Things) == 1 && !sameThings(bound.Things[:1], best.Things):
			return Bound{}, &Miss{Reason: Ambiguous, Query: q, Purpose: purpose, Things: slices.Concat(best.Things, bound.Things)}
		}
	}
	if best.Query == nil {
		return Bound{}, first
	}
	return best, nil
}

// narrowed binds one reading to the things that it surely and most closely names.
func (b Binder) narrowed(reading *meaning.Query, purpose meaning.Purpose) (Bound, error) {
	q, err := b.placed(reading)
	if err != nil {
		return Bound{}, err
	}
	if q, err = b.byWholeTexts(q, purpose); err != nil {
		return Bound{}, err
	}
	survey, err := b.Page.Survey(q, purpose)
	if err != nil {
		return Bound{}, err
	}
	things := survey.best()
	if len(things) == 0 {
		return Bound{}, missOf(q, purpose, survey)
	}
	for _, form := range things[0].Forms {
		narrow := b.inForm(q, form)
		again, err := b.Page.Survey(narrow, purpose)
		if err != nil {
			return Bound{}, err
		}
		if sameThings(again.best(), things) && bears(narrow, q) && !q.Touched {
			return Bound{narrow, things}, nil
		}
	}
	return Bound{q, things}, nil
}

func missOf(q *meaning.Query, purpose meaning.Purpose, survey Survey) *Miss {
	miss := &Miss{Reason: Unbound, Query: q, Purpose: purpose, Things: survey.Things, Cause: survey.Unseen, Undrawn: survey.Unseen != ""}
	switch {
	case len(survey.Things) > 0:
		miss.Cause = survey.Things[0].Doubt
	case survey.Unseen == "" && (isExact(q) || q.Called == "" && q.Near != nil):
		miss.Reason = Absent
	}
	return miss
}

// inForm says the query's name in one way. The rest of it stays.
func (b Binder) inForm(q, form *meaning.Query) *meaning.Query {
	name, _ := b.Page.Expand(q.Called) // the survey has just expanded it
	narrow := meaning.Rewrite(form, func(v meaning.Value) meaning.Value {
		if len(q.Called.Refs()) > 0 && words.Label(string(v)) == words.Label(name) {
			return q.Called
		}
		return meaning.Literal(string(v))
	})
	if len(q.Called.Refs()) > 0 && narrow.Title() != q.Called {
		return q // it would no longer follow the step's value
	}
	narrow.Where, narrow.Nth, narrow.Near, narrow.Within, narrow.Touched = q.Where, q.Nth, q.Near, q.Within, q.Touched
	return narrow
}

// byWholeTexts keeps "the row with Ann" to Ann's while there is one, so that Ann Lee's never stands in for it.
func (b Binder) byWholeTexts(q *meaning.Query, purpose meaning.Purpose) (*meaning.Query, error) {
	whole := *q
	whole.Where = slices.Clone(q.Where)
	for i, f := range whole.Where {
		if f == meaning.Showing(meaning.Contains, f.Value) {
			whole.Where[i].Match = meaning.Names
		}
	}
	if q.Nth != 0 || q.Touched || q.Noun != meaning.Row && q.Noun != meaning.Item || slices.Equal(whole.Where, q.Where) {
		return q, nil
	}
	survey, err := b.Page.Survey(&whole, purpose)
	if len(survey.best()) > 0 {
		return &whole, err
	}
	return q, err
}

// placed returns one reading with its container, its neighbour and the things in its filters bound.
func (b Binder) placed(reading *meaning.Query) (*meaning.Query, error) {
	q := *reading
	if b.Scene.Blank {
		return nil, &Miss{Reason: NoPage, Query: reading}
	}
	if q.Touched && q.Own().String() == (&meaning.Query{Noun: q.Noun, Word: q.Word}).String() {
		return b.touched(reading)
	}
	if name, err := b.Page.Expand(q.Called); err != nil || q.Called != "" && strings.TrimSpace(name) == "" {
		return nil, cmp.Or(err, error(&Miss{Reason: Unfit, Cause: "The step uses an empty value as the name of an element."}))
	}
	if q.Within != nil {
		container, err := b.container(q.Within)
		if err != nil {
			return nil, err
		}
		q.Within = container.Query
	}
	if q.Near != nil {
		near, err := b.neighbour(&q)
		if err != nil {
			return nil, err
		}
		q.Near = near
	}
	var err error
	q.Where, err = b.filters(q.Where)
	return &q, err
}

// container lets "the form" be several, of which one has the thing. "The row for Ann" is one row, whatever is in it.
func (b Binder) container(q *meaning.Query) (Bound, error) {
	if (q.Noun == meaning.Row || q.Noun == meaning.Item) && (q.Called != "" || len(q.Where) > 0) {
		return b.One(q, meaning.ToScope)
	}
	return b.definite(q, meaning.ToScope)
}

// neighbour looks for it in the thing's own container.
func (b Binder) neighbour(q *meaning.Query) (*meaning.Query, error) {
	near := meaning.Clone(q.Near)
	borrows := q.Within != nil && !slices.ContainsFunc(near.Readings(), func(r *meaning.Query) bool { return r.Within != nil })
	for _, reading := range append(near.Else, near) {
		if borrows {
			reading.Within = q.Within
		}
	}
	bound, err := b.definite(near, meaning.ToLook)
	// A field that goes by the text beside it would be its own neighbour, and so hide a second field there.
	if err == nil && near.Noun == "" && bound.Query.Beside != "" {
		if text, missed := b.definite(&meaning.Query{Text: bound.Query.Beside, Within: bound.Query.Within}, meaning.ToLook); missed == nil {
			bound = text
		}
	}
	if err == nil && borrows {
		bound.Query.Within = nil
	}
	return bound.Query, err
}

// filters chooses a reading for each thing that some filters speak of.
func (b Binder) filters(filters []meaning.Filter) (bound []meaning.Filter, err error) {
	for _, f := range filters {
		if f.To != nil {
			if f.To, _, err = b.indefinite(f.To, meaning.ToLook); err != nil {
				return nil, err
			}
		}
		if f.Has != nil && f.Has.Target != nil {
			inner := *f.Has
			if inner.Target, _, err = b.indefinite(inner.Target, inner.Purpose()); err != nil {
				return nil, err
			}
			f.Has = &inner
		}
		bound = append(bound, f)
	}
	return bound, nil
}

// indefinite binds "a X", "no X" and "every X". Only their place is narrowed, so that a claim and its denial share
// one query. It takes the first reading that finds anything, and else the first whose place is there.
func (b Binder) indefinite(q *meaning.Query, purpose meaning.Purpose) (*meaning.Query, Survey, error) {
	var chosen *meaning.Query
	var found Survey
	var first *Miss
	for _, reading := range q.Readings() {
		placed, err := b.placed(reading)
		if miss, passable := passOver(err); passable || miss != nil && chosen != nil {
			first = cmp.Or(first, miss)
			continue
		} else if err != nil {
			return nil, Survey{}, err
		}
		survey, err := b.Page.Survey(placed, purpose)
		if err != nil || len(survey.best()) > 0 {
			return placed, survey, err
		}
		if len(found.Things) == 0 && len(survey.Things) > 0 || chosen == nil && (first == nil || first.Reason != Absent) {
			chosen, found = placed, survey
		}
	}
	if chosen == nil || first != nil && len(found.Things) == 0 && !namesKind(chosen) {
		return nil, Survey{}, first // "Save in the dialog", with no dialog, is not one long name that is absent
	}
	return chosen, found, nil
}

func namesKind(q *meaning.Query) bool {
	return q.Noun != "" || q.Word != "" || q.Within != nil || q.Near != nil
}
