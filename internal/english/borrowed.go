package english

import (
	"path"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// Only a control is clicked or ticked, but an account is closed and a commit is pushed.
// So a verb that is borrowed from the world is a gesture only if its thing is plainly on the page.

// overreaches reports whether the verb that starts a clause is more likely a goal than the gesture that it was read as.
func (p *parser) overreaches(clause run, f meaning.Fragment) bool {
	return slices.ContainsFunc(f, func(a meaning.Action) bool {
		targets := meaning.Targets(a)
		if len(targets) == 0 {
			return false
		}
		q := targets[0]
		switch a := a.(type) {
		case *meaning.Click:
			return p.isNoClick(clause, q)
		case *meaning.SetExpanded:
			return isNoDisclosure(clause, q)
		case *meaning.SetChecked:
			return p.isNoTick(clause, q)
		case *meaning.Fill:
			return isNoField(clause, q)
		case *meaning.Clear:
			return isRecord(q) || isOwn(q) && isRecordWord(headOf(q))
		case *meaning.Blur:
			return clause.starts("leave") && !q.Touched && q.Noun != "" && !isA(q, fields...)
		case *meaning.Upload:
			// A file is named as one, or else its field is.
			isFile := fileName.MatchString(path.Base(string(a.Files[0]))) || clause.has("file|files|image|document|photo|picture")
			return !isA(q, controls...) && (clause.starts("attach") && !isFile && !isLabelled(q) || isRecord(q) || isOwn(q) && isRecordWord(headOf(q)))
		case *meaning.Remember:
			return clause.starts("save") && isRecord(q)
		}
		return false
	})
}

// isPlainlyShown reports whether a thing has a built-in noun, a selector, or a name that is copied from the screen and has no noun of the app's.
func isPlainlyShown(q *meaning.Query) bool {
	return q.Noun != "" || q.Touched || q.Fragile() || isLabelled(q) && !isOwn(q)
}

// routeWords start the name that a programmer has for a page, which no link need have.
var routeWords = strings.Fields("edit show index new next previous default same")

func (p *parser) isNoClick(clause run, q *meaning.Query) bool {
	name := unquotedWords(q)
	switch {
	case clause.starts("hit|push") && strings.HasPrefix(string(q.Called), "/"):
		return true
	case isPlainlyShown(q) || q.Nth != 0 || clause.starts("log|sign|logout"):
		return false
	case clause.starts("click (through|to)") && clause.has("through|a|an"):
		return true
	case clause.starts("push|activate"), clause.starts("(follow|hit) the"):
		return true
	case !clause.starts("go|navigate|switch|open|visit") || !isDescribed(q):
		return false
	}
	// A Given step may have no page to start from.
	return p.Phase == Given || len(name) > 2 || len(name) > 1 && slices.Contains(routeWords, name[0]) || q.Within != nil && q.Within.Noun == ""
}

// isNoDisclosure is true of "I close the account" and "I open the database connection".
func isNoDisclosure(clause run, q *meaning.Query) bool {
	if clause.starts("close") && isA(q, meaning.Tab) || clause.starts("open") && isMail(q) && q.Nth == 0 {
		return true
	}
	if !clause.starts("open|close") || isPlainlyShown(q) || q.Nth != 0 {
		return false
	}
	if clause.starts("close") {
		return !slices.Contains(strings.Fields("menu details search filters help preview chat cart basket settings"), headOf(q))
	}
	return isRecord(q) || isOwn(q) && fileName.MatchString(path.Base(string(q.Called))) && strings.Contains(string(q.Called), "/")
}

// isNoTick is true of "I check the availability" and `I disable the user "Ann"`.
func (p *parser) isNoTick(clause run, q *meaning.Query) bool {
	switch {
	case isA(q, controls...) || q.Touched || q.Fragile():
		return false
	case clause.starts("enable|disable"):
		return isOwn(q) && !strings.HasSuffix(string(q.Word), "setting") || isRecord(q) || p.Phase == Given && isDescribed(q)
	case clause.starts("mark"):
		return !clause.has("checked|ticked") && !isPlainlyShown(q)
	case clause.starts("check"):
		// What one looks at takes "the". So do the terms that one agrees to.
		isLookedAt := clause[1:].starts("the") && isDescribed(q) && (q.Within == nil || clause.has("of")) && q.Near == nil && !clause.has("terms|consent|agreement|policy|agree|newsletter|remember")
		return isLookedAt || isA(q.Near, messages...) || isA(q, meaning.Grid, meaning.Heading, meaning.Dialog, meaning.Image, meaning.Form)
	}
	return false
}

// isNoField is true of `I put "Tea" in the cart`, `I update the user with "Ann"` and `I search for "tea" in the shop`.
func isNoField(clause run, q *meaning.Query) bool {
	switch {
	case isA(q, fields...) || q.Touched || q.Fragile():
		return false
	case isA(q, meaning.Grid, meaning.Listing) && !clause.starts("type|search"):
		return clause.starts("put|insert|write")
	case clause.starts("search"):
		return isBare(q) && !strings.Contains(strings.ToLower(string(q.Called)), "search") && !clause.has("using|with")
	case clause.starts("fill [in|out]|complete") && clause.endsInTable():
		return q.Within != nil && isDescribed(q.Within) && clause.starts("complete")
	case clause.starts("put|insert|write|provide|update|complete|populate"):
		return isRecordWord(headOf(q)) && (isRecord(q) || isOwn(q)) || isDescribed(q) && slices.Contains([]string{"cart", "basket", "bag"}, headOf(q))
	}
	return false
}
