// Package importer turns the files, flags and variables of the tools that rote replaces into rote's own.
// Commands get their settings through it, so that nothing below knows of those tools.
package importer

import (
	"path/filepath"
	"strings"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// Flags are those of ai-driven-playwright that no option of rote stands for.
type Flags struct {
	// Pack is the name of a folder in stepspacks.
	Pack string
	// Mock runs the settings' hc_code in the place of each prompt.
	Mock bool
	// HTMLReport writes report.html beside the run log.
	HTMLReport bool
	// Headless beats settings that ask for a window.
	Headless bool
}

// Resolve returns the settings for running what the options select, be that features, a plan or a steps
// file. Its error is a *settings.InputError.
func Resolve(options settings.Options) (settings.Settings, error) { return Flags{}.Resolve(options) }

// Resolve is the package's, with these flags.
func (f Flags) Resolve(options settings.Options) (settings.Settings, error) {
	file, err := f.openStepsFile(options)
	if err != nil {
		return settings.Settings{}, &settings.InputError{Err: err}
	}
	if file == nil {
		return settings.Resolve(options, qaPipeline)
	}
	options.EnvFiles = []string{filepath.Join(file.pack.Dir(), ".env")}
	s, err := settings.Resolve(options, qaPipeline)
	if err != nil {
		return s, err
	}
	if err := file.apply(&s); err != nil {
		return settings.Settings{}, &settings.InputError{Err: err}
	}
	return s, nil
}

// ResolveProject is Resolve for work that selects no scenario. Any imports rank above qa-pipeline's variables.
func ResolveProject(options settings.Options, imports ...settings.Import) (settings.Settings, error) {
	options.Selection = suite.Selection{}
	return settings.Resolve(options, append(imports, qaPipeline)...)
}

// variable returns a value with no space round it, or "".
func variable(env config.Lookup, name string) string {
	value, _ := env(name)
	return strings.TrimSpace(value)
}
