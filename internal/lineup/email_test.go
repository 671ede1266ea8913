package lineup

import (
	"errors"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

func TestAScenarioRunsAloneIfOthersCouldCauseItsMail(t *testing.T) {
	t.Parallel()
	types := func(text string) string { return `I type "` + text + `" into "Email";` }
	receives := func(text string) string { return `"` + text + `" receives an email;` }
	ada := types("ada@example.com") + receives("ada@example.com")
	for _, c := range []struct {
		steps, other string
		want         Addressing
	}{
		{types("${random.email}") + receives("${random.email}") + "I follow the link in the email", types("${random.email}"), Unshared},
		{`I remember a random email as "own";` + types("${own}") + "I receive an email", ada, Unshared},
		{types("ada@example.com") + `the email contains "ada@example.com"`, ada, Unshared},
		{ada, types("nada@example.com"), OwnAddress},
		{types("ada@example.com") + "I receive an email", types("bo@example.com"), OwnAddress},
		{ada, types("ADA@example.com"), SharedAddress},
		{ada, types("ada"), SharedAddress},
		{ada, types("${WHO}"), SharedAddress},
		{types("ada@example.com") + "I receive no email", ada, SharedAddress},
		{receives("staff@example.com"), ada, SharedAddress},
		{`I remember the "Address" as "shown";` + receives("${shown}"), ada, SharedAddress},
		{types("${random.email}") + "no email is sent", ada, SharedAddress},
		{types("${random.email}") + "I follow the link in the email", ada, SharedAddress},
	} {
		dir := workdir.Dir(t.TempDir())
		scenario := func(steps string) string {
			return "Scenario:\nWhen " + strings.ReplaceAll(strings.TrimSuffix(steps, ";"), ";", "\nAnd ") + "\n"
		}
		written := errors.Join(
			dir.WriteFile("a.feature", []byte("Feature: Mail\n"+scenario(c.steps)+scenario(c.other)), 0o600),
			dir.WriteFile("rote.yaml", []byte("inbox: {listen: 2525}\nvariables: {WHO: ada@example.com}\n"), 0o600))
		s, err := settings.Resolve(settings.Options{Dir: dir, Features: "a.feature"})
		l, unmade := Make(s)
		if err := errors.Join(written, err, unmade); err != nil {
			t.Fatal(err)
		}
		if j := l.Jobs[0]; j.Addressing != c.want || j.IsSerial() != (c.want == SharedAddress) || j.Profile.Inbox.Listen != "127.0.0.1:2525" {
			t.Errorf("%s beside %s: got %d at %s, want %d", c.steps, c.other, j.Addressing, j.Profile.Inbox.Listen, c.want)
		}
	}
}
