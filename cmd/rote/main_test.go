package main

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"rote": main})
}

// TestScripts runs testdata/script. In a script, $APP serves testdata/app, and $DOWN
// hangs up on every request.
func TestScripts(t *testing.T) {
	t.Parallel()
	app := httptest.NewServer(appHandler())
	t.Cleanup(app.Close)
	down := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	t.Cleanup(down.Close)
	variables := append(browserVariables(t), "APP="+app.URL, "DOWN="+down.URL)
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, variables...)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "verdicts": verdicts, "parses": parses, "nowhere": nowhere,
		},
	})
}

func appHandler() *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir("testdata/app")))
	for path, status := range map[string]int{"/favicon.ico": 204, "/api/session": 401, "/api/stock": 500, "/maintenance": 503} {
		mux.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) })
	}
	return mux
}

// browserVariables lets a script, which has no home and a temporary folder with a long
// name, find the driver and the browser that are installed.
func browserVariables(t *testing.T) []string {
	cache, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	variables := []string{"ROTE_CACHE_DIR=" + filepath.Join(cache, "rote"), "PLAYWRIGHT_BROWSERS_PATH=" + filepath.Join(cache, "ms-playwright"), "TMPDIR=" + os.TempDir()}
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		if name == "ROTE_CACHE_DIR" || name == "ROTE_BROWSER_PATH" || strings.HasPrefix(name, "PLAYWRIGHT_") || strings.EqualFold(name, "npm_config_registry") {
			variables = append(variables, variable)
		}
	}
	return variables
}

func usage(ts *testscript.TestScript, ok bool, text string) {
	if !ok {
		ts.Fatalf("usage: %s", text)
	}
}

// exits runs a command, and requires its exit code.
func exits(ts *testscript.TestScript, negated bool, args []string) {
	usage(ts, !negated && len(args) > 1, "exits CODE COMMAND [ARG]...")
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("the exit code is %d, want %s", code, args[0])
	}
}

// verdicts requires the statuses of a JSON report's scenarios, in order.
func verdicts(ts *testscript.TestScript, negated bool, args []string) {
	usage(ts, !negated && len(args) > 1, "verdicts FILE STATUS...")
	got, err := statusesIn([]byte(ts.ReadFile(args[0])))
	ts.Check(err)
	if want := strings.Join(args[1:], " "); got != want {
		ts.Fatalf("the scenarios are %s, want %s", got, want)
	}
}

func statusesIn(data []byte) (string, error) {
	var report struct{ Scenarios []struct{ Status string } }
	err := json.Unmarshal(data, &report)
	var statuses []string
	for _, scenario := range report.Scenarios {
		statuses = append(statuses, scenario.Status)
	}
	return strings.Join(statuses, " "), err
}

// parses requires each file to be whole JSON or XML, as its name says.
func parses(ts *testscript.TestScript, negated bool, args []string) {
	usage(ts, !negated && len(args) > 0, "parses FILE...")
	for _, name := range args {
		ts.Check(parse(name, []byte(ts.ReadFile(name))))
	}
}

func parse(name string, data []byte) error {
	if filepath.Ext(name) == ".xml" {
		return xml.Unmarshal(data, new(struct{}))
	}
	return json.Unmarshal(data, new(any))
}

// nowhere requires a text to be absent from the last command's output, and from the name
// and the bytes of every file and zip member but the user's own .feature and .env files.
func nowhere(ts *testscript.TestScript, negated bool, args []string) {
	usage(ts, !negated && len(args) == 1, "nowhere TEXT")
	var leaks []string
	look := func(name string, data []byte) {
		data = append([]byte(name+"\n"), data...)
		if at := bytes.Index(data, []byte(args[0])); at >= 0 {
			leaks = append(leaks, fmt.Sprintf("%s: %q", name, data[max(at-60, 0):min(at+40, len(data))]))
		}
	}
	look("the output", []byte(ts.ReadFile("stdout")+ts.ReadFile("stderr")))
	ts.Check(eachFile(os.DirFS(ts.MkAbs(".")), "", look))
	if len(leaks) > 0 {
		ts.Fatalf("%s is in\n%s", args[0], strings.Join(leaks, "\n"))
	}
}

func eachFile(files fs.FS, prefix string, visit func(name string, data []byte)) error {
	return fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == "node_modules" || filepath.Ext(name) == ".feature" || name == ".env" {
			return err
		}
		data, err := fs.ReadFile(files, name)
		visit(prefix+name, data)
		if err != nil || filepath.Ext(name) != ".zip" {
			return err
		}
		archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return err
		}
		return eachFile(archive, name+":", visit)
	})
}
