package record

import (
	"archive/zip"
	"crypto/sha1"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/secret"
)

const loginPage = `<link rel="stylesheet" href="/site.css"><h1>Sign in</h1>
<input id="password" type="password"><input id="code" oninput="fetch('/check?code=' + this.value)">
<button onclick="send()">Send</button>
<script>
async function send() {
  const value = password.value, headers = {Authorization: 'Bearer BEARER-0123456789'};
  console.log({[value]: value});
  await fetch('/form?p=' + encodeURIComponent(value), {method: 'POST', headers, body: new URLSearchParams({value})});
  await fetch('/json', {method: 'POST', body: JSON.stringify({value, packed: btoa('ann:' + value)})});
  document.body.append(Object.assign(document.createElement('p'), {textContent: 'Welcome ' + value + ' ' + document.cookie}));
}
</script>`

func serveLogin(t *testing.T) string {
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/":
			http.SetCookie(w, &http.Cookie{Name: "sid", Value: "COOKIE-0123456789"})
			http.SetCookie(w, &http.Cookie{Name: "short", Value: "TINYVAL", HttpOnly: true})
			w.Header().Set("Content-Type", "text/html")
			fmt.Fprint(w, loginPage)
		case "/site.css":
			w.Header().Set("Content-Type", "text/css")
			fmt.Fprint(w, "h1 { color: rgb(0, 128, 0) } /* COOKIE-0123456789 */")
		}
	}))
	t.Cleanup(app.Close)
	return app.URL
}

// contents joins the name and the bytes of every member of a zip.
func contents(t *testing.T, path string) string {
	t.Helper()
	reader, err := zip.OpenReader(path)
	must(t, err)
	defer reader.Close()
	var all strings.Builder
	for _, member := range reader.File {
		data, err := fs.ReadFile(reader, member.Name)
		must(t, err)
		fmt.Fprintf(&all, "%s\n%s\n", member.Name, data)
	}
	return all.String()
}

func TestTraceIsScrubbedAndOpensInTheViewer(t *testing.T) {
	const password, code = `CANARY "<&>/ 100%`, "QZXJ7WK9"
	var secrets secret.Set
	recording, page, dir := begin(t, Options{Trace: OnFailure, Title: "Ann signs in", Secrets: &secrets})
	origin := serveLogin(t)
	_, err := page.Goto(origin)
	must(t, err)
	recording.Step("When I enter " + password)
	must(t, page.Locator("#password").Fill(password))
	for _, key := range code {
		must(t, page.Locator("#code").Press(string(key)))
	}
	recording.Step("And I send the form")
	must(t, page.Locator("button").Click())
	must(t, page.GetByText("Welcome").WaitFor())
	for _, value := range []string{password, code, origin} {
		secrets.Add(value)
	}

	result := recording.Finish(dir, true)
	if result.Trace == "" {
		t.Fatalf("got %+v", result)
	}
	all := contents(t, result.Trace)
	formHash := fmt.Sprintf("%x", sha1.Sum([]byte("value=CANARY+%22%3C%26%3E%2F+100%25")))
	for _, leak := range []string{
		"CANARY", "YW5uOkNBTkFS", formHash, "QZXJ", `_value_":"QZ"`, `"key":"Z"`, `press(\"Z\")`, "COOKIE-", "TINYVAL", "BEARER-", origin,
	} {
		if at := strings.Index(all, leak); at >= 0 {
			t.Errorf("the trace holds %s: %s", leak, all[max(0, at-80):at+len(leak)])
		}
	}

	viewer := openInViewer(t, result.Trace)
	must(t, viewer.GetByText("When I enter ***").WaitFor())
	must(t, viewer.GetByText("And I send the form").Click())
	snapshot := viewer.FrameLocator("iframe.snapshot-visible")
	expect := playwright.NewPlaywrightAssertions(30_000)
	must(t, expect.Locator(snapshot.Locator("p")).ToHaveText("Welcome *** sid=***"))
	must(t, expect.Locator(snapshot.Locator("h1")).ToHaveCSS("color", "rgb(0, 128, 0)"))
}

func openInViewer(t *testing.T, trace string) playwright.Page {
	t.Helper()
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir(filepath.Join(shared.PackageDir, "lib", "vite", "traceViewer"))))
	mux.HandleFunc("/files/trace.zip", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, trace) })
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	viewer, err := shared.Browser.NewPage()
	must(t, err)
	t.Cleanup(func() { _ = viewer.Close() })
	_, err = viewer.Goto(server.URL + "/?trace=" + server.URL + "/files/trace.zip")
	must(t, err)
	return viewer
}

func TestFilmStripIsKeptOnlyWithoutSecrets(t *testing.T) {
	for name, secrets := range map[string]*secret.Set{"none": nil, "one": setOf([]string{"hunter22"})} {
		t.Run(name, func(t *testing.T) {
			recording, page, dir := begin(t, Options{Trace: On, Secrets: secrets})
			must(t, page.SetContent(`<button>Go</button>`))
			must(t, page.Locator("button").Click(playwright.LocatorClickOptions{ClickCount: new(2), Delay: new(100.0)}))
			if got := strings.Contains(contents(t, recording.Finish(dir, false).Trace), ".jpeg"); got != (secrets == nil) {
				t.Errorf("has pictures: %v", got)
			}
		})
	}
}

func TestTraceThatCannotLoseASecretIsWithheld(t *testing.T) {
	// The trace format itself uses this word, as a key.
	recording, _, dir := begin(t, Options{Trace: On, Secrets: setOf([]string{"browserName"})})
	wantOnlyNote(t, recording.Finish(dir, false), dir, "withheld")
}
