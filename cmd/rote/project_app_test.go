package main

import (
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
)

// office is an app with logins, which keeps a journal of what it is sent. Each of its secrets holds "Canary".
type office struct {
	mux      *http.ServeMux
	mu       sync.Mutex
	journal  []string
	sessions map[string]string
}

const signInPage = `<title>Sign in</title><form method=post action=/login>
<label>User <input name=user></label><label>Password <input type=password name=password></label><button>Sign in</button></form>`

// newOffice serves a folder's files besides its own pages.
func newOffice(dir string) *office {
	o := &office{mux: http.NewServeMux(), sessions: map[string]string{"given-Canary-session": "guest"}}
	o.mux.Handle("/", http.FileServer(http.Dir(dir)))
	o.mux.HandleFunc("GET /login", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, signInPage) })
	o.mux.HandleFunc("POST /login", o.signIn)
	o.mux.HandleFunc("/me", o.greet)
	for _, path := range []string{"/logout", "/revoke"} {
		o.mux.HandleFunc("POST "+path, func(_ http.ResponseWriter, r *http.Request) { delete(o.sessions, sessionOf(r)) })
	}
	o.mux.HandleFunc("/to", func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, r.FormValue("url"), http.StatusFound)
	})
	o.mux.HandleFunc("/status/{code}", func(w http.ResponseWriter, r *http.Request) {
		code, _ := strconv.Atoi(r.PathValue("code"))
		w.WriteHeader(code)
	})
	o.mux.HandleFunc("/api/", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Access-Control-Allow-Origin", "*")
		_, _ = io.WriteString(w, `{"data": {"id": 12345678901234567890, "items": ["tea", "a&b"], "token": "api-Canary-token"}}`)
	})
	o.mux.HandleFunc("/favicon.ico", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) })
	return o
}

// as returns a handler that signs the journal with a name.
func (o *office) as(name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(strings.NewReader(string(body)))
		line := []string{name, r.Method, r.URL.RequestURI()}
		for header, values := range r.Header {
			if strings.HasPrefix(header, "X-") {
				line = append(line, header+"="+values[0])
			}
		}
		o.mu.Lock()
		defer o.mu.Unlock()
		o.journal = append(o.journal, strings.TrimSpace(strings.Join(append(line, strings.ReplaceAll(string(body), "\n", "⏎")), " ")))
		o.mux.ServeHTTP(w, r)
	}
}

// proxy answers in the place of any host, so that nothing leaves this machine.
func (o *office) proxy(w http.ResponseWriter, r *http.Request) {
	credentials := &http.Request{Header: http.Header{"Authorization": r.Header["Proxy-Authorization"]}}
	if _, password, _ := credentials.BasicAuth(); password != "proxy-Canary" {
		w.Header().Set("Proxy-Authenticate", "Basic")
		w.WriteHeader(http.StatusProxyAuthRequired)
		return
	}
	o.as("proxy")(w, r)
}

func (o *office) takeJournal() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	text := strings.Join(o.journal, "\n") + "\n"
	o.journal = nil
	return text
}

// signIn gives the user "brief" a cookie that soon ends.
func (o *office) signIn(w http.ResponseWriter, r *http.Request) {
	if r.FormValue("password") != "pw-Canary" {
		_, _ = io.WriteString(w, "<p>Wrong password")
		return
	}
	user, session := r.FormValue("user"), "Canary"+rand.Text()
	o.sessions[session] = user
	http.SetCookie(w, &http.Cookie{Name: "sid", Value: session, HttpOnly: true, MaxAge: map[string]int{"brief": 8}[user]})
	http.Redirect(w, r, "/me", http.StatusSeeOther)
}

func sessionOf(r *http.Request) string {
	cookie, err := r.Cookie("sid")
	if err != nil {
		return ""
	}
	return cookie.Value
}

func (o *office) greet(w http.ResponseWriter, r *http.Request) {
	if user, ok := o.sessions[sessionOf(r)]; ok {
		_, _ = fmt.Fprintf(w, "<h1>Hello %s</h1>", user)
	} else {
		http.Redirect(w, r, "/login", http.StatusFound)
	}
}
