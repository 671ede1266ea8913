package run

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/suite"
)

func TestFlagsBeatVariablesBeatAPlanBeatsTheFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"rote.yaml": "base_url: http://file.test\ntimeout: 1s\nretries: 1\nworkers: 1\ndevice: File\n" +
			"environments: {a: {base_url: 'HTTPS://A.test:443'}, b: {base_url: 'http://b.test'}}\n",
		"a.feature":      "Feature: A\n  Scenario: A\n    Then I see \"a\"\n",
		"a.plan.yaml":    "base_url: http://plan.test\ntimeout: 2s\nretries: 2\nworkers: 2\nfrozen: true\ntests: [a.feature]\n",
		"item.plan.yaml": "base_url: http://plan.test\ntimeout: 2s\ntests: [{path: a.feature, environment: a, timeout: 3s, retries: 0, device: Item}]\n",
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	flags := Options{BaseURL: "http://flag.test", Timeout: 4 * time.Second, Retries: new(0), Workers: 4}
	variable := map[string]string{"ROTE_BASE_URL": "http://variable.test"}
	for _, c := range []struct {
		path    string
		env     map[string]string
		options Options
		want    string
	}{
		{"a.feature", nil, Options{}, "http://file.test/ 1s 1 1 File false"},
		{"a.plan.yaml", nil, Options{}, "http://plan.test/ 2s 2 2 File true"},
		{"item.plan.yaml", nil, Options{}, "https://a.test/ 3s 0 1 Item false"},
		{"item.plan.yaml", map[string]string{"ROTE_ENV": "b"}, Options{}, "http://b.test/ 3s 0 1 Item false"},
		{"a.plan.yaml", variable, Options{}, "http://variable.test/ 2s 2 2 File true"},
		{"a.plan.yaml", variable, Options{Environment: "b"}, "http://b.test/ 2s 2 2 File true"},
		{"item.plan.yaml", variable, flags, "http://flag.test/ 4s 0 4 Item false"},
	} {
		c.options.Selection = suite.Selection{Paths: []string{c.path}}
		c.options.Env = func(name string) (string, bool) {
			value, set := c.env[name]
			return value, set
		}
		p, err := makePlan(c.options)
		if err != nil {
			t.Fatal(err)
		}
		s := p.jobs[0].setting
		if got := fmt.Sprintf("%s %s %d %d %s %t", s.baseURL, s.timeout, s.retries, p.Workers, s.in.Device, p.Frozen); got != c.want {
			t.Errorf("%s with %v: got %s, want %s", c.path, c.env, got, c.want)
		}
	}
}

func TestTheTokensAndTheEndOfASavedLogin(t *testing.T) {
	path := filepath.Join(t.TempDir(), "state.json")
	// The web token's claims are {"exp":4000000000}.
	const state = `{"cookies": [{"name": "s", "value": "letters-only", "httpOnly": true, "expires": 4100000000}, {"name": "theme", "value": "midnight", "expires": -1}],
	"origins": [{"localStorage": [{"name": "u", "value": "{\"t\": \"eyJhbGciOiJub25lIn0.eyJleHAiOjQwMDAwMDAwMDB9.c2ln\"}"}],
	"indexedDB": [{"stores": [{"records": [{"value": {"refresh": "in-a-database-0123"}}]}]}]}]}`
	if err := os.WriteFile(path, []byte(state), 0o600); err != nil {
		t.Fatal(err)
	}
	var secrets secret.Set
	end, err := inspectState(path, &secrets)
	if want := time.Unix(4000000000, 0).Add(-time.Minute); err != nil || !end.Round(time.Minute).Equal(want.Round(time.Minute)) {
		t.Errorf("it ends at %v, %v; want %v", end, err, want)
	}
	if got := secrets.Redact("letters-only midnight eyJhbGciOiJub25lIn0.eyJleHAiOjQwMDAwMDAwMDB9.c2ln in-a-database-0123"); got != "*** midnight *** ***" {
		t.Errorf("got %s", got)
	}
}

func TestTheWrittenBaseURLFollowsTheEnvironmentAndFillsNothingIn(t *testing.T) {
	t.Chdir(t.TempDir())
	const file = "base_url: http://file.test\nenvironment: a\nenvironments: {a: {base_url: 'http://${HOST}'}, b: {locale: de-DE}}\n"
	if err := os.WriteFile(SettingsFile, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	for want, options := range map[string]Options{"http://${HOST}": {}, "http://file.test": {Environment: "b"}, "http://flag.test": {BaseURL: "http://flag.test"}} {
		if got, err := Settle(options); err != nil || got.WrittenBaseURL != want {
			t.Errorf("got %q and %v, want %s", got.WrittenBaseURL, err, want)
		}
	}
}
