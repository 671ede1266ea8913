package lock_test

import (
	"os"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/lock"
)

func version1(t *testing.T, action string) string {
	path := newFeature(t)
	text := "version: 1\nsteps:\n  - step: When I look\n    by: hand\n    in: [A]\n    do:\n      - " + action + "\n"
	if err := os.WriteFile(path+lock.Suffix, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestEachCheckOfVersion1BecomesAClaim(t *testing.T) {
	const x = "target: {name: X}"
	for _, pair := range [][2]string{
		{"visible: {" + x + "}", "expect: {quantifier: some, " + x + "}"},
		{"visible: {" + x + ", known: true, not: true}", `expect: {quantifier: "no", ` + x + ", known: true}"},
		{"text: {match: contains, value: Hi, not: true}", "expect: {that: [{match: contains, value: Hi}], not: true}"},
		{"text: {" + x + ", match: is, value: 4, among: now}", "expect: {" + x + `, that: [{match: is, value: "4"}], when: now}`},
		{"text: {match: contains, value: Hi, among: raised, mood: error}",
			"expect: {quantifier: some, target: {noun: message, where: [{mood: error}, {match: contains, value: Hi}]}, when: new}"},
		{"text: {" + x + ", match: contains, value: Hi, mood: neutral}",
			"expect: {quantifier: some, target: {noun: message, where: [{match: contains, value: Hi}], within: {name: X}}}"},
		{"text: {match: contains, value: Hi, among: messages, mood: error, not: true}",
			`expect: {quantifier: "no", target: {noun: message, where: [{match: contains, value: Hi}]}}`},
		{"text: {match: contains, value: Hi, mood: error, not: true}", "expect: {that: [{match: contains, value: Hi}], not: true}"},
		{"value: {" + x + ", match: is, value: ''}", "expect: {" + x + ", that: [{part: value, match: is}]}"},
		{"state: {" + x + ", is: enabled, not: true}", "expect: {" + x + ", that: [{state: enabled}], not: true}"},
		{"attribute: {" + x + ", name: href, match: ends, value: /a}", "expect: {" + x + ", that: [{attribute: href, match: ends, value: /a}]}"},
		{"number: {" + x + ", is: less_than, number: 2.5}", "expect: {" + x + `, that: [{match: less_than, value: "2.5"}]}`},
		{"count: {" + x + ", is: exactly, number: 3}", `expect: {quantifier: count, count: {match: equals, value: "3"}, ` + x + "}"},
		{"list: {" + x + ", test: only, values: [a, b]}", "expect: {" + x + ", list: {test: only, values: [a, b]}}"},
		{"list: {" + x + ", test: all, values: [a], match: contains}", "expect: {quantifier: every, " + x + ", that: [{match: contains, value: a}]}"},
		{"table: {" + x + ", rows: [[Town], [York]], exactly: true}",
			"expect: {target: {noun: row, within: {name: X}}, list: {test: equals, columns: [Town], rows: [[York]]}}"},
		{"each_row: {do: [{if: {check: [{visible: {" + x + "}}], else: [{state: {" + x + ", is: empty}}]}}]}",
			"each_row: {do: [{if: {check: [{expect: {quantifier: some, " + x + "}}], else: [{expect: {" + x + ", that: [{state: empty}]}}]}}]}"},
	} {
		path, all := version1(t, pair[0]), []lock.Scenario{scenario("A", "I look")}
		got := save(t, path, all, true)
		if !strings.Contains(got, "version: 2\n") || !strings.Contains(got, "by: hand\n    do:\n      - "+pair[1]+" #~") {
			t.Errorf("%s\nis not %s in\n%s", pair[0], pair[1], got)
		}
		if must[bool](t)(onDisk.Save(lock.Web, path, all, nil, true)) {
			t.Errorf("%s was upgraded twice", pair[0])
		}
	}
}

func TestABrokenCheckOfVersion1IsRefusedInItsOwnWords(t *testing.T) {
	for action, want := range map[string]string{
		"text: {match: is, value: a, amongst: now}":       `text: unknown field "amongst"`,
		"text: {match: is, value: a, among: all}":         `text: "among" is "all"`,
		"text: {value: a}":                                `text: "match" is missing`,
		"value: {match: is, value: a}":                    `value: "target" is missing`,
		"attribute: {target: {name: X}, match: is}":       `attribute: "name" is missing`,
		"visible: {target: {nth: 1}}":                     "visible: a target has no role, name or text",
		"count: {target: {name: X}, is: exactly}":         `count: "number" is missing`,
		"list: {target: {name: X}, test: all}":            `list: "values" is missing`,
		"table: {target: {name: X}, rows: [[Town]]}":      `table: "rows" needs a header`,
		"table: {target: {name: X}, rows: [[a], [b, c]]}": `table: each of "rows" needs one cell`,
		"if: {check: [{state: {target: {name: X}}}]}":     `if: state: "is" is missing`,
	} {
		if _, err := lock.Open(version1(t, action)); err == nil || !strings.Contains(err.Error(), ".lock:3: "+want) {
			t.Errorf("%s: the error is %v, want %s", action, err, want)
		}
	}
}
