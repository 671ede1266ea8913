package meaning_test

import (
	"encoding/json"
	"flag"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/meaning"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func TestEveryKindSurvivesEncodingAndSaysWhatItDoes(t *testing.T) {
	for _, kind := range meaning.Kinds {
		encoded, err := json.Marshal(meaning.Fragment{kind.New()})
		if err != nil {
			t.Fatal(err)
		}
		var back meaning.Fragment
		if err := json.Unmarshal(encoded, &back); err != nil || meaning.NameOf(back[0]) != kind.Name || back[0].String() == "" {
			t.Errorf("%s came back as %v, %v", kind.Name, back, err)
		}
	}
}

func TestAFragmentThatCouldPassForNothingIsRefused(t *testing.T) {
	for fragment, want := range map[string]string{
		`[]`:                                  "there is no action",
		`[{"evaluate": {}}]`:                  `there is no action "evaluate"`,
		`[{"back": {}, "reload": {}}]`:        "holds 2 actions",
		`[{"click": {}}]`:                     `click: "target" is missing`,
		`[{"click": {"target": {"nth": 1}}}]`: "has no role, name or text",
		`[{"click": {"target": {"name": "a"}, "force": true}}]`:                                `unknown field "force"`,
		`[{"expect": {"that": [{"value": "a"}]}}]`:                                             `"match" is missing`,
		`[{"expect": {"that": [{"match": "contains", "value": " "}]}}]`:                        "the expected text is empty",
		`[{"expect": {"that": [{"match": "like", "value": "a"}]}}]`:                            "must be one of",
		`[{"expect": {"that": [{"match": "pattern", "value": "("}]}}]`:                         "not a regular expression",
		`[{"expect": {"target": {"role": "item"}}}]`:                                           "the check would test nothing",
		`[{"expect": {"target": {"role": "item"}, "list": {"test": "only"}}}]`:                 `it needs "values"`,
		`[{"expect": {"target": {"noun": "row"}, "list": {"test": "only", "rows": [["a"]]}}}]`: `one cell for each of "columns"`,
		`[{"response": {}}]`:                     `it needs "url"`,
		`[{"if": {"check": [{"back": {}}]}}]`:    "checks only",
		`[{"each_row": {"do": [{"fill": {}}]}}]`: `fill: "target" is missing`,
	} {
		var f meaning.Fragment
		err := json.Unmarshal([]byte(fragment), &f)
		if err == nil {
			err = f.Validate()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", fragment, err, want)
		}
	}
}

func TestOnlyVariablesAndRandomValuesAreReferencesInAFeature(t *testing.T) {
	value := meaning.Written("${USER} ${random.email} ${1} ${a b} $${USER}")
	got := value.Expand(func(name string) string { return "<" + name + " ${X}>" })
	if want := "<USER ${X}> <random.email ${X}> ${1} ${a b} ${USER}"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALiteralStaysText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[${}A1 ]{0,12}`).Draw(t, "text")
		if got := meaning.Literal(text).Expand(func(string) string { return "EXPANDED" }); got != text {
			t.Fatalf("got %q", got)
		}
	})
}

func TestRewriteCopiesAndLeavesNestedFragmentsOnRequest(t *testing.T) {
	fill := &meaning.Fill{Target: &meaning.Query{Name: "a", Within: &meaning.Query{Has: "b"}}, Value: "c"}
	upper := func(v meaning.Value) meaning.Value { return meaning.Value(strings.ToUpper(string(v))) }
	if got, want := meaning.Rewrite(fill, upper).String(), `fill element "A" in element for "B" with "C"`; got != want || fill.Value != "c" {
		t.Errorf("got %q, want %q, and the original as it was", got, want)
	}
	if got := meaning.RewriteOwn(&meaning.EachRow{Do: meaning.Fragment{fill}}, upper).Do[0].String(); got != fill.String() {
		t.Errorf("the nested fragment became %q", got)
	}
}
