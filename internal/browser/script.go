package browser

import (
	"bufio"
	"context"
	"crypto/rand"
	_ "embed" // for scripthost.cjs
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"time"
)

//go:embed scripthost.cjs
var scriptHostSource string

// scriptHost is a Node process that shares a session's pages. The first script starts it.
type scriptHost struct {
	cmd     *exec.Cmd
	input   io.WriteCloser
	answers *bufio.Reader
}

// ScriptError is what a script has thrown.
type ScriptError struct {
	// Kind is the name of the JavaScript error, such as TypeError.
	Kind, Message string
}

func (e *ScriptError) Error() string { return e.Message }

// endpoint lets other Playwright clients in, through a pipe that only this user can open.
func (l *link) endpoint() (string, error) {
	if l.Relayed {
		return "", errors.New("a script cannot reach a browser on a Playwright server; run this scenario without --connect, or over CDP")
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.bound == "" {
		bound, err := l.Browser.Bind("rote-" + rand.Text()[:8])
		if err != nil {
			return "", fmt.Errorf("share the browser with a script: %w", typed(err))
		}
		l.bound = bound.Endpoint
	}
	return l.bound, nil
}

func (s *Session) startScriptHost(ctx context.Context, script Script) error {
	endpoint, err := s.link.endpoint()
	if err != nil {
		return err
	}
	expectDir, err := s.link.ExpectDir(ctx, s.browser.options.Options)
	if err != nil {
		return err
	}
	cmd := exec.Command(s.link.Node, "--input-type=commonjs", "--eval", scriptHostSource, s.link.PackageDir, expectDir, endpoint)
	cmd.Dir = script.Dir
	cmd.Env = append(cmd.Environ(), script.Env...)
	input, inErr := cmd.StdinPipe()
	output, outErr := cmd.StdoutPipe()
	if err := errors.Join(inErr, outErr, cmd.Start()); err != nil {
		return fmt.Errorf("start Node for a script: %w", err)
	}
	s.scripts = &scriptHost{cmd, input, bufio.NewReader(output)}
	return nil
}

func (s *Session) stopScriptHost() {
	if s.scripts != nil {
		_ = s.scripts.cmd.Process.Kill() // it may have ended
		_ = s.scripts.cmd.Wait()
		s.scripts = nil
	}
}

// Script is the body of an async function of page, expect and args.
type Script struct {
	Code string
	Args map[string]string
	// Env holds NAME=value pairs besides those of this process.
	Env []string
	// Dir is where it runs.
	Dir string
	// Patience is how long each of its calls waits.
	Patience time.Duration
}

// RunScript runs a script on the current tab, and returns its result as JSON. Ending ctx ends the script.
func (s *Session) RunScript(ctx context.Context, script Script) (string, error) {
	if err := s.draw(ctx); err != nil {
		return "", err
	}
	mark := rand.Text()
	if err := s.do(ctx, s.timeout, func() error {
		_, err := s.tab().Evaluate(`mark => { window[Symbol.for('rote-tab')] = mark; }`, mark)
		return err
	}); err != nil {
		return "", err
	}
	if s.scripts == nil {
		if err := s.startScriptHost(ctx, script); err != nil {
			return "", err
		}
	}
	s.update(func() { s.dialogs.scripted = true })
	defer s.update(func() { s.dialogs.scripted = false })
	return s.askScriptHost(ctx, map[string]any{"code": script.Code, "args": script.Args, "tab": mark, "timeout": milliseconds(script.Patience)})
}

// LateScriptError returns what a listener or a timer of a script has thrown since that script ended.
func (s *Session) LateScriptError(ctx context.Context) error {
	if s.scripts == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, s.timeout+grace)
	defer cancel()
	_, err := s.askScriptHost(ctx, map[string]any{})
	return err
}

func (s *Session) askScriptHost(ctx context.Context, request map[string]any) (string, error) {
	host := s.scripts
	defer context.AfterFunc(ctx, func() { _ = host.cmd.Process.Kill() })()
	err := json.NewEncoder(host.input).Encode(request)
	var line []byte
	if err == nil {
		line, err = host.answers.ReadBytes('\n')
	}
	var answer struct {
		ScriptError
		Value  string
		Failed bool
	}
	if err != nil || json.Unmarshal(line, &answer) != nil {
		s.stopScriptHost()
		return "", errors.Join(ctx.Err(), errors.New("the script's Node process has ended"))
	}
	if answer.Failed {
		return "", &ScriptError{answer.Kind, colour.ReplaceAllString(answer.Message, "")}
	}
	return answer.Value, nil
}
