package record

import (
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/english/say"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/meaning"
)

// step is a deed or a check in words. Where it is for a password, standIn is in that one's place.
type step struct {
	interactive.Observed
	// worded is what its sentence means.
	worded meaning.Action

	deed     browser.Deed
	password string
	files    []upload
}

// word returns the step for an action with the first of its ways that the grammar and binding lead back along.
// With none, the step is a comment.
func word(action meaning.Action, ways, to []bind.Way) step {
	targets := len(meaning.Targets(action))
	for _, way := range orNone(ways, targets > 0) {
		for _, end := range orNone(to, targets > 1) {
			worded := meaning.Clone(action)
			for i, target := range meaning.Targets(worded) {
				*target = *[]bind.Way{way, end}[i].Target
			}
			if one, ok := readBack(worded, bind.Way{Sighted: slices.Concat(way.Sighted, end.Sighted)}); ok {
				return one
			}
		}
	}
	return step{worded: action}
}

func orNone(ways []bind.Way, needed bool) []bind.Way {
	if needed {
		return ways
	}
	return []bind.Way{{}}
}

// readBack binds an action's sentence as a run would, on the page as it was.
func readBack(worded meaning.Action, page bind.Page) (step, bool) {
	sentence, ok := say.Exactly(worded)
	if fill, fills := worded.(*meaning.Fill); fills && !ok && fill.Keys {
		// A text that needs a doc string cannot be typed key by key.
		fill.Keys = false
		sentence, ok = say.Exactly(worded)
	}
	if !ok {
		return step{}, false
	}
	readings, _ := english.Read(sentence) // it has just been read
	_, answers := worded.(*meaning.AnswerDialog)
	choice, err := bind.Binder{Page: page, Scene: bind.Scene{DialogOpen: answers, DialogUnanswered: answers}}.Next(readings)
	isSame := err == nil && len(choice.Then) == 0 && meaning.NameOf(readings[choice.Reading][0]) == meaning.NameOf(worded)
	return step{Observed: interactive.Observed{Sentence: sentence, Do: meaning.Fragment{choice.Now}}, worded: worded}, isSame
}

// mostTimes is more than the page ever tells.
const mostTimes = 100

func repeated(once interactive.Observed, times int) interactive.Observed {
	if times > 1 && times <= mostTimes {
		once.Text, once.Do = fmt.Sprintf("%s %d times", once.Text, times), slices.Repeat(once.Do, times).Clone()
	}
	return once
}

// gap tells of a deed that no sentence says.
func (s step) gap() string {
	verb := map[string]string{"fill": "typing into", "set_checked": "ticking", "select": "selecting in", "deselect": "a removal from", "upload": "an upload to", "drag": "dragging", "press": "a key in"}[meaning.NameOf(s.worded)]
	switch {
	case len(meaning.Targets(s.worded)) == 0:
		return "Not recorded, because no built-in step does exactly that: " + s.worded.String()
	case verb == "":
		verb = "a " + meaning.NameOf(s.worded) + " on"
	}
	return fmt.Sprintf("Not recorded: %s %s. rote cannot describe that element uniquely.", verb, s.deed.What)
}
