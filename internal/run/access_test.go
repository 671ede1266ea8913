package run_test

import (
	"archive/zip"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

const sitePassword = "plum-Tree-77"

// withPartner adds a redirect to another origin, which asks for a password too and says what it was sent.
func withPartner(t *testing.T, site http.Handler) http.Handler {
	partner := serveOwn(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" {
			t.Error("another origin was sent the credentials")
		}
		if r.URL.Path != "/" {
			w.Header().Set("WWW-Authenticate", `Basic realm="partner"`)
			w.WriteHeader(http.StatusUnauthorized)
		}
		_, _ = fmt.Fprint(w, `<html><img src="/logo" alt=""><p>Partner got nothing`)
	}))
	mux := http.NewServeMux()
	mux.Handle("/", site)
	mux.Handle("/away", http.RedirectHandler(partner, http.StatusFound))
	return mux
}

func behindPassword(site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if user, password, _ := r.BasicAuth(); user != "ann" || password != sitePassword {
			w.Header().Set("WWW-Authenticate", `Basic realm="staff"`)
			http.Error(w, "Who are you?", http.StatusUnauthorized)
			return
		}
		site.ServeHTTP(w, r)
	})
}

// wantUnwritten looks through all that runs have left in a project, traces included.
func wantUnwritten(t *testing.T, dir workdir.Dir, secrets ...string) {
	t.Helper()
	var search func(files fs.FS, within string)
	search = func(files fs.FS, within string) {
		_ = fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, _ error) error {
			if !entry.Type().IsRegular() || filepath.Ext(path) == ".feature" || filepath.Ext(path) == ".key" {
				return nil
			}
			data, _ := fs.ReadFile(files, path)
			if archive, err := zip.NewReader(strings.NewReader(string(data)), int64(len(data))); err == nil {
				search(archive, path+"/")
			}
			for _, secret := range secrets {
				if strings.Contains(string(data), secret) {
					t.Errorf("%s%s holds %s", within, path, secret)
				}
			}
			return nil
		})
	}
	search(os.DirFS(string(dir)), "")
}

func TestCredentialsGoToTheAppAlone(t *testing.T) {
	t.Parallel()
	encoded := base64.StdEncoding.EncodeToString([]byte("ann:" + sitePassword))
	start := func(t *testing.T, dir workdir.Dir) (plain, withLogin string) {
		plain = serveOwn(t, behindPassword(withPartner(t, ownSite(dir))))
		return plain, strings.Replace(plain, "//", "//ann:"+sitePassword+"@", 1)
	}
	passes := func(t *testing.T, dir workdir.Dir, on runner.Name, feature, baseURL string, variables ...map[string]string) {
		s := runOwn(t, dir, on, feature, baseURL, record.On, variables...)[0]
		if wantVerdict(t, s, event.Passed); strings.Contains(fmt.Sprintf("%+v", s), sitePassword) {
			t.Errorf("the result on %s holds the password: %+v", on, s)
		}
		if on == runner.Rote && s.Trace == "" {
			t.Error("there is no trace: ", s.Notes)
		}
	}
	t.Run("from rote.yaml", func(t *testing.T) {
		t.Parallel()
		dir := ownFolder(t)
		app, _ := start(t, dir)
		right, wrong := map[string]string{"SITE_PASSWORD": sitePassword}, map[string]string{"SITE_PASSWORD": "a-wrong-one"}
		writeOwn(t, dir, settings.File, `http_credentials: {username: ann, password: "${SITE_PASSWORD}"}`)
		for _, on := range bothRunners {
			passes(t, dir, on, "private.feature", app, right)
		}
		wantUnwritten(t, dir, sitePassword, encoded)
		wantAdvice(t, runOwn(t, dir, runner.Rote, "private.feature", app, record.Off, wrong)[0], event.Blocked, "has refused those")
		writeOwn(t, dir, settings.File, "")
		for _, on := range bothRunners {
			wantAdvice(t, runOwn(t, dir, on, "private.feature", app, record.Off)[0], event.Blocked, "http_credentials: {username:")
		}
	})
	t.Run("from the base URL", func(t *testing.T) {
		t.Parallel()
		dir := ownFolder(t)
		_, app := start(t, dir)
		for _, on := range bothRunners {
			passes(t, dir, on, "private.feature", app)
		}
		wantUnwritten(t, dir, sitePassword, encoded)
	})
	t.Run("from a step", func(t *testing.T) {
		t.Parallel()
		dir := ownFolder(t)
		_, app := start(t, dir)
		feature, _ := dir.ReadFile("private.feature")
		writeOwn(t, dir, "step.feature", strings.Replace(string(feature), "/private.html", app+"/private.html", 1))
		passes(t, dir, runner.Rote, "step.feature", "")
		wantUnwritten(t, dir, sitePassword, encoded)
		passes(t, dir, runner.Playwright, "step.feature", "")
	})
}

func TestCertificatesAreUsedOrNamed(t *testing.T) {
	t.Parallel()
	dir := ownFolder(t)
	server := httptest.NewUnstartedServer(withPartner(t, ownSite(dir)))
	server.TLS, server.Config.ErrorLog = &tls.Config{ClientAuth: tls.RequireAnyClientCert}, log.New(io.Discard, "", 0)
	server.StartTLS()
	defer server.Close()
	// The server takes any certificate, so its own will do for the client.
	own := server.TLS.Certificates[0]
	der, err := x509.MarshalPKCS8PrivateKey(own.PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	key := pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: der})
	writeOwn(t, dir, "client.key", string(key))
	writeOwn(t, dir, "client.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: own.Certificate[0]})))

	const trust, certificate = "ignore_https_errors: true\n", "client_certificates: [{cert: client.pem, key: client.key}]\n"
	writeOwn(t, dir, settings.File, trust+certificate)
	for _, on := range bothRunners {
		wantVerdict(t, runOwn(t, dir, on, "private.feature", server.URL, record.On)[0], event.Passed)
	}
	asNumbers := strings.ReplaceAll(strings.Trim(fmt.Sprintf("%d", key[:30]), "[]"), " ", ",") // as Node writes a Buffer
	wantUnwritten(t, dir, "PRIVATE KEY", base64.StdEncoding.EncodeToString(key[:60]), asNumbers)
	for given, lacking := range map[string]string{trust: certificate, certificate: trust} {
		writeOwn(t, dir, settings.File, given)
		for _, on := range bothRunners {
			wantAdvice(t, runOwn(t, dir, on, "private.feature", server.URL, record.Off)[0], event.Blocked, strings.TrimSpace(lacking))
		}
	}
}

func TestAccessSettingsAreRefusedByLine(t *testing.T) {
	t.Parallel()
	dir := ownFolder(t)
	for text, want := range map[string]string{
		"permissions: [notification]":                          "such as notifications",
		"geolocation: {latitude: 91, longitude: 0}":            "from -90 to 90",
		"http_credentials: {username: ann, password: pear}":    "which server it is for",
		"client_certificates: [{cert: client.pem}]":            "either cert and key, or pfx",
		"client_certificates: [{pfx: gone.pfx, origin: here}]": "gone.pfx is not there",
	} {
		writeOwn(t, dir, settings.File, "\n"+text)
		s, err := settings.Resolve(settings.Options{Dir: dir})
		if err == nil {
			_, err = run.OpenProject(s)
		}
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "rote.yaml:2") {
			t.Errorf("%s: got %v, want %q at line 2", text, err, want)
		}
	}
}
