package run

import (
	"cmp"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/model/provider"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/suite/pack"
)

// PackOptions is what only a steps file can be asked for.
type PackOptions struct {
	// Name is that of a folder in stepspacks.
	Name string
	// Mock runs the settings' hc_code in the place of each prompt.
	Mock bool
	// HTMLReport writes report.html beside the run log.
	HTMLReport bool
	// Headless beats settings that ask for a window.
	Headless bool
}

// packPath returns where the steps file that is to run can be found from, or "" for features.
func packPath(o Options) (string, error) {
	exists := func(path string) bool {
		_, err := os.Stat(path)
		return err == nil
	}
	switch named := slices.ContainsFunc(o.Paths, func(path string) bool { return pack.Is("", path) }); {
	case o.purpose == toTry:
		return "", nil
	case o.Pack.Name != "" && len(o.Paths) > 0, named && len(o.Paths) > 1:
		return "", errors.New("a steps file has settings of its own, so it cannot be run together with other paths\n  Run each alone")
	case o.Pack.Name != "":
		return pack.Named("", o.Pack.Name)
	case named:
		return o.Paths[0], nil
	case o.Pack.Mock && len(o.Paths) > 0:
		return "", errors.New("--mock is only for steps files\n  Leave it out, or name settings that have hc_code")
	case o.Pack.Mock:
		return pack.MockSettingsFile, nil
	case len(o.Paths) == 0 && !o.NoSettings && !exists("features") && exists(pack.SettingsFile):
		return pack.SettingsFile, nil
	}
	return "", nil
}

// loadPack comes before the environment is read, since the pack's .env is a part of that.
func (s *settled) loadPack(o Options) error {
	path, err := packPath(o)
	if err == nil && path == "" && o.Pack.HTMLReport {
		return errors.New("--html-report is only for steps files\n  For features, use --report html=FILE")
	}
	if err != nil || path == "" {
		return err
	}
	if o.Tags+o.Name != "" {
		return errors.New("a steps file is one scenario with no tags, so there is nothing for --tags or --name to select\n  Leave them out")
	}
	if s.pack, err = pack.Load("", path); err != nil {
		return err
	}
	if o.Pack.Mock && strings.TrimSpace(s.pack.MockCode) == "" {
		return &suite.Error{File: cmp.Or(s.pack.SettingsPath, path), Cause: `--mock needs "hc_code" in the settings`, Remedy: "Add the JavaScript to run for each step, or leave the flag out."}
	}
	own, err := config.Variables("", filepath.Join(s.pack.Dir(), ".env"))
	s.packPath, s.dotEnv = path, merged(s.dotEnv, own)
	return err
}

// applyPack puts a pack's settings behind the flags and the environment, and ahead of rote.yaml.
func (s *settled) applyPack() error {
	if s.pack == nil {
		return nil
	}
	s.Output = cmp.Or(s.given.Output, s.pack.Output)
	rerun := s.Rerun
	s.Rerun = func(string, int) string { return rerun(s.packPath, 0) }
	if s.pack.Headed && !s.Browser.Headed && !s.Pack.Headless {
		if s.Browser.Headed = s.hasDisplay(); !s.Browser.Headed {
			s.pack.Warnings = append(s.pack.Warnings, s.pack.SettingsPath+`: "headless" is false, but there is no display, so no window opens.`)
		}
	}
	if s.Pack.Mock {
		// What a mock has done must not pass for compiled steps.
		s.Frozen, s.Recompile = true, false
	}
	if s.pack.Agent == nil || s.given.Model.Name != "" {
		return nil
	}
	return s.chooseAgent(*s.pack.Agent)
}

func (s *settled) hasDisplay() bool {
	x, _ := s.Env("DISPLAY")
	wayland, _ := s.Env("WAYLAND_DISPLAY")
	return runtime.GOOS != "linux" || x+wayland != ""
}

const (
	packKey = "OPENAI_API_KEY"
	// azureVersion is the one that ai-driven-playwright asks for, so the deployment is known to take it.
	azureVersion = "2024-12-01-preview"
)

// chooseAgent leaves the model out while its key is not set, as a pack may well need none.
func (s *settled) chooseAgent(agent pack.Agent) error {
	choice := provider.Choice{Spec: "openai-compatible/" + agent.Model, URL: cmp.Or(s.given.Model.URL, agent.Endpoint), KeyVariable: packKey, Env: s.Env}
	name := agent.Model
	if endpoint, err := url.Parse(choice.URL); err == nil {
		if _, deployment, isAzure := strings.Cut(endpoint.Path, "/openai/deployments/"); isAzure {
			name, _, _ = strings.Cut(deployment, "/")
			endpoint.RawQuery = cmp.Or(endpoint.RawQuery, "api-version="+azureVersion)
			choice.Spec, choice.URL = "azure/"+name, endpoint.String()
		} else if choice.URL == "" || endpoint.Host == "api.openai.com" {
			choice.Spec = "openai/" + name
		}
	}
	if key, _ := s.Env(packKey); strings.TrimSpace(key) == "" {
		s.lacksKey = true
		return nil
	}
	if setup, ok := errors.AsType[*provider.SetupError](provider.Check(choice)); ok && !s.Frozen {
		return &suite.Error{File: s.pack.SettingsPath, Cause: `"ai_agent": ` + setup.Cause, Remedy: "To mend that, " + setup.Remedy}
	}
	s.Model.Name, s.Model.URL, s.Model.keyVariable = choice.Spec, choice.URL, packKey
	if p := agent.Prices; p != nil {
		const million = 1e6
		s.Model.Prices = map[string]config.Price{name: {Input: p.Input * million, CacheRead: new(p.Cached * million), CacheWrite: new(p.Input * million), Output: p.Output * million}}
	}
	return nil
}

// entryPoint lets a base URL that was asked for move the settings' own: to another host
// or, if it has a path, to another page.
func (p *plan) entryPoint() (*url.URL, error) {
	own, base := p.pack.EntryPoint, p.usual.baseURL
	asked := p.given.BaseURL != "" || p.file.Environments[p.given.Environment].BaseURL != ""
	switch {
	case own != nil && !asked:
		return own, nil
	case base == nil:
		return nil, &suite.Error{
			File: cmp.Or(p.pack.SettingsPath, p.pack.StepsPath), Cause: "nothing says where the steps start",
			Remedy: `Pass --base-url, or set "entrypoint_url" under "execution" in the settings.`,
		}
	case own != nil && base.Path == "/":
		moved := *own
		moved.Scheme, moved.User, moved.Host = base.Scheme, base.User, base.Host
		return &moved, nil
	case p.given.BaseURL != "":
		// With no slash added, since this is a page to open.
		return url.Parse(strings.TrimSpace(p.given.BaseURL))
	}
	return base, nil
}
