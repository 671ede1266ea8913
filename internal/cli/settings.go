package cli

import (
	"github.com/spf13/pflag"

	"github.com/rote-dev/rote/internal/run"
)

func addModelChoice(flags *pflag.FlagSet, m *run.ModelOptions) {
	flags.StringVar(&m.Name, "model", "", "compile goal steps with `PROVIDER[/NAME]`")
	flags.StringVar(&m.URL, "model-url", "", "the `URL` of the model's server")
}

func addModelFlags(flags *pflag.FlagSet, m *run.ModelOptions) {
	addModelChoice(flags, m)
	flags.Var(oneOf(&m.Strength, run.OnlyCache, run.Medium, run.High), "strength", "onlycache, medium (2 attempts) or high (3)")
	addModelLimits(flags, m)
}

func addModelLimits(flags *pflag.FlagSet, m *run.ModelOptions) {
	flags.Var(dollarsFlag{&m.MaxCost}, "max-cost", "call the model no more once this is spent")
	flags.StringArrayVar(&m.AllowOrigins, "allow-origin", nil, "let the model go to this `URL` too; repeatable")
}
