package bind_test

import (
	"testing"

	"github.com/goccy/go-yaml"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/meaning"
)

func fragmentOf(t *testing.T, actions string) (f meaning.Fragment) {
	t.Helper()
	encoded, err := yaml.YAMLToJSON([]byte("[" + actions + "]"))
	if err == nil {
		err = f.UnmarshalJSON(encoded)
	}
	if err != nil {
		t.Fatalf("%s: %v", actions, err)
	}
	return f
}

// strengths holds readings, each with stored forms that keep it and ones that are weaker.
var strengths = []struct {
	said         string
	kept, weaker []string
}{
	{
		`{expect: {quantifier: some, target: {noun: message, where: [{mood: success}]}}}`,
		[]string{`{expect: {quantifier: some, target: {role: alert, where: [{mood: success}]}, when: new}}`},
		[]string{`{expect: {quantifier: some, target: {role: alert}}}`, `{expect: {quantifier: some, target: {noun: message, where: [{mood: error}]}}}`},
	}, {
		`{expect: {quantifier: some, target: {word: product, called: Sencha}}}`,
		[]string{`{expect: {quantifier: some, target: {role: item, has: Sencha}}}`},
		[]string{`{expect: {that: [{match: contains, value: Sencha}]}}`, `{expect: {quantifier: some, target: {text: Sencha}}}`},
	}, {
		`{expect: {quantifier: some, target: {noun: dialog, where: [{part: title, match: is, value: Pay}]}}}`,
		[]string{`{expect: {quantifier: some, target: {role: dialog, beside: Pay}}}`},
		[]string{`{expect: {quantifier: some, target: {role: dialog, has: Pay}}}`, `{expect: {quantifier: some, target: {role: region, beside: Pay}}}`},
	}, {
		`{expect: {target: {called: Status, within: {noun: row, called: Ida}}, that: [{match: shows, value: Paid}]}}`,
		[]string{`{expect: {target: {column: Status, within: {role: row, has: Ida, under: Name}}, that: [{match: is, value: Paid}]}}`},
		[]string{
			`{expect: {target: {column: Status, within: {role: row, has: Ida}}, that: [{match: contains, value: Paid}]}}`,
			`{expect: {target: {column: Status, within: {role: row, mentions: Ida}}, that: [{match: is, value: Paid}]}}`,
			`{expect: {target: {column: Status}, that: [{match: is, value: Paid}]}}`,
			`{expect: {target: {column: Status, within: {role: row, has: Ida}}, that: [{match: is, value: Paid}], not: true}}`,
		},
	}, {
		`{expect: {target: {noun: dialog}, that: [{match: shows, value: Paid}]}}`,
		[]string{`{expect: {target: {role: dialog}, that: [{match: contains, value: Paid}]}}`},
		[]string{`{expect: {that: [{match: contains, value: Paid}]}}`},
	}, {
		`{expect: {target: {called: Code}, that: [{match: is, value: Ab, cased: true}]}}`, nil,
		[]string{`{expect: {target: {after: Code}, that: [{match: is, value: Ab}]}}`},
	}, {
		`{expect: {target: {called: Code}, that: [{match: contains, value: Ab}], not: true}}`,
		[]string{`{expect: {target: {after: Code}, that: [{not: true, match: contains, value: Ab}]}}`},
		[]string{`{expect: {target: {after: Code}, that: [{match: is, value: Ab}], not: true}}`},
	}, {
		`{expect: {quantifier: "no", target: {noun: button, called: Cancel}}}`,
		[]string{`{expect: {quantifier: "no", target: {role: control, called: Cancel}}}`, `{expect: {quantifier: "no", target: {called: Cancel}}}`},
		[]string{
			`{expect: {quantifier: "no", target: {role: link, called: Cancel}}}`,
			`{expect: {quantifier: "no", target: {noun: button, called: Cancel, within: {role: dialog}}}}`,
			`{expect: {quantifier: "no", target: {noun: button, called: Cancel, where: [{state: enabled}]}}}`,
			`{expect: {quantifier: "no", target: {noun: button, called: Cancel}, when: new}}`,
		},
	}, {
		`{expect: {quantifier: count, count: {match: equals, value: 2}, target: {noun: text, mentions: Paid}}}`, nil,
		[]string{
			`{expect: {quantifier: count, count: {match: equals, value: 2}, target: {text: Paid}}}`,
			`{expect: {quantifier: count, count: {match: at_least, value: 2}, target: {noun: text, mentions: Paid}}}`,
		},
	}, {
		`{expect: {target: {noun: table}, that: [{has: {quantifier: count, count: {match: equals, value: 3}, target: {noun: row}}}]}}`,
		[]string{`{expect: {quantifier: count, count: {match: equals, value: 3}, target: {role: item, within: {role: table}}}}`},
		[]string{`{expect: {quantifier: count, count: {match: equals, value: 3}, target: {role: item}}}`},
	}, {
		`{expect: {target: {noun: item}, list: {test: only, values: [Ann]}}}`,
		[]string{`{expect: {target: {role: item}, list: {test: equals, values: [Ann]}}}`},
		[]string{`{expect: {target: {role: item}, list: {test: only, values: [Ann], match: contains}}}`, `{expect: {target: {role: item}, list: {test: includes, values: [Ann]}}}`},
	}, {
		`{url: {match: is, value: /cart}}`, nil,
		[]string{`{go_to: {url: /cart}}`, `{url: {match: is, value: /cart, path_only: true}}`},
	}, {
		`{fill: {target: {called: Size}, value: "yes"}}, {click: {target: {called: OK}}}`,
		[]string{
			`{fill: {target: {label: Measure}, value: "yes"}}, {answer_dialog: {accept: true}}`,
			`{set_checked: {target: {name: Size}, checked: true}}, {click: {target: {name: Okay}}}`,
			`{set_expanded: {target: {name: Size}, expanded: true}}, {click: {target: {name: "yes"}}}, {title: {match: is, value: a}}, {click: {target: {name: OK}}}`,
		},
		[]string{
			`{fill: {target: {name: Size}, value: '"yes"'}}, {click: {target: {name: OK}}}`,
			`{set_checked: {target: {name: Size}, checked: false}}, {click: {target: {name: OK}}}`,
			`{fill: {target: {name: Size}, value: "yes"}}, {answer_dialog: {accept: false}}`,
			`{fill: {target: {name: Size}, value: "yes"}}`,
		},
	}, {
		`{if: {check: [{expect: {quantifier: some, target: {noun: dialog}}}], then: [{set_expanded: {target: {called: More}, expanded: true}}]}}`,
		[]string{`{if: {check: [{expect: {quantifier: some, target: {role: dialog}}}], then: [{click: {target: {name: More}}}]}}`},
		[]string{`{if: {check: [{expect: {quantifier: some, target: {role: dialog}}}]}}`},
	},
}

func TestKeeps(t *testing.T) {
	for _, c := range strengths {
		readings := []meaning.Fragment{{&meaning.Reload{}}, fragmentOf(t, c.said)}
		for want, forms := range map[bool][]string{true: append(c.kept, c.said), false: c.weaker} {
			for _, stored := range forms {
				if got := bind.Keeps(fragmentOf(t, stored), readings); got != want {
					t.Errorf("Keeps is %v\nstored %s\nsaid   %s", got, stored, c.said)
				}
			}
		}
	}
}
