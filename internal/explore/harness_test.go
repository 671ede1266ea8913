package explore_test

import (
	"bytes"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/explore"
	"github.com/rote-dev/rote/internal/model/modeltest"
	"github.com/rote-dev/rote/internal/report/exploration"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/settings"
)

type (
	args = modeltest.Object
	// turn is one answer of the model's.
	turn = func(modeltest.Request) []modeltest.Call
)

func call(name string, arguments args) modeltest.Call {
	return modeltest.Call{Name: name, Arguments: arguments}
}

func says(calls ...modeltest.Call) turn {
	return func(modeltest.Request) []modeltest.Call { return calls }
}

func clicks(patterns ...string) turn {
	return func(r modeltest.Request) []modeltest.Call {
		return []modeltest.Call{call("click", args{"element": r.Ref(patterns...)})}
	}
}

func sees(text string) modeltest.Call { return call("check", args{"expect": "text", "value": text}) }

var claims = call("finish", args{"outcome": "reached", "summary": "It is done."})

// site serves pages by their paths, and notes each request.
type site struct {
	*httptest.Server
	mu    sync.Mutex
	asked []string
}

func serve(t *testing.T, pages map[string]string) *site {
	s := &site{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		s.mu.Lock()
		s.asked = append(s.asked, r.Method+" "+r.URL.Path+" "+string(body))
		s.mu.Unlock()
		switch page, known := pages[r.URL.Path]; {
		case r.URL.Path == "/api/broken":
			w.WriteHeader(http.StatusInternalServerError)
		case r.URL.Path == "/away":
			http.Redirect(w, r, r.URL.Query().Get("to"), http.StatusFound)
		case r.URL.Path == "/socket":
			if socket, err := websocket.Accept(w, r, nil); err == nil {
				_ = socket.Write(r.Context(), websocket.MessageText, []byte("kettle is on"))
				_, _, _ = socket.Read(r.Context())
			}
		case known && strings.HasPrefix(page, "{"):
			_, _ = io.WriteString(w, page)
		case known:
			_, _ = io.WriteString(w, "<!doctype html><meta charset=utf-8>"+page)
		default:
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(s.Close)
	return s
}

func (s *site) requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return append([]string(nil), s.asked...)
}

// explored is an exploration that has ended.
type explored struct {
	event.Run
	*event.Exploration
	// asked holds the model's requests, and printed what the terminal showed.
	asked   []modeltest.Request
	printed string
}

// exploreWith gives the last turn again for as long as the model is asked.
func exploreWith(t *testing.T, o explore.Options, env map[string]string, turns ...turn) explored {
	t.Helper()
	next := 0
	server := modeltest.Start(t, func(r modeltest.Request) modeltest.Reply {
		next++
		return modeltest.Reply{Calls: turns[min(next, len(turns))-1](r)}
	})
	o.Model.Name, o.Model.URL, o.Timeout, o.Env = modeltest.Name, server.URL, 1500*time.Millisecond, lookup(env)
	var printed bytes.Buffer
	result, err := explore.Run(t.Context(), o, exploration.Printer{Out: &printed, Options: failure.Options{Width: 80}})
	t.Log("\n" + printed.String())
	if err != nil {
		t.Fatal(err)
	}
	return explored{result, result.Exploration, server.Requests(), printed.String()}
}

func lookup(env map[string]string) func(string) (string, bool) {
	return func(name string) (string, bool) {
		value, set := env[name]
		return value, set
	}
}

func inProject(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// inbox is a real SMTP server that takes mail only from one user.
type inbox struct {
	env      map[string]string
	mu       sync.Mutex
	signedIn bool
	to       []string
	mails    []string
}

func startInbox(t *testing.T) *inbox {
	box := &inbox{}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return box, nil }))
	server.AllowInsecureAuth = true
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _ = server.Close() })
	host, port, _ := net.SplitHostPort(listener.Addr().String())
	box.env = map[string]string{"SMTP_HOST": host, "SMTP_PORT": port, "SMTP_USER": "rote", "SMTP_PASS": "stamp", "MAIL_FROM": "rote@example.com"}
	return box
}

func (b *inbox) AuthMechanisms() []string { return []string{sasl.Plain} }

func (b *inbox) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, user, password string) error {
		b.signedIn = user == "rote" && password == "stamp"
		return nil
	}), nil
}

func (b *inbox) Mail(string, *smtp.MailOptions) error {
	if !b.signedIn {
		return smtp.ErrAuthRequired
	}
	return nil
}

func (b *inbox) Rcpt(to string, _ *smtp.RcptOptions) error {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.to = append(b.to, to)
	return nil
}

func (b *inbox) Data(r io.Reader) error {
	data, err := io.ReadAll(r)
	b.mu.Lock()
	defer b.mu.Unlock()
	b.mails = append(b.mails, string(data))
	return err
}

func (b *inbox) Reset()        {}
func (b *inbox) Logout() error { return nil }

func resolved(t *testing.T, options settings.Options) settings.Settings {
	t.Helper()
	s, err := settings.Resolve(options)
	if err != nil {
		t.Fatal(err)
	}
	return s
}
