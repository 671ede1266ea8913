package suite

import (
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/secret"
)

func maskedText(t *testing.T, text string, secrets *secret.Set) string {
	t.Helper()
	feature, err := Parse("a.feature", text)
	if err != nil {
		t.Fatal(err)
	}
	secrets.Written(text)
	return feature.Masked(secrets)
}

func TestAFileWithNoSecretLosesOnlyItsComments(t *testing.T) {
	const text = `# language: fr
@a @b # gone
@c
Fonctionnalité: Thé
  Du texte.
  # gone

  Contexte:
    Soit I open "/"

  Règle: Une
    Plan du scénario: <n> tasses
      Quand I fill in the form:
        | Note   | a\|b\n |
      Et qu'I fill in "Note" with:
        """markdown
        # kept

          \"\"\"
        """
      Alors I see "<n>"

      @d
      Exemples: Peu
        | n  |
        | 12 |
`
	want := strings.NewReplacer("  # gone", "", " # gone", "").Replace(text)
	got := maskedText(t, "\ufeff"+strings.ReplaceAll(text, "\n", "\r\n"), &secret.Set{})
	wantEqual(t, strings.ReplaceAll(got, "\n        \n", "\n\n"), want)
}

func TestNoPartOfASecretStaysInAMaskedFile(t *testing.T) {
	secrets := &secret.Set{}
	for _, value := range []string{"admin", "north-x7Gq2", "first-Zq81\nsecond-Zq82", "Given"} {
		secrets.AddPassword(value)
	}
	secrets.Within("I log in with the password admin", "admin")
	got := maskedText(t, `@admin
Feature: Doors
  The code is north-x7Gq2.
  Scenario: Cells and lines
    Given I fill in the form:
      | Code | admin | # north-x7Gq2
    And I fill in "Key" with:
      """
      first-Zq81
      second-Zq82
      """
    Then I see "Open"

  Scenario Outline: Halves
    When I fill in "Code" with "<side>-x7Gq2"
    And I log in with the password <word>
    Then I see "<door>"
    Examples:
      | side  | word  | door | password |
      | north | admin | Red  | unused-1 |
`, secrets)
	wantEqual(t, got, `@admin
Feature: Doors
  The code is ***.
  Scenario: Cells and lines
    Given I fill in the form:
      | Code | *** |
    And I fill in "Key" with:
      """
      ***
      """

    Then I see "Open"

  Scenario Outline: Halves
    When I fill in "Code" with "<side>***"
    And I log in with the password <word>
    Then I see "<door>"
    Examples:
      | side  | word  | door | password |
      | *** | *** | Red | *** |
`)
}
