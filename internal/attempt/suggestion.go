package attempt

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page/likeness"
	"github.com/rote-dev/rote/internal/replay"
)

// suggestion is the one of a stop's rewordings that goes into a patch.
type suggestion struct {
	text, note string
	// mayBeTried is false where it is one of several choices, so that to act on it could do what nobody meant.
	mayBeTried bool
}

const onlyAGuess = "The name is only a guess, so it was not tried."

// bestRewording is stricter than the offers, among which a person chooses while looking at the page. It may be empty.
func bestRewording(s english.Sentence, stop *replay.Error) suggestion {
	checked := slices.DeleteFunc(slices.Clone(stop.Rewordings), func(text string) bool { return !mayBeWritten(s, text) })
	readings, err := english.Read(s)
	switch {
	case len(checked) == 0:
		return suggestion{}
	case err != nil:
		return suggestion{text: checked[0], mayBeTried: true}
	case stop.Kind != replay.Ambiguous:
		return bestLookalike(s, stop, readings, checked)
	case readings[0].Checks():
		// Of twins, the one for which the check holds would be chosen because it holds.
		return suggestion{}
	}
	return suggestion{text: checked[0], note: "Several elements match the step, and this is only the first." + others(checked[1:])}
}

func bestLookalike(s english.Sentence, stop *replay.Error, readings []meaning.Fragment, checked []string) suggestion {
	byKinship := map[likeness.Kinship][]string{}
	for _, instead := range stop.Instead {
		if isNamedAfterPart(instead, stop.Instead) && !readings[0].Checks() {
			continue
		}
		kinship := likeness.KinshipOf(string(cmp.Or(stop.Unbound.Title(), stop.Unbound.Word)), string(instead.Title()))
		if text := withThing(s, writtenAs(stop.Unbound, readings), instead); !slices.Contains(byKinship[kinship], text) {
			byKinship[kinship] = append(byKinship[kinship], text)
		}
	}
	near := byKinship[likeness.Close]
	if readings[0].Checks() {
		// The name alone must pick the thing, and not that the check holds of it.
		if len(near) != 1 || !slices.Contains(checked, near[0]) {
			return suggestion{}
		}
		return suggestion{text: near[0], mayBeTried: true}
	}
	working := slices.DeleteFunc(slices.Concat(near, byKinship[likeness.Distant]), func(text string) bool { return !slices.Contains(checked, text) })
	switch {
	case len(working) == 0:
		return suggestion{}
	case slices.Contains(near, working[0]) && (len(working) == 1 || !slices.Contains(near, working[1])):
		return suggestion{text: working[0], mayBeTried: true}
	}
	return suggestion{text: working[0], note: onlyAGuess + others(working[1:])}
}

// isNamedAfterPart is true of a list or a section that has the name of a control, which is then the thing to act on.
func isNamedAfterPart(thing *meaning.Query, all []*meaning.Query) bool {
	holds := func(q *meaning.Query) bool {
		return slices.Contains([]meaning.Noun{meaning.Listing, meaning.Section, meaning.Grid, meaning.Form, meaning.Dialog}, q.Noun)
	}
	return holds(thing) && slices.ContainsFunc(all, func(other *meaning.Query) bool { return !holds(other) && other.Title() == thing.Title() })
}

func others(texts []string) string {
	if len(texts) == 0 {
		return ""
	}
	return " Or write `" + strings.Join(texts, "` or `") + "`."
}

// mayBeWritten also refuses a rewording that has what a variable stands for in this run in the place of that.
func mayBeWritten(s english.Sentence, rewording string) bool {
	kept := meaning.Written(rewording).Refs()
	return s.Keeps(rewording) == nil && !slices.ContainsFunc(meaning.Written(s.Text).Refs(), func(name string) bool { return !slices.Contains(kept, name) })
}

func onlyChecks(s english.Sentence) bool {
	readings, err := english.Read(s)
	return err == nil && !slices.ContainsFunc(slices.Concat(readings...).Flat(), meaning.Acts)
}
