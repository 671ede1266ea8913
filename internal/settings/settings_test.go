package settings

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/workdir"
)

func project(t *testing.T, files map[string]string) workdir.Dir {
	t.Helper()
	dir := workdir.Dir(t.TempDir())
	for name, text := range files {
		if err := dir.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func resolved(t *testing.T, options Options, imports ...Import) Settings {
	t.Helper()
	s, err := Resolve(options, imports...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestFlagsBeatVariablesBeatAPlanBeatsTheFile(t *testing.T) {
	t.Parallel()
	dir := project(t, map[string]string{
		"rote.yaml": "base_url: http://file.test\ntimeout: 1s\nretries: 1\nworkers: 1\ndevice: File\n" +
			"environments: {a: {base_url: 'HTTPS://A.test:443'}, b: {base_url: 'http://b.test'}}\n",
		"a.feature":      "Feature: A\n  Scenario: A\n    Then I see \"a\"\n",
		"a.plan.yaml":    "base_url: http://plan.test\ntimeout: 2s\nretries: 2\nworkers: 2\nfrozen: true\ntests: [a.feature]\n",
		"item.plan.yaml": "base_url: http://plan.test\ntimeout: 2s\ntests: [{path: a.feature, environment: a, timeout: 3s, retries: 0, device: Item}]\n",
	})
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
		c.options.Dir, c.options.Env = dir, config.Environment(nil, c.env)
		s := resolved(t, c.options)
		p, err := s.ProfileFor(append(s.Plan.Tests, config.PlanItem{})[0])
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintf("%s %s %d %d %s %t", p.BaseURL, p.Timeout, p.Retries, s.Workers, p.Surroundings.Device, s.Frozen); got != c.want {
			t.Errorf("%s with %v: got %s, want %s", c.path, c.env, got, c.want)
		}
	}
}

func TestTheSourcesOfOneValueInTheirOrder(t *testing.T) {
	t.Parallel()
	options := Options{Dir: project(t, map[string]string{File: "history: file.db\n", "more.env": "ROTE_HISTORY=more.db\n"})}
	var imports []Import
	for _, step := range []struct {
		add  func()
		want string
	}{
		{func() {}, "file.db"},
		{func() { imports = append(imports, func(o *Options) { o.History = cmp.Or(o.History, "import.db") }) }, "import.db"},
		{func() { _ = options.Dir.WriteFile(".env", []byte("ROTE_HISTORY=dotenv.db\n"), 0o600) }, "dotenv.db"},
		{func() { options.EnvFiles = []string{"more.env"} }, "more.db"},
		{func() { options.Env = config.Environment(nil, map[string]string{"ROTE_HISTORY": "process.db"}) }, "process.db"},
		{func() { options.History = "flag.db" }, "flag.db"},
	} {
		step.add()
		if got := resolved(t, options, imports...).History; got != step.want {
			t.Errorf("got %s, want %s", got, step.want)
		}
	}
}

func TestTwoFoldersAtOnce(t *testing.T) {
	t.Parallel()
	var group sync.WaitGroup
	for _, town := range []string{"oslo", "york"} {
		dir := project(t, map[string]string{
			File: "base_url: http://${TOWN}.test\noutput: " + town + "\n", ".env": "TOWN=" + town + "\n",
			"a.plan.yaml": "tests: [" + town + ".feature]\n",
		})
		group.Go(func() {
			s, err := Resolve(Options{Dir: dir, Selection: suite.Selection{Paths: []string{"a.plan.yaml"}}})
			if err != nil {
				t.Error(err)
				return
			}
			p, err := s.ProfileFor(s.Plan.Tests[0])
			if err != nil {
				t.Error(err)
				return
			}
			got := fmt.Sprintln(p.BaseURL, s.Output, s.SelectionOf(s.Plan.Tests[0]).Paths)
			if want := fmt.Sprintf("http://%[1]s.test/ %[1]s [%[1]s.feature]\n", town); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
	group.Wait()
}

func TestAnErrorNamesItsFileFromTheFolder(t *testing.T) {
	t.Parallel()
	_, err := Resolve(Options{Dir: project(t, map[string]string{File: "\nworkers: many\n"})})
	if _, isInput := errors.AsType[*InputError](err); !isInput || !strings.HasPrefix(err.Error(), "rote.yaml:2: ") {
		t.Errorf("got %v", err)
	}
}

func TestTheWrittenBaseURLFollowsTheEnvironmentAndFillsNothingIn(t *testing.T) {
	t.Parallel()
	dir := project(t, map[string]string{File: "base_url: http://file.test\nenvironment: a\nenvironments: {a: {base_url: 'http://${HOST}'}, b: {locale: de-DE}}\n"})
	for want, options := range map[string]Options{"http://${HOST}": {}, "http://file.test": {Environment: "b"}, "http://flag.test": {BaseURL: "http://flag.test"}} {
		options.Dir = dir
		if got := resolved(t, options).WrittenBaseURL(); got != want {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}
