package lineup

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/suite"
)

// foreseePasswords makes secrets of those that goal steps will type, which reports would
// otherwise show for a step that is skipped or stops early.
func (l *Lineup) foreseePasswords() {
	// A step with no entry of its own may yet adopt another's.
	typing := map[string]lock.Entry{}
	for _, j := range l.Jobs {
		for i, step := range j.Units {
			if hit, _ := j.Lookup(i); len(typedAsPasswords(hit, step.Table)) > 0 {
				typing[fmt.Sprint(hit.Step, hit.Table, hit.Do.Strings())] = hit.Entry
			}
		}
	}
	for _, j := range l.Jobs {
		for _, step := range j.Units {
			passwords := loginPassword(step.Sentence)
			for _, entry := range typing {
				if slots, fits := entry.Bind(step.Sentence); fits {
					passwords = append(passwords, typedAsPasswords(lock.Hit{Entry: entry, Slots: slots}, step.Table)...)
				}
			}
			for _, password := range passwords {
				if len(password.Refs()) == 0 {
					l.Secrets.AddPassword(password.Expand(nil))
				}
			}
		}
	}
}

var (
	loggingIn      = regexp.MustCompile(`(?i)\b(log(s|ged)?|sign(s|ed)?)[ -]?(in|on)\b`)
	beforePassword = regexp.MustCompile(`(?i)^\PL*(with|and|using|/)\PL*$`)
)

// loginPassword returns the second value of `I log in as "…" with "…"`.
func loginPassword(s english.Sentence) []meaning.Value {
	if text := strings.ToLower(s.Text); !strings.Contains(text, "log") && !strings.Contains(text, "sign") {
		return nil // nearly every step, which is spared the splitting
	}
	values := slices.DeleteFunc(english.Slots(s), func(slot english.Slot) bool { return !slot.Quoted })
	if len(values) < 2 || !loggingIn.MatchString(s.Text[:values[0].Start]) || !beforePassword.MatchString(s.Text[values[0].End:values[1].Start]) {
		return nil
	}
	return []meaning.Value{meaning.Written(values[1].Text)}
}

// typedAsPasswords returns the step's values that a stored fragment puts in a password field.
func typedAsPasswords(hit lock.Hit, table [][]string) []meaning.Value {
	var passwords []meaning.Value
	for _, gesture := range hit.Do.Gestures() {
		if seen := gesture.Remembers().Seen; seen == nil || seen.Was == nil || seen.Was.Type != "password" {
			continue
		}
		for _, name := range meaning.TypedBy(gesture).Refs() {
			if n, _ := strconv.Atoi(name); n >= 1 && n <= len(hit.Slots) {
				passwords = append(passwords, hit.Slots[n-1])
			} else if column, ok := strings.CutPrefix(name, meaning.RowPrefix); ok {
				passwords = append(passwords, cellsUnder(column, table)...)
			}
		}
	}
	return passwords
}

// cellsUnder takes a column by its header, or else by its number.
func cellsUnder(column string, table [][]string) (cells []meaning.Value) {
	at, _ := strconv.Atoi(column)
	if len(table) > 0 && slices.Contains(table[0], column) {
		at, table = slices.Index(table[0], column)+1, table[1:]
	}
	for _, row := range table {
		if at >= 1 && at <= len(row) {
			cells = append(cells, meaning.Written(row[at-1]))
		}
	}
	return cells
}

// LoginPasswords returns the password that a step gives by its place alone, as in `I log in as "…" with "…"`.
func LoginPasswords(s english.Sentence) (passwords []string) {
	for _, password := range loginPassword(s) {
		if len(password.Refs()) == 0 {
			passwords = append(passwords, password.Expand(nil))
		}
	}
	return passwords
}

// DeclaredPasswords are known from a step's words, so they are masked before a model or a failure can show them.
func DeclaredPasswords(step project.Step) []string {
	passwords := english.Passwords(step.Sentence)
	for _, unit := range step.Units {
		passwords = append(passwords, passwordsOf(unit, step.Own)...)
		passwords = append(passwords, LoginPasswords(unit.Sentence)...)
	}
	return passwords
}

// PasswordsIn returns the values that a run would take for passwords by a sentence's words alone.
func PasswordsIn(s english.Sentence) []string {
	step := suite.Step{Sentence: s}
	return DeclaredPasswords(project.Step{Step: step, Units: []project.Unit{{Step: step}}})
}

func passwordsOf(unit project.Unit, own bool) (passwords []string) {
	if own && unit.Do == nil {
		return english.Passwords(unit.Sentence)
	}
	for _, a := range unit.Do {
		for _, argument := range meaning.ErrandOf(a).With {
			if secret.IsName(argument.Name) && len(argument.Value.Refs()) == 0 {
				passwords = append(passwords, argument.Value.Expand(nil))
			}
		}
	}
	return passwords
}
