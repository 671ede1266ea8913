package playwright

import (
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/meaning"
)

// email writes an action that needs an inbox.
func (w *writer) email(a meaning.Action) string {
	switch a.(type) {
	case *meaning.ReceiveEmail:
		return call("ui.email.receive", w.data(a))
	case *meaning.FollowEmailLink:
		w.opened = true
		return call("ui.email.follow", w.data(a))
	case *meaning.ReadEmailCode:
		return call("ui.email.code", w.data(a))
	}
	return call("ui.email.check", w.data(a))
}

func (w *writer) emailAction(a meaning.Action) []string {
	if _, reads := a.(*meaning.ReadEmailCode); reads {
		w.remembered[meaning.EmailCode] = true
		return []string{member("ui.values", meaning.EmailCode) + " = await " + w.email(a) + ";"}
	}
	return await(w.email(a))
}

// awaitQuiet keeps the late mail of earlier tests from a scenario.
func awaitQuiet(s export.Scenario) []string {
	if !s.FixesAddress {
		return nil
	}
	return await(call("ui.email.awaitQuiet", object("shared", when(s.SharesAddress, "true"))))
}
