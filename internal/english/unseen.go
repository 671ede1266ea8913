package english

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// This file tells what is on the screen from records, settings and documents, which no page need show.

var offScreen = strings.Fields("database db DB api API registry inbox mailbox backend server system endpoint cache")

// isOffScreen is true of a thing that no page shows.
func isOffScreen(q *meaning.Query) bool {
	return isBare(q) && slices.ContainsFunc(strings.Fields(string(q.Called)), func(w string) bool { return slices.Contains(offScreen, w) })
}

// isDocument is true of "the last email" and `the "a.csv" file`, whose contents are not on the page.
func isDocument(q *meaning.Query) bool {
	if q == nil || q.Noun != "" || !q.Unquoted && q.Word == "" || isA(q.Within, meaning.Listing, meaning.Grid) {
		return false
	}
	name := strings.Fields(string(cmp.Or(q.Word, q.Called)))
	return len(name) > 0 && slices.Contains([]string{"email", "e-mail", "mail", "file", "stdout", "stderr"}, name[len(name)-1])
}

// isMail is true of "the email" as a place. A quoted file may be a row of a list, and so a place on the page.
func isMail(q *meaning.Query) bool { return isDocument(q) && (q.Unquoted || q.Called == "") }

// keptWords name what an app keeps or knows, which has no state to see and is no field.
var keptWords = strings.Fields("session access cookies cache storage history filters credentials")

func isKept(q *meaning.Query) bool {
	name := strings.Fields(string(q.Called))
	return isBare(q) && len(name) > 0 && slices.Contains(keptWords, name[len(name)-1])
}

// unlessSetUp refuses "Given there are 3 products", which asks for records to be made.
func (p *parser) unlessSetUp(f meaning.Fragment) meaning.Fragment {
	return when(p.Phase != Given || namesOnScreen(f), f...)
}

// setsUp is true of `Given the shop has a product "Tea"`, which asks for records to be made.
func (p *parser) setsUp(ph *phrase, g verbGroup, said []assertion) bool {
	q, f := ph.query, said[0].filter
	switch {
	case p.Phase == Then || g.modal:
		return false
	case q.Touched && q.Noun == "", setsState(q, f):
		return true
	case !isA(q, "", meaning.Element):
		return false
	case isText(q) && g.rest.starts("contain"):
		return strings.Contains(string(q.Called), "/") && fileName.MatchString(path.Base(string(q.Called)))
	case p.Phase != Given:
		return false
	case g.rest.starts("have"):
		return true
	case isText(q):
		return false
	}
	compares := isBare(q) && !isOwn(q.Within) && !isOwn(q.Near) && f != nil && f.Match != ""
	return !compares && !g.rest.starts(visibleWords+"|show|display|appear|read|say")
}

// setsState is true of "the time is 10:00" and "the newsletter is enabled", which set the clock and a setting.
func setsState(q *meaning.Query, f *meaning.Filter) bool {
	if f == nil || isA(q, controls...) || q.CSS != "" || isText(q) {
		return false
	}
	name := strings.TrimSuffix(strings.TrimPrefix(string(q.Called), "current "), " now")
	return f.State == "enabled" || isBare(q) && (name == "date" || name == "time")
}

// isResponseField is true of the fields of a response.
func isResponseField(ph *phrase, f *meaning.Filter) bool {
	name := string(ph.query.Called)
	return slices.Contains(strings.Fields(name), "response") && (f.Has != nil || f.Field != "")
}

var plumbing = regexp.MustCompile(`^((local|session|browser) storage|clipboard|(page )?(HTML|html|source code)|page source|exit (code|status)|(json|xml) (node|path|element|schema)|(response|request|http) header|meta tag|config|(environment )?variable|email subject)$`)

// isPlumbing is true of what a browser or a program has, and does not show.
func isPlumbing(q *meaning.Query, f *meaning.Filter) bool {
	if isOwn(q) {
		return plumbing.MatchString(string(q.Word)) || q.Word == "cookie" && f != nil && f.Part == meaning.PartValue
	}
	return isBare(q) && plumbing.MatchString(string(q.Called))
}

// isAboutRecords is true of `the product "Tea" is enabled` and `"Ann" has 2 invitations`, which no page need show.
func isAboutRecords(ph *phrase, g verbGroup, said []assertion) bool {
	q, f := ph.query, said[0].filter
	switch {
	case isOffScreen(q), isPlumbing(q, f):
		return true
	case f != nil && isDocument(q) && (g.rest.starts("contain|include|have|start|end") || isOwn(q) && f.Match != ""):
		// A part of an address has no spaces, so that may be an email on the page.
		isAddress := isBare(q) && strings.HasSuffix(string(q.Called), "mail") && f.Match != "" && f.Field == "" && !strings.ContainsAny(string(f.Value), " :") &&
			(strings.ContainsAny(string(f.Value), "@.") || !IsLabel(f.Value))
		return !isAddress
	case f != nil && isBare(q) && isResponseField(ph, f):
		return true
	case f != nil && isBare(q) && g.rest.starts("have") && len(g.rest) == 2 && g.rest[1].kind == filled && strings.HasSuffix(g.rest[1].text, "ed"):
		// "The payment has <failed>" tells an outcome.
		return true
	case q.Noun != "" || q.CSS != "":
		return false
	case f != nil && f.State != "" && isKept(q):
		return true
	case f == nil && isOwn(q) && said[0].place.is("in the (store|shop|app|application)"):
		return true
	case f == nil:
		return isOwn(q) && g.rest.starts(placeWords) && !slices.ContainsFunc(g.rest, func(t token) bool { return t.endsThing() || t.isCopied() || t.is("page") })
	case f.Has != nil:
		held := f.Has.Target
		unseen := isOwn(held) || isOwn(q) && !isA(held, controls...) && held.Noun != meaning.Image && held.Called == "" && f.Has.Quantifier != meaning.The
		return g.rest.starts("have") && unseen && (!isBare(q) || len(strings.Fields(string(q.Called))) > 2)
	}
	return isOwn(q) && slices.Contains([]string{"enabled", "required", "invalid", "editable"}, f.State)
}
