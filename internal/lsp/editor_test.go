package lsp_test

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/rote-dev/rote/internal/cli"
)

// TestMain puts this program on the PATH as rote.
func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	testscript.Main(m, map[string]func(){"rote": func() {
		os.Exit(cli.Run(context.Background(), os.Args[1:], cli.Process{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, LookupEnv: os.LookupEnv}))
	}})
}

// patience is for a machine under heavy load. No test waits so long unless it fails.
const patience = 3 * time.Minute

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// write makes files under a folder, given as name and text in turn.
func write(t testing.TB, dir string, files ...string) {
	t.Helper()
	for pair := range slices.Chunk(files, 2) {
		path := filepath.Join(dir, pair[0])
		must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		must(t, os.WriteFile(path, []byte(pair[1]), 0o600))
	}
}

// editor talks to a rote lsp of its own in plain JSON, so that the server's library is not its own judge.
type editor struct {
	t       testing.TB
	dir     string
	conn    jsonrpc2.Conn
	process *exec.Cmd
	pipes   [2]io.Closer
	version int

	mu    sync.Mutex
	heard []message
	news  chan struct{}
}

type message struct {
	method string
	params json.RawMessage
}

type plainJSON struct{}

func (plainJSON) Marshal(v any) ([]byte, error)      { return json.Marshal(v) }
func (plainJSON) Unmarshal(data []byte, v any) error { return json.Unmarshal(data, v) }

type object = map[string]any

var fullAbilities = json.RawMessage(`{
	"textDocument": {"completion": {"completionItem": {"snippetSupport": true}}, "hover": {"contentFormat": ["markdown"]}},
	"window": {"workDoneProgress": true}, "workspace": {"codeLens": {"refreshSupport": true}}}`)

// startEditor opens a folder. The server starts somewhere else, as it may under an editor.
func startEditor(t testing.TB, dir string) *editor {
	t.Helper()
	e := &editor{t: t, dir: dir, process: exec.Command("rote", "lsp", "--stdio"), news: make(chan struct{}, 1)}
	e.process.Dir, e.process.Stderr = t.TempDir(), os.Stderr
	in, err := e.process.StdinPipe()
	must(t, err)
	out, err := e.process.StdoutPipe()
	must(t, err)
	must(t, e.process.Start())
	e.pipes, e.conn = [2]io.Closer{in, out}, jsonrpc2.NewConn(jsonrpc2.NewStream(struct {
		io.Reader
		io.WriteCloser
	}{out, in}), jsonrpc2.WithCodec(plainJSON{}))
	e.conn.Go(context.Background(), e.hear)
	t.Cleanup(func() { _ = e.die() })
	e.call("initialize", object{"processId": nil, "rootUri": uri.File(dir), "capabilities": fullAbilities}, new(any))
	e.notify("initialized", object{})
	return e
}

// die drops both pipes, and waits for the server to end.
func (e *editor) die() error {
	_, _ = e.pipes[1].Close(), e.pipes[0].Close()
	defer time.AfterFunc(patience, func() { _ = e.process.Process.Kill() }).Stop()
	return e.process.Wait()
}

func (e *editor) hear(_ context.Context, request *jsonrpc2.Request) (any, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.heard = append(e.heard, message{strings.Clone(request.Method()), slices.Clone([]byte(request.Params()))})
	select {
	case e.news <- struct{}{}:
	default:
	}
	return nil, nil
}

func (e *editor) try(method string, params, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_, err := e.conn.Call(ctx, method, params, result)
	return err
}

func (e *editor) call(method string, params, result any) {
	e.t.Helper()
	must(e.t, e.try(method, params, result))
}

func (e *editor) notify(method string, params any) {
	e.t.Helper()
	must(e.t, e.conn.Notify(context.Background(), method, params))
}

// await takes the first message of a method that passes a test, and forgets the earlier ones of that method.
func await[T any](e *editor, method string, passes func(T) bool) (params T) {
	e.t.Helper()
	for deadline := time.After(patience); ; {
		e.mu.Lock()
		at := slices.IndexFunc(e.heard, func(m message) bool { return m.method == method })
		var next message
		if at >= 0 {
			next = e.heard[at]
			e.heard = slices.Delete(e.heard, at, at+1)
		}
		e.mu.Unlock()
		if at >= 0 {
			params = *new(T)
			if must(e.t, json.Unmarshal(next.params, &params)); passes(params) {
				return params
			}
			continue
		}
		select {
		case <-e.news:
		case <-deadline:
			e.t.Fatalf("no such %s came; the last was %+v", method, params)
		}
	}
}

func (e *editor) uri(name string) uri.URI { return uri.File(filepath.Join(e.dir, name)) }

func (e *editor) open(name, text string) {
	e.version++
	e.notify("textDocument/didOpen", object{"textDocument": object{"uri": e.uri(name), "languageId": "feature", "version": e.version, "text": text}})
}

func (e *editor) change(name, text string) {
	e.version++
	e.notify("textDocument/didChange", object{"textDocument": object{"uri": e.uri(name), "version": e.version}, "contentChanges": []object{{"text": text}}})
}

// at gives the parameters for a position, whose line counts from 1 here.
func (e *editor) at(name string, line, character int) object {
	position := object{"line": line - 1, "character": character}
	return object{"textDocument": object{"uri": e.uri(name)}, "position": position, "range": object{"start": position, "end": position}, "context": object{"diagnostics": []any{}}}
}

type diagnostic struct {
	Range         protocol.Range
	Severity      int
	Code, Message string
}

func spanOf(r protocol.Range) string {
	return fmt.Sprintf("%d:%d-%d", r.Start.Line+1, r.Start.Character, r.End.Character)
}

type published struct {
	Version     int
	Diagnostics []diagnostic
}

func (p published) String() string {
	var each []string
	for _, d := range p.Diagnostics {
		each = append(each, spanOf(d.Range)+" "+d.Code)
	}
	return strings.Join(each, ", ")
}

// diagnostics waits until the last text has these.
func (e *editor) diagnostics(want string) []diagnostic {
	e.t.Helper()
	return await(e, "textDocument/publishDiagnostics", func(p published) bool { return p.Version == e.version && p.String() == want }).Diagnostics
}

func (e *editor) hover(name string, line int) string {
	e.t.Helper()
	var hover struct{ Contents struct{ Value string } }
	e.call("textDocument/hover", e.at(name, line, 8), &hover)
	return hover.Contents.Value
}

type completion struct {
	Label, Detail string
	TextEdit      protocol.TextEdit
}

func (e *editor) complete(name string, line, character int) []completion {
	e.t.Helper()
	var list struct{ Items []completion }
	params := e.at(name, line, character)
	delete(params, "context")
	e.call("textDocument/completion", params, &list)
	return list.Items
}

func wantIn(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}
