package point_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/browser/browsertest"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/point"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/secret"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const shop = `<!doctype html><meta charset=utf-8><style>li button{visibility:hidden} li:hover button{visibility:visible}</style>
<header><a href="/cart" id=cart>Cart <b>2</b></a></header><main><h1>Teas</h1>
<div class=card><h3>Assam</h3><p>Malty</p><button>Add</button></div>
<div class=card><h3>Earl Grey</h3><p>Bright</p><button onclick="this.textContent='Added'"><span id=add>Add</span></button></div>
<table><tr><th>Name<th>Fee<th></tr><tr><td>Ann<td>4<td><a href="/1">Edit</a></tr><tr><td>Bo<td id=fee>7<td><a href="/2" id=edit>Edit</a></tr></table>
<fieldset><legend>Billing</legend><label>Town * <input></label></fieldset>
<fieldset><legend>Delivery</legend><label><span id=town>Town *</span> <input></label></fieldset>
<dl><dt>Total</dt><dd id=total>€17.00</dd></dl>
<button id=bin style="width:30px;height:20px"><i class="icon-trash"></i></button>
<p><button>More</button><button id=more>More</button></p>
<iframe title="Payment" id=frame srcdoc="<body style='margin:0'><button style='width:300px;height:150px'>Add</button>"></iframe></main>`

func open(t *testing.T) *replay.Player {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, shop) }))
	t.Cleanup(server.Close)
	b, err := browser.Start(t.Context(), browsertest.Shared())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	session, err := b.NewSession(t.Context(), 10*time.Second, record.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { session.Close("", false) })
	player := replay.NewPlayer(session, replay.Options{Timeout: 10 * time.Second, Secrets: &secret.Set{}})
	if _, err = session.GoTo(t.Context(), server.URL); err == nil {
		err = player.Settle(t.Context(), replay.CheckHorizon)
	}
	if err != nil {
		t.Fatal(err)
	}
	return player
}

func idOf(t *testing.T, player *replay.Player, css meaning.Value) page.ID {
	found, err := player.Session.Read(t.Context(), browser.Question{Target: &meaning.Query{CSS: css}})
	if err != nil || len(found.Matches) != 1 {
		t.Fatalf("%s: %v, %v", css, found.Matches, err)
	}
	return found.Matches[0].ID()
}

func with(phase english.Phase, format string) func(string) english.Sentence {
	return func(thing string) english.Sentence {
		return english.Sentence{Phase: phase, Text: fmt.Sprintf(format, thing)}
	}
}

func TestAnElementIsNamedAsATesterWould(t *testing.T) {
	player := open(t)
	for _, c := range []struct{ css, format, want string }{
		{"#cart", "I click %s", `I click the "Cart" link`},
		{"#add", "I click %s", `I click the "Add" button in the "Earl Grey" card`},
		{"#edit", "I click %s", `I click the "Edit" link in the "Bo" row`},
		{"#fee", `I click "Edit" in %s`, `I click "Edit" in the "Bo" row`},
		{"#town", `I type "York" into %s`, `I type "York" into the "Town" field in the "Delivery" section`},
		{"#bin", "I click %s", `I click the trash icon`},
		{"#more", "I click %s", `I click the 2nd "More" button in the main content`},
		{"#total", `%s should be "€18.00"`, `"Total" should be "€18.00"`},
		{"#fee", `%s should be 7`, `the "Fee" column in the "Bo" row should be 7`},
	} {
		element := player.Session.Element(idOf(t, player, meaning.Value(c.css)))
		if got, ok := point.Word(t.Context(), player, &element, with(english.When, c.format)); !ok || got.Text != c.want {
			t.Errorf("%s is worded as: %s\nwant: %s", c.css, got.Text, c.want)
		}
	}
}

func TestAPickedElementGetsNoClick(t *testing.T) {
	player := open(t)
	for css, want := range map[meaning.Value]string{
		"#add":   `I click the "Add" button in the "Earl Grey" card`,
		"#frame": `I click the "Add" button in the "Payment" frame`,
	} {
		target := player.Session.Element(idOf(t, player, css))
		if _, done, err := player.Session.Picked(t.Context(), "Click it"); done {
			t.Fatalf("picked before any click: %v", err)
		}
		if err := target.Click(t.Context(), false, false); err != nil {
			t.Fatal(err)
		}
		element, err := point.Pick(t.Context(), player, "Click it")
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := point.Word(t.Context(), player, element, with(english.When, "I click %s")); got.Text != want {
			t.Errorf("%s is worded as: %s\nwant: %s", css, got.Text, want)
		}
	}
}

func TestAPointIsAnElement(t *testing.T) {
	player := open(t)
	element, err := point.At(t.Context(), player, 15, 15)
	if err != nil {
		t.Fatal(err)
	}
	if got, _ := point.Word(t.Context(), player, element, with(english.When, "I click %s")); got.Text != `I click the "Cart" link` {
		t.Error(got.Text)
	}
}
