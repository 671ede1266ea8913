//go:build unix

package main

import (
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestProjectScripts runs testdata/project. Each script has an office of its own, at $APP, at $OTHER
// and behind $PROXY. Nothing listens on the port $FREE.
func TestProjectScripts(t *testing.T) {
	t.Parallel()
	variables := append(browserVariables(t), "GIT_CONFIG_NOSYSTEM=1")
	testscript.Run(t, testscript.Params{
		Dir: "testdata/project",
		Setup: func(env *testscript.Env) error {
			o := newOffice(filepath.Join(env.WorkDir, "site"))
			env.Values["office"], env.Vars = o, append(env.Vars, variables...)
			for name, handler := range map[string]http.HandlerFunc{"APP": o.as("app"), "OTHER": o.as("other"), "PROXY": o.proxy} {
				server := httptest.NewServer(handler)
				env.Defer(server.Close)
				env.Setenv(name, server.URL)
				env.Setenv(name+"_PORT", portOf(server.Listener))
			}
			free, err := net.Listen("tcp", "127.0.0.1:0")
			if err != nil {
				return err
			}
			env.Setenv("FREE", portOf(free))
			return free.Close()
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": exits, "verdicts": verdicts, "nowhere": nowhere, "as-tagged": asTagged, "journal": journal, "appears": appears,
			"gone": func(ts *testscript.TestScript, negated bool, args []string) {
				usage(ts, !negated && len(args) == 1, "gone PID-FILE")
				if left := survivors(t, pidsIn(ts, args[0])); len(left) > 0 {
					ts.Fatalf("the processes %v are still running", left)
				}
			},
		},
	})
}

func portOf(listener net.Listener) string { return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port) }

func pidsIn(ts *testscript.TestScript, file string) (pids []int) {
	for field := range strings.FieldsSeq(ts.ReadFile(file)) {
		pid, err := strconv.Atoi(field)
		ts.Check(err)
		pids = append(pids, pid)
	}
	if len(pids) == 0 {
		ts.Fatalf("%s lists no process", file)
	}
	return pids
}

// journal prints what the office has been sent since the last time.
func journal(ts *testscript.TestScript, negated bool, args []string) {
	usage(ts, !negated && len(args) == 0, "journal")
	_, _ = io.WriteString(ts.Stdout(), ts.Value("office").(*office).takeJournal())
}

// appears waits for a file that a command in the background writes.
func appears(ts *testscript.TestScript, negated bool, args []string) {
	usage(ts, !negated && len(args) == 1, "appears FILE")
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if data, _ := os.ReadFile(ts.MkAbs(args[0])); len(data) > 0 {
			return
		}
	}
	ts.Fatalf("%s has not appeared", args[0])
}

// asTagged requires each scenario that has run to have passed, unless its tag is @failed or @blocked.
// Such a one must have a failure with the words that follow "=>" in its name.
func asTagged(ts *testscript.TestScript, negated bool, args []string) {
	usage(ts, !negated && len(args) == 2, "as-tagged FILE COUNT")
	var report struct {
		Scenarios []struct {
			Name, Status string
			Tags         []string
			Steps        []struct{ Failure json.RawMessage }
		}
	}
	ts.Check(json.Unmarshal([]byte(ts.ReadFile(args[0])), &report))
	var wrong []string
	ran := 0
	for _, s := range report.Scenarios {
		if s.Status == "skipped" {
			continue
		}
		want, failures := "passed", ""
		if at := slices.IndexFunc(s.Tags, func(tag string) bool { return tag == "@failed" || tag == "@blocked" }); at >= 0 {
			want = s.Tags[at][1:]
		}
		for _, step := range s.Steps {
			failures += string(step.Failure)
		}
		ran++
		if _, says, _ := strings.Cut(s.Name, " => "); s.Status != want || !strings.Contains(failures, says) {
			wrong = append(wrong, s.Name+": "+s.Status+", want "+want+" "+failures)
		}
	}
	if len(wrong) > 0 || strconv.Itoa(ran) != args[1] {
		ts.Fatalf("%d scenarios ran, want %s\n%s", ran, args[1], strings.Join(wrong, "\n"))
	}
}
