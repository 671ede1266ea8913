package replay

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/meaning"
)

const till = `<!doctype html><title>Till</title>
<label>Name <input id="who"></label> <label>Code <input type="password"></label>
<button onclick="fetch('/greeting').then((r) => r.text()).then((text) => out.append(text + who.value))">Greet</button>
<button disabled>Pay</button> <button>Remove</button> <button>Remove</button> <p id="out"></p>`

func button(name meaning.Value) *meaning.Query { return &meaning.Query{Role: "button", Name: name} }

func fill(label, value meaning.Value) meaning.Action {
	return &meaning.Fill{Target: &meaning.Query{Label: label}, Value: value}
}

func shows(text meaning.Value) meaning.Action { return meaning.There(&meaning.Query{Text: text}) }

// atTheTill returns a player whose page is open.
func atTheTill(t *testing.T, chromium *browser.Browser) *Player {
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, map[string]string{"/": till, "/greeting": "Hello "}[r.URL.Path])
	}))
	t.Cleanup(app.Close)
	p := playerWith(nil)
	p.Timeout = 20 * time.Second
	p.BaseURL, _ = url.Parse(app.URL)
	var err error
	p.Session, err = chromium.NewSession(t.Context(), p.Timeout, record.Options{})
	must(t, err)
	t.Cleanup(func() { p.Session.Close("", false) })
	must(t, p.Play(t.Context(), meaning.Fragment{&meaning.GoTo{URL: "/"}}))
	return p
}

func TestPlaying(t *testing.T) {
	chromium, err := browser.Start(t.Context(), browser.Options{})
	must(t, err)
	defer chromium.Close()

	t.Run("an action is done once, and only when it is performed", func(t *testing.T) {
		p := atTheTill(t, chromium)
		must(t, p.Play(t.Context(), meaning.Fragment{fill("Name", "Ada")}))
		move, err := p.Prepare(t.Context(), &meaning.Click{Target: button("Greet")})
		must(t, err)
		if early, err := p.Holds(t.Context(), meaning.Fragment{shows("Hello Ada")}); early || err != nil {
			t.Errorf("before the click, the check gives %t, %v", early, err)
		}
		must(t, move.Perform(t.Context()))
		must(t, p.Play(t.Context(), meaning.Fragment{shows("Hello Ada")}))
		if p.Actions() != 3 {
			t.Errorf("it counts %d actions, want 3", p.Actions())
		}
	})

	t.Run("an if takes the branch that the page calls for", func(t *testing.T) {
		p := atTheTill(t, chromium)
		for _, name := range []meaning.Value{"Greet", "Refund"} {
			must(t, p.Play(t.Context(), meaning.Fragment{&meaning.If{
				Check: meaning.Fragment{meaning.There(button(name))},
				Then:  meaning.Fragment{fill("Name", "with "+name)}, Else: meaning.Fragment{fill("Name", "without "+name)},
			}}))
		}
		if want := []string{"with Greet", "without Refund"}; !slices.Equal(p.Data(), want) {
			t.Errorf("it has typed %q, want %q", p.Data(), want)
		}
	})

	t.Run("only what goes into a password field becomes a secret", func(t *testing.T) {
		p := atTheTill(t, chromium)
		must(t, p.Play(t.Context(), meaning.Fragment{fill("Name", "Ada-Lovelace"), fill("Code", "plum-Canary")}))
		if got := p.Secrets.Redact("Ada-Lovelace plum-Canary"); got != "Ada-Lovelace ***" {
			t.Errorf("got %q", got)
		}
	})

	t.Run("each way to stop has its kind, and touches nothing", func(t *testing.T) {
		p := atTheTill(t, chromium)
		p.Timeout = 200 * time.Millisecond
		for kind, action := range map[Kind]meaning.Action{
			False: shows("Paid"), Missing: &meaning.Click{Target: button("Refund")},
			Obstructed: &meaning.Click{Target: button("Pay")}, Ambiguous: &meaning.Click{Target: button("Remove")},
		} {
			p.Begin(Inputs{})
			wantStop(t, p.Play(t.Context(), meaning.Fragment{action, fill("Name", "Ada")}), kind, "")
		}
		if p.Actions() != 1 {
			t.Errorf("it counts %d actions besides opening the page", p.Actions()-1)
		}
	})
}
