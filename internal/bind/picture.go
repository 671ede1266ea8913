package bind

import (
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// picture narrows what is pictured to one thing. A part that is left out keeps its words, since it may be several.
func (b Binder) picture(c *meaning.Picture) error {
	if c.Target != nil {
		if _, err := b.narrow(c.Target, PurposeOf(c)); err != nil {
			return err
		}
	}
	for i, part := range c.Without {
		found, survey, err := b.indefinite(part, PurposeOf(c))
		if err != nil {
			return err
		}
		if len(survey.best()) == 0 {
			return &Miss{Reason: Unbound, Query: part, Purpose: PurposeOf(c), Things: survey.Things}
		}
		c.Without[i] = found
	}
	return nil
}

// picturesAsMuch reports whether a stored picture is of the thing that was said, and leaves out no more.
func picturesAsMuch(stored, said *meaning.Picture) bool {
	return stored.Not == said.Not && stored.Still == said.Still && isThe(stored.Target, said.Target) && slices.EqualFunc(stored.Without, said.Without, isThe)
}
