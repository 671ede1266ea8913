package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/pflag"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/run"
)

func addModelChoice(flags *pflag.FlagSet, m *run.ModelOptions) {
	flags.StringVar(&m.Name, "model", "", "compile goal steps with `PROVIDER[/NAME]`")
	flags.StringVar(&m.URL, "model-url", "", "the `URL` of the model's server")
}

func addModelFlags(flags *pflag.FlagSet, m *run.ModelOptions) {
	addModelChoice(flags, m)
	flags.Var(oneOf(&m.Strength, run.OnlyCache, run.Medium, run.High), "strength", "onlycache, medium (2 attempts) or high (3)")
	flags.Var(dollarsFlag{&m.MaxCost}, "max-cost", "call the model no more once this is spent")
	flags.StringArrayVar(&m.AllowOrigins, "allow-origin", nil, "let the model go to this `URL` too; repeatable")
}

// complete fills in what no flag gave: from the environment, and then from rote.yaml.
func (c *command) complete(o *run.Options) (err error) {
	if o.Env, err = config.Environment(c.LookupEnv, ".env"); err != nil {
		return err
	}
	file, err := config.Load("rote.yaml")
	if err != nil {
		return err
	}
	env := func(name string) string {
		value, _ := o.Env(name)
		return value
	}
	o.BaseURL = cmp.Or(o.BaseURL, env("ROTE_BASE_URL"), file.BaseURL)
	m := &o.Model
	// A URL goes with its own model. Another's would be sent the wrong provider's key.
	for _, choice := range [][2]string{{env("ROTE_MODEL"), env("ROTE_MODEL_URL")}, {file.Model, file.ModelURL}} {
		m.Name = cmp.Or(m.Name, choice[0])
		if choice[0] == "" || sameProvider(choice[0], m.Name) {
			m.URL = cmp.Or(m.URL, choice[1])
		}
	}
	m.Strength, m.MaxCost = cmp.Or(m.Strength, run.Strength(file.Strength)), cmp.Or(m.MaxCost, file.MaxCost)
	m.Prices, m.AllowOrigins = file.Prices, append(m.AllowOrigins, file.AllowOrigins...)
	return nil
}

func sameProvider(a, b string) bool {
	a, _, _ = strings.Cut(a, "/")
	b, _, _ = strings.Cut(b, "/")
	return strings.EqualFold(a, b)
}
