package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// A capital is a sign that a word is copied from the screen. Some write capitals throughout, and then it is none.

// uncapitalise takes the capitals off the grammar of such a sentence. Names keep theirs, since they are read from its text.
func uncapitalise(r run) {
	lower := func(r run) {
		for i := range r {
			r[i].text = r[i].lower
		}
	}
	if len(r) > 2 && r[0].is("proper", "correct", "appropriate", "relevant", "expected", "corresponding", "respective", "desired") {
		lower(r[:1])
	}
	// In "Error Message Displayed On Screen", the end says that the thing shows.
	shown, ok := r.cutEnd("[is|are|should be] (displayed|visible|shown) [(on|in) [the] (screen|page)]")
	if ok && len(shown) > 1 && shown.last().isCopied() && !shown.last().is("is", "are", "be", "not") && !r.has("click|tap|press|select|choose|tick|uncheck") &&
		(len(r)-len(shown) > 1 || shown.last().isNoun()) {
		lower(r[len(shown):])
	}
	// In "Click Login Button And Enter Details", a second gesture follows the noun.
	for at := 1; at < len(r)-2; at++ {
		if r[at-1].isNoun() && r[at].is("and") && slices.Contains(gestures, r[at+1].verb) {
			lower(r[at-1 : at+2])
		}
	}
}

// withoutFirstCapital returns a thing as it would be further on in the sentence, if it starts with a word that is seldom a caption.
func (p *parser) withoutFirstCapital(q *meaning.Query) (*meaning.Query, bool) {
	first, rest, _ := strings.Cut(string(q.Called), " ")
	if !q.Unquoted || q.Written == "" || !strings.HasPrefix(strings.TrimSpace(p.Text), q.Written) || p.tokens[0].text != first {
		return q, false
	}
	first = strings.ToLower(first)
	plain := *q
	plain.Called = meaning.Value(strings.TrimSpace(first + " " + rest))
	if rest == "" && (isRecordWord(first) || slices.Contains(events, first)) || rest != "" && !hasCapital(rest) && tellsQuality(first) && !isA(q, controls...) {
		return &plain, true
	}
	return q, false
}
