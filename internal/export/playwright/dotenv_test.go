package playwright_test

import (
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

// inExport has Playwright Test run a program beside an export and a .env file, and returns its result as JSON.
func inExport(t *testing.T, written *playwright.Export, dotEnv, program string) []byte {
	modules, _ := filepath.Abs("../../../node_modules")
	cli := filepath.Join(modules, "@playwright", "test", "cli.js")
	if _, err := os.Stat(cli); err != nil {
		t.Skip("run npm ci first")
	}
	node := exec.Command("node", cli, "test")
	node.Dir, node.Env = t.TempDir(), append(os.Environ(), "NODE_PATH="+modules, "TOWN=Bergen", "USER=root", "LANG=C")
	spec := `import * as fs from 'node:fs'; import { test } from '@playwright/test'; import { env, readDotEnv } from './rote';
		test('it', () => fs.writeFileSync('result', JSON.stringify(` + program + `)));`
	for name, data := range map[string][]byte{
		".env": []byte(dotEnv), "a.spec.ts": []byte(spec), playwright.HelperFile: written.Files[playwright.HelperFile], playwright.ConfigFile: written.Config,
	} {
		if err := os.WriteFile(filepath.Join(node.Dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	printed, _ := node.CombinedOutput()
	result, err := os.ReadFile(filepath.Join(node.Dir, "result"))
	if err != nil {
		t.Fatalf("%s", printed)
	}
	return result
}

func smallExport(t *testing.T) *playwright.Export {
	suite := suiteOf(step(9, "I go back", false, &meaning.Back{}))
	suite.Profile.Workers, suite.Profile.Variables = 1, map[string]string{"USER": "ann"}
	written, err := playwright.Write(suite, "..")
	if err != nil {
		t.Fatal(err)
	}
	return written
}

func TestTheConfigKeepsToTheProject(t *testing.T) {
	const program = `[test.info().config.workers, process.env.TEA, env('TOWN'), env('USER'), env('LANG')].join()`
	if got := inExport(t, smallExport(t), "TEA=Earl#Grey$2\nTOWN=Leeds\nLANG=nb\n", program); string(got) != `"1,Earl#Grey$2,Bergen,ann,nb"` {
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
	program := string(input) + `.map((text) => { try { return readDotEnv(text); } catch { return null; } })`
	var read []map[string]string
	if err := json.Unmarshal(inExport(t, smallExport(t), "", program), &read); err != nil {
		t.Fatal(err)
	}
	path, accepted := filepath.Join(t.TempDir(), ".env"), 0
	for i, text := range texts {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		want, err := config.Variables("", path)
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
