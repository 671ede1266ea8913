package dashboard

import (
	"strings"
	"testing"
)

func TestMessagesNameControlsAndNotFlags(t *testing.T) {
	for message, want := range map[string]string{
		"The lock file has no entry for this step, and --frozen compiles nothing.": "The lock file has no entry for this step, and Replay compiles nothing.",
		"running once without --frozen, and committing a.lock":                     "choosing Run once instead of Replay, and committing a.lock",
		"`rote run a.feature` once without --frozen":                               "choosing Run once instead of Replay",
		"starting the app, or checking --base-url":                                 "starting the app, or checking the Base URL field",
		"passing --base-url":                                                "filling in the Base URL field",
		"Name it, as in --app-id com.example.shop":                          "Name it in the App ID field, as in com.example.shop",
		"Add --target maestro":                                              "Choose maestro in the Target list",
		"a longer --timeout, or fewer --workers on a busy machine":          "a longer timeout in rote.yaml, or fewer workers in rote.yaml on a busy machine",
		"Or let a model work it out: --model openai":                        "Or let a model work it out: `model: openai` in rote.yaml",
		"Add --model openai, or set model in rote.yaml":                     "Add `model: openai` to rote.yaml, and restart the dashboard",
		"--allow-origin https://pay.test, if the step is meant to go there": "adding https://pay.test to allow_origins in rote.yaml, if the step is meant to go there",
		"Run with --recompile.":                                             "Run with `rote run --recompile` in a terminal.",
	} {
		if got := namingControls(message); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	for _, message := range []string{`The page does not show "use --frozen".`, "a--frozen", "as with: npx playwright open --timeout 1", `an open " quote --`} {
		if got := namingControls(message); got != message {
			t.Errorf("%q has become %q", message, got)
		}
	}
}

func TestTheDrawerNamesTheControlThatARunLacks(t *testing.T) {
	b := serve(t, Options{}, map[string]string{"features/cart.feature": cart})
	for request, want := range map[string]string{
		`{"featurePath": "cart.feature"}`:               "Say where the app is in the Base URL field",
		`{"featurePath": "cart.feature", "appId": "a"}`: "Choose maestro in the Target list",
	} {
		events, _ := b.runToEnd("POST /api/runs/hybrid", request)
		if page := b.want("GET /jobs/"+events[0].JobID, "", 200, want).body; strings.Contains(page, "--") {
			t.Errorf("a flag is left in %s", page)
		}
	}
	if page := b.want("GET /", "", 200).body; strings.Contains(page, "--") {
		t.Errorf("a flag is left in %s", page)
	}
}
