package run

import (
	"fmt"
	"testing"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/phrase"
)

func TestThePasswordOfALogin(t *testing.T) {
	for step, want := range map[string]string{
		`I log in as "robin" with "letmein"`:      "[letmein]",
		`she signs in with "robin" and "letmein"`: "[letmein]",
		`I log in as "robin" and open "Orders"`:   "[]",
		`I compare "Assam" with "Sencha"`:         "[]",
	} {
		if got := fmt.Sprint(loginPassword(phrase.Example(step))); got != want {
			t.Errorf("%s: got %s, want %s", step, got, want)
		}
	}
}

func TestThePasswordsOfStoredRows(t *testing.T) {
	fill := func(value action.Value, kind string) *action.Fill {
		a := &action.Fill{Value: value}
		a.Seen = &action.Seen{Was: &action.Fingerprint{Type: kind}}
		return a
	}
	table := [][]string{{"Who", "Word"}, {"ada", "letmein"}, {"bo", "opensez"}}
	for column, rows := range map[string][][]string{"Word": table, "2": table[1:]} {
		do := action.Fragment{&action.EachRow{Do: action.Fragment{fill("${row.1}", "text"), fill(action.Ref("row."+column), "password")}}}
		if got := fmt.Sprint(typedAsPasswords(lock.Pin{Entry: lock.Entry{Do: do}}, rows)); got != "[letmein opensez]" {
			t.Errorf("column %s: got %s", column, got)
		}
	}
}
