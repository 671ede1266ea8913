package lsp

import (
	"context"
	"fmt"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/rote-dev/rote/internal/author"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/suite"
)

// document is a file that the editor has open.
type document struct {
	file    *author.File
	version int32
	lines   lines
	results author.Results
	// stamp is the file's when its diagnostics were last sent, and stale says that more than that has changed.
	stamp string
	stale bool
}

func (s *server) DidOpen(_ context.Context, params *protocol.DidOpenTextDocumentParams) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if item := params.TextDocument; item.URI.IsFile() && author.IsEditable(item.URI.FsPath()) {
		d := &document{file: author.OpenFile(s.options, s.locks, item.URI.FsPath(), s.folders)}
		s.documents[item.URI] = d
		s.locks.Rescan()
		s.edit(d, item.Text, item.Version)
	}
	return nil
}

func (s *server) DidChange(_ context.Context, params *protocol.DidChangeTextDocumentParams) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, change := range params.ContentChanges {
		// The server has asked for whole texts.
		if whole, ok := change.(*protocol.TextDocumentContentChangeWholeDocument); ok && s.documents[params.TextDocument.URI] != nil {
			s.edit(s.documents[params.TextDocument.URI], whole.Text, params.TextDocument.Version)
		}
	}
	return nil
}

func (s *server) edit(d *document, text string, version int32) {
	edited := suite.Lines(text)
	d.results = d.results.Follow(d.lines, edited)
	d.file.Text, d.lines, d.version = text, edited, version
	s.outdate(d)
}

// DidSave outdates all, since a plan's diagnostics go by the features on disk.
func (s *server) DidSave(context.Context, *protocol.DidSaveTextDocumentParams) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.outdateAll()
	return nil
}

func (s *server) DidClose(_ context.Context, params *protocol.DidCloseTextDocumentParams) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.documents, params.TextDocument.URI)
	return s.client.PublishDiagnostics(s.session, &protocol.PublishDiagnosticsParams{URI: params.TextDocument.URI, Diagnostics: []protocol.Diagnostic{}})
}

func (s *server) outdateAll() {
	s.locks.Rescan()
	for _, d := range s.documents {
		s.outdate(d)
	}
}

func (s *server) outdate(d *document) {
	d.stale = true
	select {
	case s.changed <- struct{}{}:
	default:
	}
}

// lookEvery is how soon a change to rote.yaml, .env or a lock file shows. Not every editor can be asked to watch files.
const lookEvery = time.Second

// keepCurrent sends diagnostics apart from the reading of messages, so that edits which come faster are taken together.
func (s *server) keepCurrent() {
	for tick := time.Tick(lookEvery); ; {
		select {
		case <-s.session.Done():
			return
		case <-s.changed:
		case <-tick:
		}
		s.publishStale()
	}
}

func (s *server) publishStale() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for name, d := range s.documents {
		if stamp := d.file.Stamp(); s.stage == serving && (d.stale || stamp != d.stamp) {
			d.stamp, d.stale = stamp, false
			s.publish(name, d)
		}
	}
}

func (s *server) publish(name uri.URI, d *document) {
	defer func() {
		if fault := recover(); fault != nil {
			s.log(fmt.Sprint("rote has a bug, and cannot check ", name.FsPath(), ": ", fault))
		}
	}()
	all := []protocol.Diagnostic{}
	for _, found := range d.file.Diagnostics() {
		all = append(all, d.diagnostic(found))
	}
	for _, result := range d.results {
		severity := protocol.DiagnosticSeverityError
		if result.Status == event.Healed {
			severity = protocol.DiagnosticSeverityInformation
		}
		all = append(all, diagnostic(d.lines.rangeOf(author.WholeLine(d.lines, result.Line)), severity, string(result.Status), result.Text))
	}
	_ = s.client.PublishDiagnostics(s.session, &protocol.PublishDiagnosticsParams{URI: name, Version: protocol.NewOptional(d.version), Diagnostics: all})
}

func (d *document) diagnostic(found author.Diagnostic) protocol.Diagnostic {
	severity := protocol.DiagnosticSeverityWarning
	if found.Severity == author.Mistake {
		severity = protocol.DiagnosticSeverityError
	}
	return diagnostic(d.lines.rangeOf(found.Place), severity, string(found.Severity), found.Message())
}

func diagnostic(at protocol.Range, severity protocol.DiagnosticSeverity, code, message string) protocol.Diagnostic {
	return protocol.Diagnostic{Range: at, Severity: severity, Code: protocol.String(code), Source: protocol.NewOptional("rote"), Message: protocol.String(message)}
}
