package bind

import (
	"reflect"
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// Way is a wording that has found one element and no other, with what the page said of it then. It is a Page
// that knows only this, so a sentence can be bound after a person's click has changed the real one.
type Way struct {
	Target *meaning.Query `json:"target"`
	// Sighted has the target first, and then the things that place it.
	Sighted []Sighted `json:"sighted"`
}

// Sighted is a query with its one thing.
type Sighted struct {
	Query *meaning.Query `json:"query"`
	Thing Thing          `json:"thing"`
}

// InFrame returns the way as a frame has given it, with the page's texts as values, and inside outer if that is set.
func (w Way) InFrame(frame int, outer *Way) Way {
	placed := Way{Target: meaning.Rewrite(w.Target, literal)}
	for _, s := range w.Sighted {
		s.Query, s.Thing.Frame = meaning.Rewrite(s.Query, literal), frame
		placed.Sighted = append(placed.Sighted, s)
	}
	if outer != nil && placed.Target != nil {
		last := placed.Target
		for last.Within != nil {
			last = last.Within
		}
		last.Within, placed.Sighted = outer.Target, append(placed.Sighted, outer.Sighted...)
	}
	return placed
}

// Survey finds nothing for a query that the page was not asked.
func (w Way) Survey(q *meaning.Query, _ meaning.Purpose) (Survey, error) {
	isAsked := func(known *meaning.Query) bool { return reflect.DeepEqual(known.Own(), q.Own()) }
	for _, s := range w.Sighted {
		if isAsked(s.Query) || slices.ContainsFunc(s.Thing.Forms, func(form *meaning.Query) bool { return isAsked(meaning.Rewrite(form, literal)) }) {
			return Survey{Things: []Thing{s.Thing}}, nil
		}
	}
	return Survey{}, nil
}

// Expand takes each value for its text.
func (w Way) Expand(v meaning.Value) (string, error) { return v.Expand(nil), nil }
