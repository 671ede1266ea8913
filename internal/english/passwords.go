package english

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning"
)

var (
	passwordWords = []string{"password", "passcode", "passphrase", "passwort", "contraseña", "kennwort", "mot de passe", "senha", "wachtwoord", "hasło", "пароль"}
	passwordWord  = regexp.MustCompile("(?i)" + strings.Join(passwordWords, "|"))
)

// Passwords returns the values that a step itself calls a password. That is known with no
// page, so they stay secret also when the step is never reached.
func Passwords(s Sentence) []string {
	return slices.Concat(namedPasswords(s), loginsInAddresses(s), codeKeys(s))
}

func namedPasswords(s Sentence) []string {
	// Every step of a suite comes here, and the regexp is slow.
	text := strings.ToLower(s.Text + strings.Join(slices.Concat(s.Table...), " "))
	if !slices.ContainsFunc(passwordWords, func(word string) bool { return strings.Contains(text, word) }) {
		return nil
	}
	values := CellsOf(s.Table, isPasswordName)
	readings, err := Read(s)
	if err != nil {
		values = append(values, followingPassword(s)...)
	}
	for _, reading := range readings[:min(len(readings), 1)] {
		for _, a := range reading {
			values = append(values, typedAsPassword(a)...)
		}
	}
	return slices.DeleteFunc(values, func(value string) bool { return value == "" || len(meaning.Written(value).Refs()) > 0 })
}

func typedAsPassword(a meaning.Action) []string {
	var value meaning.Value
	switch a := a.(type) {
	case *meaning.Fill:
		value = a.Value
	case *meaning.Type:
		value = a.Value
	}
	for _, t := range meaning.Targets(a) {
		if isPasswordName(string(t.Title())) && len(value.Refs()) == 0 {
			return []string{value.Expand(nil)}
		}
	}
	return nil
}

func isPasswordName(name string) bool {
	return passwordWord.MatchString(name) && len(strings.Fields(name)) <= 4 && !strings.Contains(strings.ToLower(name), "hint")
}

// CellsOf returns the cells under some names. It takes a table of two columns both ways round, unless its second column has such a name.
func CellsOf(table [][]string, isName func(string) bool) []string {
	var values []string
	for _, row := range table {
		if len(row) == 2 && isName(row[0]) && !isName(row[1]) {
			values = append(values, row[1])
		}
	}
	for _, row := range table[min(len(table), 1):] {
		for i, cell := range row {
			if isName(table[0][i]) && (len(row) != 2 || len(values) == 0 || i == 1 || isName(table[0][1])) {
				values = append(values, cell)
			}
		}
	}
	return values
}

// followingPassword finds the value of `with the password "…"`. A bare word must look like one.
func followingPassword(s Sentence) []string {
	var values []string
	for _, slot := range Slots(s) {
		before := strings.Fields(strings.TrimRight(s.Text[:slot.Start], "\"'“‘«„`: "))
		if n := len(before); n > 1 && slices.Contains([]string{"is", "to", "of", "as"}, before[n-1]) {
			before = before[:n-1]
		}
		last := strings.Join(before[max(len(before)-3, 0):], " ")
		at := passwordWord.FindAllStringIndex(last, -1)
		if len(at) > 0 && at[len(at)-1][1] == len(last) && (slot.Quoted || strings.ContainsFunc(slot.Text, unicode.IsDigit)) {
			values = append(values, slot.Text)
		}
	}
	return values
}
