package lsp

import (
	"context"
	"slices"
	"sync"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/settings"
)

// server is one editor's session. Messages are handled in turn, but for a run.
type server struct {
	protocol.UnimplementedServer
	// session ends with Serve, and listening as soon as the editor has gone.
	session, listening context.Context
	options            settings.Options
	version            string
	client             protocol.Client
	exit               func()
	locks              *lock.Cache
	// changed wakes keepCurrent.
	changed chan struct{}

	mu        sync.Mutex
	stage     stage
	editor    abilities
	folders   []string
	documents map[uri.URI]*document
	running   *running
}

// abilities are what the editor has said that it can do.
type abilities struct{ snippets, markdown, progress, lensRefresh bool }

func newServer(session context.Context, options settings.Options, version string, client protocol.Client, exit func()) *server {
	return &server{
		session: session, options: options, version: version, client: client, exit: exit,
		locks: &lock.Cache{}, changed: make(chan struct{}, 1), documents: map[uri.URI]*document{},
	}
}

func isTrue(flag *bool) bool { return flag != nil && *flag }

func abilitiesOf(c protocol.ClientCapabilities) (a abilities) {
	if text := c.TextDocument; text != nil {
		a.snippets = text.Completion != nil && text.Completion.CompletionItem != nil && isTrue(text.Completion.CompletionItem.SnippetSupport)
		a.markdown = text.Hover != nil && slices.Contains(text.Hover.ContentFormat, protocol.MarkupKindMarkdown)
	}
	a.progress = c.Window != nil && isTrue(c.Window.WorkDoneProgress)
	a.lensRefresh = c.Workspace != nil && c.Workspace.CodeLens != nil && isTrue(c.Workspace.CodeLens.RefreshSupport)
	return a
}

func (s *server) Initialize(_ context.Context, params *protocol.InitializeParams) (*protocol.InitializeResult, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stage, s.editor = serving, abilitiesOf(params.Capabilities)
	folders, _ := params.WorkspaceFolders.Get()
	if root := params.RootURI; root != nil && len(folders) == 0 { //nolint:staticcheck // some editors send nothing else
		folders = []protocol.WorkspaceFolder{{URI: *root}}
	}
	s.changeFolders(folders, nil)
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "rote", Version: protocol.NewOptional(s.version)},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync:       &protocol.TextDocumentSyncOptions{OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindFull), Save: protocol.Boolean(true)},
			CompletionProvider:     &protocol.CompletionOptions{TriggerCharacters: []string{`"`, "{"}},
			HoverProvider:          protocol.Boolean(true),
			DefinitionProvider:     protocol.Boolean(true),
			CodeActionProvider:     protocol.Boolean(true),
			CodeLensProvider:       &protocol.CodeLensOptions{},
			ExecuteCommandProvider: protocol.ExecuteCommandOptions{Commands: []string{runCommand, stopCommand}},
			Workspace: &protocol.WorkspaceOptions{
				WorkspaceFolders: &protocol.WorkspaceFoldersServerCapabilities{Supported: new(true), ChangeNotifications: protocol.Boolean(true)},
			},
		},
	}, nil
}

func (s *server) DidChangeWorkspaceFolders(_ context.Context, params *protocol.DidChangeWorkspaceFoldersParams) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.changeFolders(params.Event.Added, params.Event.Removed)
	return nil
}

func (s *server) changeFolders(added, removed []protocol.WorkspaceFolder) {
	for _, folder := range removed {
		s.folders = slices.DeleteFunc(s.folders, func(path string) bool { return path == folder.URI.FsPath() })
	}
	for _, folder := range added {
		s.folders = append(s.folders, folder.URI.FsPath())
	}
}

func (s *server) Shutdown(context.Context) error {
	s.mu.Lock()
	s.stage = shutDown
	s.mu.Unlock()
	s.stopRun()
	return nil
}

func (s *server) Exit(context.Context) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.stage != shutDown {
		s.stage = leftEarly
	}
	s.exit()
	return nil
}

// An editor that has gone can be told nothing, so the errors of telling are dropped.

func (s *server) log(text string) {
	_ = s.client.LogMessage(s.session, &protocol.LogMessageParams{Type: protocol.MessageTypeLog, Message: text})
}

func (s *server) show(kind protocol.MessageType, text string) {
	_ = s.client.ShowMessage(s.session, &protocol.ShowMessageParams{Type: kind, Message: text})
}
