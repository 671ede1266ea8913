package settings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/output"
)

// Import adds what another source says to the options that flags and variables have set. It beats the files.
type Import func(given *Options)

// Resolve reads the environment and the files. Its error is an *InputError.
func Resolve(options Options, imports ...Import) (Settings, error) {
	var s Settings
	if err := s.readFiles(options); err != nil {
		return Settings{}, &InputError{err}
	}
	s.Given = s.withEnvironment(options)
	for _, add := range imports {
		add(&s.Given)
	}
	if s.Given.Trial != nil {
		s.Given.Heal, s.Given.Retries, s.Given.History = HealOff, new(0), NoHistory
		// A trace would change the timing that is on trial.
		s.Given.Trace, s.Given.Video = cmp.Or(s.Given.Trace, record.Off), cmp.Or(s.Given.Video, record.Off)
	}
	if s.Options = s.withFiles(s.Given); s.Trial != nil {
		s.Model.Name = ""
	}
	if err := s.conflict(); err != nil {
		return Settings{}, &InputError{err}
	}
	return s, nil
}

func (s *Settings) readFiles(o Options) (err error) {
	for _, path := range append([]string{".env"}, o.EnvFiles...) {
		variables, err := config.Variables(o.Dir, path)
		if err != nil {
			return err
		}
		s.DotEnv = merged(s.DotEnv, variables)
	}
	if !o.NoSettings {
		if s.File, err = config.Load(o.Dir, File); err != nil {
			return err
		}
	}
	if !slices.ContainsFunc(o.Paths, config.IsPlan) {
		return nil
	}
	if len(o.Paths) > 1 {
		return errors.New("a plan cannot be run together with other paths\n  List them in the plan, or run it alone")
	}
	s.PlanPath = o.Paths[0]
	s.Plan, err = config.LoadPlan(o.Dir, s.PlanPath)
	return err
}

func (s Settings) conflict() error {
	switch {
	case s.Recompile && s.Frozen:
		return errors.New("--frozen compiles nothing, so it cannot be used with --recompile\n  The same goes for --strength onlycache. Leave one out")
	case s.UpdatePictures && (s.Frozen || s.Suggest):
		return errors.New("--update-pictures writes files, so it cannot be used with --frozen or --suggest\n  The same goes for --strength onlycache. Leave one out")
	case s.Suggest && s.Frozen:
		return errors.New("--frozen compiles nothing, so it cannot be used with --suggest\n  The same goes for --strength onlycache or a frozen plan. Leave one out: --suggest changes no file either")
	case s.Trial != nil && len(s.Trial.After) > 0 && s.PlanPath != "":
		return errors.New("--after cannot be used with a plan\n  Name the scenario as FILE:LINE")
	case s.Store != nil && s.Heal == HealPropose && !s.Frozen:
		return errors.New("a proposed heal is a patch to a lock file on disk, so it cannot be used with a Store\n  Set heal to write or off")
	}
	return nil
}

func (s Settings) withEnvironment(o Options) Options {
	own := []map[string]string{s.DotEnv, s.File.Variables, s.Plan.Variables}
	for _, environment := range s.File.Environments {
		own = append(own, environment.Variables)
	}
	for _, item := range s.Plan.Tests {
		own = append(own, item.Variables)
	}
	o.Env = config.Environment(config.Yielding(o.Env, own...), s.DotEnv)
	env := func(name string) string {
		value, _ := o.Env(name)
		return value
	}
	// An environment that a flag names beats a variable, if it says where the app is.
	if s.File.Environments[o.Environment].BaseURL == "" {
		o.BaseURL = cmp.Or(o.BaseURL, env("ROTE_BASE_URL"))
	}
	if !o.NoSettings {
		o.Environment = cmp.Or(o.Environment, env("ROTE_ENV"))
	}
	o.Model.Choose(env("ROTE_MODEL"), env("ROTE_MODEL_URL"))
	o.History = cmp.Or(o.History, env("ROTE_HISTORY"))
	return o
}

func (s Settings) withFiles(o Options) Options {
	defaults := config.Habits{
		Workers: max(defaultWorkers(), workersPerServer*len(o.Browser.Connect)), Timeout: DefaultTimeout, Retries: new(0),
		Browser: launch.Chromium, Trace: string(record.OnFailure), Video: string(record.Off),
	}
	for _, h := range []config.Habits{s.Plan.Habits, s.File.Habits, o.Usual, defaults} {
		o.Workers, o.Timeout, o.Retries = cmp.Or(o.Workers, h.Workers), cmp.Or(o.Timeout, h.Timeout), cmp.Or(o.Retries, h.Retries)
		o.Browser.Engine, o.Browser.Device = cmp.Or(o.Browser.Engine, h.Browser), cmp.Or(o.Browser.Device, h.Device)
		o.Trace, o.Video = cmp.Or(o.Trace, record.Mode(h.Trace)), cmp.Or(o.Video, record.Mode(h.Video))
		o.Heal = cmp.Or(o.Heal, Healing(h.Heal))
		if !o.Recompile || h.Strength != string(OnlyCache) {
			o.Model.Strength = cmp.Or(o.Model.Strength, Strength(h.Strength))
		}
	}
	o.Frozen = o.Frozen || s.Plan.Frozen && !o.Recompile && !o.UpdatePictures || o.Model.Strength == OnlyCache
	o.FailFast, o.Output = o.FailFast || s.Plan.FailFast, cmp.Or(o.Output, s.File.Output, output.Default)
	o.Features, o.History = cmp.Or(o.Features, s.File.Features, "features"), cmp.Or(o.History, s.File.History)
	if slices.Contains([]string{NoHistory, "false", "no", "0"}, strings.ToLower(o.History)) {
		o.History = NoHistory
	}
	o.Model.Choose(s.File.Model, s.File.ModelURL)
	o.Model.MaxCost, o.Model.AllowOrigins = cmp.Or(o.Model.MaxCost, s.File.MaxCost), slices.Concat(o.Model.AllowOrigins, s.File.AllowOrigins)
	if o.Model.Prices == nil {
		o.Model.Prices = s.File.Prices
	}
	if o.Rerun == nil {
		o.Rerun = func(file string, line int) string {
			return strings.TrimSuffix(fmt.Sprintf("rote run %s:%d", file, line), ":0")
		}
	}
	return o
}
