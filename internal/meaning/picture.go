package meaning

import (
	"cmp"
	"slices"
	"strings"
)

// Picture checks that a thing looks as it does in the picture that is kept for this step. Its denial
// has no picture of its own: it compares with that of an earlier step about the same thing.
type Picture struct {
	// Target is nil for the whole page.
	Target *Query `json:"target,omitempty"`
	// Without names the parts that are left out. Each may be several things.
	Without []*Query `json:"without,omitempty"`
	// Still has it compare with such an earlier step too, in the place of a picture, where there is one.
	Still bool `json:"still,omitempty"`
	Polarity
	// Label is what its file is named after. Replay sets it before the values are expanded, so that no variable moves the file.
	Label string `json:"-"`
}

// LabelOf returns the words after which the picture of a thing is named.
func LabelOf(q *Query) string {
	if q == nil {
		return "page"
	}
	return string(cmp.Or(q.Title(), q.Word, Value(q.Noun), Value(q.Role), q.TestID, q.Hint, q.CSS, "element"))
}

func (c *Picture) validate() error {
	for _, part := range c.Without {
		if err := cmp.Or(part, &Query{}).validate(); err != nil {
			return err
		}
	}
	return nil
}

func (c *Picture) String() string {
	var parts []string
	for _, part := range c.Without {
		parts = append(parts, part.String())
	}
	return join("check that", c.Target.String(), when(c.Still, "still"), cmp.Or(when(c.Not, "does not look"), "looks"), "as before") + when(len(parts) > 0, ", without "+strings.Join(parts, " and "))
}

// HasPicture reports whether the fragment compares one, in any branch.
func (f Fragment) HasPicture() bool {
	return slices.ContainsFunc(f.Flat(), func(a Action) bool { _, is := a.(*Picture); return is })
}
