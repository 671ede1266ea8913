// Package dashboard serves a project's tests, plans and runs to a browser, and the HTTP API behind that page.
package dashboard

import (
	"cmp"
	"context"
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"html/template"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/dashboard/inventory"
	"github.com/rote-dev/rote/internal/dashboard/live"
	"github.com/rote-dev/rote/internal/dashboard/wire"
	"github.com/rote-dev/rote/internal/history"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

//go:embed pages static openapi.yaml
var files embed.FS

// The defaults of Options.
const (
	DefaultHost    = "127.0.0.1"
	DefaultPort    = "3000"
	DefaultMaxRuns = 2
)

// Options says where the dashboard listens, and for whom.
type Options struct {
	// Run is what each run starts from.
	Run        settings.Options
	Host, Port string
	// Token, if set, is asked of every request. One is made up if others could reach the address.
	Token string
	// AllowHosts are more names that the dashboard goes by.
	AllowHosts []string
	MaxRuns    int
	// Title names the project. The default is its folder's name.
	Title string
	// Folder is the working folder, from that of the user's terminal, if the two differ.
	Folder string

	// mendPatience, if set, replaces the usual.
	mendPatience time.Duration
}

// Server is the dashboard of the project in the working folder.
type Server struct {
	// URL opens it, and holds the token if there is one.
	URL string
	// Notes are for whoever has started it.
	Notes []string

	options  Options
	baseURL  string
	model    string
	project  inventory.Project
	format   wire.Format
	history  *history.Store // nil if history is off
	jobs     *live.Jobs
	pages    *template.Template
	listener net.Listener
	guard    guard
}

// Listen reads the project's settings, opens its history and takes the address. Serve must follow.
func Listen(options Options) (*Server, error) {
	options.Run.Usual = config.Habits{Heal: string(settings.HealPropose), Video: string(record.OnFailure)}
	resolved, err := importer.ResolveProject(options.Run)
	if err != nil {
		return nil, err
	}
	s := &Server{
		options: options, baseURL: withoutLogin(resolved.WrittenBaseURL()), model: resolved.Model.Name,
		project: inventory.Project{Features: fromProject(resolved.Dir, resolved.Features), Output: resolved.Output},
		jobs:    live.NewJobs(cmp.Or(options.MaxRuns, DefaultMaxRuns)),
	}
	s.format, s.pages = wire.Format{Link: s.project.Link}, s.parsePages()
	if err := s.listen(); err != nil {
		return nil, &settings.InputError{Err: err}
	}
	if resolved.History != settings.NoHistory {
		if s.history, err = history.Open(resolved.Dir, resolved.History); err != nil {
			return nil, errors.Join(err, s.listener.Close())
		}
		if s.history.Notice != "" {
			s.Notes = append(s.Notes, s.history.Notice)
		}
	}
	return s, nil
}

// fromProject keeps this machine's folders out of a new plan.
func fromProject(dir workdir.Dir, path string) string {
	if relative := dir.Rel(path); filepath.IsAbs(path) && filepath.IsLocal(relative) {
		return relative
	}
	return path
}

func withoutLogin(text string) string {
	address, err := url.Parse(text)
	if err != nil {
		return ""
	}
	address.User = nil
	return address.String()
}

func (s *Server) listen() (err error) {
	host := strings.Trim(cmp.Or(s.options.Host, DefaultHost), "[]")
	if s.listener, err = net.Listen("tcp", net.JoinHostPort(host, cmp.Or(s.options.Port, DefaultPort))); err != nil {
		return fmt.Errorf("the dashboard cannot %w\n  Choose another address with --host and --port, or HOST and PORT", err)
	}
	bound := s.listener.Addr().(*net.TCPAddr)
	s.guard = newGuard(bound, host, s.options)
	if bound.IP.IsUnspecified() {
		host = DefaultHost
	}
	s.URL = "http://" + net.JoinHostPort(host, fmt.Sprint(bound.Port))
	if s.guard.token != "" {
		s.URL += "/?" + url.Values{"token": {s.guard.token}}.Encode()
	}
	if s.guard.shared {
		s.Notes = append(s.Notes, "Other machines can reach it. Whoever has the token can run code on this one.")
	}
	if app, _ := url.Parse(s.baseURL); isLoopback(app.Hostname()) && app.Port() == fmt.Sprint(bound.Port) {
		s.Notes = append(s.Notes, "The base URL has the dashboard's own port, so the app cannot start.\n  Choose another with --port.")
	}
	return nil
}

func newGuard(bound *net.TCPAddr, host string, options Options) guard {
	g := guard{
		token: options.Token, cookie: fmt.Sprint("rote_", bound.Port), names: append([]string{host}, options.AllowHosts...),
		// Another name for a loopback address means a proxy in front of it.
		shared: !bound.IP.IsLoopback() || len(options.AllowHosts) > 0,
	}
	if g.shared {
		own, _ := os.Hostname() // without it, the machine goes by its addresses
		g.token, g.names = cmp.Or(g.token, rand.Text()), append(g.names, own)
	}
	return g
}

// Serve answers until ctx ends. It then stops the runs that are under way, with their browsers.
func (s *Server) Serve(ctx context.Context) error {
	server := &http.Server{
		Handler: s.guard.around(s.routes()), ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute,
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(s.listener) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	s.jobs.Close()
	// Readers get a moment to hear of the end.
	brief, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if server.Shutdown(brief) != nil {
		_ = server.Close()
	}
	if s.history != nil {
		err = errors.Join(err, s.history.Close())
	}
	return err
}
