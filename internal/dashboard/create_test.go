package dashboard

import (
	"os"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/model/modeltest"
	"github.com/rote-dev/rote/internal/settings"
)

func TestGherkinIsSavedOnceTheLoaderTakesIt(t *testing.T) {
	b := serve(t, Options{}, map[string]string{"features/cart.feature": cart})
	create := func(name, text string, status int, part string) {
		t.Helper()
		b.want("POST /api/tests/create", encode(object{"name": name, "text": text}), status, part)
	}
	create("Größe & mehr", "\ufeffGiven I open \"/\"\r\nThen I see \"Tea\"\r\n", 201, `"größe-mehr.feature"`)
	if got := read("features/größe-mehr.feature"); got != "Feature: Größe & mehr\n\n  Scenario: Größe & mehr\n    Given I open \"/\"\n    Then I see \"Tea\"\n" {
		t.Errorf("it wrote %q", got)
	}
	create("Cart.feature", `Given I open "/other"`, 409, "there already")
	create("bad", "Feature: Bad\n  Scenario: No steps", 400, "bad.feature:2")
	create("bad", " \n", 400, "no text")
	create("?!", cart, 400, "a letter or a digit")
	create("bad", "Buy a tea.", 400, "needs a model")
	create("bad", "Sign in first.\nThen I see \"Tea\"", 400, "needs a model")
	if read("features/cart.feature") != cart || len(must(os.ReadDir("features"))) != 2 {
		t.Error("a refused request has written something")
	}
}

func TestWhatAModelWritesIsCheckedBeforeItIsSaved(t *testing.T) {
	const start, mine = "Feature: F\n Scenario: S\n  Given I open \"/\"\n", `When I type "${PASSWORD_1}" into the Password field` + "\n"
	good := start + mine + "Then I see '" + markup + "'"
	for complaint, bad := range map[string]string{
		"no steps":       "Feature: F\n Scenario: S",
		"checks nothing": start + mine,
		"missing":        start + `Then I see "Tea"`,
		"no such script": start + mine + "Then this script passes\n\"\"\"\nprocess.exit()\n\"\"\"",
		"does not name":  start + mine + `Then I see "${API_KEY}"`,
	} {
		t.Run(complaint, func(t *testing.T) {
			model := modeltest.Start(t, func(r modeltest.Request) modeltest.Reply {
				if r.Turn == 1 || strings.Contains(r.Prompt, "Stubborn") {
					return modeltest.Tool("save_feature", object{"gherkin": bad})
				}
				return modeltest.Tool("save_feature", object{"gherkin": good})
			})
			b := serve(t, Options{Run: settings.Options{Model: settings.ModelOptions{Name: modeltest.Name, URL: model.URL}}}, nil)
			text := "Open the shop.\nWhen I type \"oolong-time\" into the Password field\nIt should greet me. The other user is:\n| Name | Password |\n| Ada | oolong-hour |"
			b.want("POST /api/tests/create", encode(object{"name": "Stubborn", "text": text}), 502, complaint, "Nothing was saved")
			b.want("POST /api/tests/create", encode(object{"name": "Mixed", "text": text}), 201, `"mode":"hybrid"`, `"modelCalls":2`)
			if got := read("features/mixed.feature"); got != strings.Replace(good, "${PASSWORD_1}", "oolong-time", 1)+"\n" || len(must(os.ReadDir("features"))) != 1 {
				t.Errorf("it wrote %q", got)
			}
			for _, request := range model.Requests() {
				if strings.Contains(string(request.Body), "oolong-") {
					t.Error("the model was told a password")
				}
			}
			if page := b.want("GET /tests/mixed.feature", "", 200, "&lt;script&gt;").body; strings.Contains(page, "<script>") || strings.Contains(page, "oolong-time") {
				t.Error("the page has the model's markup, or the password")
			}
		})
	}
}

func TestADescriptionThatHoldsASecretGoesToNoModel(t *testing.T) {
	model := modeltest.Start(t, func(modeltest.Request) modeltest.Reply { return modeltest.Done() })
	b := serve(t, Options{Run: settings.Options{Model: settings.ModelOptions{Name: modeltest.Name, URL: model.URL}}}, map[string]string{".env": "API_TOKEN=oolong-time"})
	b.want("POST /api/tests/create", encode(object{"name": "Paste", "text": "Paste oolong-time, and expect a greeting", "mode": "description"}), 400, "${NAME}")
	if len(model.Requests()) > 0 {
		t.Error("the model was called")
	}
}

func TestANewPlanLoadsAndReplacesNothing(t *testing.T) {
	b := serve(t, Options{}, map[string]string{"features/a b/cart.feature": "@smoke\n" + cart})
	plan := object{"name": "Night: #1", "description": "a\n- \"b\" \\ \x01 é", "tags": "@smoke", "tests": []string{"a b/cart.feature"}}
	b.want("POST /api/plans/create", encode(plan), 201, "plans/night-1.plan.yaml")
	got := must(config.LoadPlan("", "plans/night-1.plan.yaml"))
	if got.Name != plan["name"] || got.Description != plan["description"] || got.Tests[0].Path != "features/a b/cart.feature" || got.Tests[0].Tags != "@smoke" {
		t.Errorf("it reads back as %+v", got)
	}
	b.want("POST /api/plans/create", encode(plan), 409)
	b.want("POST /api/plans/create", `{"name": "p"}`, 400, "no tests")
	b.want("POST /api/plans/create", `{"name": "p", "tests": ["a b"], "tags": "@none"}`, 400, "@none")
	b.want("POST /api/plans/create", `{"name": "p", "tests": ["a b"], "baseUrl": "http://me:pw@localhost"}`, 400, "password")
	b.want("GET /api/plans", "", 200, `{"plans":[{"description":"a`, `"valid":true}]}`)
	b.want("GET /plans/night-1", "", 200, "2 steps to compile", `href="/tests/a%20b/cart.feature"`)
}
