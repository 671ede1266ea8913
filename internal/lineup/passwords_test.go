package lineup

import (
	"fmt"
	"testing"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
)

func TestThePasswordOfALogin(t *testing.T) {
	t.Parallel()
	for step, want := range map[string]string{
		`I log in as "robin" with "letmein"`:      "[letmein]",
		`she signs in with "robin" and "letmein"`: "[letmein]",
		`I log in as "robin" and open "Orders"`:   "[]",
		`I compare "Assam" with "Sencha"`:         "[]",
	} {
		if got := fmt.Sprint(loginPassword(english.Example(step))); got != want {
			t.Errorf("%s: got %s, want %s", step, got, want)
		}
	}
}

func TestThePasswordsOfStoredRows(t *testing.T) {
	t.Parallel()
	fill := func(value meaning.Value, kind string) *meaning.Fill {
		a := &meaning.Fill{Value: value}
		a.Seen = &meaning.Seen{Was: &meaning.Fingerprint{Type: kind}}
		return a
	}
	table := [][]string{{"Who", "Word"}, {"ada", "letmein"}, {"bo", "opensez"}}
	for column, rows := range map[string][][]string{"Word": table, "2": table[1:]} {
		do := meaning.Fragment{&meaning.EachRow{Do: meaning.Fragment{fill("${row.1}", "text"), fill(meaning.Ref("row."+column), "password")}}}
		if got := fmt.Sprint(typedAsPasswords(lock.Hit{Entry: lock.Entry{Do: do}}, rows)); got != "[letmein opensez]" {
			t.Errorf("column %s: got %s", column, got)
		}
	}
}
