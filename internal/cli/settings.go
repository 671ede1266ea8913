package cli

import (
	"github.com/spf13/pflag"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/settings"
)

// addBaseURLFlags adds the flags that say where the app and its mail are.
func addBaseURLFlags(flags *pflag.FlagSet, o *settings.Options) {
	flags.StringVar(&o.BaseURL, "base-url", "", "the `URL` of the app (or ROTE_BASE_URL)")
	flags.StringVar(&o.Inbox, "inbox", "", "SMTP `address` for email, or a Mailpit URL")
	addEnvFlag(flags, o)
}

func addEnvFlag(flags *pflag.FlagSet, o *settings.Options) {
	flags.StringVar(&o.Environment, "env", "", "the `name` of an environment in rote.yaml")
}

func addTimeoutFlag(flags *pflag.FlagSet, o *settings.Options) {
	flags.Var(timeoutFlag{&o.Timeout}, "timeout", "how long a step waits (default 5s)")
}

func addHeadedFlag(flags *pflag.FlagSet, o *settings.Options) {
	flags.BoolVar(&o.Browser.Headed, "headed", false, "show the browser")
}

func addBrowserChoice(flags *pflag.FlagSet, o *settings.Options) {
	flags.Var(oneOf(&o.Browser.Engine, launch.Chromium, launch.Firefox, launch.WebKit), "browser", "chromium (the default), firefox or webkit")
	flags.StringVar(&o.Browser.Device, "device", "", "emulate a device by `name`, as in \"Pixel 7\"")
}

func addModelChoice(flags *pflag.FlagSet, m *settings.ModelOptions) {
	flags.StringVar(&m.Name, "model", "", "compile goal steps with `PROVIDER[/NAME]`")
	flags.StringVar(&m.URL, "model-url", "", "the `URL` of the model's server")
}

func addModelFlags(flags *pflag.FlagSet, m *settings.ModelOptions) {
	addModelChoice(flags, m)
	flags.Var(oneOf(&m.Strength, settings.OnlyCache, settings.Medium, settings.High), "strength", "onlycache, medium (2 attempts) or high (3)")
	addModelLimits(flags, m)
}

func addModelLimits(flags *pflag.FlagSet, m *settings.ModelOptions) {
	addCostFlag(flags, m)
	flags.StringArrayVar(&m.AllowOrigins, "allow-origin", nil, "let the model go to this `URL` too; repeatable")
}

func addCostFlag(flags *pflag.FlagSet, m *settings.ModelOptions) {
	flags.Var(dollarsFlag{&m.MaxCost}, "max-cost", "stop calling the model at this cost")
}
