package run

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/shell"
)

// setting is where and how a scenario runs. The items of a plan may each have their own.
type setting struct {
	environment string
	baseURL     *url.URL
	// login is what the base URL had before its host.
	login     *url.Userinfo
	app       *config.App
	in        browser.Surroundings
	variables map[string]string
	timeout   time.Duration
	retries   int
	// secrets are what it holds under a telling name, and fromEnv the variables that it has read.
	secrets []string
	fromEnv map[string]string
	// flags would give a scenario this setting without its plan, and label tells it from the plan's others.
	flags, label string
}

func merged(all ...map[string]string) map[string]string {
	out := map[string]string{}
	for _, m := range all {
		maps.Copy(out, m)
	}
	return out
}

// surroundings lays an environment over the file's own keys.
func (s *settled) surroundings(name string) (config.Surroundings, error) {
	base := s.file.Surroundings
	if name == "" {
		return base, nil
	}
	over, ok := s.file.Environments[name]
	if !ok {
		remedy := `List it under "environments".`
		if names := slices.Sorted(maps.Keys(s.file.Environments)); len(names) > 0 {
			remedy = fmt.Sprintf("The nearest is %q. It has %s.", config.Nearest(name, names), strings.Join(names, ", "))
		}
		return base, &config.Error{Path: SettingsFile, Cause: fmt.Sprintf("there is no environment %q", name), Remedy: remedy}
	}
	if over.BaseURL == "" {
		// An environment that is somewhere else is not started from here.
		over.BaseURL, over.App = base.BaseURL, cmp.Or(over.App, base.App)
	}
	over.Variables, over.Headers = merged(base.Variables, over.Variables), merged(base.Headers, over.Headers)
	over.Proxy, over.Locale, over.TimeZone = cmp.Or(over.Proxy, base.Proxy), cmp.Or(over.Locale, base.Locale), cmp.Or(over.TimeZone, base.TimeZone)
	over.Clock, over.BlockHosts = cmp.Or(over.Clock, base.Clock), slices.Concat(base.BlockHosts, over.BlockHosts)
	over.Access = over.Over(base.Access)
	return over, nil
}

func (s *settled) settingFor(item config.PlanItem) (*setting, error) {
	planned := cmp.Or(item.Environment, s.planFile.Environment)
	t := &setting{
		environment: cmp.Or(s.given.Environment, planned, s.file.Environment),
		timeout:     cmp.Or(s.given.Timeout, item.Timeout, s.Timeout), retries: *cmp.Or(s.given.Retries, item.Retries, s.Retries),
	}
	around, err := s.surroundings(t.environment)
	if err != nil {
		return nil, err
	}
	t.fromEnv = map[string]string{}
	fill := &filler{env: s.Env, read: t.fromEnv}
	t.app, t.variables = around.App, fill.all(merged(around.Variables, s.planFile.Variables, item.Variables))
	fill.variables = t.variables
	t.in = browser.Surroundings{
		Device: cmp.Or(s.given.Browser.Device, item.Device, s.Browser.Device), Locale: around.Locale, TimeZone: around.TimeZone,
		Clock: around.Clock, Headers: fill.all(around.Headers), BlockHosts: around.BlockHosts,
	}
	proxy := fill.text(around.Proxy)
	t.secrets = fill.secrets
	address, planURL := s.given.BaseURL, s.plannedURL(item)
	if address == "" {
		address = fill.text(cmp.Or(planURL, around.BaseURL))
	}
	address = keepingLogin(address, (&filler{env: s.Env, variables: t.variables, read: map[string]string{}}).text(around.BaseURL))
	if t.app != nil {
		t.app = new(*t.app)
		t.app.ReadyURL = fill.text(t.app.ReadyURL)
	}
	t.secrets = append(t.secrets, secret.In("", address)...)
	if err := fill.fault(); err != nil {
		return nil, err
	}
	if t.baseURL, err = parseBaseURL(address); err != nil {
		return nil, err
	}
	if err := t.setAccess(around.Access, fill); err != nil {
		return nil, err
	}
	t.describe(s, item, planned)
	return t, t.complete(proxy)
}

// plannedURL returns the plan's base URL for an item, unless an environment that is named
// closer to the command line has its own. That one's headers are not meant for the plan's.
func (s *settled) plannedURL(item config.PlanItem) string {
	switch {
	case s.file.Environments[s.given.Environment].BaseURL != "":
		return ""
	case s.given.Environment == "" && s.file.Environments[item.Environment].BaseURL != "":
		return item.BaseURL
	}
	return cmp.Or(item.BaseURL, s.planFile.BaseURL)
}

func (t *setting) describe(s *settled, item config.PlanItem, planned string) {
	for _, flag := range [][3]string{
		{"--env", planned, s.given.Environment}, {"--base-url", s.plannedURL(item), s.given.BaseURL},
		{"--device", cmp.Or(item.Device, s.planFile.Device), s.given.Browser.Device},
	} {
		if flag[1] != "" && flag[2] == "" {
			t.flags += " " + flag[0] + " " + shell.Quote(flag[1])
		}
	}
	t.label = cmp.Or(item.Device, item.Environment, item.BaseURL)
}

var hostName = regexp.MustCompile(`^(\*\.)?[\w-]+(\.[\w-]+)*$`)

func (t *setting) complete(proxy string) error {
	refuse := func(cause, remedy string) error {
		return &config.Error{Path: SettingsFile, Cause: cause, Remedy: remedy}
	}
	if t.baseURL != nil {
		t.in.Origin = originOf(t.baseURL)
	} else if len(t.in.Headers) > 0 || t.app != nil && t.app.ReadyURL == "" {
		return refuse("headers and app need a base URL", "Add base_url, or pass --base-url.")
	}
	if _, err := time.LoadLocation(t.in.TimeZone); err != nil {
		return refuse(fmt.Sprintf("there is no time zone %q", t.in.TimeZone), "Write it as Europe/Oslo.")
	}
	for _, host := range t.in.BlockHosts {
		if !hostName.MatchString(host) {
			return refuse(fmt.Sprintf("%q is not a host, so it would block nothing", host), "Write it as ads.example.com, with no scheme, port or path.")
		}
	}
	if proxy == "" {
		return nil
	}
	var err error
	if t.in.Proxy, err = url.Parse(proxy); err != nil || t.in.Proxy.Host == "" {
		return refuse("the proxy is not an address", "Write it in full, as in http://proxy.example.com:3128.")
	}
	password, _ := t.in.Proxy.User.Password()
	t.secrets = append(t.secrets, password)
	return nil
}

// filler fills in the ${NAME}s of a settings file.
type filler struct {
	env       func(string) (string, bool)
	variables map[string]string
	read      map[string]string
	secrets   []string
	unset     string
}

func (f *filler) text(text string) string {
	return meaning.Written(text).Expand(func(name string) string {
		if value, ok := f.env(name); ok {
			f.read[name] = value
			return value
		}
		value, ok := f.variables[name]
		if !ok {
			f.unset = cmp.Or(f.unset, name)
		}
		return value
	})
}

// fault names the first variable that was not set.
func (f *filler) fault() error {
	if f.unset == "" {
		return nil
	}
	return &config.Error{Path: SettingsFile, Cause: fmt.Sprintf("${%s} is not set", f.unset), Remedy: "Set it in the environment or in .env."}
}

func (f *filler) all(texts map[string]string) map[string]string {
	filled := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		filled[name] = f.text(texts[name])
		f.secrets = append(f.secrets, secret.In(name, filled[name])...)
	}
	return filled
}

// environ returns what commands get besides the process's own variables.
func (s *settled) environ(t *setting) []string {
	var pairs []string
	for name, value := range merged(t.variables, s.dotEnv) {
		if own, set := s.Env(name); set {
			value = own
		}
		// No command would work with a test's own value for these.
		if name != "PATH" && name != "HOME" {
			pairs = append(pairs, name+"="+value)
		}
	}
	if t.baseURL != nil {
		pairs = append(pairs, "ROTE_BASE_URL="+strings.TrimSuffix(t.address(), "/"))
	}
	return append(pairs, "ROTE_ENV="+t.environment)
}

// variable looks a name up as a step would.
func (s *settled) variable(t *setting, name string) (string, bool) {
	if value, set := s.Env(name); set {
		return value, true
	}
	value, set := t.variables[name]
	return value, set
}
