package lock_test

import (
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
)

func TestAWordThatIsSpeltLikeThePasswordIsNoSlot(t *testing.T) {
	for text, want := range map[string]string{
		`I click the Change password button`:         `When I click the Change password button`,
		`I type "password" into the password field`:  `When I type "${1}" into the password field`,
		`I log in as "ada" with password "password"`: `When I log in as "ada" with password "${1}"`,
	} {
		s := english.Sentence{Phase: english.When, Text: text}
		do, err := english.ReadBest(s)
		if err != nil {
			t.Fatal(err)
		}
		entry := lock.NewEntry(s, event.FromGrammar, do, []string{"password"})
		if words := strings.Join(entry.Do.Strings(), "; "); entry.Step != want || strings.Count(words, "${1}") != strings.Count(want, "${1}") {
			t.Errorf("%s is stored as %s, which does: %s", text, entry.Step, words)
		}
	}
}
