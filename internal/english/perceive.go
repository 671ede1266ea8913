package english

import (
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// perceives reads the verbs of seeing and of making sure.
func (p *parser) perceives(who person, g verbGroup) readings {
	if g.just {
		return nil
	}
	if g.copula {
		if rest, ok := g.rest.cut("shown|presented with|greeted with|greeted by"); ok && who.sure && !who.absent {
			return p.sees(g, rest)
		}
		if rest, ok := g.rest.cut("(told|informed|notified|warned) [that|with [the] [message]]"); ok && who.sure && !who.absent && rest.isData() {
			return p.sees(g, rest)
		}
		return append(p.isAsked(g), p.isLoggedIn(g)...)
	}
	if rest, ok := g.rest.cut("see|observe|notice"); ok {
		return p.sees(g, rest.skip(":"))
	}
	// Elsewhere, to view a thing is to go there.
	if rest, ok := g.rest.cut("view|read"); ok && who.sure && !who.absent && (g.modal || g.can) {
		return each(p.sees(g, rest), func(f meaning.Fragment) meaning.Fragment {
			return when(namesOnScreen(f) && (g.rest.starts("read") || !rest.isData()), f...)
		})
	}
	if rest, ok := g.rest.cut("find|get|receive"); ok && who.sure {
		// What one gets may be an email.
		return each(p.sees(g, rest), func(f meaning.Fragment) meaning.Fragment {
			return when(g.rest.starts("find") || namesOnScreen(f), f...)
		})
	}
	if g.not || g.only || g.can || !who.sure && p.Phase == Then && g.rest.starts("check|confirm|validate") {
		return nil
	}
	return p.verifies(g)
}

// verifies reads "I check that …" and "I wait for …".
func (p *parser) verifies(g verbGroup) readings {
	rest, ok := g.rest.cut("(verify|check|ensure|confirm|assert|validate|expect|make sure|wait (until|till|for)) [that|:]|(verify|check|validate) (if|whether)")
	if !ok || len(rest) == 0 {
		return nil
	}
	if all := p.check(rest); len(all) > 0 {
		return all
	}
	checksMessage := g.rest.starts("check") && rest.hasData() && isA(p.thing(rest), messages...)
	if !g.rest.starts("verify|assert|validate|expect|wait for") && !checksMessage || rest.starts(pageWords) && !rest.starts(titleWords) {
		return nil
	}
	if url, ok := quote(rest.skip("[the] [current|page] url [as|:]")); ok && len(rest) > 1 && addressForm.MatchString(string(url)) {
		return just(do(isAtAddress(url)))
	}
	return each(p.sees(verbGroup{}, rest.skip("[the] (presence|visibility) of")), func(f meaning.Fragment) meaning.Fragment {
		// "For the import to finish" names an event.
		_, isEvent := rest.cutEnd("to (finish|complete|end|load|stop|start|run|succeed|fail|process|update|save|refresh)")
		isEvent = isEvent || !rest.hasData() && !rest[0].isCopied() && rest.has("to")
		saysNoMore := !g.rest.starts("wait|expect") && !rest.hasData() && !rest.has("presence|visibility|"+visibleWords) && slices.ContainsFunc(f, isAboutContents)
		return when(g.rest.starts("wait") && !isEvent || namesOnScreen(f) && !saysNoMore, f...)
	})
}

// isAboutContents is true of the claim in "I verify the title", whose author means more than that there is one.
func isAboutContents(a meaning.Action) bool {
	c, ok := a.(*meaning.Claim)
	if !ok || len(c.That) > 0 || c.Count != nil || c.Negated() || isLabelled(c.Target) {
		return false
	}
	isPlural := words.Singular(c.Target.Written) != c.Target.Written
	return isPlural || isA(c.Target, meaning.Heading, meaning.Header, meaning.Words, meaning.Grid, meaning.Listing, meaning.Element, meaning.Row, meaning.Form, meaning.Dropdown)
}

// namesOnScreen reports whether each check is about a text or a built-in kind of thing.
func namesOnScreen(f meaning.Fragment) bool {
	return !slices.ContainsFunc(f, func(a meaning.Action) bool {
		c, ok := a.(*meaning.Claim)
		if !ok || c.Quantifier == meaning.The || c.Target.CSS != "" {
			return false
		}
		return c.Target.Noun == "" || c.Target.Unquoted && !isA(c.Target, controls...) && !isA(c.Target, messages...)
	})
}
