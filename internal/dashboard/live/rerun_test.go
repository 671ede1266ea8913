package live

import (
	"testing"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

func TestRerunDoesWhatTheRunDid(t *testing.T) {
	for _, c := range []struct {
		options            settings.Options
		on                 runner.Name
		folder, dotEnv, is string
	}{
		{options: settings.Options{BaseURL: "http://a.test/?x=1&y", Frozen: true}, is: "rote run 'a b.feature:3' --base-url 'http://a.test/?x=1&y' --frozen"},
		{options: settings.Options{BaseURL: "http://me:plum@a.test"}, is: "rote run 'a b.feature:3' --base-url http://me:xxxxx@a.test --heal propose"},
		{dotEnv: "ROTE_BASE_URL=http://me:plum@a.test", on: runner.Rote, is: "rote run 'a b.feature:3' --heal propose"},
		{options: settings.Options{AppID: "com.shop", Frozen: true}, on: runner.Maestro, folder: "demo", is: "cd demo && rote run 'a b.feature:3' --target maestro --app-id com.shop --frozen"},
	} {
		c.options.Dir, c.options.Usual = workdir.Dir(t.TempDir()), config.Habits{Heal: string(settings.HealPropose)}
		if err := c.options.Dir.WriteFile(".env", []byte(c.dotEnv), 0o600); err != nil {
			t.Fatal(err)
		}
		s, err := settings.Resolve(c.options)
		if err != nil {
			t.Fatal(err)
		}
		if got := rerunOf(s, c.on, c.folder)("a b.feature", 3); got != c.is {
			t.Errorf("got  %s\nwant %s", got, c.is)
		}
	}
}
