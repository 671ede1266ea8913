package lock_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/lock"
)

func TestCommentsStayWithTheirLinesThroughAnUpgradeAndAHeal(t *testing.T) {
	path := newFeature(t)
	const old = `# Ask Ann before you edit.
version: 1 # beside the version
steps:
  # above the entry
  - step: "When I pay # in full" # beside the step
    by: hand
    do:
      # above an action
      - click: {target: {name: "No # comment"}} # beside an action
      - visible:
          # inside an action
          target: {name: Paid}
    in: [Pay]
# at the end
`
	const want = `# What each step compiled to. Commit this file; rote keeps it up to date.
# Ask Ann before you edit.
# beside the version
version: 2
steps:

  - {scenario: Pay}
  # above the entry
  # inside an action
  - step: "When I pay # in full" # beside the step
    by: hand
    do:
      # above an action
      - click: {target: {name: "No # comment"}} # beside an action
      - expect: {quantifier: some, target: {name: Paid}}

# End of the entries.
# at the end
`
	if err := os.WriteFile(path+lock.Suffix, []byte(strings.ReplaceAll(old, "\n", "\r\n")), 0o644); err != nil {
		t.Fatal(err)
	}
	plain := func(text string) string {
		return regexp.MustCompile(`\r| #~\S+|, sum: [^}]+|    in: .*\n`).ReplaceAllString(text, "")
	}
	all := []lock.Scenario{scenario("Pay", "I pay # in full")}
	if got := plain(save(t, path, all, true)); got != want {
		t.Fatalf("got\n%s", got)
	}
	all[0].Key = "Pay up"
	heal := clicking(all, 0, 0, "Pay now")
	heal.Replace = true
	got := plain(save(t, path, all, true, heal))
	for _, comment := range regexp.MustCompile(`# (beside|above|inside|at|Ask) .*`).FindAllString(want, -1) {
		if strings.Count(got, comment) != 1 {
			t.Errorf("%q is not once in\n%s", comment, got)
		}
	}
	if !strings.Contains(got, "name: Pay now}} # beside an action\n") {
		t.Errorf("got\n%s", got)
	}
}
