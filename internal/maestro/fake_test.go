//go:build unix

package maestro_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/goccy/go-yaml"
)

// The fake maestro runs flows on an app made of texts, which app.yaml in $WORK describes. It
// writes its results as Maestro 2.10 does, and logs what it is asked to $FAKE_LOG.
type fakeApp struct {
	// Screens holds the texts of each. "Text > name" leads to another screen. The app starts at home.
	// "Hint = text" is a field that holds a text, and on the screen called crashed the app has.
	Screens map[string][]string
	// Fault makes it go wrong: no-device, no-results, exit-1, drops-last, crash, hang, dies or no-utf8.
	Fault string
	// IOS fails the assertion that the platform is another.
	IOS bool `yaml:"ios"`
	// FailsOnce is a text that is missing the first time that the program runs.
	FailsOnce string `yaml:"fails_once"`

	screen, folder string
	records        []fields
	flag           bool
}

type fields = map[string]any

func fakeMaestro() {
	app := &fakeApp{screen: "home"}
	check(yaml.Unmarshal(must(os.ReadFile(filepath.Join(os.Getenv("WORK"), "app.yaml"))), app))
	if earlier, _ := os.ReadFile(os.Getenv("FAKE_LOG")); len(earlier) > 0 {
		app.FailsOnce = ""
	}
	logLine("maestro " + strings.Join(os.Args[1:], " "))
	switch {
	case app.Fault == "no-device":
		fmt.Println("\x1b[31mYou have 0 devices connected, which is not enough to run 1 shards.\x1b[0m")
		os.Exit(1)
	case slices.Contains(os.Args, "hierarchy"):
		fmt.Printf("Running on emulator-5554\n%s\n", app.hierarchy())
		return
	case app.Fault == "dies":
		fmt.Printf("[Failed] tea (Element not found: Text matching regex: (?U)^\\s*%s$)\n", regexp.QuoteMeta(os.Getenv("MAESTRO_TOKEN")))
		os.Exit(1)
	case app.Fault == "no-results":
		return
	}
	output := os.Args[slices.Index(os.Args, "--test-output-dir")+1]
	logLine("output " + output)
	deleteOldFoldersBeside(output)
	passed := app.Fault != "exit-1"
	for _, argument := range os.Args {
		if strings.HasSuffix(argument, ".yaml") {
			passed = app.runFlow(argument, output) && passed
		}
	}
	if !passed {
		os.Exit(1)
	}
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func logLine(line string) {
	file := must(os.OpenFile(os.Getenv("FAKE_LOG"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600))
	must(fmt.Fprintln(file, line))
	check(file.Close())
}

func deleteOldFoldersBeside(output string) {
	for _, entry := range must(os.ReadDir(filepath.Dir(output))) {
		if entry.IsDir() && time.Since(must(entry.Info()).ModTime()) > 14*24*time.Hour {
			check(os.RemoveAll(filepath.Join(filepath.Dir(output), entry.Name())))
		}
	}
}

func (app *fakeApp) runFlow(path, output string) bool {
	head, body, _ := strings.Cut(string(must(os.ReadFile(path))), "\n---\n")
	var header fields
	var commands []any
	check(yaml.Unmarshal([]byte(head), &header))
	check(yaml.Unmarshal([]byte(body), &commands))
	app.folder = filepath.Join(output, "2026-01-01_120000", header["name"].(string))
	app.records = []fields{{"command": fields{"applyConfigurationCommand": fields{"config": header}}, "metadata": fields{"status": "COMPLETED"}}}
	if app.Fault == "drops-last" {
		commands = commands[:len(commands)-1]
	}
	failure := app.runAll(commands, 0)
	if app.screen == "crashed" {
		app.write("logs/crash-report.txt", []byte("java.lang.NullPointerException"))
	}
	app.write("commands.json", must(json.Marshal(app.records)))
	return failure == ""
}

func (app *fakeApp) write(name string, data []byte) string {
	check(os.MkdirAll(filepath.Dir(filepath.Join(app.folder, name)), 0o755))
	check(os.WriteFile(filepath.Join(app.folder, name), data, 0o644))
	return name
}

// runAll returns the message of the command that failed, if one did.
func (app *fakeApp) runAll(commands []any, depth int) string {
	for _, item := range commands {
		name, value := fmt.Sprint(item), any(nil)
		own, _ := item.(fields)
		for key := range own {
			name, value = key, own[key]
		}
		options, _ := value.(fields)
		meta := fields{"status": "COMPLETED", "depth": depth, "sequenceNumber": len(app.records), "duration": 5}
		app.records = append(app.records, fields{"command": fields{name + "Command": fields{"label": options["label"]}}, "metadata": meta})
		if failure := app.run(name, value, meta, depth); failure != "" {
			meta["status"], meta["error"] = "FAILED", fields{"message": failure}
			meta["artifacts"] = []fields{
				{"type": "SCREENSHOT", "path": app.write("screenshots/failed.png", []byte("picture of "+app.screen))},
				{"type": "SCREEN_HIERARCHY", "path": app.write("screen-hierarchy/failed.json", app.hierarchy())},
			}
			if options["optional"] != true {
				return failure
			}
			meta["status"] = "WARNED"
		}
	}
	return ""
}

func (app *fakeApp) run(name string, value any, meta fields, depth int) (failure string) {
	options, _ := value.(fields)
	asserted := func(holds bool) string {
		return map[bool]string{false: fmt.Sprint("Assertion is false: ", value)}[holds]
	}
	switch name {
	case "launchApp":
		app.screen = "home"
	case "runFlow":
		if when, ok := options["when"].(fields); ok && !app.holds(when) {
			meta["status"] = "SKIPPED"
			return ""
		}
		return app.runAll(options["commands"].([]any), depth+1)
	case "tapOn":
		return app.tap(options)
	case "assertVisible":
		return asserted(app.find(options) != "")
	case "assertNotVisible":
		return asserted(app.find(options) == "")
	case "extendedWaitUntil":
		return asserted(app.find(options["notVisible"]) == "")
	case "evalScript":
		app.flag = strings.Contains(value.(string), "= true")
	case "inputText":
		logLine("typed " + os.ExpandEnv(value.(string)))
		meta["evaluatedCommand"] = os.ExpandEnv(value.(string))
	case "takeScreenshot":
		meta["artifacts"] = []fields{{"type": "TAKE_SCREENSHOT", "path": app.write("takeScreenshot/taken.png", []byte("picture of "+app.screen))}}
	case "assertTrue":
		condition := options["condition"].(string)
		misread := app.Fault == "no-utf8" && strings.Contains(condition, `\ufffd`)
		return asserted(!misread && (!app.IOS || !strings.Contains(condition, `!== "ios"`)))
	case "swipe", "back", "clearState", "eraseText", "pressKey", "waitForAnimationToEnd":
	default:
		panic("the fake has no " + name)
	}
	return ""
}

func (app *fakeApp) tap(selector fields) (failure string) {
	switch app.Fault {
	case "crash":
		return "UNAVAILABLE: io exception"
	case "hang":
		interrupt := make(chan os.Signal, 1)
		signal.Notify(interrupt, os.Interrupt)
		logLine("waiting")
		<-interrupt
		logLine("interrupted")
		os.Exit(130)
	}
	found := app.find(selector)
	if _, next, leads := strings.Cut(found, " > "); leads {
		app.screen = next
	}
	return map[bool]string{true: fmt.Sprint("Element not found: Text matching regex: ", selector["text"])}[found == ""]
}

// lookaround is what Go's regular expressions lack. Whole words are tested with the exporter.
var lookaround = regexp.MustCompile(`\(\?<?!([^()]|\([^()]*\))*\)`)

func (app *fakeApp) holds(condition fields) bool {
	if condition["true"] != nil {
		return app.flag
	} else if condition["notVisible"] != nil {
		return app.find(condition["notVisible"]) == ""
	}
	return app.find(condition["visible"]) != ""
}

// find has no focus. Of several matches it takes one that leads somewhere, as Maestro takes one that is clickable.
func (app *fakeApp) find(selector any) string {
	wanted := selector.(fields)
	matches := func(selector any, element string) bool {
		pattern := regexp.MustCompile("(?is)^(?:" + lookaround.ReplaceAllString(selector.(fields)["text"].(string), "") + ")$")
		texts, _, _ := strings.Cut(element, " > ")
		return slices.ContainsFunc(strings.Split(texts, " = "), pattern.MatchString) && texts != app.FailsOnce
	}
	found := slices.DeleteFunc(slices.Clone(app.Screens[app.screen]), func(element string) bool {
		return !matches(wanted, element) || wanted["focused"] == true || wanted["childOf"] != nil && !matches(wanted["childOf"], element)
	})
	index, given := wanted["index"].(uint64)
	if !given {
		index = uint64(max(slices.IndexFunc(found, func(element string) bool { return strings.Contains(element, " > ") }), 0))
	}
	return append(found, "", "")[index]
}

func (app *fakeApp) hierarchy() []byte {
	var children []fields
	for i, element := range app.Screens[app.screen] {
		text, _, leads := strings.Cut(element, " > ")
		children = append(children, fields{"attributes": fields{"text": text, "bounds": fmt.Sprintf("[0,%d][9,%[1]d]", i)}, "clickable": leads})
	}
	return must(json.MarshalIndent(fields{"attributes": fields{}, "children": children}, "", "  "))
}
