//go:build unix

package maestro_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/rote-dev/rote/internal/cli"
	"github.com/rote-dev/rote/internal/model/modeltest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"fake-maestro": fakeMaestro, "rote": func() {
		ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt)
		os.Exit(cli.Run(ctx, os.Args[1:], cli.Process{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, LookupEnv: os.LookupEnv}))
	}})
}

// TestWithAFakeMaestro has nothing on the PATH but rote and the fake, so that no real device is reached.
func TestWithAFakeMaestro(t *testing.T) {
	runScripts(t, "testdata/script", func(env *testscript.Env) error {
		own, _, _ := strings.Cut(env.Getenv("PATH"), string(os.PathListSeparator))
		bin := filepath.Join(env.WorkDir, ".bin")
		env.Setenv("PATH", own+string(os.PathListSeparator)+bin)
		env.Setenv("FAKE_LOG", filepath.Join(env.WorkDir, "fake.log"))
		return errors.Join(os.Mkdir(bin, 0o755), os.WriteFile(filepath.Join(bin, "maestro"), []byte("#!/bin/sh\nexec fake-maestro \"$@\"\n"), 0o755))
	})
}

// runScripts gives each script a model, $MODEL at $MODEL_URL. It answers a call of tool T with the
// file T.json, and adds what it is sent to prompts.txt.
func runScripts(t *testing.T, dir string, setup func(*testscript.Env) error) {
	testscript.Run(t, testscript.Params{
		Dir: dir,
		Setup: func(env *testscript.Env) error {
			server := modeltest.Start(t, func(r modeltest.Request) modeltest.Reply {
				prompts := filepath.Join(env.WorkDir, "prompts.txt")
				earlier, _ := os.ReadFile(prompts)
				check(os.WriteFile(prompts, append(earlier, r.Last+"\n"...), 0o644))
				return modeltest.Tool(r.Tools[0], string(must(os.ReadFile(filepath.Join(env.WorkDir, r.Tools[0]+".json")))))
			})
			env.Vars = append(env.Vars, "MODEL="+modeltest.Name, "MODEL_URL="+server.URL)
			return setup(env)
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "steps": steps, "nowhere": nowhere, "await": await},
	})
}

// exits CODE COMMAND... requires a command's exit code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code, err = exit.ExitCode(), nil
	}
	if ts.Check(err); strconv.Itoa(code) != args[0] {
		ts.Fatalf("the exit code is %d, want %s", code, args[0])
	}
}

// steps SCENARIO... requires, of out.json, each scenario's status and its steps' initials, as in failed:pfs.
func steps(ts *testscript.TestScript, _ bool, want []string) {
	var report struct {
		Scenarios []struct {
			Status string
			Steps  []struct{ Status string }
		}
	}
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("out.json")), &report))
	var got []string
	for _, s := range report.Scenarios {
		text := s.Status + ":"
		for _, step := range s.Steps {
			text += step.Status[:1]
		}
		got = append(got, text)
	}
	if strings.Join(got, " ") != strings.Join(want, " ") {
		ts.Fatalf("got %s, want %s", got, want)
	}
}

// nowhere TEXT requires a text to be absent from the last output and from every file that is not the script's own.
func nowhere(ts *testscript.TestScript, _ bool, args []string) {
	if strings.Contains(ts.ReadFile("stdout")+ts.ReadFile("stderr"), args[0]) {
		ts.Fatalf("%s is in the output", args[0])
	}
	ts.Check(filepath.WalkDir(ts.MkAbs("."), func(path string, entry fs.DirEntry, err error) error {
		own := strings.HasSuffix(path, ".feature") || entry.Name() == ".env" || entry.Name() == "fake.log"
		if err == nil && entry.Type().IsRegular() && !own && bytes.Contains(must(os.ReadFile(path)), []byte(args[0])) {
			ts.Fatalf("%s is in %s", args[0], path)
		}
		return err
	}))
}

// await TEXT waits until the fake has logged a text. The bound is only for a test that has gone wrong.
func await(ts *testscript.TestScript, _ bool, args []string) {
	for end := time.Now().Add(2 * time.Minute); time.Now().Before(end); time.Sleep(20 * time.Millisecond) {
		if log, _ := os.ReadFile(ts.Getenv("FAKE_LOG")); bytes.Contains(log, []byte(args[0])) {
			return
		}
	}
	ts.Fatalf("the fake never logged %s", args[0])
}
