package phrase

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/action"
)

// This file reads the short wordings of prompts, which seldom have quotes.

var (
	filePath  = regexp.MustCompile(`^([A-Za-z]:)?[^@:]*[/\\][^@:/\\]+\.[A-Za-z]\w{0,4}$`)
	fileName  = regexp.MustCompile(`^[^@:/\\]+\.[A-Za-z]\w{0,4}$`)
	elementID = regexp.MustCompile(`^#[A-Za-z_][\w-]*$`)
)

func (r *reader) file(tokens, _ []token) []any {
	if len(tokens) != 1 {
		return nil
	}
	return one(action.Written(tokens[0].text), filePath.MatchString(tokens[0].text) || fileName.MatchString(tokens[0].text))
}

func fileField() action.Description {
	return action.Description{Noun: action.Field, Word: "file field"}
}

// uploadFile takes "choose file" for the caption that a browser draws on a file field, if no control has it.
func uploadFile(m match) action.Fragment {
	field, file := m.readings(), first[action.Value](m, "file")
	if len(field) == 0 || slices.Contains([]string{"choose file", "choose files", "the choose file button"}, joined(m.wrote("thing"))) {
		field = append(slices.Clone(field), fileField())
	}
	// In `click Reports and select sales.csv`, that may as well be an item of a list.
	isSure := m.said("upload", "attach") || filePath.MatchString(string(file))
	return when(isSure, &action.Upload{Target: target(field), Files: []action.Value{file}})
}

// fills reads `Email with A and Password with B`, for two fields or more.
func (r *reader) fills(tokens, _ []token) []any {
	if f := r.fillsFrom(tokens); len(f) > 1 {
		return one(f, true)
	}
	return nil
}

func (r *reader) fillsFrom(tokens []token) action.Fragment {
	with := slices.IndexFunc(tokens, func(t token) bool { return t.is("with") })
	if with < 1 {
		return nil
	}
	value, rest := tokens[with+1:], []token(nil)
	if at := slices.IndexFunc(value, func(t token) bool { return t.is("and", ",") }); at >= 0 {
		value, rest = value[:at], value[at+phraseAt(value[at:], "and", ",", ", and"):]
		if len(rest) == 0 || isVerb(rest[0]) {
			return nil
		}
	}
	field, values, later := r.describe(tokens[:with], false), r.value(value, nil), r.fillsFrom(rest)
	if len(field) == 0 || len(values) == 0 || len(rest) > 0 && len(later) == 0 {
		return nil
	}
	return append(do(&action.Fill{Target: target(field), Value: values[0].(action.Value)}), later...)
}

// isVerb is true of a word that starts a clause of its own after "and".
func isVerb(t token) bool {
	return t.is(pronouns...) || t.is("then", "replace", "update", "complete", "populate", "answer", "fail") || slices.Contains(gestures, t.verb) && !t.isCapitalised()
}

func fillSeveral(m match) action.Fragment { return first[action.Fragment](m, "fills") }

// holdsFill is true of words that give a field its value and go on, and so are no name.
func holdsFill(tokens []token) bool {
	with := slices.IndexFunc(tokens, func(t token) bool { return t.is("with") })
	return with >= 0 && hasWord(tokens[with:], "and", ",")
}

// isCode is true of a word that cannot be part of a field's name: an email, a variable, or letters with digits.
func isCode(text string) bool {
	return strings.ContainsAny(text, "@$") || strings.ContainsFunc(text, unicode.IsDigit) && strings.ContainsFunc(text, unicode.IsLetter)
}

// fillWithCode reads `enter email ada@example.com`. With a capital, as in `enter Room B12`, both words may be the value.
func fillWithCode(m match) action.Fragment {
	name, value := m.wrote("thing"), m.wrote("value")
	isName := !slices.ContainsFunc(name, func(t token) bool {
		return t.kind != word || t.text != t.lower || isCode(t.text) || t.is(looks...) && !t.is("first", "last")
	})
	isValue := len(value) == 1 && value[0].kind == word && isCode(value[0].text)
	return when(isName && isValue, &action.Fill{Target: m.thing(), Value: m.value()})
}

// ownsItsMark reports whether the "!" after a sentence's last word belongs to it, as to a password.
func (sc *scanner) ownsItsMark(last string) bool {
	follows := len(sc.tokens) > 0 && sc.tokens[len(sc.tokens)-1].is("with", "to", "as", ":", "password")
	return follows && !strings.HasPrefix(last, "${") && (passwordWord.MatchString(sc.Text) || isCode(last) && !strings.Contains(last, "@"))
}

// byID reads `the login button with id #login`. An id is one element's alone, so the words before it only say what that is.
func (r *reader) byID(tokens []token) []action.Description {
	last := len(tokens) - 1
	with := slices.IndexFunc(tokens, func(t token) bool { return t.is("with") })
	if with < 1 || phraseAt(tokens[with:], "with id", "with the id") != last-with || !elementID.MatchString(tokens[last].text) {
		return nil
	}
	what := tokens[:with]
	claims := slices.ContainsFunc(what, func(t token) bool { _, isState := states[t.lower]; return isState || t.is(looks...) })
	if claims || hasData(what) || links(what) > 0 || !what[with-1].isNoun() || hasWord(what, "and", "then", ",") || len(r.heads(what, false)) == 0 {
		return nil
	}
	return []action.Description{{Name: action.Value("css=" + tokens[last].text), Quoted: true, Noun: action.Element, Word: "element"}}
}

// clickEnabled can do without the word, since a click waits for that state. With a capital, it is a name.
func clickEnabled(m match) action.Fragment {
	named := only(m.thing(), func(d action.Description) bool { return d.Name != "" && d.Noun != "" })
	return when(named != nil && strings.Contains(m.Text, " enabled "), &action.Click{Target: named})
}

// clickingIt reads a condition on the state of one control, of which one branch clicks "it".
func clickingIt(otherwise bool) func(match) action.Fragment {
	return func(m match) action.Fragment {
		check := first[action.Fragment](m, "check")
		state, ok := check[0].(*action.State)
		if !ok || len(check) > 1 {
			return nil
		}
		it, other := do(&action.Click{Target: target(state.Target.Said)}), first[action.Fragment](m, "step")
		if otherwise {
			return do(&action.If{Check: check, Then: other, Else: it})
		}
		return do(&action.If{Check: check, Then: it, Else: other})
	}
}
