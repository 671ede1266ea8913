package main

import (
	"bytes"
	"encoding/base64"
	"flag"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/coder/websocket"
)

var canarySeed = flag.Uint64("canary-seed", 1, "the seed of TestNoCanaryIsInAnyByteThatIsWritten")

// aviary makes secrets, and knows how to find them with no help from the code that masks them.
type aviary struct {
	mu     sync.Mutex
	random *rand.Rand
	signs  []*regexp.Regexp
}

func (a *aviary) pick(choices ...string) string { return choices[a.random.IntN(len(choices))] }

func (a *aviary) spell(alphabet string, length int) string {
	text := make([]byte, length)
	for i := range text {
		text[i] = alphabet[a.random.IntN(len(alphabet))]
	}
	return string(text)
}

// core is a part that no escaping changes. It is looked for as it is, and in base64 at each alignment.
func (a *aviary) core() string {
	a.mu.Lock()
	defer a.mu.Unlock()
	core := a.spell("bcdfghkmnpqrstvwxzBCDFGHKMNPQRSTVWXZ", 11) + a.spell("23456789", 1)
	// A pattern for each spelling is found far faster than one with alternatives.
	a.signs = append(a.signs, regexp.MustCompile(core))
	for skip := range 3 {
		a.signs = append(a.signs, regexp.MustCompile(regexp.QuoteMeta(base64.StdEncoding.EncodeToString([]byte(core[skip:skip+9])))))
	}
	return core
}

func (a *aviary) text() string {
	return a.core() + a.pick("", " ", "&", "/+", "%20", "<é>") + a.core()
}

func (a *aviary) card() string {
	digits := "4" + a.spell("123456789", 15)
	a.signs = append(a.signs, regexp.MustCompile(digits[4:8]+`( |\+|%20)?`+digits[8:12]))
	return digits
}

// code could be anywhere by chance, so it is looked for where a value or a word would stand.
func (a *aviary) code() string {
	digits := a.spell("6789", 3)
	a.signs = append(a.signs, regexp.MustCompile(`("|=|>|Code |\r\n\r\n)`+digits+`("|&|<|\\|: | and|\r\n)`))
	return digits
}

func (a *aviary) serve(t *testing.T) string {
	reply := func(r *http.Request) []byte {
		return fmt.Appendf(nil, `{"session": {%q: %q, "token_type": "bearer"}}`, r.URL.Query().Get("got"), a.core())
	}
	own := a.core()
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir("testdata/canary")))
	mux.HandleFunc("/own", func(w http.ResponseWriter, _ *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: "s", Value: a.core(), HttpOnly: true})
		fmt.Fprint(w, own)
	})
	mux.HandleFunc("/pay", func(w http.ResponseWriter, r *http.Request) { _, _ = w.Write(reply(r)) })
	mux.HandleFunc("/socket", func(w http.ResponseWriter, r *http.Request) {
		if socket, err := websocket.Accept(w, r, nil); err == nil {
			for _, _, err := socket.Read(r.Context()); err == nil; _, _, err = socket.Read(r.Context()) {
				_ = socket.Write(r.Context(), websocket.MessageText, reply(r))
			}
		}
	})
	app := httptest.NewServer(mux)
	t.Cleanup(app.Close)
	return app.URL
}

const canaryFeature = `@admin @password
Feature: The admin pages

  @fine
  Scenario: An admin changes the password
    Given I open "/checkout.html"
    When I fill in "User" with "${APP_USER}"
    And I fill in "Password" with "${TEST_PASSWORD}"
    And I click the Change password button
    Then I should see "Mail is on its way"
`

// project has a scenario that fails for each way of sending a form. The rest is up to the seed.
func (a *aviary) project() (feature, env string) {
	feature, env = canaryFeature, "APP_USER=admin\nTEST_PASSWORD=password\n"
	variable := func(value string) string {
		name := fmt.Sprint("V", strings.Count(env, "\n"))
		env += name + "='" + value + "'\n"
		return "${" + name + "}"
	}
	enter := func(field, value string) string {
		return fmt.Sprintf(a.pick(`I fill in "%s" with "%s"`, `I type "%[2]s" into "%[1]s"`, "I fill in the form:\n      | %s | %s |"), field, value)
	}
	for _, way := range []string{"json", "nested", "form", "multipart", "query", "socket", "binary"} {
		plan := url.Values{"by": {way}, "sent": {a.pick("client_secret", "apiKey", "user[token]")}, "got": {a.pick("refresh_token", "accessToken", "jwt")}}
		password := a.text()
		feature += "\n  Scenario: The admin pays by " + way + "\n    * " + strings.Join([]string{
			`I open "/checkout.html?` + plan.Encode() + `"`,
			enter("Password", a.pick(password, variable(password))), enter("Front", variable(a.card())), enter("Back", variable(a.code())), enter("Note", variable(a.text())),
			`I click "Pay"`, `I should see "Thank you"`,
			a.pick(`I should see "Thanks"`, `the Back field should have the value "x"`, `the Front field should be empty`, `the URL should contain "/done"`),
			enter("Password", a.text()), enter("PIN", a.core()),
		}, "\n    * ") + "\n"
	}
	return feature, env
}

func TestNoCanaryIsInAnyByteThatIsWritten(t *testing.T) {
	t.Parallel()
	a, dir := &aviary{random: rand.New(rand.NewPCG(*canarySeed, 0))}, t.TempDir()
	feature, env := a.project()
	for name, text := range map[string]string{"admin.feature": feature, ".env": env} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	app := a.serve(t)
	rote := func(exit int, flags string) string {
		command := exec.CommandContext(t.Context(), "rote", strings.Fields("run admin.feature --verbose --timeout 2s --base-url "+app+" "+flags)...)
		command.Dir, command.Env = dir, append(browserVariables(t), "PATH="+os.Getenv("PATH"), "GITHUB_STEP_SUMMARY="+filepath.Join(dir, "summary.md"))
		printed, _ := command.CombinedOutput() // the exit code tells
		if command.ProcessState.ExitCode() != exit {
			t.Fatalf("the exit code is %d, want %d\n%s", command.ProcessState.ExitCode(), exit, printed)
		}
		return string(printed)
	}
	printed := rote(1, "--trace on --video on --report github --report json=run.json --report junit=run.xml --report cucumber=cucumber.json --report messages=run.ndjson --report html=run.html")
	printed += rote(0, "--frozen --tags @fine")

	files := map[string][]byte{"the output": []byte(printed)}
	if err := eachFile(os.DirFS(dir), "", func(name string, data []byte) { files[name] = data }); err != nil {
		t.Fatal(err)
	}
	kinds := map[string]int{}
	for name, data := range files {
		kinds[filepath.Ext(name)]++
		a.search(t, name, data)
		searchPictures(t, filepath.Join(dir, name), data)
	}
	if statuses, _ := statusesIn(files["run.json"]); statuses != "passed"+strings.Repeat(" failed", 7) || kinds[".zip"] != 8 || kinds[".png"] != 7 || kinds[".db"] != 1 || kinds[".lock"] != 1 {
		t.Errorf("the scenarios are %s, and the files are %v\n%s", statuses, kinds, printed)
	}
	for name, parts := range map[string][]string{
		"the output":         {"The admin pages > An admin changes the password", "rote run admin.feature:12", "I click the Change password button", "/admin-12/trace.zip"},
		"run.json":           {`"@admin"`, `"@password"`, `"The admin pays by json"`, `"admin.feature"`, "rote run admin.feature:12"},
		"cucumber.json":      {`"@admin"`, `"The admin pages"`},
		".rote/history.db":   {"@admin", "An admin changes the password"},
		"admin.feature.lock": {"step: When I click the Change password button", "name: Change password", "type: password"},
		".rote/runs/1/admin-5/trace.zip:trace.trace": {`"type":"password"`, `"Change password"`, "An admin changes the password"},
	} {
		for _, part := range parts {
			if !bytes.Contains(files[name], []byte(part)) {
				t.Errorf("%s lacks %s", name, part)
			}
		}
	}
}

func (a *aviary) search(t *testing.T, name string, data []byte) {
	t.Helper()
	if ext := filepath.Ext(name); ext == ".png" || ext == ".webm" || ext == ".zip" {
		data = nil // their pictures and members are searched instead
	}
	data = append([]byte(name+"\n"), embeddedPicture.ReplaceAll(data, nil)...)
	for _, message := range socketMessage.FindAllSubmatch(data, -1) {
		plain, _ := base64.StdEncoding.DecodeString(string(message[1])) // a text message is no base64
		data = append(data, plain...)
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, sign := range a.signs {
		if at := sign.FindIndex(data); at != nil {
			t.Errorf("%s holds %q: %q", name, data[at[0]:at[1]], data[max(at[0]-80, 0):min(at[1]+40, len(data))])
		}
	}
}

var (
	embeddedPicture = regexp.MustCompile(`iVBORw0KGgo[\w+/=]+`)
	socketMessage   = regexp.MustCompile(`"data":"([\w+/=]+)"`)
)

// searchPictures demands that each screenshot and video shows the blue heading, and nothing red.
func searchPictures(t *testing.T, path string, data []byte) {
	t.Helper()
	var pictures [][]byte
	switch filepath.Ext(path) {
	case ".png":
		pictures = append(pictures, data)
	case ".jpeg":
		t.Errorf("%s is a picture that nothing has covered", path)
	case ".webm":
		frames, err := exec.CommandContext(t.Context(), "ffmpeg", "-i", path, "-vsync", "passthrough", "-vf", "scale=640:-1", "-f", "image2pipe", "-c:v", "png", "-").Output()
		if err != nil {
			t.Logf("%s is not searched, for want of a full ffmpeg: %v", path, err)
		}
		for _, frame := range bytes.Split(frames, []byte("\x89PNG"))[1:] {
			pictures = append(pictures, append([]byte("\x89PNG"), frame...))
		}
	}
	heading := len(pictures) == 0
	for i, data := range pictures {
		picture, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		red, blue := coloursIn(picture)
		if heading = heading || blue; red {
			t.Errorf("%s shows a secret in picture %d", path, i+1)
		}
	}
	if !heading {
		t.Errorf("%s does not show the page", path)
	}
}

func coloursIn(picture image.Image) (red, blue bool) {
	const gap = 0x6000
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			r, g, b, _ := picture.At(x, y).RGBA()
			red, blue = red || r > 0xc000 && g < gap && b < gap, blue || b > 0xc000 && r < gap && g < gap
		}
	}
	return red, blue
}
