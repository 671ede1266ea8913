//go:build unix

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
)

// workshop is a project with one feature, and the app of testdata/faults.
type workshop struct {
	*testing.T
	*http.ServeMux
	dir, url string
	env      []string
	// pid is that of the rote that is running.
	pid    atomic.Int64
	output string
}

func newWorkshop(t *testing.T, feature string) *workshop {
	t.Parallel()
	w := &workshop{T: t, ServeMux: http.NewServeMux(), dir: t.TempDir()}
	w.Handle("/", http.FileServer(http.Dir("testdata/faults")))
	app := httptest.NewServer(w)
	t.Cleanup(app.Close)
	w.url = app.URL
	w.must(os.WriteFile(filepath.Join(w.dir, "a.feature"), []byte(feature), 0o600))
	w.must(os.WriteFile(filepath.Join(w.dir, "note.txt"), []byte("Sent from here"), 0o600))
	return w
}

func (w *workshop) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

type outcome struct {
	Status    string
	Notes     []string
	Artifacts struct{ Trace string }
	Steps     []struct{ Failure struct{ Cause string } }
}

func (o outcome) cause() (text string) {
	for _, step := range o.Steps {
		text += step.Failure.Cause
	}
	return text
}

// run requires the statuses of the scenarios, in order, to match a pattern.
func (w *workshop) run(want string, flags ...string) []outcome {
	w.Helper()
	var output bytes.Buffer
	cmd := exec.CommandContext(w.Context(), "rote", append([]string{"run", "a.feature", "--base-url", w.url, "--report", "json=run.json"}, flags...)...)
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = w.dir, append(os.Environ(), w.env...), &output, &output
	w.must(cmd.Start())
	w.pid.Store(int64(cmd.Process.Pid))
	_ = cmd.Wait() // the report has the exit code
	w.output = output.String()
	w.Log(w.output)
	data, err := os.ReadFile(filepath.Join(w.dir, "run.json"))
	w.must(err)
	if got, _ := statusesIn(data); !regexp.MustCompile("^" + want + "$").MatchString(got) {
		w.Fatalf("the scenarios are %s, want %s", got, want)
	}
	var report struct{ Scenarios []outcome }
	w.must(json.Unmarshal(data, &report))
	return report.Scenarios
}

func (w *workshop) wantCause(o outcome, part string) {
	w.Helper()
	if !strings.Contains(o.cause(), part) {
		w.Errorf("the cause is %q, want %q in it", o.cause(), part)
	}
}

// wantNowhere looks in the output and in every file of the project, history and traces included.
func (w *workshop) wantNowhere(text string) {
	look := func(name string, data []byte) {
		if bytes.Contains(data, []byte(text)) {
			w.Errorf("%s is in %s", text, name)
		}
	}
	look("the output", []byte(w.output))
	w.must(eachFile(os.DirFS(w.dir), "", look))
}

var socketURL = regexp.MustCompile(`ws://\S+`)

// serve starts a server, and returns the address that it prints and a way to kill it outright.
func (w *workshop) serve(cmd *exec.Cmd) (address string, kill func()) {
	// Chromium cannot put a socket under a long path.
	scratch, err := os.MkdirTemp("", "server")
	w.must(err)
	output, err := cmd.StdoutPipe()
	w.must(err)
	cmd.Stderr, cmd.Env, cmd.Dir = cmd.Stdout, append(os.Environ(), "TMPDIR="+scratch), scratch
	w.must(cmd.Start())
	kill = func() {
		// The server goes first, so that it cannot tell of its browser's end.
		for _, pid := range slices.Concat([]int{cmd.Process.Pid}, descendants(processes(w.T), cmd.Process.Pid)) {
			_ = syscall.Kill(pid, syscall.SIGKILL) // it may have ended
		}
	}
	w.Cleanup(func() {
		kill()
		_ = cmd.Wait()
		_ = os.RemoveAll(scratch)
	})
	for lines := bufio.NewScanner(output); address == "" && lines.Scan(); {
		address = socketURL.FindString(lines.Text())
	}
	if address == "" {
		w.Fatalf("%s has printed no address", cmd)
	}
	go func() { _, _ = io.Copy(io.Discard, output) }()
	return address, kill
}
