//go:build unix

package maintain_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/cli"
	"github.com/rote-dev/rote/internal/model/modeltest"
)

// asRote makes the test binary be the command, since each test needs a working folder of its own.
const asRote = "ROTE_TEST_AS_COMMAND"

func TestMain(m *testing.M) {
	if os.Getenv(asRote) == "" {
		os.Exit(m.Run())
	}
	ctx, _ := signal.NotifyContext(context.Background(), os.Interrupt)
	os.Exit(cli.Run(ctx, os.Args[1:], cli.Process{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, LookupEnv: os.LookupEnv}))
}

type (
	args  = modeltest.Object
	files = map[string]string
	// turn is one answer of the model's.
	turn = func(modeltest.Request) modeltest.Reply
)

const head = "const { test, expect } = require('@playwright/test');\n"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// project has the real Playwright Test.
type project struct {
	*testing.T
	dir     string
	model   *modeltest.Server
	process atomic.Pointer[os.Process]
}

func newProject(t *testing.T, content files) *project {
	t.Parallel()
	p := &project{T: t, dir: t.TempDir()}
	modules, err := filepath.Abs("../../node_modules")
	must(t, errors.Join(err, os.Symlink(modules, filepath.Join(p.dir, "node_modules"))))
	for name, text := range content {
		path := filepath.Join(p.dir, name)
		must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)))
	}
	return p
}

// script gives the model its answers, in order.
func (p *project) script(turns ...turn) {
	var next atomic.Int64
	p.model = modeltest.Start(p.T, func(r modeltest.Request) modeltest.Reply {
		if n := int(next.Add(1)); n <= len(turns) {
			return turns[n-1](r)
		}
		p.Errorf("the model was asked once too often, after: %s", r.Last)
		return modeltest.Reply{Status: 400}
	})
}

func calls(name string, arguments args) turn {
	return func(modeltest.Request) modeltest.Reply { return modeltest.Tool(name, arguments) }
}

func edits(path, old, now string) turn {
	return calls("edit_file", args{"path": path, "old": old, "new": now})
}

func writes(path, content string) turn {
	return calls("write_file", args{"path": path, "content": content})
}

var finishes = calls("finish", args{"text": "All tests pass."})

func bugAt(file string, line int, quote string) args {
	return args{
		"title": "The total is wrong", "description": "Ask @all about <img src=x> and `a < b`.", "steps": []string{"Open the cart"}, "expected": "17", "actual": "18",
		"root_cause": "One too many.", "places": []args{{"file": file, "line": line, "quote": quote}}, "fix": "Drop it.", "fix_code": "", "severity": "High",
	}
}

// rote runs a command from outside the project, which comes last among its arguments, and returns all that it prints.
func (p *project) rote(want int, arguments ...string) string {
	p.Helper()
	arguments = append(arguments, p.dir)
	if p.model != nil {
		arguments = append(arguments, "--model", modeltest.Name, "--model-url", p.model.URL)
	}
	self, err := os.Executable()
	must(p.T, err)
	var output bytes.Buffer
	cmd := exec.CommandContext(p.Context(), self, arguments...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = p.TempDir(), &output, &output
	cmd.Env = append(os.Environ(), asRote+"=1", "ANTHROPIC_API_KEY=", "OPENAI_API_KEY=", "ROTE_MODEL=", "ROTE_BASE_URL=", "ROTE_HISTORY=off")
	must(p.T, cmd.Start())
	p.process.Store(cmd.Process)
	if _ = cmd.Wait(); cmd.ProcessState.ExitCode() != want {
		p.Fatalf("%q exits with %d, not %d:\n%s", arguments, cmd.ProcessState.ExitCode(), want, &output)
	}
	p.Log("\n" + output.String())
	return output.String()
}

// read returns nothing for a file that is not there.
func (p *project) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(p.dir, name))
	return string(data)
}

// reports returns those of a kind, in the order of their names.
func (p *project) reports(kind string) (texts []string) {
	names, _ := filepath.Glob(filepath.Join(p.dir, kind+"-"+time.Now().UTC().Format("2006")+"-??-??*.md"))
	for _, name := range names {
		texts = append(texts, p.read(filepath.Base(name)))
	}
	if len(texts) == 0 {
		p.Fatalf("there is no %s", kind)
	}
	return texts
}

// told checks what the model was told after each of its turns.
func (p *project) told(parts ...string) {
	p.Helper()
	asked := p.model.Requests()
	if len(asked) != len(parts)+1 {
		p.Fatalf("the model was asked %d times, not %d", len(asked), len(parts)+1)
	}
	for i, part := range parts {
		p.wantIn(asked[i+1].Last, part)
	}
}

// wantIn looks past the wrapping of lines.
func (p *project) wantIn(text string, parts ...string) {
	p.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.Join(strings.Fields(text), " "), part) {
			p.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func (p *project) unchanged(content files) {
	p.Helper()
	for name, text := range content {
		if p.read(name) != text {
			p.Errorf("%s is now:\n%s", name, p.read(name))
		}
	}
}
