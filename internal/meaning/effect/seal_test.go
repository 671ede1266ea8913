package effect_test

import (
	"flag"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/meaning/effect"
)

func TestSealingLeavesNoValueAndIsDoneOnce(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	private := rapid.OneOf(rapid.StringMatching(`[q-z]{4,9}@[q-z]{4,9}\.com`), rapid.StringMatching(`[q-z]{2}_[Q-Zq-z]{4}[0-9]{4}[q-z]{6}`), rapid.StringMatching(`[0-9]{5,16}`))
	rapid.Check(t, func(t *rapid.T) {
		value, word := private.Draw(t, "value"), rapid.StringMatching(`[q-z]{5,9}( [q-z]{3})?`).Draw(t, "word")
		name := rapid.SampledFrom([]string{"a", "?to", "card", "user[pin]", "list[0].key"}).Draw(t, "name")
		for text, seal := range map[string]func(string) string{
			"POST /people/" + value + "/mail " + name + "=" + value + "&b=" + word + "&" + value + "=on": effect.Seal,
			"go /people/" + value: effect.Seal,
			"mailto:" + value:     effect.SealLink,
			"/people/" + value + "?" + name + "=" + value + "&token=" + word: effect.SealLink,
		} {
			if got := seal(text); strings.Contains(got, value) || strings.Contains(got, word) || seal(got) != got {
				t.Fatalf("%s is sealed as %s, and then as %s", text, got, seal(got))
			}
		}
	})
}

func TestSealedWritesStillDiffer(t *testing.T) {
	for one, other := range map[string]string{
		"POST /a state=approved": "POST /a state=rejected",
		"POST /a qty=1":          "POST /a qty=2",
		"POST /a amount=120.50":  "POST /a amount=220.50",
		"POST /a pin=true":       "POST /a pin=false",
		"POST /a pin=on":         "POST /a pin=off",
		"POST /a to=a@b.test":    "POST /a to=c@b.test",
		"PUT /u/a@b.test":        "PUT /u/c@b.test",
		"POST /notes/*/archive":  "POST /notes/*/delete",
	} {
		if effect.Seal(one) == effect.Seal(other) {
			t.Errorf("%s and %s are both %s", one, other, effect.Seal(one))
		}
	}
}

func TestAValueUnderATellingNameGetsNoDigest(t *testing.T) {
	const want = "POST /pay apiKey=*&card=*&cvc=*&pin=*"
	if got := effect.Seal("POST /pay apiKey=letmein&card=4242 4242 4242 4242&cvc=123&pin=4821"); got != want {
		t.Errorf("got %s", got)
	}
}
