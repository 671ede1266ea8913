//go:build unix

package main

import (
	"crypto/rand"
	"fmt"
	"html"
	"net"
	"net/http"
	"net/http/httptest"
	"net/smtp"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestEmailScripts runs testdata/email. Each script has Playwright Test, a free port at $SMTP, and two
// apps that send their mail there: $APP, and $TWIN, which sends what a scenario names as its false twin.
func TestEmailScripts(t *testing.T) {
	t.Parallel()
	variables := browserVariables(t)
	modules, err := filepath.Abs("../../node_modules")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: "testdata/email",
		Setup: func(env *testscript.Env) error {
			free, err := net.Listen("tcp", "127.0.0.1:0")
			if err != nil {
				return err
			}
			defer free.Close()
			for name, field := range map[string]string{"APP": "send", "TWIN": "twin"} {
				server := httptest.NewServer((&sender{smtp: free.Addr().String(), field: field}).handler())
				env.Defer(server.Close)
				env.Setenv(name, server.URL)
				env.Setenv(name+"_PORT", portOf(server.Listener))
			}
			env.Vars = append(append(env.Vars, variables...), "SMTP="+free.Addr().String())
			return os.Symlink(modules, filepath.Join(env.WorkDir, "node_modules"))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "verdicts": verdicts, "as-tagged": asTagged, "nowhere": nowhere},
	})
}

// sender is an app whose form sends the letters of testdata/email/letters that the page's address lists in a
// field: "/?send=html,plain". A letter's name may end in a delay, as in "html:1s", or in another recipient.
type sender struct {
	smtp, field string
	// owners has the address that each key and code was sent to.
	owners sync.Map
}

func (s *sender) handler() http.Handler {
	mux := http.NewServeMux()
	show := func(w http.ResponseWriter, text string) {
		_, _ = fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,"><p>`, html.EscapeString(text), `</p>
<form method="post"><label>Email <input name="to"></label> <button>Send</button></form>
<form method="post" action="/verify"><label>Code <input name="key"></label> <button>Verify</button></form>`)
	}
	confirm := func(w http.ResponseWriter, r *http.Request) {
		owner, _ := s.owners.Load(r.PathValue("key") + r.FormValue("key"))
		show(w, fmt.Sprint("Confirmed for ", owner))
	}
	mux.HandleFunc("/confirm/{key}/", confirm)
	mux.HandleFunc("/verify", confirm)
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) { show(w, "Sign up") })
	mux.HandleFunc("POST /{$}", func(w http.ResponseWriter, r *http.Request) {
		for order := range strings.FieldsFuncSeq(r.FormValue(s.field), func(r rune) bool { return r == ',' }) {
			name, more, _ := strings.Cut(order, ":")
			if delay, err := time.ParseDuration(more); err == nil {
				time.AfterFunc(delay, s.letter(name, r.FormValue("to"), r.Host))
			} else if more != "" {
				s.letter(name, more, r.Host)()
			} else {
				s.letter(name, r.FormValue("to"), r.Host)()
			}
		}
		show(w, "Sent")
	})
	return mux
}

func (s *sender) letter(name, to, host string) (send func()) {
	key, code := "KeyCanary7"+rand.Text(), "73"+strings.Map(func(r rune) rune { return '0' + r%10 }, rand.Text()[:4])
	s.owners.Store(key, to)
	s.owners.Store(code, to)
	text, _ := os.ReadFile("testdata/email/letters/" + name + ".eml") // the scenario fails without it
	filled := strings.NewReplacer("{to}", to, "{host}", host, "{key}", key, "{code}", code).Replace(string(text))
	return func() {
		_ = smtp.SendMail(s.smtp, smtp.PlainAuth("", "app", "anything", "127.0.0.1"), "bounces@example.com", []string{to}, []byte(filled)) // the run may be over
	}
}
