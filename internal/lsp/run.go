package lsp

import (
	"context"
	"errors"
	"fmt"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/rote-dev/rote/internal/author"
	"github.com/rote-dev/rote/internal/event"
)

const (
	// runCommand takes a feature's URI and a line, from 1. It answers with the run's status once that has ended.
	runCommand  = "rote.run"
	stopCommand = "rote.stop"
)

// running is the one run that may be under way, since two would fight over the app's port and data.
type running struct {
	request jsonrpc2.ID
	cancel  func()
	ended   chan struct{}
}

func encoded(value any) protocol.LSPAny {
	data, _ := protocol.Marshal(value) // the protocol's own types always encode
	return data
}

// commandFor offers to stop a run only where the offer will be taken back once that ends.
func (s *server) commandFor(name uri.URI, runnable author.Runnable, mayStop bool) protocol.Command {
	if s.running != nil && mayStop {
		return protocol.Command{Title: "Stop the run", Command: stopCommand}
	}
	return protocol.Command{Title: runnable.Title, Command: runCommand, Arguments: []protocol.LSPAny{encoded(name), encoded(runnable.Line)}}
}

func (s *server) ExecuteCommand(ctx context.Context, params *protocol.ExecuteCommandParams) (protocol.LSPAny, error) {
	var name uri.URI
	var line int
	switch given := params.Arguments; {
	case params.Command == stopCommand:
		s.cancelRun()
		return encoded(nil), nil
	case params.Command != runCommand || len(given) != 2 || errors.Join(protocol.Unmarshal(given[0], &name), protocol.Unmarshal(given[1], &line)) != nil:
		return nil, jsonrpc2.Errorf(jsonrpc2.InvalidParams, "the commands are %s, with a URI and a line, and %s", runCommand, stopCommand)
	}
	stoppable, cancel := context.WithCancel(s.listening)
	defer cancel()
	run, err := s.prepare(name, line, &running{ctx.Value(requestKey{}).(jsonrpc2.ID), cancel, make(chan struct{})})
	if err != nil {
		s.show(protocol.MessageTypeWarning, err.Error()+".")
		return encoded(nil), nil
	}
	jsonrpc2.Async(ctx)
	return encoded(run(stoppable)), nil
}

// prepare takes the text as it is when the command comes, before any later edit.
func (s *server) prepare(name uri.URI, line int, next *running) (func(context.Context) event.Status, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	d := s.documents[name]
	switch {
	case s.running != nil:
		return nil, errors.New("rote has a run under way. Wait for it, or stop it")
	case d == nil:
		return nil, fmt.Errorf("%s is not an open feature", uri.Basename(name))
	}
	run, err := d.file.Runner(line)
	if err != nil {
		return nil, err
	}
	s.running = next
	asRun, editor := d.lines, s.editor
	return func(ctx context.Context) event.Status {
		defer s.endRun()
		s.refreshLenses()
		progress := s.beginProgress(ctx, editor.progress)
		ran := run(ctx, progress)
		progress.end(ran.Status)
		s.mu.Lock()
		d.results = d.results.After(ran, asRun, d.lines)
		s.mu.Unlock()
		s.show(messageTypeOf(ran.Status), ran.Summary)
		return ran.Status
	}, nil
}

func messageTypeOf(status event.Status) protocol.MessageType {
	if status.Green() || status == event.Interrupted {
		return protocol.MessageTypeInfo
	}
	return protocol.MessageTypeError
}

func (s *server) endRun() {
	s.mu.Lock()
	close(s.running.ended)
	s.running = nil
	s.outdateAll()
	s.mu.Unlock()
	s.refreshLenses()
}

func (s *server) refreshLenses() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.editor.lensRefresh && s.stage == serving {
		go func() { _ = s.client.CodeLensRefresh(s.session) }()
	}
}

func (s *server) WorkDoneProgressCancel(context.Context, *protocol.WorkDoneProgressCancelParams) error {
	s.cancelRun()
	return nil
}

// cancelRequest minds only that of a run, since all others are answered before the next message is read.
func (s *server) cancelRequest(encoded []byte) error {
	var params protocol.CancelParams
	err := protocol.Unmarshal(encoded, &params)
	id := jsonrpc2.NewStringID(fmt.Sprint(params.ID))
	if number, ok := params.ID.(protocol.Integer); ok {
		id = jsonrpc2.NewNumberID(int64(number))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.running != nil && s.running.request == id {
		s.running.cancel()
	}
	return err
}

func (s *server) cancelRun() *running {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.running != nil {
		s.running.cancel()
	}
	return s.running
}

// stopRun waits until the browser and the app have ended.
func (s *server) stopRun() {
	if run := s.cancelRun(); run != nil {
		<-run.ended
	}
}
