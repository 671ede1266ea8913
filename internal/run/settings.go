package run

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/output"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/suite/pack"
)

// SettingsFile is where a project's settings are, from the working folder.
const SettingsFile = "rote.yaml"

// NoHistory turns the history off, when given as its path.
const NoHistory = "off"

// Settings is a run's options with all that the environment, a plan and rote.yaml add. It is to be read.
// A run takes the options as they were given, since those beat a plan's items and the files do not.
type Settings struct {
	Options
	// WrittenBaseURL is where the app is outside any plan, with each ${NAME} as rote.yaml has it.
	WrittenBaseURL string
}

// Settle reads the environment and the files, as every run does. Its error is an *InputError.
func Settle(options Options) (Settings, error) {
	s, err := settle(options)
	if err != nil {
		return Settings{}, &InputError{err}
	}
	if len(s.Paths) == 0 {
		s.Paths = []string{cmp.Or(s.packPath, s.Features)}
	}
	return s.public(), nil
}

func (s *settled) public() Settings {
	around, _ := s.surroundings(cmp.Or(s.Environment, s.file.Environment)) // a run tells of one that is not there
	return Settings{Options: s.Options, WrittenBaseURL: cmp.Or(s.BaseURL, around.BaseURL)}
}

// Locate returns a path as it is or, if it is only there, as one in the features folder.
func (s Settings) Locate(path string) string {
	if inside := filepath.Join(s.Features, path); !selectsFile(path) && selectsFile(inside) {
		return inside
	}
	return path
}

// settled is the options with all that the environment and the files add, and where each came from.
type settled struct {
	Options
	// given is what the flags and the environment have set, which beats any file.
	given    Options
	file     config.Settings
	dotEnv   map[string]string
	planFile config.Plan
	planPath string
	// pack is set for a steps file, which was named as packPath. lacksKey says that its model has none.
	pack     *pack.Pack
	packPath string
	lacksKey bool
}

func settle(options Options) (*settled, error) {
	s := &settled{}
	var err error
	if s.dotEnv, err = config.Variables("", ".env"); err != nil {
		return nil, err
	}
	if !options.NoSettings {
		if s.file, err = config.Load("", SettingsFile); err != nil {
			return nil, err
		}
	}
	if at := slices.IndexFunc(options.Paths, config.IsPlan); at >= 0 {
		if len(options.Paths) > 1 {
			return nil, errors.New("a plan cannot be run together with other paths\n  List them in the plan, or run it alone")
		}
		s.planPath = options.Paths[at]
		if s.planFile, err = config.LoadPlan("", s.planPath); err != nil {
			return nil, err
		}
	}
	if err := s.loadPack(options); err != nil {
		return nil, err
	}
	s.given = s.withEnvironment(options)
	s.Options = s.withFiles(s.given)
	if s.Recompile && s.Frozen {
		return nil, errors.New("--frozen compiles nothing, so it cannot go with --recompile\n  Nor can --strength onlycache. Leave one out")
	}
	if s.Locks.Store != nil && s.Heal == HealPropose && !s.Frozen {
		return nil, errors.New("a proposed heal is a patch to a lock file on disk, so it cannot go with a Store\n  Set heal to write or off")
	}
	return s, s.applyPack()
}

func (s *settled) withEnvironment(o Options) Options {
	own := []map[string]string{s.dotEnv, s.file.Variables, s.planFile.Variables}
	for _, environment := range s.file.Environments {
		own = append(own, environment.Variables)
	}
	for _, item := range s.planFile.Tests {
		own = append(own, item.Variables)
	}
	o.Env = config.Environment(config.Yielding(o.Env, own...), s.dotEnv)
	env := func(name string) string {
		value, _ := o.Env(name)
		return value
	}
	// An environment that a flag names beats a variable, if it says where the app is.
	if s.file.Environments[o.Environment].BaseURL == "" {
		o.BaseURL = cmp.Or(o.BaseURL, env("ROTE_BASE_URL"))
	}
	if !o.NoSettings {
		o.Environment = cmp.Or(o.Environment, env("ROTE_ENV"))
	}
	o.Model.choose(env("ROTE_MODEL"), env("ROTE_MODEL_URL"))
	o.History = cmp.Or(o.History, env("ROTE_HISTORY"))
	return withPipelineAliases(o, env)
}

// withPipelineAliases reads the variables of qa-pipeline, which knew only Anthropic's models.
// It ran compiled steps with no key, so its model is named only if there is one.
func withPipelineAliases(o Options, env func(string) string) Options {
	alias := func(name string) string { return strings.TrimSpace(env("QA_PIPELINE_" + name)) }
	o.Features, o.Output = cmp.Or(o.Features, alias("FEATURES_DIR")), cmp.Or(o.Output, alias("ARTIFACTS_DIR"))
	o.Compiled, o.History = cmp.Or(o.Compiled, alias("COMPILED_DIR")), cmp.Or(o.History, alias("DB_PATH"))
	o.Verbose = o.Verbose || slices.Contains([]string{"debug", "trace"}, strings.ToLower(alias("LOG_LEVEL")))
	if name := cmp.Or(alias("MODEL_DEFAULT"), alias("MODEL_SIMPLE")); name != "" && env("ANTHROPIC_API_KEY") != "" {
		o.Model.choose("anthropic/"+name, "")
	}
	return o
}

// choose takes a URL only with its own model. Another's would be sent the wrong provider's key.
func (m *ModelOptions) choose(name, url string) {
	m.Name = cmp.Or(m.Name, name)
	chosen, _, _ := strings.Cut(m.Name, "/")
	if offered, _, _ := strings.Cut(name, "/"); name == "" || strings.EqualFold(offered, chosen) {
		m.URL = cmp.Or(m.URL, url)
	}
}

func (s *settled) withFiles(o Options) Options {
	defaults := config.Habits{
		Workers: max(defaultWorkers(), workersPerServer*len(o.Browser.Connect)), Timeout: DefaultTimeout, Retries: new(0),
		Browser: launch.Chromium, Trace: string(record.OnFailure), Video: string(record.Off),
	}
	for _, h := range []config.Habits{s.planFile.Habits, s.file.Habits, o.Usual, defaults} {
		o.Workers, o.Timeout, o.Retries = cmp.Or(o.Workers, h.Workers), cmp.Or(o.Timeout, h.Timeout), cmp.Or(o.Retries, h.Retries)
		o.Browser.Engine, o.Browser.Device = cmp.Or(o.Browser.Engine, h.Browser), cmp.Or(o.Browser.Device, h.Device)
		o.Trace, o.Video = cmp.Or(o.Trace, record.Mode(h.Trace)), cmp.Or(o.Video, record.Mode(h.Video))
		o.Heal = cmp.Or(o.Heal, Healing(h.Heal))
		if !o.Recompile || h.Strength != string(OnlyCache) {
			o.Model.Strength = cmp.Or(o.Model.Strength, Strength(h.Strength))
		}
	}
	o.Frozen = o.Frozen || s.planFile.Frozen && !o.Recompile || o.Model.Strength == OnlyCache
	o.FailFast, o.Output = o.FailFast || s.planFile.FailFast, cmp.Or(o.Output, s.file.Output, output.Default)
	o.Features, o.History = cmp.Or(o.Features, s.file.Features, "features"), cmp.Or(o.History, s.file.History)
	if slices.Contains([]string{NoHistory, "false", "no", "0"}, strings.ToLower(o.History)) {
		o.History = NoHistory
	}
	o.Model.choose(s.file.Model, s.file.ModelURL)
	o.Model.MaxCost, o.Model.AllowOrigins = cmp.Or(o.Model.MaxCost, s.file.MaxCost), slices.Concat(o.Model.AllowOrigins, s.file.AllowOrigins)
	if o.Model.Prices == nil {
		o.Model.Prices = s.file.Prices
	}
	if o.Rerun == nil {
		o.Rerun = func(file string, line int) string {
			return strings.TrimSuffix(fmt.Sprintf("rote run %s:%d", file, line), ":0")
		}
	}
	return o
}

// selection returns what an item of the plan selects. Its path is from the plan's folder if it is there.
func (s *settled) selection(item config.PlanItem) suite.Selection {
	selection := suite.Selection{Tags: item.Tags, Name: cmp.Or(s.Name, item.Name)}
	if s.Tags != "" && item.Tags != "" {
		selection.Tags = "(" + item.Tags + ") and (" + s.Tags + ")"
	}
	selection.Tags = cmp.Or(selection.Tags, s.Tags)
	if item.Path != "" {
		beside := filepath.Join(filepath.Dir(s.planPath), item.Path)
		if !selectsFile(beside) || filepath.IsAbs(item.Path) {
			beside = item.Path
		}
		selection.Paths = []string{beside}
	}
	return selection
}

// selectsFile reports whether a path, less any line numbers, is there.
func selectsFile(path string) bool {
	path, _ = suite.CutLineNumbers(path)
	_, err := os.Stat(path)
	return err == nil
}
