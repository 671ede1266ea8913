package bind

import (
	"errors"

	"github.com/rote-dev/rote/internal/meaning"
)

// Reason is why something is not bound.
type Reason int

// The reasons. Only Absent and NoDialog are the app's fault.
const (
	Absent    Reason = iota // the words are exact, and no such thing is there
	Unbound                 // nothing fits, and the words may be at fault
	Ambiguous               // several things fit equally well
	NoDialog                // there is no dialog to answer
	NoPage                  // no page is open
	Unfit                   // the step cannot be used as it is
	inapt                   // the reading is not the one meant here
)

// Miss says why a step cannot be bound to the page as it is.
type Miss struct {
	Reason Reason
	// Query is the part of the step that matched nothing, or too much, with its place bound.
	Query   *meaning.Query
	Purpose meaning.Purpose
	// Things are the rivals, or the things that only may be meant.
	Things []Thing
	// Undrawn says that the page may have more than it draws.
	Undrawn bool
	// Cause and Remedy are set where the query alone does not tell.
	Cause, Remedy string
}

func (m *Miss) Error() string {
	if m.Cause != "" {
		return m.Cause
	}
	return m.Query.String() + " is not bound"
}

// passOver reports whether a later reading may have its turn. It must not settle what a better one left open.
func passOver(err error) (*Miss, bool) {
	miss, ok := errors.AsType[*Miss](err)
	return miss, ok && miss.Reason != Ambiguous && miss.Reason != Unfit
}

// isExact reports whether the words would surely have matched their thing, had that been there.
func isExact(q *meaning.Query) bool {
	switch {
	case q.Touched, q.Noun == meaning.Page:
		return false
	case q.Called != "":
		return !q.Unquoted
	case q.Word != "" && q.Noun == "":
		return false
	case q.Noun == meaning.Row || q.Noun == meaning.Item:
		return len(q.Where) > 0 || q.Nth != 0
	}
	return q.Noun == "" || q.Noun == meaning.Dialog || q.Noun == meaning.Words || q.Title() != ""
}
