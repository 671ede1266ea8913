package record

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/english/say"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/secret"
)

// standIn is in a password's place until all are known, and each has its variable.
var standIn = meaning.Ref("ROTE_RECORDED_PASSWORD")

// variables returns the passwords of the steps by their names.
func (s *script) variables() map[string]string {
	variables := map[string]string{}
	for _, one := range s.steps {
		if one.password != "" && !slices.Contains(slices.Collect(maps.Values(variables)), one.password) {
			variables[s.sequel.VariableFor(one.password, variables)] = one.password
		}
	}
	return variables
}

// without returns the step with a variable for its password, and for any other that the page or the person has repeated in it.
func (s step) without(variables map[string]string) interactive.Observed {
	conceal := func(v meaning.Value) meaning.Value {
		// A password may hold a shorter one.
		for _, name := range slices.SortedFunc(maps.Keys(variables), func(a, b string) int { return len(variables[b]) - len(variables[a]) }) {
			password := variables[name]
			if v == standIn && password == s.password {
				return meaning.Ref(name)
			}
			for _, spelling := range []string{string(meaning.Literal(password)), url.QueryEscape(password), url.PathEscape(password)} {
				if v != standIn && strings.Contains(string(v), spelling) && isDistinct(password) {
					v = meaning.Value(strings.ReplaceAll(string(v), spelling, string(meaning.Ref(name))))
				}
			}
		}
		return v
	}
	if s.Text == "" {
		return interactive.Observed{Comment: string(conceal(meaning.Literal(s.gap())))}
	}
	sentence, _ := say.Step(meaning.Rewrite(s.worded, conceal)) // it has been said
	return repeated(interactive.Observed{Sentence: sentence, Do: s.Do.Rewrite(conceal)}, s.deed.Times)
}

// shortestDistinct is the length from which a password is not part of another text by chance.
const shortestDistinct = 8

// isDistinct is false for an everyday word. A variable in each place where that stands would give it away.
func isDistinct(password string) bool {
	var set secret.Set
	set.AddPassword(password)
	return len(password) >= shortestDistinct && set.HoldsDistinct([]byte(password))
}
