package pack_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/rote-dev/rote/internal/importer/pack"
	"github.com/rote-dev/rote/internal/suite"
)

// project makes a working folder of pairs of a path and its content.
func project(t *testing.T, files ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for pair := range slices.Chunk(files, 2) {
		if err := errors.Join(os.MkdirAll(filepath.Dir(pair[0]), 0o755), os.WriteFile(pair[0], []byte(pair[1]), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
}

func load(t *testing.T, path string) *pack.Pack {
	t.Helper()
	p, err := pack.Load("", path)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

const code = "await page.waitForLoadState('networkidle');\nawait page.click('#cart');"

// The ids are those that ai-driven-playwright gives, or that Node's JSON.stringify and MD5 do.
func TestScriptsAreFoundUnderEveryID(t *testing.T) {
	const (
		cart    = `"sub_prompt": "Open the cart"`
		menu    = `"sub_prompt": "Menu > Città & \"più\"", "timeout": "500"`
		shows   = "a <b> shows"
		globals = `"global_expect": "a <b> shows", "global_expectations": ["other"]`
	)
	for _, c := range []struct {
		step, execution, id string
		madeFor             []string
	}{
		{cart + `, "timeout": "3000"`, "", "726d3bac", nil},
		{cart + `, "timeout": "3000"`, "", "28b2dfed", nil},
		{cart + `, "timeout": 3000, "expectations": []`, "", "6f4bd607", nil},
		{cart + `, "timeout": 3e3`, "", "6f4bd607", nil},
		{cart, "", "24bf7400", nil},
		{cart + `, "timeout": 0`, "", "24bf7400", nil},
		{cart + `, "timeout": "", "expectations": "It opens"`, "", "24bf7400", nil},
		{cart, globals, "24bf7400", nil},
		{menu + `, "expectations": ["a <b> shows"]`, "", "aff09a27", nil},
		{menu + `, "expectations": ["a <b> shows"]`, "", "38589074", []string{shows}},
		{menu + `, "expectations": "[\"a <b> shows\"]"`, globals, "38589074", []string{shows}},
		{menu, globals, "38589074", []string{shows}},
		{menu, `"global_expectations": ["a <b> shows"]`, "38589074", []string{shows}},
		{`"sub_prompt": "a\u2028b \\u2028\t "`, "", "cf8c559e", nil},
	} {
		project(t, "p/steps.json", `{"steps": [{`+c.step+`}]}`, "p/settings.json", `{"execution": {`+c.execution+`}}`, "p/generated/step-"+c.id+".js", code)
		step := load(t, "p").Steps[0]
		want := &pack.Script{Path: filepath.Join("p", "generated", "step-"+c.id+".js"), Code: "\nawait page.click('#cart');", MadeFor: c.madeFor}
		if step.ID != c.id || !reflect.DeepEqual(step.Script, want) {
			t.Errorf("%s with %s has the id %s and the script %+v, want %+v", c.step, c.execution, step.ID, step.Script, want)
		}
	}
}

func TestScriptsThatAreNotUsed(t *testing.T) {
	project(t, "steps.json", `{"steps": [{"id": "726d3bac", "sub_prompt": "Empty the cart"}, {"sub_prompt": "Open the cart"}]}`,
		"generated/aidriven/step-726d3bac.js", code, "generated/aidriven/step-24bf7400.js", "await page.waitForLoadState(\"networkidle\")\n\n")
	p := load(t, "steps.json")
	if p.Steps[0].Script != nil {
		t.Error("an edited prompt got the script of its stored id")
	}
	if p.Steps[1].ID != "726d3bac" || len(p.Warnings) != 1 || !strings.Contains(p.Warnings[0], "step-24bf7400.js does nothing") {
		t.Errorf("an empty script gave the id %s and the warnings %q", p.Steps[1].ID, p.Warnings)
	}
}

const (
	settings = `{
  "execution": {"entrypoint_url": "https://shop.test/login", "headless": false, "steps_file": "città.json",
    "global_expect": "No warning appears", "global_expectations": ["No error appears"]},
  "ai_agent": {"type": "gpt-4o", "cost_input_token": "0.000005", "cost_output_token": 0.00002}
}`
	steps = `
{"steps": [
  {"sub_prompt": "Apri Città ", "timeout": "3000",
   "expectations": [
     "No error appears"]},
  {"sub_prompt": "Pay", "timeout": "0", "expectations": "The receipt shows"},
  {"sub_prompt": "Leave", "note": "mine"}
]}`
)

func TestEncodingsReadAlike(t *testing.T) {
	project(t, pack.SettingsFile, settings, "città.json", steps)
	clean := load(t, pack.SettingsFile)
	want := [][]pack.Sentence{
		{{Text: "Apri Città ", Line: 3}, {Text: "No error appears", Line: 5}, {Text: "No warning appears", Line: 3}},
		{{Text: "Pay", Line: 6}, {Text: "The receipt shows", Line: 6}, {Text: "No error appears", Line: 6}, {Text: "No warning appears", Line: 6}},
		{{Text: "Leave", Line: 7}, {Text: "No error appears", Line: 7}, {Text: "No warning appears", Line: 7}},
	}
	for i, timeout := range []time.Duration{3 * time.Second, 0, 10 * time.Second} {
		step := clean.Steps[i]
		if got := append([]pack.Sentence{step.Sentence}, step.Expectations...); !slices.Equal(got, want[i]) || step.Timeout != timeout {
			t.Errorf("step %d is %v with %s, want %v with %s", i+1, got, step.Timeout, want[i], timeout)
		}
	}
	if prices := *clean.Agent.Prices; prices != (pack.Prices{Input: 0.000005, Cached: 0.000005, Output: 0.00002}) || !clean.Headed {
		t.Errorf("the settings are %+v with %+v", clean.Settings, prices)
	}
	if len(clean.Warnings) != 1 || !strings.HasPrefix(clean.Warnings[0], `città.json:7: "note" is not read`) {
		t.Errorf("the warnings are %q", clean.Warnings)
	}
	utf16 := func(order unicode.Endianness) func(string) string {
		return func(text string) string {
			encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
			return encoded
		}
	}
	for name, save := range map[string]func(string) string{
		"BOM":       func(text string) string { return "\ufeff" + text },
		"CRLF":      func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"UTF-16 LE": utf16(unicode.LittleEndian), "UTF-16 BE": utf16(unicode.BigEndian),
	} {
		project(t, pack.SettingsFile, save(settings), "città.json", save(steps))
		if got := load(t, pack.SettingsFile); !reflect.DeepEqual(got, clean) {
			t.Errorf("with %s it is\n%+v\nwant\n%+v", name, got, clean)
		}
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	const fine = `{"steps": [{"sub_prompt": "Pay"}]}`
	for _, c := range []struct{ settings, steps, want string }{
		{"{}", "{\"steps\": [\r\n{\"sub_prompt\": \"a\"},\r\n]}", "steps.json:3: it is not valid JSON"},
		{"{}", "{\"steps\": [\n{\"sub_prompt\": \"a\"}", "steps.json:2: it is not valid JSON"},
		{"{}", fine + "\n" + fine, "steps.json:2: it is not valid JSON"},
		{"{}", "", "steps.json:1: it is not valid JSON"},
		{"{}", "\n[]", "steps.json:2: it is not a JSON object"},
		{"{}", "{\x00\"\x00", "steps.json:1: the file holds NUL bytes"},
		{"{}", "{\"steps\": [\n{\"sub_prompt\": \"Citt\xe0\"}]}", "steps.json:2: this line is not valid UTF-8"},
		{"{}", "{\n\"steps\": []}", "steps.json:2: it needs a list"},
		{"{}", "{\"steps\": [\n\"Pay\"]}", "steps.json:2: a step must be an object"},
		{"{}", "{\"steps\": [\n{\"prompt\": \"Pay\"}]}", `steps.json:2: the step needs a "sub_prompt"`},
		{"{}", "{\"steps\": [{\"sub_prompt\": \"a\",\n\"sub_prompt\": \"b\"}]}", `steps.json:2: a step has "sub_prompt" twice`},
		{"{}", "{\"steps\": [{\"sub_prompt\": \"a\",\n\"timeout\": \"3s\"}]}", "steps.json:2: timeout must be a number"},
		{"{}", "{\"steps\": [{\"sub_prompt\": \"a\",\n\"expectation\": [\"b\"]}]}", `steps.json:2: "expectation" is not a key`},
		{"{}", "{\"steps\": [{\"sub_prompt\": \"a\",\n\"expectations\": \"[b]\"}]}", "steps.json:2: expectations holds no valid list"},
		{"{}", "{\"steps\": [{\"sub_prompt\": \"a\", \"expectations\": [\n{}]}]}", "steps.json:2: an item of expectations must be a text"},
		{"{\n// mine\n}", fine, "settings.json:2: it is not valid JSON"},
		{"{\n\"global_expect\": \"a\"}", fine, `settings.json:2: "global_expect" is not a key`},
		{"{\"execution\": {\n\"entrypoint_url\": \"shop.test\"}}", fine, "settings.json:2: entrypoint_url is not an http"},
		{"{\"ai_agent\": {\n\"cost_input_token\": \"0,5\"}}", fine, "settings.json:2: cost_input_token must be a number"},
	} {
		project(t, "settings.json", c.settings, "steps.json", c.steps)
		_, err := pack.Load("", "steps.json")
		if fault, ok := errors.AsType[*suite.Error](err); !ok || !strings.HasPrefix(fault.Error(), c.want) || fault.Remedy == "" {
			t.Errorf("%q with %q gives %v, want %s", c.steps, c.settings, err, c.want)
		}
	}
}

func TestFilesToUpload(t *testing.T) {
	project(t, "stepspacks/a/settings.json", "{}", "stepspacks/a/steps.json", `{"steps": [{"sub_prompt": "Pay"}]}`, "stepspacks/a/media/cup.png", "")
	p, cup := load(t, "stepspacks/a"), filepath.Join("stepspacks", "a", "media", "cup.png")
	for path, want := range map[string]string{
		"cup.png": cup, "media/cup.png": cup, cup: cup, `C:\tests\stepspacks\a\media\cup.png`: cup,
		"/tests/stepspacks/b/media/cup.png": "", "other/cup.png": "",
	} {
		if got := p.File(path); got != want {
			t.Errorf("%s is at %q, want %q", path, got, want)
		}
	}
}
