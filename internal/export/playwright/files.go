package playwright

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/browser/comparison"
	"github.com/rote-dev/rote/internal/browser/inpage"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/meaning"
)

//go:embed helper/*.ts
var helperSource embed.FS

// The names of the files beside the specs.
const (
	HelperFile   = "rote.ts"
	ConfigFile   = "playwright.config.ts"
	loginsFile   = "logins.ts"
	setUpFile    = "run.setup.ts"
	tearDownFile = "run.teardown.ts"
	settingsFile = "rote.yaml"
)

// Export is the files of an exported suite, by name.
type Export struct {
	Files map[string][]byte
	// Specs names the spec of each feature, in order.
	Specs []string
	// Config is for a project that has none. NeedsConfig says what only that would do.
	Config      []byte
	NeedsConfig []string
	// Packages are those of npm that the specs need besides Playwright Test.
	Packages []string
}

type exporter struct {
	export.Suite
	// root is the project's folder, from that of the export.
	root   string
	shared map[string]bool
	logins map[string]bool
	serial bool
}

func (e *exporter) writer(dir string) *writer {
	w := newWriter(dir)
	maps.Copy(w.remembered, e.shared)
	return w
}

// Write returns a suite as files for one folder, from which root leads to the project's. The same suite always
// gives the same bytes. A step that is not compiled is an *export.Error.
func Write(suite export.Suite, root string) (*Export, error) {
	e := &exporter{Suite: suite, root: filepath.ToSlash(root), logins: map[string]bool{}}
	out := &Export{Files: map[string][]byte{HelperFile: e.helper()}}
	faults := uncompiled(settingsFile, slices.Concat(suite.BeforeRun, suite.AfterRun))
	if len(suite.BeforeRun)+len(suite.AfterRun) > 0 {
		w := e.writer(".")
		out.Files[setUpFile] = module(settingsFile, callback("test('before the run', ", append(slices.Concat(w.steps(suite.BeforeRun)...), "ui.share();")))
		e.shared = w.remembered
		out.Files[tearDownFile] = module(settingsFile, callback("test('after the run', ", slices.Concat(e.writer(".").steps(suite.AfterRun)...)))
		maps.Copy(e.logins, w.logins)
	}
	for _, f := range suite.Features {
		for _, s := range f.Scenarios {
			faults = append(faults, uncompiled(f.Path, s.Steps)...)
		}
		name := specName(f.Path, out.Specs)
		out.Files[name], out.Specs = e.spec(f), append(out.Specs, name)
	}
	if len(e.logins) > 0 {
		out.Files[loginsFile] = e.loginsModule()
	}
	for _, name := range slices.Sorted(maps.Keys(e.logins)) {
		faults = append(faults, uncompiled(settingsFile, suite.Logins[name].Steps)...)
	}
	out.Config, out.NeedsConfig = e.config()
	out.Packages = e.packages(out.Files)
	return out, errors.Join(slices.CompactFunc(faults, func(a, b error) bool { return a.Error() == b.Error() })...)
}

// uncompiled names only the first such step, since a run compiles the rest with it.
func uncompiled(file string, steps []export.Step) []error {
	for _, step := range steps {
		if !step.IsCompiled() {
			return []error{&export.Error{File: file, Line: step.Line, Cause: "the step is not compiled, or its lock entry no longer matches the text of the step", Remedy: "Make its scenario pass with rote run first."}}
		}
	}
	return nil
}

var unsafeInName = regexp.MustCompile(`[^\pL\pN._-]+`)

// specName adds folders to a file's name until it is the only one, whatever the case of its letters.
func specName(path string, taken []string) string {
	parts := strings.Split(filepath.ToSlash(strings.TrimSuffix(path, filepath.Ext(path))), "/")
	for n := 1; ; n++ {
		name := strings.Trim(unsafeInName.ReplaceAllString(strings.Join(parts[max(len(parts)-n, 0):], "-"), "-"), ".-")
		name = cmp.Or(name, "feature") + when(n > len(parts), strconv.Itoa(n)) + ".spec.ts"
		if !slices.ContainsFunc(taken, func(other string) bool { return strings.EqualFold(other, name) }) {
			return name
		}
	}
}

func (e *exporter) loginsModule() []byte {
	var body []string
	for _, name := range slices.Sorted(maps.Keys(e.logins)) {
		login := e.Logins[name]
		var fields []string
		for _, field := range [][2]string{{"name", name}, {"file", login.StorageState}, {"check", login.Check}} {
			if field[1] != "" {
				fields = append(fields, field[0]+": "+literal(field[1])+",")
			}
		}
		if login.MaxAge > 0 {
			fields = append(fields, fmt.Sprintf("maxAge: %d,", login.MaxAge.Milliseconds()))
		}
		if len(login.Steps) > 0 {
			fields = append(fields, block("async steps(page, ui) {", slices.Concat(e.writer(".").steps(login.Steps)...), "},")...)
		}
		body = append(body, block(key(name)+": {", fields, "},")...)
	}
	return module(settingsFile, block("export const logins = {", body, "} satisfies Record<string, Login>;"), "type Login")
}

func record(texts map[string]string) string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		pairs = append(pairs, name, literal(texts[name]))
	}
	return cmp.Or(object(pairs...), "{}")
}

var ownImport = regexp.MustCompile(`(?m)^import .*\n+`)

const helperHead = `// Written by rote for the specs beside it, which need nothing else of rote. It holds what plain Playwright
// cannot say: waiting until a page has finished with an action, and reading a page as a person does.

import { exec, spawn } from 'node:child_process';
import { createHash, createHmac, randomBytes, randomInt, randomUUID } from 'node:crypto';
import type { EventEmitter } from 'node:events';
import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import * as path from 'node:path';
import { promisify } from 'node:util';
import { expect as baseExpect, selectors, test as baseTest } from '@playwright/test';
import type { APIRequestContext, APIResponse, Browser, BrowserContext, Dialog, Download, ExpectMatcherState, Frame, Locator, Page, Request, Response, TestInfo } from '@playwright/test';

`

// helper joins the helper's modules into one file, between the settings and the in-page script.
func (e *exporter) helper() []byte {
	s := e.Profile
	var overlays, hosts []string
	for _, overlay := range s.Overlays {
		overlays = append(overlays, object("see", literal(overlay[0]), "click", literal(overlay[1])))
	}
	for _, host := range s.BlockHosts {
		hosts = append(hosts, literal(host))
	}
	fields := []string{
		fmt.Sprintf("timeout: %d,", s.Timeout.Milliseconds()), "root: " + literal(e.root) + ",", "variables: " + record(s.Variables) + ",",
		"headers: " + record(s.Headers) + ",", "blockHosts: " + array(hosts) + ",", "overlays: " + array(overlays) + ",",
	}
	fields = append(fields, "access: "+jsonOf(s.Access)+",", "pictures: "+e.pictureSettings()+",")
	if s.Inbox != nil {
		fields = append(fields, "inbox: "+jsonOf(s.Inbox)+",")
	}
	if len(s.KnownViolations) > 0 {
		fields = append(fields, "knownViolations: "+jsonOf(s.KnownViolations)+",")
	}
	if !s.Clock.IsZero() {
		fields = append(fields, fmt.Sprintf("clock: %d,", s.Clock.UnixMilli()))
	}
	text := helperHead + "const SYSTEM_NAMES: string[] = " + jsonOf(config.SystemNames) + ";\n" + strings.Join(block("const settings: Settings = {", fields, "};"), "\n") + "\n"
	for _, name := range []string{"dotenv", "values", "days", "version", "claims", "clipboard", "pdfs", "screenshots", "pictures", "access", "storage", "logins", "hops", "loads", "writes", "watcher", "inert", "documents", "workbooks", "pdftext", "downloads", "moves", "accessibility", "people", "totp", "ui", "script", "preflight", "packages", "inbox", "mailbox", "email", "project", "matchers"} {
		source, _ := helperSource.ReadFile("helper/" + name + ".ts") // embedded, so it is there
		text += "\n" + ownImport.ReplaceAllString(string(source), "")
	}
	text += "\n// The script that rote's own replay puts into each page, and its parts that are needed out here.\n"
	for _, constant := range [][2]string{{"IN_PAGE", inpage.Script()}, {"IN_PAGE_WORDS", inpage.Words()}, {"COMPARISON", comparison.Source}} {
		text += "const " + constant[0] + ": string = " + literal(constant[1]) + ";\n"
	}
	text += "const AXE = " + object("version", literal(inpage.AxeVersion), "load", literal(inpage.LoadAxe("%s"))) + ";\n"
	return []byte(text + e.ambientConstant())
}

const configHead = `// Written by rote, since the project had no config of its own. It is yours to change.

import * as fs from 'node:fs';
import * as path from 'node:path';
import { defineConfig, devices } from '@playwright/test';
// This also reads the .env of the working folder.
import %s'./rote';

// Like rote, take a browser that is installed already, if there is one.
const executablePath = process.env.ROTE_BROWSER_PATH || ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']
  .filter((name) => !name.includes('headless') || !process.argv.includes('--headed'))
  .flatMap((name) => (process.env.PATH ?? '').split(path.delimiter).map((dir) => path.join(dir, name)))
  .find((file) => fs.existsSync(file));
const baseURL = (process.env.ROTE_BASE_URL ?? %s).replace(/\/\/[^/]*@/, '//').replace(/(\/[^/.]+|\/\/[^/]+)$/, '$1/') || undefined;

`

func (e *exporter) config() (config []byte, needs []string) {
	s, w := e.Profile, e.writer(".")
	engine := cmp.Or(s.Engine, "chromium")
	use := []string{
		when(s.Device != "", "..."+member("devices", s.Device)+","), "browserName: " + literal(engine) + ",", "baseURL,",
		when(s.Locale != "", "locale: "+literal(s.Locale)+","), when(s.TimeZone != "", "timezoneId: "+literal(s.TimeZone)+","),
		when(s.Proxy != "", "proxy: "+call("proxyAt", w.value(meaning.Written(s.Proxy)))+","),
		when(engine == "chromium", "launchOptions: { executablePath },"),
		"trace: 'off', // Playwright's traces hold passwords, cookies and tokens. For one run, pass --trace on.",
	}
	fields := slices.Concat(
		[]string{"testDir: '.',", "fullyParallel: true,", "timeout: 600_000, // each step has a limit of its own", "metadata: { coveredScreenshots: true }, // of each failure, with secrets covered", when(e.serial || s.Workers == 1, "workers: 1,"+when(e.serial, " // some scenarios are @serial, sign out or share an email address")), when(s.Retries > 0, fmt.Sprintf("retries: %d,", s.Retries))},
		block("use: {", slices.DeleteFunc(use, func(line string) bool { return line == "" }), "},"))
	if s.AppStart != "" {
		fields = append(fields, "webServer: "+object("command", literal(s.AppStart), "url", call("new URL", literal(withoutLogin(s.AppReady)), "baseURL")+".href", "ignoreHTTPSErrors", when(s.Access.IgnoreHTTPSErrors, "true"), "cwd", literal(e.root), "reuseExistingServer", "true")+",")
	}
	if len(e.BeforeRun)+len(e.AfterRun) > 0 {
		fields = append(fields, block("projects: [", []string{
			"{ name: 'setup', testMatch: '" + setUpFile + "', teardown: 'teardown' },", "{ name: 'teardown', testMatch: '" + tearDownFile + "' },", "{ name: 'features', dependencies: ['setup'] },",
		}, "],")...)
	}
	for need, has := range map[string]bool{
		"the hooks of the run": len(e.BeforeRun)+len(e.AfterRun) > 0, "starting the app": s.AppStart != "", "one worker for @serial scenarios and those that sign out or share an email address": e.serial,
		"one worker": !e.serial && s.Workers == 1, "the device, locale, time zone or proxy": s.Device+s.Locale+s.TimeZone+s.Proxy != "",
	} {
		if has {
			needs = append(needs, need)
		}
	}
	slices.Sort(needs)
	body := block("export default defineConfig({", slices.DeleteFunc(fields, func(line string) bool { return line == "" }), "});")
	imports := used(body, "env", "proxyAt")
	head := fmt.Sprintf(configHead, when(len(imports) > 0, "{ "+strings.Join(imports, ", ")+" } from "), literal(withoutLogin(s.BaseURL)))
	return []byte(strings.Replace(head, ", devices", when(s.Device != "", ", devices"), 1) + strings.Join(body, "\n") + "\n"), needs
}
