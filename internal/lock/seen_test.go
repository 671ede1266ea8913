package lock_test

import (
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
)

func TestWhatAGestureHasSeenComesBackAsItWas(t *testing.T) {
	feature, all := newFeature(t), []lock.Scenario{scenario("One", "I save")}
	odd := rapid.OneOf(
		rapid.StringN(1, 12, -1), rapid.StringMatching(`[a-c :#,'"\\{}\[\]*&!|>%@?=\t\n-]{1,8}`),
		rapid.SampledFrom([]string{"null", "No", "1e3", "007", "~", "<<", "2031-01-02", "${1}", "POST /a ?b=*&c=", "/", "a\u2028b", "\ufeffa"}),
	)
	rapid.Check(t, func(t *rapid.T) {
		text := func() string { return odd.Draw(t, "text") }
		seen := &meaning.Seen{
			Was:   &meaning.Fingerprint{Tag: "a", Name: text(), Also: []string{text()}, ID: text(), Href: text(), Page: text(), Plain: true, Twins: 2},
			Among: []string{text(), text()}, Rest: text(), Does: []string{text()},
		}
		seen.Answers = map[string]int{text(): 201}
		seen.Seal()
		do := meaning.Fragment{click("Menu")[0], &meaning.If{Check: meaning.Fragment{&meaning.NoConsoleErrors{}}, Then: click("Save")}}
		do.Gestures()[1].Remembers().Seen = seen
		change := lock.Change{Entry: lock.NewEntry(all[0].Steps[0], event.FromModel, do, nil), Replace: true}
		must[bool](t)(onDisk.Save(lock.Web, feature, all, []lock.Change{change}, false))

		hit, _ := must[*lock.File](t)(lock.Open(feature)).Lookup(all[0], 0)
		if gestures := hit.Do.Gestures(); gestures[0].Remembers().Seen != nil || !reflect.DeepEqual(gestures[1].Remembers().Seen, seen) {
			t.Fatalf("it came back as %+v from\n%s", gestures[1].Remembers().Seen, must[[]byte](t)(os.ReadFile(feature+lock.Suffix)))
		}
	})
}

func TestSeenEditedByHand(t *testing.T) {
	feature, one := newFeature(t), scenario("One", "I save")
	open := func(seen string) (*lock.File, error) {
		text := "version: 1\nsteps:\n  - step: When I save\n    in: [One]\n    do:\n      - click: {target: {name: Save}}\n    seen:\n" + seen
		if err := os.WriteFile(feature+lock.Suffix, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return lock.Open(feature)
	}
	file := must[*lock.File](t)(open("      - gesture: 1 # the button\n        does:\n          - POST /notes title=*\n          - dialog\n"))
	hit, _ := file.Lookup(one, 0)
	if got, want := hit.Do.Gestures()[0].Remembers().Seen, (&meaning.Seen{Does: []string{"POST /notes title=*", "dialog"}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	for seen, want := range map[string]string{
		"      - gesture: 2\n":                  "no gesture 2",
		"      - does: [dialog]\n":              "no gesture 0",
		"      - {gesture: 1, did: [tab]}\n":    `unknown field "did"`,
		"      - {gesture: 1, does: dialog}\n":  "does",
		"      - {gesture: 1, was: {nam: a}}\n": `unknown field "nam"`,
	} {
		if _, err := open(seen); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), ".lock:3: seen") {
			t.Errorf("%s: the error is %v, want %q with the entry's line", seen, err, want)
		}
	}
}

func TestAnUpgradeTakesTheValuesOfRequestsOut(t *testing.T) {
	feature, all := newFeature(t), []lock.Scenario{scenario("One", "I save")}
	const old = `version: 1
steps:
  - step: When I save
    in: [One]
    do:
      - click: {target: {name: Save}}
    seen:
      - gesture: 1
        was: {tag: a, page: /people/ada@example.com, href: "/pay?key=pk-live-canary"}
        does: ["POST /people/ada@example.com/pay ?key=pk-live-canary&card=4242 4242 4242 4242&pin=4821&to=ada@example.com"]
`
	if err := os.WriteFile(feature+lock.Suffix, []byte(old), 0o600); err != nil {
		t.Fatal(err)
	}
	must[bool](t)(onDisk.Save(lock.Web, feature, all, nil, false))
	saved := string(must[[]byte](t)(os.ReadFile(feature + lock.Suffix)))
	if regexp.MustCompile(`ada|canary|4242|4821`).MatchString(saved) || !regexp.MustCompile(`POST /people/~\w+/pay \?key=~\w+&card=\*&pin=\*&to=~`).MatchString(saved) {
		t.Errorf("the file is\n%s", saved)
	}
}
