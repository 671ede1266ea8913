package english

import "github.com/rote-dev/rote/internal/meaning"

// leaveWords name the question that is put before a page with unsaved work is left.
const leaveWords = "[the|a|an] [next] [browser ['s]|native] (leave [page|site]|leave-page|leave-site|unsaved (changes|work)|unsaved-changes|beforeunload|unload) (warning|dialog|prompt|confirmation|alert|popup) [dialog]|" +
	"[the|a|an] (warning|confirmation|prompt) (about|before) leaving [the page]|[the|a] browser ['s] warning"

func leavingFrames() []frame {
	return []frame{
		{verb: "accept|confirm|dismiss|cancel|reject|decline", object: anyWords, means: answerLeaving, also: true},
		{verb: "(choose|decide) to stay [on (the|this) page]|(cancel|decline) leaving [(the|this) page]", means: always(&meaning.AnswerDialog{Question: true})},
		{verb: "(choose|decide) to leave [(the|this) page]|confirm (leaving|that I want to leave) [(the|this) page]", means: always(&meaning.AnswerDialog{Accept: true, Question: true})},
	}
}

func answerLeaving(c call) meaning.Fragment {
	next := c.parts[0].has("next")
	return when(c.parts[0].is(leaveWords), &meaning.AnswerDialog{Accept: c.verb.starts("accept|confirm"), Next: next, Question: !next})
}

// leaveWarning is the check that one shows. An app may ask in a dialog of its own, so a denial rules out both kinds.
func leaveWarning(words run, g verbGroup) meaning.Fragment {
	switch native := saysNative(words) || words.has("beforeunload|unload"); {
	case !words.is(leaveWords):
		return nil
	case native || !g.not:
		return do(&meaning.DialogText{Question: true, Tentative: !native})
	}
	return do(&meaning.DialogText{Question: true}, meaning.There(&meaning.Query{Noun: meaning.Dialog}))
}
