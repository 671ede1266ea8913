package replay

import "testing"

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
