package live

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/shell"
)

// rerunOf returns the commands that run a scenario as this run does: against the same app, and as sparing of the lock file.
// A plan's own flags are added to each. folder is where to go first, if anywhere.
func rerunOf(s settings.Settings, on runner.Name, folder string) func(file string, line int) string {
	var flags string
	add := func(flag, value string) {
		if value != "" {
			flags += " " + flag + " " + shell.Quote(value)
		}
	}
	given := s.Given
	if given.BaseURL != s.DotEnv["ROTE_BASE_URL"] { // the command reads that itself, with any password
		add("--base-url", withoutPassword(given.BaseURL))
	}
	add("--env", given.Environment)
	if on != runner.Rote {
		add("--target", string(on))
	}
	add("--app-id", given.AppID)
	add("--browser", given.Browser.Engine)
	add("--device", given.Browser.Device)
	if given.Timeout != 0 {
		add("--timeout", given.Timeout.String())
	}
	if s.Frozen {
		flags += " --frozen"
	} else {
		// The command's own default is to write a heal.
		add("--heal", string(s.Heal))
		add("--model", given.Model.Name)
		add("--model-url", withoutPassword(given.Model.URL))
		add("--strength", string(given.Model.Strength))
		if limit := given.Model.MaxCost; limit != nil {
			add("--max-cost", fmt.Sprint(*limit))
		}
		for _, origin := range given.Model.AllowOrigins {
			add("--allow-origin", origin)
		}
	}
	command := "rote run "
	if folder != "" {
		command = "cd " + shell.Quote(folder) + " && " + command
	}
	return func(file string, line int) string {
		return command + shell.Quote(strings.TrimSuffix(fmt.Sprintf("%s:%d", file, line), ":0")) + flags
	}
}

func withoutPassword(text string) string {
	if address, err := url.Parse(text); err == nil && address.User != nil {
		return address.Redacted()
	}
	return text
}
