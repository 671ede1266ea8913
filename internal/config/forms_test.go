package config_test

import (
	"encoding/binary"
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/rote-dev/rote/internal/config"
)

// samples holds a file of each kind, with the way to read it.
var samples = map[string]struct {
	text string
	read func(path string) (any, error)
}{
	"rote.yaml": {`# Tea
variables:
  TOWN: "Tromsø"
clock: 2030-01-31T09:00:00Z
steps:
  - phrase: I seed
    shell: |
      echo one
      echo two
`, func(path string) (any, error) { return config.Load("", path) }},
	"a.plan.yaml": {"# Tea\nname: Smoke\ntests:\n  - path: features\n    tags: \"@smoke\"\n", func(path string) (any, error) { return config.LoadPlan("", path) }},
	".env":        {"# Tea\nTOWN=\"Tromsø\"\n  LAND=Norway\n", func(path string) (any, error) { return config.Variables("", path) }},
}

func asUTF16(order binary.AppendByteOrder, mark string) func(string) string {
	return func(text string) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune(mark + text)) {
			data = order.AppendUint16(data, unit)
		}
		return string(data)
	}
}

func replacing(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }

func TestOtherWaysToSaveAFileAreReadAlikeOrNamed(t *testing.T) {
	for form, c := range map[string]struct {
		save func(string) string
		// says is in the refusal. With none, the file must be read.
		says string
	}{
		"BOM":                    {func(text string) string { return "\ufeff" + text }, ""},
		"CRLF":                   {replacing("\n", "\r\n"), ""},
		"CR":                     {replacing("\n", "\r"), ""},
		"a space for T":          {replacing("31T", "31 "), ""},
		"tabs":                   {replacing("\n  ", "\n\t"), "tab"},
		"no-break spaces":        {replacing("\n  ", "\n\u00a0\u00a0"), "no-break space"},
		"no-break after a colon": {replacing(": ", ":\u00a0"), "no-break space"},
		"curly quotes":           {replacing(` "`, " “", `="`, "=“", "\"\n", "”\n"), "curly quotes"},
		"curly singles":          {replacing(` "`, " ‘", `="`, "=‘", "\"\n", "’\n"), "curly quotes"},
		"Windows-1252":           {replacing("ø", "\xf8"), "not UTF-8"},
		"UTF-16 LE":              {asUTF16(binary.LittleEndian, "\ufeff"), "UTF-16"},
		"UTF-16 BE":              {asUTF16(binary.BigEndian, ""), "UTF-16"},
	} {
		for name, sample := range samples {
			read := func(text string) (any, error) {
				path := filepath.Join(t.TempDir(), name)
				if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
					t.Fatal(err)
				}
				return sample.read(path)
			}
			want, err := read(sample.text)
			if err != nil {
				t.Fatal(err)
			}
			got, err := read(c.save(sample.text))
			if err == nil && !reflect.DeepEqual(got, want) || err != nil && (c.says == "" || !strings.Contains(err.Error(), c.says)) {
				t.Errorf("%s with %s: got %+v, %v", name, form, got, err)
			}
		}
	}
}

func TestWhatYAMLWouldBendIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"steps:\n  - phrase: a\n    shell: ! grep x file\n":             ":3: YAML reads the ! here as a tag",
		"logins:\n  “admin”: {check: /me}\n":                            ":2: a key of logins is in curly quotes",
		"stubs:\n  - {url: /a, json: {name: “Bo”}}\n":                   ":2: name is in curly quotes",
		"variables: &v {A: b}\nheaders:\n  <<: *v\n":                    ":3: a key of headers is not a plain name",
		"stubs:\n  - {url: /a, json: &loop [*loop]}\n":                  "contains itself",
		"logins:\n  a:\n    steps:\n      - Then I see \"Order #12\"\n": ":4: an item of steps is cut short",
		"timeout: 5\n": ":1: timeout must be a time with its unit",
	} {
		if _, err := load(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestJSONIsSentAsWritten(t *testing.T) {
	settings, err := load(t, "base_url: &b x\nstubs:\n  - url: /a\n    json: {a: [1.50, 007, '7', no, true, null, .nan, 2030-01-31, *b], b: {}, c: [], d: 12345678901234567890123}\n")
	if err != nil {
		t.Fatal(err)
	}
	const want = `{"a":[1.50,"007","7","no",true,null,".nan","2030-01-31","x"],"b":{},"c":[],"d":12345678901234567890123}`
	if got, err := json.Marshal(settings.Stubs[0].JSON); err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestTheOtherSpellingOfTheFileIsNotPassedOver(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "rote.yml"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := config.Load("", filepath.Join(dir, "rote.yaml")); err == nil || !strings.Contains(err.Error(), "Rename it to rote.yaml") {
		t.Errorf("got %v", err)
	}
}
