package cli

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/goccy/go-yaml"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/demo"
	"github.com/rote-dev/rote/internal/lock"
)

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// green runs rote, and requires that its output match want.
func green(t *testing.T, want string, args ...string) {
	t.Helper()
	if output, exitCode := rote(t, os.LookupEnv, args...); exitCode != 0 || !regexp.MustCompile(want).MatchString(output) {
		t.Fatalf("rote %s exits with %d, and should say %q:\n%s", strings.Join(args, " "), exitCode, want, output)
	}
}

var duration = regexp.MustCompile(`\b[\d.]+m?s\b`)

// shows requires each shown line in the output, however that is wrapped and whatever its times are.
// A line of "…" stands for lines that the page leaves out.
func shows(t *testing.T, output, shown string) {
	t.Helper()
	plain := func(text string) string {
		return duration.ReplaceAllString(strings.Join(strings.Fields(text), " "), "TIME")
	}
	for line := range strings.Lines(shown) {
		if want := plain(line); want != "…" && !strings.Contains(plain(output), want) {
			t.Errorf("the page shows %q, but the output is:\n%s", want, output)
			return
		}
	}
}

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	return port
}

func asFeature(examples ...string) string {
	feature := "Feature: The manual\n"
	for i, steps := range examples {
		feature += fmt.Sprintf("Scenario: Example %d\nGiven I open \"/\"\n%s", i+1, steps)
	}
	return feature
}

func starts(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(strings.TrimSpace(text), prefix) })
}

func isPlan(block string) bool { return strings.Contains("\n"+block, "\ntests:") }

func TestTheREADMEsFeaturePassesAndReplays(t *testing.T) {
	feature := blocks(manual(t)["README.md"], "gherkin")[0]
	shop := httptest.NewServer(demo.Handler(demo.Options{}))
	defer shop.Close()
	t.Chdir(t.TempDir())
	write(t, "features/cart.feature", feature)
	green(t, `Scenarios +1 passed`, "run", "--base-url", shop.URL)
	green(t, `Scenarios +1 passed`, "run", "--base-url", shop.URL, "--frozen")
}

func TestEachYAMLExampleLoads(t *testing.T) {
	folder := t.TempDir()
	for name, page := range manual(t) {
		for _, block := range blocks(page, "yaml") {
			var err error
			switch path := filepath.Join(folder, "example"); {
			case starts(block, "apiVersion:", "- runFlow:", "# .gitlab-ci.yml") || strings.Contains(block, "\njobs:"):
				// These are for Kubernetes, Maestro, GitLab and GitHub.
			case starts(block, "version:", "- step:", "- expect:"):
				if starts(block, "- expect:") {
					block = "- step: Then it is so\n  by: hand\n  do:\n  " + strings.ReplaceAll(block, "\n", "\n  ")
				}
				if starts(block, "- step:") {
					block = "version: 2\nsteps:\n" + block
				}
				write(t, path+".lock", block)
				_, err = lock.Open(path)
			case isPlan(block):
				write(t, path, block)
				_, err = config.LoadPlan("", path)
			default:
				write(t, path, block)
				_, err = config.Load("", path)
			}
			if err != nil {
				t.Errorf("%s: %v\n%s", name, err, block)
			}
		}
	}
}

// Package run plays these features.
func TestTheStepsForWidgetsAndTheBrowserAreRun(t *testing.T) {
	var played string
	for _, name := range []string{"own/widgets", "own/clipboard", "own/leaving", "cases/described-things/case"} {
		feature, err := os.ReadFile("../run/testdata/" + name + ".feature")
		if err != nil {
			t.Fatal(err)
		}
		played += string(feature)
	}
	pages := manual(t)
	for line := range strings.Lines(strings.Join(blocks(pages["docs/widgets.md"]+pages["docs/browser.md"], "gherkin"), "")) {
		if _, step, _ := strings.Cut(line, " "); !strings.Contains(played, step) {
			t.Errorf("no feature has the step %s", line)
		}
	}
}

func TestTheStepWithASecretIsRead(t *testing.T) {
	feature := asFeature(blocks(manual(t)["docs/security.md"], "gherkin")[0] + "Then I should see \"Paid\"\n")
	t.Chdir(t.TempDir())
	t.Setenv("CARD", "4242424242424242")
	write(t, "features/secret.feature", feature)
	green(t, `^Ready to compile\n(?s:.*)no mistakes`, "check")
}

// Package run plays such steps.
func TestTheStepsOfPeopleEmailAndFilesAreRead(t *testing.T) {
	feature := "Feature: People\n" + strings.Join(blocks(manual(t)["docs/people.md"]+manual(t)["docs/email.md"]+manual(t)["docs/files.md"], "gherkin"), "")
	t.Chdir(t.TempDir())
	write(t, "rote.yaml", "base_url: http://localhost\nlogins: {admin: {storage_state: a.json}, editor: {storage_state: e.json}}\n")
	write(t, ".env", "PASSWORD=open-sesame\nTOTP_SECRET=JBSWY3DPEHPK3PXP\n")
	write(t, "features/people.feature", feature)
	green(t, `^Ready to compile\n(?s:.*)no mistakes`, "check")
}

// Package run plays such steps.
func TestTheStepsForDatesAndAccessibilityAreRead(t *testing.T) {
	pages := manual(t)
	feature := "Feature: Dates\nScenario: Dates\nGiven I open \"/\"\n" + strings.Join(blocks(pages["docs/dates.md"]+pages["docs/accessibility.md"], "gherkin"), "")
	t.Chdir(t.TempDir())
	write(t, "features/dates.feature", feature)
	green(t, `^Ready to compile\n(?s:.*)no mistakes`, "check")
}

// The other pages' Gherkin needs a model, so it is only read.
func TestTheGoalStepsAreGoals(t *testing.T) {
	pages := manual(t)
	for name, page := range pages {
		if len(blocks(page, "gherkin")) > 0 && !slices.Contains([]string{"README.md", "docs/tutorial.md", "docs/logins.md", "docs/test-data.md", "docs/configuration.md", "docs/features.md", "docs/goals.md", "docs/browser.md", "docs/widgets.md", "docs/security.md", "docs/pictures.md", "docs/people.md", "docs/email.md", "docs/files.md", "docs/dates.md", "docs/accessibility.md"}, name) {
			t.Errorf("no test runs the Gherkin in %s", name)
		}
	}
	t.Chdir(t.TempDir())
	write(t, "features/goals.feature", asFeature(blocks(pages["docs/goals.md"], "gherkin")...))
	green(t, `(?s)need a model.*whichever tea`, "check")
}

func TestTheFeatureWithAPicturePassesAndReplays(t *testing.T) {
	feature := "Feature: Pictures\n" + blocks(manual(t)["docs/pictures.md"], "gherkin")[0]
	shop := httptest.NewServer(demo.Handler(demo.Options{}))
	defer shop.Close()
	t.Chdir(t.TempDir())
	write(t, "features/looks.feature", feature)
	green(t, `1 stored and not compared`, "run", "--base-url", shop.URL)
	green(t, `Scenarios +1 passed`, "run", "--base-url", shop.URL, "--frozen")
}

func TestTheFeaturesPagePassesButForItsUnwrittenScenario(t *testing.T) {
	feature := strings.Join(blocks(manual(t)["docs/features.md"], "gherkin"), "")
	shop := httptest.NewServer(demo.Handler(demo.Options{}))
	defer shop.Close()
	t.Chdir(t.TempDir())
	write(t, "features/shop.feature", feature)
	if output, exitCode := rote(t, os.LookupEnv, "run", "--base-url", shop.URL); exitCode != 3 || !strings.Contains(output, "1 blocked, 3 passed") {
		t.Errorf("rote run exits with %d, and should block one scenario:\n%s", exitCode, output)
	}
	green(t, `Scenarios +3 passed`, "run", "--base-url", shop.URL, "--tags", "not @wip")
}

func TestTheTroubleshootingPageShowsRealOutput(t *testing.T) {
	port := freePort(t)
	page := strings.ReplaceAll(manual(t)["docs/troubleshooting.md"], "3000", port)
	shop := httptest.NewServer(demo.Handler(demo.Options{}))
	defer shop.Close()
	covered := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = fmt.Fprint(w, `<!doctype html><button>Place order</button>
			<div role="dialog" aria-label="Cookie choices" style="position: fixed; inset: 0; background: #fff8">We use cookies</div>`)
	}))
	defer covered.Close()
	t.Chdir(t.TempDir())
	for i, step := range regexp.MustCompile(`> 4 \| (.*\n)`).FindAllStringSubmatch(page, -1) {
		write(t, fmt.Sprintf("shop/%d.feature", i), asFeature(step[1]))
	}
	write(t, "order.feature", asFeature("When I click \"Place order\"\n"))
	write(t, "features/pay.feature", asFeature("When I fill in \"Password\" with \"${PASSWORD}\"\n"))

	var outputs string
	for _, args := range [][]string{
		{"run", "--base-url", shop.URL, "shop"},
		{"run", "--base-url", covered.URL, "order.feature"},
		{"run", "--base-url", "http://localhost:" + port, "order.feature"},
		{"run", "--base-url", shop.URL, "order.feature", "--frozen"},
		{"check"},
	} {
		output, _ := rote(t, noVariables, args...)
		outputs += output
	}
	write(t, ".env", "PASSWORD=\n")
	write(t, "login.feature", asFeature("When I open \"/login\"\nAnd I fill in \"Password\" with \"${PASSWORD}\"\nThen I should see \"Sign out\"\n"))
	withEmptySecret, _ := rote(t, noVariables, "run", "--base-url", shop.URL, "login.feature")
	shows(t, outputs+withEmptySecret, strings.Join(blocks(page, ""), ""))
}

// The pages on logins and test data continue its project.
func TestTheConfigurationPageRunsAsOneProject(t *testing.T) {
	pages := manual(t)
	app := &billingApp{}
	server := httptest.NewServer(app)
	defer server.Close()
	// Every address becomes the test's own server.
	page := regexp.MustCompile(`base_url: \S+`).ReplaceAllString(
		pages["docs/configuration.md"]+pages["docs/logins.md"]+pages["docs/test-data.md"], "base_url: "+server.URL)
	t.Chdir(t.TempDir())
	var settings any
	for _, block := range blocks(page, "yaml") {
		var more any
		if isPlan(block) {
			write(t, "smoke.plan.yaml", block)
		} else if err := yaml.Unmarshal([]byte(block), &more); err != nil {
			t.Fatal(err)
		} else {
			settings = merged(settings, more)
		}
	}
	text, err := yaml.Marshal(settings)
	if err != nil {
		t.Fatal(err)
	}
	write(t, "rote.yaml", string(text))
	write(t, ".env", "ADMIN_PASSWORD=open-sesame\nPREVIEW_TOKEN=preview-pass\n")
	write(t, "package.json", `{"scripts": {"seed": "echo > seeded"}}`)
	write(t, ".npmrc", "update-notifier=false\n")
	write(t, "features/checkout/examples.feature", asFeature(blocks(page, "gherkin")...))
	write(t, "features/rates.feature", "@smoke @cart\n"+asFeature("Then I see \"Rate 1.1\"\nAnd I do not see \"We use cookies\"\n"+
		"Given I am logged in as admin\nWhen I go to the billing page\nThen I am on the billing page\n"))

	green(t, `Scenarios +7 passed`, "run")
	green(t, `Scenarios +7 passed`, "run", "smoke.plan.yaml")
	if _, err := os.Stat("seeded"); err != nil {
		t.Errorf("the hook before the run did not run: %v", err)
	}
	for _, want := range []string{"DELETE /api/cart", "customer Bo Berg", "token preview-pass"} {
		if _, ok := app.seen.Load(want); !ok {
			t.Errorf("the app did not get %s", want)
		}
	}
}

// merged joins two YAML values: maps by their keys, and lists end to end.
func merged(first, second any) any {
	switch have := first.(type) {
	case map[string]any:
		more, _ := second.(map[string]any)
		for key, value := range more {
			have[key] = merged(have[key], value)
		}
		return have
	case []any:
		more, _ := second.([]any)
		return append(have, more...)
	}
	return second
}

// billingApp is the app that those pages speak of.
type billingApp struct{ seen sync.Map }

func (a *billingApp) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	route := r.Method + " " + r.URL.Path
	a.seen.Store(route, true)
	a.seen.Store("token "+r.Header.Get("X-Preview-Token"), true)
	_, noSession := r.Cookie("session")
	body := `<p id="rate"></p><script>fetch('/api/rates').then(r => r.json()).then(r => rate.append('Rate ' + r.eur), () => rate.append('No rates today'))</script>
		<label>Company <input id="company"></label> <button onclick="companies.append(company.value)">Add</button> <p id="companies"></p>
		<div>We use cookies <button onclick="this.parentNode.remove()">Accept</button></div>`
	switch {
	case route == "GET /login":
		body = `<form method="post"><label>User <input name="user"></label>
			<label>Password <input name="password" type="password"></label><button>Sign in</button></form>`
	case route == "POST /login" && r.FormValue("user") == "ann" && r.FormValue("password") == "open-sesame":
		http.SetCookie(w, &http.Cookie{Name: "session", Value: "ann-signed-in"})
		body = `<a href="/logout">Sign out</a>`
	case route == "POST /api/customers" && noSession == nil:
		var customer struct{ Name string }
		_ = json.NewDecoder(r.Body).Decode(&customer)
		a.seen.Store("customer "+customer.Name, true)
		_, _ = fmt.Fprint(w, `{"data": {"id": 4711}}`)
		return
	case route == "GET /account/billing" && noSession == nil:
		body = `<h1>Customer 4711</h1>`
	}
	_, _ = fmt.Fprint(w, `<!doctype html><title>Billing</title><header>Billing</header>`+body)
}
