package secret_test

import (
	"testing"

	"github.com/rote-dev/rote/internal/secret"
)

func TestOrdinaryWordsStayAndDataGoes(t *testing.T) {
	var set secret.Set
	set.AddVariable("APP_USER", "admin")
	set.Written("features/admin.feature\n@admin\nScenario: An admin feeds the swordfish\nWhen I type \"walrus\" into Password\nAnd I pick \"Bergen\"\nThen I see \"key x7-Gq2 here\"")
	set.AddVariable("TOWN", "Bergen")
	set.AddVariable("CODE_WORD", "marmalade")
	for _, password := range []string{"password", "swordfish", "walrus", "x7-Gq2", "q"} {
		set.AddPassword(password)
	}
	for text, want := range map[string]string{
		"features/admin.feature:3: @admin":                   "",
		"An admin feeds the swordfish":                       "",
		`I click the Change password button`:                 "",
		`<input type="password" name=password>`:              "",
		`Pick "Bergen", q and a`:                             "",
		`Welcome admin, your word is marmalade`:              "Welcome ***, your word is ***",
		`user=admin&password=password&old=swordfish&short=q`: "user=***&password=***&old=***&short=***",
		`{"password":"password"}`:                            `{"password":"***"}`,
		`I fill in "password" with "password"`:               `I fill in "password" with "***"`,
		`I type "walrus" into Password`:                      `I type "***" into Password`,
		`It was swordfish.`:                                  `It was ***.`,
		`key x7-Gq2 here`:                                    `key *** here`,
		`Basic cGFzc3dvcmQ=`:                                 `Basic ***=`,
	} {
		if want == "" {
			want = text
		}
		if got := set.Redact(text); got != want {
			t.Errorf("%s\n got %s\nwant %s", text, got, want)
		}
	}
	if got := set.RedactDistinct(`"password" admin swordfish walrus marmalade`); got != `"password" admin swordfish *** ***` {
		t.Errorf("in a name: %s", got)
	}
}

func TestAnEverydayWordIsMaskedWhereAStepGivesIt(t *testing.T) {
	const step = "I fill the secret answer and the password with secret"
	var set secret.Set
	set.Written(step)
	set.AddPassword("secret")
	set.Within(step, "secret")
	var joined secret.Set
	joined.Join(&set)
	for _, s := range []*secret.Set{&set, &joined} {
		if got := s.Redact("When " + step); got != "When I fill the secret answer and the password with ***" {
			t.Error(got)
		}
	}
}

func TestASecretIsMaskedAsTheAppHasDressedIt(t *testing.T) {
	var set secret.Set
	set.AddVariable("EMAIL", "Buyer@Example.com")
	set.AddVariable("PHONE", "5550100123")
	if got := set.Redact("buyer@example.com, BUYER@EXAMPLE.COM, (555) 010-0123"); got != "***, ***, (***" {
		t.Error(got)
	}
}
