package run_test

import (
	"cmp"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/smtp"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
)

const manualFolder = "testdata/manual"

// startManualApp serves testdata/manual. It returns its base URL, and the address to which it sends mail.
func startManualApp(t *testing.T) (baseURL, inbox string) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer free.Close()
	inbox = free.Addr().String()

	var cart atomic.Value
	cart.Store("")
	mux := http.NewServeMux()
	mux.HandleFunc("/", serveManualPage)
	mux.HandleFunc("/favicon.ico", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) })
	mux.Handle("/files/", http.StripPrefix("/files", http.FileServer(http.Dir(filepath.Join(manualFolder, "files")))))
	mux.Handle("/samples/", http.StripPrefix("/samples", http.FileServer(http.Dir(sampleFiles))))
	mux.HandleFunc("GET /api/cart", func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, cart.Load()) })
	mux.HandleFunc("POST /api/cart", func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		cart.Store(string(body))
		w.WriteHeader(http.StatusCreated)
		_, _ = fmt.Fprint(w, `{"added": "Sencha"}`)
	})
	mux.HandleFunc("POST /api/orders", func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusCreated) })
	mux.HandleFunc("POST /api/mail/{name}", func(_ http.ResponseWriter, r *http.Request) {
		mail, err := os.ReadFile(filepath.Join(manualFolder, "mail", r.PathValue("name")+".eml"))
		if err == nil {
			filled := strings.ReplaceAll(string(mail), "{{host}}", r.Host)
			err = smtp.SendMail(inbox, nil, "shop@example.com", []string{"ada@example.com"}, []byte(filled))
		}
		if err != nil {
			t.Error("the app cannot send its mail: ", err)
		}
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL, inbox
}

func serveManualPage(w http.ResponseWriter, r *http.Request) {
	name := cmp.Or(strings.TrimSuffix(r.URL.Path[1:], ".html"), "index")
	top, _ := os.ReadFile(filepath.Join(manualFolder, "top.html"))
	page, err := os.ReadFile(filepath.Join(manualFolder, "pages", name+".html"))
	if err != nil {
		http.NotFound(w, r)
		return
	}
	_, _ = w.Write(append(top, page...))
}
