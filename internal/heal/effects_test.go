package heal

import (
	"encoding/json"
	"flag"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/effect"
	"github.com/rote-dev/rote/internal/secret"
)

const (
	asJSON = "application/json"
	asForm = "application/x-www-form-urlencoded"
)

func maskerWith(password string, data ...string) masker {
	m := masker{data: data, secrets: &secret.Set{}, app: browser.App{"app.shop.test"}}
	m.secrets.Add(password)
	return m
}

func request(line, kind, body string) browser.Outgoing {
	method, path, _ := strings.Cut(line, " ")
	return browser.Outgoing{Method: method, URL: "https://app.shop.test" + path, ContentType: kind, Body: body}
}

func TestAWriteKeepsWhatItDoesAndLosesWhatVaries(t *testing.T) {
	m := maskerWith("open/sesame", "Ada Lovelace", "7", "docs/plan")
	for _, c := range []struct{ line, kind, body, want string }{
		{"DELETE /notes/17", "", "", "DELETE /notes/*"},
		{"PUT /v2/notes/3f2b8c1e-9d4a-4c6b-8e1f-2a7d5c9b0e34/pin?_=1&on=true", "", "", "PUT /v2/notes/*/pin ?_=*&?on=true"},
		{"POST /a", asJSON, `{"noteId":"abc","csrf":"word","at":"10:15","due":"2031-01-02","qty":2}`, "POST /a at=*&csrf=*&due=*&noteId=*&qty=2"},
		{"POST /a?id=abc", asJSON, `{"ids":["abc"],"note":"sent 1798233759501"}`, "POST /a ?id=*&ids[0]=*&note=*"},
		{"POST /a", asForm, "who=Ada+Lovelace&greeting=Dear+Ada+Lovelace&n=7&m=70&none=", "POST /a greeting=*&m=70&n=*&none=&who=*"},
		{"POST /a", asForm, "word=open%2Fsesame&open%2Fsesame=x", "POST /a *=x&word=*"},
		{"POST /login/open%2Fsesame/go", "", "", "POST /login/*/go"},
		{"PUT /files/docs/plan", "", "", "PUT /files/*"},
		{"POST /a", "multipart/form-data; boundary=B", "--B\r\nContent-Disposition: form-data; name=op\r\n\r\nkeep\r\n--B\r\nContent-Disposition: form-data; name=op\r\n\r\npin\r\n" +
			"--B\r\nContent-Disposition: form-data; name=cv; filename=a.txt\r\n\r\nhi\r\n--B--\r\n", "POST /a cv=*&op=keep,pin"},
		{"POST /a", "multipart/form-data; boundary=B", "", "POST /a body=?"},

		// Each of these would look like its opposite if it were masked.
		{"PATCH /claims/4", asJSON, `{"state":"approved","update":"all","validate":true}`, "PATCH /claims/* state=approved&update=all&validate=true"},
		{"POST /permanently-delete-this-account", asJSON, `{"op":"PERMANENTLY_DELETE_ACCOUNT"}`, "POST /permanently-delete-this-account op=PERMANENTLY_DELETE_ACCOUNT"},
		{"POST /notes/4", asForm, "_method=delete", "DELETE /notes/* _method=delete"},
		{"POST /a", "text/plain", "op=purge&why=" + strings.Repeat("x", 70), "POST /a op=purge&why=*"},
		{"POST /a", asForm, "data=" + url.QueryEscape(`{"op":"purge","why":"`+strings.Repeat("x", 70)+`"}`), "POST /a data.op=purge&data.why=*"},
		{"POST /graphql", asJSON, `{"query":"mutation Do($id: ID!) { result: deleteNote(id: $id) { id title body author { name } } }"}`, "POST /graphql query=mutation deleteNote"},
		{"POST /graphql", asJSON, `{"query":"mutation { judge(id: 4, input: {why: \"late :)\", state: REJECTED}) { a: id } }"}`, "POST /graphql query=mutation judge&query.id=*&query.state=REJECTED&query.why=late :)"},
	} {
		if got := m.unsealed(request(c.line, c.kind, c.body)); got != c.want {
			t.Errorf("%s %s\n got %s\nwant %s", c.line, c.body, got, c.want)
		}
	}
}

func TestTheAppsOwnHosts(t *testing.T) {
	for host, cases := range map[string]map[string]bool{
		"app.shop.com":   {"api.shop.com:8443": true, "shop.com": true, "othershop.com": false, "shop.com.stats.net": false},
		"shop.github.io": {"shop.github.io": true, "other.github.io": false},
		"127.0.0.1":      {"localhost:9": true, "[::1]": true, "192.0.0.1": false},
		"192.0.2.1":      {"192.0.2.1:9": true, "198.51.2.1": false},
	} {
		for other, want := range cases {
			if got := (browser.App{host}).Has("https://" + other + "/a"); got != want {
				t.Errorf("%s is of the app at %s: %v, want %v", other, host, got, want)
			}
		}
	}
}

func TestEffectsTellOneRecordFromSeveral(t *testing.T) {
	one, two, three := request("DELETE /notes/1", "", ""), request("DELETE /notes/2", "", ""), request("DELETE /notes/3", "", "")
	foreign := browser.Outgoing{Method: "POST", URL: "https://stats.example/hit"}
	page := "https://app.shop.test/notes"
	writes := func(all ...browser.Outgoing) (sent []browser.Write) {
		for _, r := range all {
			sent = append(sent, browser.Write{Outgoing: r})
		}
		return sent
	}
	for _, c := range []struct {
		effects browser.Effects
		want    []string
	}{
		{browser.Effects{Writes: writes(one, foreign, one), From: page + "/1", To: page + "/2?a=b"}, []string{"DELETE /notes/*"}},
		{browser.Effects{Writes: writes(one, two, three)}, []string{"DELETE /notes/*", "DELETE /notes/*"}},
		{browser.Effects{From: page, To: page + "#/edit/12?x=1", Dialog: true, Tab: true}, []string{"dialog", "go /notes#/edit/*", "tab"}},
	} {
		if got := maskerWith("").effects(c.effects, false); !slices.Equal(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

// anyWrite draws all that varies between two runs of one scenario.
func anyWrite(t *rapid.T, op string, form bool) string {
	password := rapid.StringMatching(`[A-Z][ -~]{6,20}[0-9]`).Draw(t, "password")
	typed := rapid.StringMatching(`Q[a-zé0-9 &=%+"]{3,30}x`).Draw(t, "typed")
	id := rapid.OneOf(rapid.StringMatching(`[1-9][0-9]{0,9}`), rapid.StringMatching(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`)).Draw(t, "id")
	fields := map[string]string{
		"op": op, "title": typed, "code": password, "ownerId": id,
		"csrf": rapid.StringMatching(`[A-Za-z0-9+/]{8,40}`).Draw(t, "token"),
		"sent": fmt.Sprint(rapid.Int64Range(1e9, 2e12).Draw(t, "time")),
		"day":  rapid.StringMatching(`20[0-9]{2}-0[1-9]-[12][0-9]`).Draw(t, "day"),
	}
	encoded, _ := json.Marshal(fields)
	r := request("POST /notes/"+id+"/by/"+url.PathEscape(password)+"?q="+url.QueryEscape(typed), asJSON, string(encoded))
	if values := (url.Values{}); form {
		for key, value := range fields {
			values.Set(key, value)
		}
		r.ContentType, r.Body = asForm, values.Encode()
	}
	return maskerWith(password, typed).write(r)
}

func TestMaskingHidesTheDataAndNeverTheAction(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		op := rapid.StringMatching(`[a-m]{3,10}(_[a-m]{2,10}){0,3}`).Draw(t, "op")
		done := anyWrite(t, op, rapid.Bool().Draw(t, "form"))
		if want := "POST /notes/*/by/* ?q=*&code=*&csrf=*&day=*&" + effect.SealPair("op="+op) + "&ownerId=*&sent=*&title=*"; done != want {
			t.Fatalf("got %s\nwant %s", done, want)
		}
		if other := anyWrite(t, "un"+op, false); covers(other, done) || !displaces(other, []string{done}) {
			t.Fatalf("%s passes for %s", other, done)
		}
	})
}

func TestOnlyALabelThatMeansTheSameMayChangeInAWrite(t *testing.T) {
	const recorded = "POST /notes kind=Save&op=Save"
	button := func(field, name string) *meaning.Fingerprint {
		return &meaning.Fingerprint{Role: "button", Field: field, Name: name}
	}
	for now, want := range map[*meaning.Fingerprint]string{
		button("op", "Save changes"):   "POST /notes kind=Save&op=Save changes",
		button("op", "Tidy"):           recorded,
		button("op", "Save draft"):     recorded,
		button("kind", "Save changes"): recorded,
	} {
		seen := &meaning.Seen{Was: button("op", "Save"), Does: []string{effect.Seal(recorded)}}
		if got := maskerWith("").relabelled(seen, now); !slices.Equal(got, []string{effect.Seal(want)}) || seen.Does[0] != effect.Seal(recorded) {
			t.Errorf("%s=%s: got %q, want %q", now.Field, now.Name, got, want)
		}
	}
}

func TestARefusedWriteShowsOnlyTheFieldsThatDiffer(t *testing.T) {
	got := contrast("POST /notes a=1&op=bin&to=ada@example.com&z=*", []string{effect.Seal("POST /notes a=1&op=keep&to=bo@example.com&z=*")})
	if want := "POST /notes op=bin&to=(a value)&…, where POST /notes op=(another)&to=(another)&… was recorded"; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}
