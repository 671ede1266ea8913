package english

import (
	"regexp"

	"github.com/rote-dev/rote/internal/meaning"
)

// leaveWords name the question that is put before a page with unsaved work is left.
const leaveWords = "[the|a|an] [next] [browser ['s]|native] (leave [page|site]|leave-page|leave-site|unsaved (changes|work)|unsaved-changes|beforeunload|unload) (warning|dialog|prompt|confirmation|alert|popup) [dialog]|" +
	"[the|a|an] (warning|confirmation|prompt) ((about|before) leaving [the page]|about [the|my] unsaved (changes|work))|[the|a] browser ['s] warning"

func leavingFrames() []frame {
	return []frame{
		{verb: "accept|confirm|dismiss|cancel|reject|decline", object: anyWords, means: answerLeaving, also: true},
		{verb: "(choose|decide) to stay [on (the|this) page]|(cancel|decline) leaving [(the|this) page]", means: always(&meaning.AnswerDialog{Question: true})},
		{verb: "stay on (the|this) page", means: stay},
		{verb: "(choose|decide) to leave [(the|this) page]|confirm (leaving|that I want to leave) [(the|this) page]", means: always(&meaning.AnswerDialog{Accept: true, Question: true})},
	}
}

func answerLeaving(c call) meaning.Fragment {
	r := c.parts[0]
	next := r.has("next")
	answer := &meaning.AnswerDialog{Accept: c.verb.starts("accept|confirm"), Next: next, Question: !next, Tentative: r.is("the warning")}
	isTitled := len(r) == 3 && r.starts("the") && browsersTitle.MatchString(r[1].text) && r[2:].is("dialog|warning|prompt|popup|confirmation")
	return when(r.is(leaveWords) || answer.Tentative || isTitled, answer)
}

var browsersTitle = regexp.MustCompile(`(?i)^(leave|reload) (site|page)\??$`)

// stay is no check of where one is, unless it tells an outcome.
func stay(c call) meaning.Fragment {
	return when(c.Phase == When, &meaning.AnswerDialog{Question: true})
}

// isWarned reads "I am warned about unsaved changes".
func isWarned(g verbGroup) meaning.Fragment {
	if g.only || !g.rest.is("warned (about [the|my] unsaved (changes|work)|(about|before) leaving [the page])|(asked|prompted) (to confirm|before) leaving [the page]") {
		return nil
	}
	return g.deny(askedToLeave(false, g))
}

// leaveWarning is the check that the one which some words name shows.
func leaveWarning(words run, g verbGroup) meaning.Fragment {
	return when(words.is(leaveWords), askedToLeave(saysNative(words) || words.has("beforeunload|unload"), g)...)
}

// askedToLeave allows for an app that asks in a dialog of its own, so a denial rules out both kinds.
func askedToLeave(native bool, g verbGroup) meaning.Fragment {
	if native || !g.not {
		return do(&meaning.DialogText{Question: true, Tentative: !native})
	}
	return do(&meaning.DialogText{Question: true}, meaning.There(&meaning.Query{Noun: meaning.Dialog}))
}
