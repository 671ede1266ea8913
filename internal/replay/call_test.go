package replay

import (
	"slices"
	"testing"

	"github.com/rote-dev/rote/internal/meaning"
)

func TestAPathLeadsToAValue(t *testing.T) {
	const result = ` {
		"data": {"items": [{"id": 7}, {"id": "b\"é"}], "0": "zero"},
		"big": 12345678901234567890, "price": 1.50, "ok": false, "none": null, "quoted": "{\"id\": 1}", "twice": 1, "twice": 2,
		"a*": "star", "ab": "plain", "#": "hash", "@this": "at", "a|b": "bar", "a\\b": "slash", "first name": "Ada"
	} `
	for path, want := range map[string]string{
		"data.items.0.id": "7", "$.data.items[1].id": `b"é`, "data.0": "zero", "data.items.0": `{"id":7}`,
		"big": "12345678901234567890", "price": "1.50", "ok": "false", "twice": "2",
		"a*": "star", "#": "hash", "@this": "at", "a|b": "bar", `a\b`: "slash", "first name": "Ada",
	} {
		if got, found := pick(result, path); !found || got != want {
			t.Errorf("%s leads to %q, %t; want %q", path, got, found, want)
		}
	}
	for _, path := range []string{
		"none", "missing", "data.items.2", "data.items.-1", "big.0", "quoted.id",
		"d*", "o?", "data.items.#", "data.items.#(id=7)", "data.@keys", "data|items", "{ok}", "!true",
	} {
		if got, found := pick(result, path); found {
			t.Errorf("%s leads to %q, want nothing", path, got)
		}
	}
}

func TestADotIsTheWholeResult(t *testing.T) {
	for result, want := range map[string]string{" order 7\n": "order 7", `"a text"`: "a text", "7\n": "7", "true\n": "true", "[1, 2]\n": "[1,2]", `{"id": 7`: `{"id": 7`} {
		if got, found := pick(result, "."); !found || got != want {
			t.Errorf("%q gives %q, %t; want %q", result, got, found, want)
		}
		if got, found := pick(result, "id"); found {
			t.Errorf("%q has the id %q", result, got)
		}
	}
}

func TestAValueIsEscapedForItsPlaceInARequest(t *testing.T) {
	p := playerWith(map[string]string{"API": "https://api.example/v1", "NAME": `A "&" B/C`, "WORD": "pear-Canary"})
	fills := &template{player: p}
	request := fills.request(&meaning.Call{URL: "${API}/teas/${NAME}", JSON: `{"name":"${NAME}","password":"${WORD}"}`})
	must(t, fills.err)
	if want := "https://api.example/v1/teas/A%20%22%26%22%20B%2FC"; request.URL != want {
		t.Errorf("the address is %s, want %s", request.URL, want)
	}
	if name, _ := pick(request.Body, "name"); name != `A "&" B/C` {
		t.Errorf("the body is %s", request.Body)
	}
	if !slices.Equal(fills.secrets, []string{"pear-Canary"}) {
		t.Errorf("the secrets are %q", fills.secrets)
	}
}

func TestAResultIsRememberedAndItsTokenHidden(t *testing.T) {
	p := playerWith(nil)
	const result = `{"id": 7, "session": {"token": "abc-Canary-123"}, "note": ""}`
	must(t, p.keepResults(map[string]string{"order": "id", "pass": "session.token"}, result))
	if text, _ := p.Expand("${order} ${pass}"); text != "7 abc-Canary-123" || p.Secrets.Redact(text) != "7 ***" {
		t.Errorf("got %q, shown as %q", text, p.Secrets.Redact(text))
	}
	wantStop(t, p.keepResults(map[string]string{"note": "note"}, result), Unclear, `nothing at "note"`)
}
