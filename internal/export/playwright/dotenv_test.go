package playwright_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/export/playwright"
	"github.com/rote-dev/rote/internal/meaning"
)

// loader lets Node require the export's TypeScript, with a stand-in for Playwright.
const loader = `
const ts = require(process.env.TYPESCRIPT), fs = require('node:fs'), Module = require('node:module');
require.extensions['.ts'] = (module, file) => module._compile(ts.transpile(fs.readFileSync(file, 'utf8'), { module: 'commonjs', target: 'es2022' }), file);
const load = Module._load, extend = () => ({ extend });
Module._load = (name, ...rest) => (name === '@playwright/test' ? { defineConfig: (config) => config, test: { extend }, expect: { extend } } : load(name, ...rest));
`

// inExport runs a program beside an export and a .env file, and returns what it prints.
func inExport(t *testing.T, written *playwright.Export, dotEnv, program string, input []byte) []byte {
	typescript, _ := filepath.Abs("../../../node_modules/typescript")
	if _, err := os.Stat(typescript); err != nil {
		t.Skip("run npm ci first")
	}
	node := exec.Command("node", "--eval", loader+program)
	node.Dir, node.Stdin, node.Stderr = t.TempDir(), bytes.NewReader(input), t.Output()
	node.Env = append(os.Environ(), "TYPESCRIPT="+typescript, "TOWN=Bergen", "USER=root", "LANG=C")
	for name, data := range map[string][]byte{".env": []byte(dotEnv), playwright.HelperFile: written.Files[playwright.HelperFile], playwright.ConfigFile: written.Config} {
		if err := os.WriteFile(filepath.Join(node.Dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	printed, err := node.Output()
	if err != nil {
		t.Fatal(err)
	}
	return printed
}

func smallExport(t *testing.T) *playwright.Export {
	suite := suiteOf(step(9, "I go back", false, &meaning.Back{}))
	suite.Setting.Workers, suite.Setting.Variables = 1, map[string]string{"USER": "ann"}
	written, err := playwright.Write(suite, "..")
	if err != nil {
		t.Fatal(err)
	}
	return written
}

func TestTheConfigKeepsToTheProject(t *testing.T) {
	const program = `const { workers } = require('./playwright.config.ts').default, { TEA, TOWN } = process.env, { env } = require('./rote.ts');
		console.log([workers, TEA, TOWN, env('USER'), env('LANG')].join());`
	if got := inExport(t, smallExport(t), "TEA=Earl#Grey$2\nTOWN=Leeds\nLANG=nb\n", program, nil); string(got) != "1,Earl#Grey$2,Bergen,ann,nb\n" {
		t.Errorf("got %s", got)
	}
}

var dotEnvFile = rapid.Custom(func(t *rapid.T) string {
	oneOf := func(texts ...string) string { return rapid.SampledFrom(texts).Draw(t, "piece") }
	text := oneOf("", "\ufeff")
	for range rapid.IntRange(1, 3).Draw(t, "lines") {
		quote := oneOf("", "", `"`, "'")
		text += oneOf("", "", " ", "export ", "# ", "\u00a0") + oneOf("A", "b_2", "c.d", "export", "__proto__") + oneOf("=", "=", " = ", "=\t") + quote
		for range rapid.IntRange(0, 4).Draw(t, "pieces") {
			text += oneOf("a", "$2024", "${A}", "#", " #", " ", "\t", "=", "'", `"`, "`", `\`, `\\`, `\n`, `\"`, `\u00e9`, `\ud83d\ude00`, "ø", "😀", "<", "\u2028", "\u00a0", "\x7f", "\n", "\r\n", "“")
		}
		text += quote + oneOf("", "", " ", " # note", "#x") + oneOf("\n", "\r\n", "\r", "\n\n")
	}
	return text
})

func TestTheExportReadsDotEnvAsRoteDoes(t *testing.T) {
	texts := make([]string, 2000)
	for seed := range texts {
		texts[seed] = dotEnvFile.Example(seed)
	}
	input, _ := json.Marshal(texts)
	const program = `const { readDotEnv } = require('./rote.ts');
		console.log(JSON.stringify(JSON.parse(fs.readFileSync(0, 'utf8')).map((text) => { try { return readDotEnv(text); } catch { return null; } })));`
	var read []map[string]string
	if err := json.Unmarshal(inExport(t, smallExport(t), "", program, input), &read); err != nil {
		t.Fatal(err)
	}
	path, accepted := filepath.Join(t.TempDir(), ".env"), 0
	for i, text := range texts {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		want, err := config.Variables(path)
		if (err != nil) != (read[i] == nil) || !maps.Equal(read[i], want) {
			t.Fatalf("%q: rote reads %q, %v; the export reads %q", text, want, err, read[i])
		}
		if strings.Contains(strings.Join(slices.Collect(maps.Values(want)), ""), "$") {
			accepted++
		}
	}
	if accepted < len(texts)/10 {
		t.Errorf("only %d files have a value with $", accepted)
	}
}
