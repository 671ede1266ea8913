package english_test

import (
	"slices"
	"testing"

	"github.com/rote-dev/rote/internal/english"
)

func TestPasswords(t *testing.T) {
	for step, want := range map[string][]string{
		`I type "hunter-2" into the Password field`:                                      {"hunter-2"},
		`I fill in "Confirm password" with "hunter-2"`:                                   {"hunter-2"},
		`I log in as "ada" with the password "hunter-2"`:                                 {"hunter-2"},
		`I log in as ada with password hunter2`:                                          {"hunter2"},
		`entro como "ada" con la contraseña "hunter-2"`:                                  {"hunter-2"},
		"I fill in the form:\n| Password | hunter-2 |\n| Town | Leeds |":                 {"hunter-2", "hunter-2"},
		"these users exist:\n| Name | Password | Town |\n| Ada | hunter-2 | Leeds |":     {"hunter-2"},
		`I click "Forgot password"`:                                                      nil,
		`I ask for a password reset`:                                                     nil,
		`I should see "Wrong password"`:                                                  nil,
		`I type "my first pet" into "Password hint"`:                                     nil,
		`I type "${SHOP_PASSWORD}" into the Password field`:                              nil,
		"I fill in the form:\n| Name | Ada |\n| Town | Leeds |\n| Password hint | cat |": nil,
	} {
		if got := english.Passwords(english.Example(step)); !slices.Equal(slices.Compact(got), slices.Compact(want)) {
			t.Errorf("%s: the passwords are %q, want %q", step, got, want)
		}
	}
}
