package playwright

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/picture"
)

// StepTitle is the title of a step's test.step.
func StepTitle(step export.Step) string { return step.Keyword + " " + step.Text }

// TestTitles returns the title of each scenario's test. Playwright refuses two of one title.
func TestTitles(f export.Feature) []string {
	var titles []string
	for _, s := range f.Scenarios {
		name := cmp.Or(s.Result.Name, "Scenario")
		title := name
		for n := 2; slices.Contains(titles, title); n++ {
			title = fmt.Sprintf("%s (%d)", name, n)
		}
		titles = append(titles, title)
	}
	return titles
}

// steps returns the code of each step.
func (w *writer) steps(steps []export.Step) [][]string {
	var last *meaning.Action
	for _, step := range steps {
		for _, unit := range step.Units {
			last = w.foresee(unit.Do, last)
		}
	}
	w.foreseeNews(steps)
	var all [][]string
	for _, step := range steps {
		body := w.turnToCleanUp(step)
		for _, unit := range step.Units {
			body = append(body, w.unit(unit)...)
		}
		all = append(all, block("await test.step("+literal(StepTitle(step))+", async () => {", body, "});"))
	}
	return all
}

var (
	stringLiteral = regexp.MustCompile(`'(\\.|[^'\\])*'`)
	usedName      = regexp.MustCompile(`[^.\w](page|ui|env|expect|pick|plainDays|projectFile|proxyAt|logins|axe)\b`)
)

// used returns those of some names that code refers to.
func used(lines []string, names ...string) []string {
	found := map[string]bool{}
	for _, line := range lines {
		// A template may hold a lone quote, so its line is taken whole.
		if !strings.Contains(line, "`") {
			line = stringLiteral.ReplaceAllString(line, "")
		}
		for _, match := range usedName.FindAllStringSubmatch(" "+line, -1) {
			found[match[1]] = true
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return !found[name] })
}

func callback(head string, body []string) []string {
	fixtures := strings.Join(used(body, "page", "ui"), ", ")
	return block(head+"async ("+when(fixtures != "", "{ "+fixtures+" }")+") => {", body, "});")
}

// test is one scenario's code.
type test struct {
	title  string
	tags   []string
	stubs  []string
	steps  [][]string
	source []export.Step
}

func (t test) lines(skip int) []string {
	cleanUp := len(t.source)
	for cleanUp > 0 && t.source[cleanUp-1].CleansUp {
		cleanUp--
	}
	body := slices.Concat(t.steps[skip:cleanUp]...)
	if skip == 0 {
		body = append(t.stubs, body...)
	}
	if cleanUp < len(t.steps) {
		body = append(block("try {", body, "} finally {"), append(indented(slices.Concat(t.steps[cleanUp:]...)), "}")...)
	}
	var tags []string
	for _, tag := range t.tags {
		tags = append(tags, literal(tag))
	}
	return callback("test("+literal(t.title)+", "+when(len(tags) > 0, object("tag", array(tags))+", "), body)
}

// movesOn finds the code that gives page another value, which would not outlast a beforeEach.
var movesOn = regexp.MustCompile(`page\]? = await`)

// sharedSteps counts the Background steps that come to the same code in every test.
func sharedSteps(tests []test) int {
	n := 0
	for ; n < len(tests[0].steps); n++ {
		for _, t := range tests {
			if n >= len(t.steps) || !t.source[n].Background || t.source[len(t.source)-1].CleansUp || !slices.Equal(t.steps[n], tests[0].steps[n]) ||
				!slices.Equal(t.stubs, tests[0].stubs) || movesOn.MatchString(strings.Join(t.steps[n], "")) {
				return n
			}
		}
	}
	return n
}

func (e *exporter) spec(f export.Feature) []byte {
	var tests []test
	serial := false
	for i, title := range TestTitles(f) {
		s, w := f.Scenarios[i], e.writer(filepath.Dir(f.Path))
		w.album = filepath.ToSlash(picture.Folder(f.Path, s.Key))
		tests = append(tests, test{title, s.Result.Tags, append(awaitQuiet(s), w.fragment(s.Stubs)...), w.steps(s.Steps), s.Steps})
		maps.Copy(e.logins, w.logins)
		serial = serial || s.RunsAlone
	}
	e.serial = e.serial || serial
	var parts [][]string
	shared := sharedSteps(tests)
	if shared > 0 {
		parts = append(parts, callback("test.beforeEach(", slices.Concat(tests[0].stubs, slices.Concat(tests[0].steps[:shared]...))))
	}
	for _, t := range tests {
		parts = append(parts, t.lines(shared))
	}
	var body []string
	for i, part := range parts {
		if i > 0 {
			body = append(body, "")
		}
		body = append(body, part...)
	}
	return module(filepath.ToSlash(f.Path), block("test.describe("+literal(cmp.Or(f.Name, f.Path))+", () => {", body, "});"))
}

// module puts a note of its source and the imports before some code.
func module(source string, body []string, types ...string) []byte {
	names := append(used(body, "env", "expect", "pick", "plainDays", "projectFile"), "test")
	head := []string{"// Exported by rote from " + escape(source, 0) + ".", "", "import { " + strings.Join(append(names, types...), ", ") + " } from './rote';"}
	if len(used(body, "axe")) > 0 {
		head = slices.Insert(head, 2, "import axe from 'axe-core';")
	}
	if len(used(body, "logins")) > 0 && len(types) == 0 {
		head = append(head, "import { logins } from './logins';")
	}
	return []byte(strings.Join(slices.Concat(head, []string{""}, body), "\n") + "\n")
}
