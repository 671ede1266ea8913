package cli

import (
	"errors"

	"github.com/spf13/pflag"

	"github.com/rote-dev/rote/internal/settings"
)

func (f *runFlags) addPackChoice(flags *pflag.FlagSet) {
	flags.StringVar(&f.imported.Pack, "stepspack", "", "take the steps file in stepspacks/`NAME`")
}

// addImportedFlags adds the flags of ai-driven-playwright.
func (f *runFlags) addImportedFlags(flags *pflag.FlagSet) {
	f.addPackChoice(flags)
	flags.BoolVar(&f.Recompile, "nocache", false, "the same as --recompile")
	flags.BoolVar(&f.FailFast, "stop-on-error", false, "--fail-fast; ends a steps file there too")
	flags.BoolVar(&f.imported.HTMLReport, "html-report", false, "write report.html beside run-logs.json")
	flags.BoolVar(&f.imported.Mock, "mock", false, "run the settings' hc_code for each prompt")
	flags.StringSliceVar(&f.Model.Remove, "htmlclean-remove", nil, "`items` to hide from the model")
	flags.StringSliceVar(&f.Model.Keep, "htmlclean-keep", nil, "`items` to always show to the model")
	// Every run does what these two ask for. They are taken so that old command lines work.
	flags.Bool("screenshot", false, "screenshot a failed step (always on)")
	flags.Var(oneOf(new(string), "orphans"), "clean", "orphans: drop unused lock entries, as always")
}

// readImportedFlags takes in what depends on which flags were given.
func (f *runFlags) readImportedFlags(flags *pflag.FlagSet) error {
	f.imported.Headless = flags.Changed("headed") && !f.Browser.Headed
	if flags.Changed("nocache") && f.Recompile && f.Model.Strength == settings.OnlyCache {
		return errors.New("--strength onlycache uses nothing but the cache, so it cannot be used with --nocache")
	}
	return nil
}
