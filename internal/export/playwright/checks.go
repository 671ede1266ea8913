package playwright

import (
	"cmp"
	"reflect"
	"regexp"

	"github.com/rote-dev/rote/internal/meaning"
)

func (w *writer) expected(e meaning.Expectation) string {
	if e.Match == meaning.Is && !e.Cased {
		return w.value(e.Value)
	}
	return object(string(e.Match), w.value(e.Value), "cased", when(e.Cased, "true"))
}

var wholeNumber = regexp.MustCompile(`^(0|[1-9]\d{0,14})$`)

func (w *writer) number(v meaning.Value) string {
	return cmp.Or(when(wholeNumber.MatchString(string(v)), string(v)), w.optional(v))
}

func (w *writer) check(c meaning.Check) string {
	w.plainDays = !meaning.TakesDates(c)
	if meaning.AboutMail(c) != nil {
		return w.email(c)
	}
	if claim, ok := c.(*meaning.Claim); ok && !isPlainText(claim) {
		return call("expect(page).toMeet", w.data(claim), object("absence", when(claim.IsAbsence(), "true")))
	}
	return "expect(page)" + when(c.Negated(), ".not") + "." + w.matcher(c)
}

// isPlainText reports whether a claim says no more than that the page shows some words, or does not.
func isPlainText(c *meaning.Claim) bool {
	filter, _ := c.Sole()
	plain := meaning.That(nil, meaning.Showing(meaning.Contains, filter.Value))
	plain.Not = c.Not
	return reflect.DeepEqual(c, plain)
}

func (w *writer) matcher(c meaning.Check) string {
	switch c := c.(type) {
	case *meaning.Claim:
		return call("toShow", w.value(c.That[0].Value))
	case *meaning.URL:
		return call("toBeAt", w.expected(c.Expectation), object("pathOnly", when(c.PathOnly, "true")))
	case *meaning.Title:
		return call("toBeTitled", w.expected(c.Expectation))
	case *meaning.Response:
		return call("toHaveResponse", object("method", optional(c.Method), "url", w.optional(c.URL), "status", w.number(c.Status), "contains", w.optional(c.Contains)))
	case *meaning.Download:
		if c.Extension != "" {
			return call("toHaveDownloaded", object("name", w.optional(c.Name), "extension", w.value(c.Extension)))
		}
		return call("toHaveDownloaded", w.optional(c.Name))
	case *meaning.DownloadHolds:
		plain := *c
		plain.Not = false
		return call("toHaveDownloadHolding", w.data(&plain))
	case *meaning.Clipboard:
		if c.Address {
			return call("toHaveCopied", "{ address: true }")
		}
		return call("toHaveCopied", w.expected(c.Expectation))
	case *meaning.DialogText:
		if c.Question && c.Value == "" {
			return "toHaveAsked()"
		}
		return call("toHaveShownDialog", when(c.Value != "", w.expected(meaning.Expectation{Match: cmp.Or(c.Match, meaning.Is), Value: c.Value})))
	case *meaning.Picture:
		return w.picture(c)
	case *meaning.Accessible:
		return call("toBeAccessible", "axe", when(c.Target != nil || c.Standard != meaning.Standard{}, w.data(&meaning.Accessible{Target: c.Target, Standard: c.Standard})))
	case *meaning.NoConsoleErrors:
		return "toHaveCleanConsole()"
	}
	panic("the export does not know the check " + meaning.NameOf(c))
}
