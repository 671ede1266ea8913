package bind

import (
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// lacksMail reports whether an action takes words for an email where they can only be about the page.
func (s Scene) lacksMail(a meaning.Action) bool {
	return slices.ContainsFunc(meaning.Fragment{a}.Flat(), func(a meaning.Action) bool {
		_, looksBack := a.(*meaning.Email)
		mark := meaning.AboutMail(a)
		return mark != nil && mark.Tentative && (!s.HasInbox || looksBack && !s.HasEmail)
	})
}
