package importer

import (
	"cmp"
	"errors"
	"runtime"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/importer/pack"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// stepsFile is one of ai-driven-playwright, which was named as path.
type stepsFile struct {
	pack  *pack.Pack
	path  string
	flags Flags
}

// stepsPath returns where the steps file that is to run can be found from, or "" for features.
func (f Flags) stepsPath(o settings.Options) (string, error) {
	switch named := slices.ContainsFunc(o.Paths, func(path string) bool { return pack.Is(o.Dir, path) }); {
	case f.Pack != "" && len(o.Paths) > 0, named && len(o.Paths) > 1:
		return "", errors.New("a steps file has settings of its own, so it cannot be run together with other paths\n  Run each alone")
	case f.Pack != "":
		return pack.Named(o.Dir, f.Pack)
	case named:
		return o.Paths[0], nil
	case f.Mock && len(o.Paths) > 0:
		return "", errors.New("--mock is only for steps files\n  Leave it out, or name settings that have hc_code")
	case f.Mock:
		return pack.MockSettingsFile, nil
	case len(o.Paths) == 0 && !o.NoSettings && !o.Dir.Has("features") && o.Dir.Has(pack.SettingsFile):
		return pack.SettingsFile, nil
	}
	return "", nil
}

// openStepsFile returns nil if features are to run.
func (f Flags) openStepsFile(o settings.Options) (*stepsFile, error) {
	path, err := f.stepsPath(o)
	if err == nil && path == "" && f.HTMLReport {
		return nil, errors.New("--html-report is only for steps files\n  For features, use --report html=FILE")
	}
	if err != nil || path == "" {
		return nil, err
	}
	if o.Tags+o.Name != "" {
		return nil, errors.New("a steps file is one scenario with no tags, so there is nothing for --tags or --name to select\n  Leave them out")
	}
	loaded, err := pack.Load(o.Dir, path)
	if err != nil {
		return nil, err
	}
	if f.Mock && strings.TrimSpace(loaded.MockCode) == "" {
		return nil, &suite.Error{File: cmp.Or(loaded.SettingsPath, path), Cause: `--mock needs "hc_code" in the settings`, Remedy: "Add the JavaScript to run for each step, or leave the flag out."}
	}
	return &stepsFile{pack: loaded, path: path, flags: f}, nil
}

// apply puts the file's settings behind the flags and the environment, and ahead of rote.yaml.
func (f *stepsFile) apply(s *settings.Settings) error {
	s.Paths, s.Output = []string{f.path}, cmp.Or(s.Given.Output, f.pack.Output)
	rerun := s.Rerun
	s.Rerun = func(string, int) string { return rerun(f.path, 0) }
	if f.pack.Headed && !s.Browser.Headed && !f.flags.Headless {
		if s.Browser.Headed = hasDisplay(s.Env); !s.Browser.Headed {
			f.pack.Warnings = append(f.pack.Warnings, f.pack.SettingsPath+`: "headless" is false, but there is no display, so no window opens.`)
		}
	}
	if f.flags.Mock {
		// What a mock has done must not pass for compiled steps.
		s.Frozen, s.Recompile = true, false
	}
	s.Procedure = f.procedure(*s)
	if f.pack.Agent == nil || s.Given.Model.Name != "" {
		return nil
	}
	return f.chooseAgent(s, *f.pack.Agent)
}

func hasDisplay(env config.Lookup) bool {
	x, _ := env("DISPLAY")
	wayland, _ := env("WAYLAND_DISPLAY")
	return runtime.GOOS != "linux" || x+wayland != ""
}
