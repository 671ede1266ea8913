package interactive

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

// withoutPasswords returns the kept sentences with a variable in each password's place, and
// those variables. feature is the text that they will join, whose own variables mean other things.
func (p *Page) withoutPasswords(feature string) ([]english.Sentence, map[string]string) {
	sentences := make([]english.Sentence, len(p.kept))
	for i, k := range p.kept {
		sentences[i] = k.Sentence
	}
	variables := map[string]string{}
	for i, k := range p.kept {
		for _, password := range k.passwords {
			if password == "" || slices.Contains(slices.Collect(maps.Values(variables)), password) {
				continue
			}
			name := p.variableFor(password, variables, feature+strings.Join(gherkinOf(sentences), "\n"))
			for n := range sentences {
				var found bool
				if sentences[n], found = replaceValue(sentences[n], password, "${"+name+"}", n >= i && slices.Contains(p.kept[n].passwords, password)); found {
					variables[name] = password
				}
			}
		}
	}
	return sentences, variables
}

// variableFor takes a name that is free, or that has this value already.
func (p *Page) variableFor(password string, taken map[string]string, text string) string {
	for n := 1; ; n++ {
		name := "PASSWORD"
		if n > 1 {
			name += fmt.Sprint("_", n)
		}
		value, set := p.lineup.Settings.Variable(p.profile, name)
		if taken[name] == "" && (value == password || !set && !slices.Contains(meaning.Written(text).Refs(), name)) {
			return name
		}
	}
}

// distinctPassword is the length from which a password is not part of another text by chance.
const distinctPassword = 8

// replaceValue leaves the sentence's own words alone, as the password may be "password". A
// bare word is taken only in a step that has typed it and does not have it in quotes.
func replaceValue(s english.Sentence, password, reference string, typed bool) (_ english.Sentence, found bool) {
	replace := func(text string) string {
		if text == password || len(password) >= distinctPassword && strings.Contains(text, password) && text != reference {
			found, text = true, strings.ReplaceAll(text, password, reference)
		}
		return text
	}
	s.Table = slices.Clone(s.Table)
	for i, row := range s.Table {
		s.Table[i] = slices.Clone(row)
		for n, cell := range row {
			s.Table[i][n] = replace(cell)
		}
	}
	if s.DocString != nil {
		s.DocString = new(replace(*s.DocString))
	}
	for _, slot := range slices.Backward(english.Slots(s)) {
		if slot.Quoted {
			s.Text = s.Text[:slot.Start] + replace(s.Text[slot.Start:slot.End]) + s.Text[slot.End:]
		}
	}
	if at := strings.Index(s.Text+" ", " "+password+" "); typed && !found && at >= 0 {
		s.Text, found = s.Text[:at+1]+`"`+reference+`"`+s.Text[at+1+len(password):], true
	}
	return s, found
}
