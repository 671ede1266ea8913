// Package lsp serves editors over the Language Server Protocol. It only translates: package author knows the answers.
package lsp

import (
	"context"
	"errors"
	"fmt"
	"io"
	"syscall"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"github.com/rote-dev/rote/internal/settings"
)

// Serve answers one editor until that says exit or goes away, or ctx ends. It returns once any run has
// stopped, with its browser and its app. It writes nothing to out but the protocol.
func Serve(ctx context.Context, options settings.Options, version string, in io.Reader, out io.Writer) error {
	ctx, exit := context.WithCancel(ctx)
	defer exit()
	// Closing the process's input would not end a read that is under way.
	reader, writer := io.Pipe()
	defer reader.Close()
	// The connection is not done while it owes an answer, so a run must end by the input's end.
	listening, hungUp := context.WithCancel(ctx)
	go func() {
		defer hungUp()
		_, err := io.Copy(writer, in)
		writer.CloseWithError(err)
	}()
	conn := jsonrpc2.NewConn(jsonrpc2.NewStream(struct {
		io.ReadCloser
		io.Writer
	}{reader, out}), jsonrpc2.WithCodec(codec{}))
	s := newServer(ctx, options, version, protocol.ClientDispatcher(conn), exit)
	s.listening = listening
	// protocol.NewServer would handle all messages at once, and so apply edits out of their order. Nor is its CancelHandler
	// used: the library recycles a request's context, and one that was derived from that can then panic.
	conn.Go(ctx, s.guarded(protocol.ServerHandler(s, jsonrpc2.MethodNotFoundHandler)))
	go s.keepCurrent()
	select {
	case <-ctx.Done():
	case <-conn.Done():
	}
	s.stopRun()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stage == leftEarly {
		return errors.New("the editor said exit before shutdown")
	}
	if err := conn.Err(); err != nil && ctx.Err() == nil && !errors.Is(err, io.EOF) && !errors.Is(err, syscall.EPIPE) {
		return fmt.Errorf("cannot talk with the editor: %w\n  rote lsp is for an editor to start. See docs/editors.md", err)
	}
	return nil
}

// codec knows the protocol's union types.
type codec struct{}

func (codec) Marshal(v any) ([]byte, error)      { return protocol.Marshal(v) }
func (codec) Unmarshal(data []byte, v any) error { return protocol.Unmarshal(data, v) }

// stage is how far a session has come.
type stage int

const (
	starting stage = iota
	serving
	shutDown
	leftEarly
)

// requestKey finds the ID of a request in its context.
type requestKey struct{}

// guarded refuses what comes too early or too late, and keeps one bad message from ending the session.
func (s *server) guarded(next jsonrpc2.Handler) jsonrpc2.Handler {
	return func(ctx context.Context, request *jsonrpc2.Request) (result any, err error) {
		defer func() {
			if fault := recover(); fault != nil {
				result, err = nil, jsonrpc2.Errorf(jsonrpc2.InternalError, "rote has a bug: %v", fault)
			}
			if err != nil && !request.IsCall() {
				s.log(fmt.Sprint(request.Method(), ": ", err))
				err = nil
			}
		}()
		if err := s.admit(request.Method()); err != nil {
			return nil, err
		}
		if request.Method() == protocol.MethodCancelRequest {
			return nil, s.cancelRequest(request.Params())
		}
		return next(context.WithValue(ctx, requestKey{}, request.ID()), request)
	}
}

func (s *server) admit(method string) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case method == protocol.MethodExit:
	case s.stage == starting && method != protocol.MethodInitialize:
		return jsonrpc2.NewError(jsonrpc2.Code(protocol.ErrorCodesServerNotInitialized), "initialize comes first")
	case s.stage > serving:
		return jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the server has shut down")
	}
	return nil
}
