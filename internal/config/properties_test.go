package config_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/config"
)

func pieces(random *rand.Rand, pool []string, most int) string {
	var text strings.Builder
	for range random.IntN(most + 1) {
		text.WriteString(pool[random.IntN(len(pool))])
	}
	return text.String()
}

func TestAQuotedValueComesBackAsItWasWritten(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pool := []string{"a", " ", "#", ": ", "'", `"`, `\`, "${A}", "007", "1.50", "true", "null", "~", "*", "&", "!", "[", "}", ",", "- ", "é", "“", "”", "\t", "@", "|", "\u00a0"}
	for range 300 {
		text, want := "variables:\n", map[string]string{}
		for i := range 3 {
			name, value := fmt.Sprint("V", i), pieces(random, pool, 5)
			text, want[name] = text+"  "+name+": '"+strings.ReplaceAll(value, "'", "''")+"'\n", value
		}
		if got, err := load(t, text); err != nil || !maps.Equal(got.Variables, want) {
			t.Fatalf("%s\ngot %q, %v", text, got.Variables, err)
		}
	}
}

func TestAnyTextIsReadOrRefusedAtOneOfItsLines(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pool := []string{
		"steps:", "stubs:", "variables:", "json: ", "url: ", "phrase: ", "timeout: ", "app: ", "\n", "\n", "\n  ", "\n    ", "\n  - ", " ", "- ", "a", "1", "a: ",
		"[", "]", "{", "}", ",", `"`, "'", "&x ", "*x", "!", "!!str ", "|", ">", "? ", "<<: ", "#", "---", "...", "\t", "~", "%",
	}
	starts := []string{"", "variables:\n  ", "stubs:\n  - url: a\n    json: "}
	for i := range 3000 {
		text := starts[i%len(starts)] + pieces(random, pool, 8)
		_, err := load(t, text)
		if bad, ok := errors.AsType[*config.Error](err); err != nil && (!ok || bad.Line < 1 || bad.Line > strings.Count(text, "\n")+2 || bad.Remedy == "") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestAMisspeltKeyIsNeverPassedOver(t *testing.T) {
	const text = "base_url: a\napp:\n  start: b\nlogins:\n  LOGIN:\n    storage_state: c\nhooks:\n  after_run:\n    - request:\n        url: d\n"
	random := rand.New(rand.NewPCG(5, 6))
	for i, line := range strings.Split(strings.TrimSpace(text), "\n") {
		key, _, _ := strings.Cut(strings.TrimLeft(line, " -"), ":")
		if key == "LOGIN" {
			continue
		}
		for range 10 {
			at := random.IntN(len(key))
			_, err := load(t, strings.Replace(text, line, strings.Replace(line, key, key[:at]+"z"+key[at+random.IntN(2):], 1), 1))
			if bad, ok := errors.AsType[*config.Error](err); !ok || bad.Line != i+1 || !strings.Contains(bad.Remedy, fmt.Sprintf("nearest is %q", key)) {
				t.Errorf("%s: got %v", key, err)
			}
		}
	}
}
