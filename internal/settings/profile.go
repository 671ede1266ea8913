package settings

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
	"github.com/rote-dev/rote/internal/inbox"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/shell"
)

// Profile is where and how a scenario runs. The items of a plan may each have their own.
type Profile struct {
	Environment string
	BaseURL     *url.URL
	// Login is what the base URL had before its host.
	Login        *url.Userinfo
	App          *config.App
	Inbox        *inbox.Options
	Surroundings browser.Surroundings
	Variables    map[string]string
	Timeout      time.Duration
	Retries      int
	// Secrets are what it holds under a telling name, and FromEnv the variables that it has read.
	Secrets []string
	FromEnv map[string]string
	// Flags would give a scenario this profile without its plan, and Label tells it from the plan's others.
	Flags, Label string
}

func merged(all ...map[string]string) map[string]string {
	out := map[string]string{}
	for _, m := range all {
		maps.Copy(out, m)
	}
	return out
}

// surroundings lays an environment over the file's own keys.
func (s Settings) surroundings(name string) (config.Surroundings, error) {
	base := s.File.Surroundings
	if name == "" {
		return base, nil
	}
	over, ok := s.File.Environments[name]
	if !ok {
		remedy := `List it under "environments".`
		if names := slices.Sorted(maps.Keys(s.File.Environments)); len(names) > 0 {
			remedy = fmt.Sprintf("The nearest is %q. It has %s.", config.Nearest(name, names), strings.Join(names, ", "))
		}
		return base, &config.Error{Path: File, Cause: fmt.Sprintf("there is no environment %q", name), Remedy: remedy}
	}
	if over.BaseURL == "" {
		// An environment that is somewhere else is not started from here, and sends no mail here.
		over.BaseURL, over.App, over.Inbox = base.BaseURL, cmp.Or(over.App, base.App), cmp.Or(over.Inbox, base.Inbox)
	}
	over.Variables, over.Headers = merged(base.Variables, over.Variables), merged(base.Headers, over.Headers)
	over.Proxy, over.Locale, over.TimeZone = cmp.Or(over.Proxy, base.Proxy), cmp.Or(over.Locale, base.Locale), cmp.Or(over.TimeZone, base.TimeZone)
	over.Clock, over.BlockHosts = cmp.Or(over.Clock, base.Clock), slices.Concat(base.BlockHosts, over.BlockHosts)
	over.Access = over.Over(base.Access)
	return over, nil
}

// ProfileFor returns the profile of a plan's item. That of the zero item is the run's own.
func (s Settings) ProfileFor(item config.PlanItem) (*Profile, error) {
	planned := cmp.Or(item.Environment, s.Plan.Environment)
	p := &Profile{
		Environment: cmp.Or(s.Given.Environment, planned, s.File.Environment),
		Timeout:     cmp.Or(s.Given.Timeout, item.Timeout, s.Timeout), Retries: *cmp.Or(s.Given.Retries, item.Retries, s.Retries),
	}
	around, err := s.surroundings(p.Environment)
	if err != nil {
		return nil, err
	}
	p.FromEnv = map[string]string{}
	fill := &filler{env: s.Env, read: p.FromEnv}
	p.App, p.Variables = around.App, fill.all(merged(around.Variables, s.Plan.Variables, item.Variables))
	fill.variables = p.Variables
	p.Surroundings = browser.Surroundings{
		Device: cmp.Or(s.Given.Browser.Device, item.Device, s.Browser.Device), Locale: around.Locale, TimeZone: around.TimeZone,
		Clock: around.Clock, Headers: fill.all(around.Headers), BlockHosts: around.BlockHosts,
	}
	if p.Surroundings.Trial = s.Trial; s.Trial != nil {
		p.Surroundings.TimeZone = cmp.Or(s.Trial.TimeZone, around.TimeZone)
	}
	proxy := fill.text(around.Proxy)
	p.Secrets = fill.secrets
	address, planURL := s.Given.BaseURL, s.plannedURL(item)
	if address == "" {
		address = fill.text(cmp.Or(planURL, around.BaseURL))
	}
	address = keepingLogin(address, (&filler{env: s.Env, variables: p.Variables, read: map[string]string{}}).text(around.BaseURL))
	if p.App != nil {
		p.App = new(*p.App)
		p.App.ReadyURL = fill.text(p.App.ReadyURL)
	}
	p.Secrets = append(p.Secrets, secret.In("", address)...)
	if err := fill.fault(); err != nil {
		return nil, err
	}
	if p.BaseURL, err = ParseBaseURL(address); err != nil {
		return nil, err
	}
	if err := p.setAccess(s.Dir, around.Access, fill); err != nil {
		return nil, err
	}
	if err := p.setInbox(s.inboxOver(around.Inbox), fill); err != nil {
		return nil, err
	}
	p.describe(s, item, planned)
	return p, p.complete(proxy)
}

// plannedURL returns the plan's base URL for an item, unless an environment that is named
// closer to the command line has its own. That one's headers are not meant for the plan's.
func (s Settings) plannedURL(item config.PlanItem) string {
	switch {
	case s.File.Environments[s.Given.Environment].BaseURL != "":
		return ""
	case s.Given.Environment == "" && s.File.Environments[item.Environment].BaseURL != "":
		return item.BaseURL
	}
	return cmp.Or(item.BaseURL, s.Plan.BaseURL)
}

func (p *Profile) describe(s Settings, item config.PlanItem, planned string) {
	for _, flag := range [][3]string{
		{"--env", planned, s.Given.Environment}, {"--base-url", s.plannedURL(item), s.Given.BaseURL},
		{"--device", cmp.Or(item.Device, s.Plan.Device), s.Given.Browser.Device},
	} {
		if flag[1] != "" && flag[2] == "" {
			p.Flags += " " + flag[0] + " " + shell.Quote(flag[1])
		}
	}
	p.Label = cmp.Or(item.Device, item.Environment, item.BaseURL)
}

var hostName = regexp.MustCompile(`^(\*\.)?[\w-]+(\.[\w-]+)*$`)

func (p *Profile) complete(proxy string) error {
	refuse := func(cause, remedy string) error {
		return &config.Error{Path: File, Cause: cause, Remedy: remedy}
	}
	if p.BaseURL != nil {
		p.Surroundings.Origin = originOf(p.BaseURL)
	} else if len(p.Surroundings.Headers) > 0 || p.App != nil && p.App.ReadyURL == "" {
		return refuse("headers and app need a base URL", "Add base_url, or pass --base-url.")
	}
	if _, err := time.LoadLocation(p.Surroundings.TimeZone); err != nil {
		return refuse(fmt.Sprintf("there is no time zone %q", p.Surroundings.TimeZone), "Write it as Europe/Oslo.")
	}
	for _, host := range p.Surroundings.BlockHosts {
		if !hostName.MatchString(host) {
			return refuse(fmt.Sprintf("%q is not a host, so it would block nothing", host), "Write it as ads.example.com, with no scheme, port or path.")
		}
	}
	if proxy == "" {
		return nil
	}
	var err error
	if p.Surroundings.Proxy, err = url.Parse(proxy); err != nil || p.Surroundings.Proxy.Host == "" {
		return refuse("the proxy is not an address", "Write it in full, as in http://proxy.example.com:3128.")
	}
	password, _ := p.Surroundings.Proxy.User.Password()
	p.Secrets = append(p.Secrets, password)
	return nil
}

// Environ returns what commands get besides the process's own variables.
func (s Settings) Environ(p *Profile) []string {
	var pairs []string
	for name, value := range merged(p.FromEnv, p.Variables, s.DotEnv) {
		if own, set := s.Env(name); set {
			value = own
		}
		// No command would work with a test's own value for these.
		if name != "PATH" && name != "HOME" {
			pairs = append(pairs, name+"="+value)
		}
	}
	if p.BaseURL != nil {
		pairs = append(pairs, "ROTE_BASE_URL="+strings.TrimSuffix(p.Address(), "/"))
	}
	return append(pairs, "ROTE_ENV="+p.Environment)
}

// Variable looks a name up as a step would.
func (s Settings) Variable(p *Profile, name string) (string, bool) {
	if value, set := s.Env(name); set {
		return value, true
	}
	value, set := p.Variables[name]
	return value, set
}
