package rote

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/model/provider"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/workdir"
)

// Options says what to run and how. What it leaves at zero comes from the environment, a plan
// and rote.yaml, as for the command.
type Options struct {
	// Paths are features, folders and file:line, or one plan or steps file. One that is not in the
	// working folder is looked for in the features folder. With none, that whole folder is run.
	Paths []string
	// Tags is a tag expression, and Name a regular expression for the names of scenarios.
	Tags, Name string

	// BaseURL is where the app is.
	BaseURL string
	// Environment names one of those in rote.yaml.
	Environment string
	// Variables come ahead of the process's own. Like those, one that a step uses is kept secret.
	Variables map[string]string

	Target Target
	// AppID names the app on a phone, for [TargetMaestro].
	AppID string
	// Frozen only replays: it compiles and heals nothing, and asks no model.
	Frozen bool
	// Workers is how many scenarios run at once, and Timeout how long a step waits.
	Workers int
	Timeout time.Duration

	// ModelName is PROVIDER or PROVIDER/NAME, for steps that state a goal.
	ModelName string
	// Model, if set, is asked instead. ModelName is then only the name of its price in rote.yaml.
	Model Model
	// Store, if set, keeps the compiled steps in place of the lock files on disk.
	Store Store

	// Output is the folder for screenshots, traces and videos.
	Output string
	// NoHistory leaves the run out of history.
	NoHistory bool
}

// Target says what runs the scenarios. The zero value is TargetRote.
type Target string

// The targets.
const (
	TargetRote       Target = "rote"
	TargetPlaywright Target = "playwright" // the project's own Playwright Test
	TargetMaestro    Target = "maestro"
)

// Store keeps what the steps of each feature have compiled to, as the bytes of its lock file.
// A feature is named by its path. The hooks and logins of rote.yaml go by that file's.
type Store interface {
	// Load returns no data and no error for a feature that has nothing stored.
	Load(feature string) ([]byte, error)
	// Save is called at the end of a run, if there is something new.
	Save(feature string, data []byte) error
}

func (o Options) resolve() (settings.Settings, error) {
	if err := runner.Name(o.Target).Check(); err != nil {
		return settings.Settings{}, err
	}
	if o.Workers < 0 || o.Timeout < 0 {
		return settings.Settings{}, &settings.InputError{Err: errors.New("the options Workers and Timeout cannot be negative\n  Leave them at 0 for the default")}
	}
	inner := settings.Options{
		Dir: workdir.Current(), Selection: suite.Selection{Paths: slices.Clone(o.Paths), Tags: o.Tags, Name: o.Name},
		BaseURL: o.BaseURL, Environment: o.Environment, Env: o.lookUp, AppID: o.AppID, Frozen: o.Frozen, Workers: o.Workers, Timeout: o.Timeout,
		Model: settings.ModelOptions{Name: o.ModelName}, Store: o.Store, Output: o.Output,
	}
	if o.NoHistory {
		inner.History = settings.NoHistory
	}
	if o.Model != nil {
		inner.Model.Name = cmp.Or(o.ModelName, "custom")
		inner.Model.Given = &provider.Model{Client: client{o.Model}, Name: inner.Model.Name}
	}
	if err := locate(&inner); err != nil {
		return settings.Settings{}, err
	}
	return importer.Resolve(inner)
}

// locate looks in the features folder for the paths that are not in the working folder. Only then does it ask where that is.
func locate(o *settings.Options) error {
	if !slices.ContainsFunc(o.Paths, func(path string) bool { return !o.Has(path) }) {
		return nil
	}
	project, err := importer.ResolveProject(*o)
	for i, path := range o.Paths {
		if inside := filepath.Join(project.Features, path); !o.Has(path) && o.Has(inside) {
			o.Paths[i] = inside
		}
	}
	return err
}

func (o Options) lookUp(name string) (string, bool) {
	if value, set := o.Variables[name]; set {
		return value, true
	}
	return os.LookupEnv(name)
}
