package explore

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestTheSitesOfAnObjective(t *testing.T) {
	for text, want := range map[string]string{
		"Buy tea at http://shop.test:8080/teas, then pay at http://shop.test:8080/cart.": "[http://shop.test:8080/teas]",
		"Search wikipedia.org, then www.example.co.uk and (localhost:3000/a)":            "[https://wikipedia.org https://www.example.co.uk http://localhost:3000/a]",
		`Open "https://a.test/x" and add the link "https://b.test"`:                      "[https://a.test/x]",
		"Upload notes.md and setup.py as ada@example.com to node.js version 1.2.3":       "[]",
		"See the tea.company page": "[]",
	} {
		if o, err := readObjective(text, nil); err != nil || fmt.Sprint(o.sites) != want {
			t.Errorf("%s: %v, %v", text, o.sites, err)
		}
	}
}

func TestPasswordsBecomeVariables(t *testing.T) {
	for text, want := range map[string]string{
		`Log in with password "a b" and PIN: 1234.`:                                  `Log in with password "${PASSWORD_2}" and PIN: ${PASSWORD_3}.`,
		"The password is Secret123!, and then password “mine”":                       "The password is ${PASSWORD_2}, and then password “${PASSWORD}”",
		`Use password: swordfish, then password SuperSecret. Or password Oh!`:        `Use password: ${PASSWORD_2}, then password ${PASSWORD_3}. Or password ${PASSWORD_4}`,
		`Sign in as maya with the password maya-pass, and see the password-less tab`: `Sign in as maya with the password ${PASSWORD_2}, and see the password-less tab`,
		`Read the password rules, with password ${ADMIN_1}`:                          `Read the password rules, with password ${ADMIN_1}`,
	} {
		o, _ := readObjective(text, func(name string) (string, bool) { return "mine", name == "PASSWORD" })
		if o.text != want {
			t.Errorf("%s\nis %s", text, o.text)
		}
	}
}

func TestWhichObjectivesOnlyLook(t *testing.T) {
	for text, want := range map[string][2]bool{
		`Check that the page shows "No fees when you can"`: {true, false}, `Verify that "Sale" isn't shown`: {true, true},
		`Verify that I can buy "Assam"`: {}, `Check that deleting a "Tea" row is possible`: {}, `Buy "Assam"`: {},
	} {
		if o, _ := readObjective(text, nil); [2]bool{o.onlyLooks, o.denies} != want {
			t.Errorf("%s: %+v", text, o)
		}
	}
}

func TestHidingPasswordsLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := strings.TrimSpace(strings.Join(rapid.SliceOf(rapid.SampledFrom([]string{"password", " ", `"`, "is", "a1", "é", ":", "'", "\n", "."})).Draw(t, "words"), ""))
		o, _ := readObjective(text, nil)
		for name, password := range o.passwords {
			o.text = strings.ReplaceAll(o.text, "${"+name+"}", password)
		}
		if o.text != text {
			t.Fatalf("%q comes back as %q", text, o.text)
		}
	})
}
