package dashboard

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const cart = "Feature: Cart\n  Scenario: Empty\n    Given I open \"/\"\n    Then I should see \"Empty\"\n"

func TestOtherSitesAreRefused(t *testing.T) {
	b := serve(t, Options{}, nil)
	create := encode(object{"name": "cart", "text": cart})
	for _, headers := range [][]string{
		{"Host", "rebound.example"}, {"Host", "localhost.rebound.example:3000"}, {"Host", "192.0.2.7"},
		{"Origin", "https://other.example"}, {"Origin", "null"}, {"Origin", "http://127.0.0.1:1"},
		{"Sec-Fetch-Site", "cross-site"}, {"Sec-Fetch-Site", "same-site"},
	} {
		if got := b.ask("POST /api/tests/create", create, headers...); got.status != 403 {
			t.Errorf("%q: got %d", headers, got.status)
		}
	}
	if got := b.ask("GET /", "", "Host", "rebound.example"); got.status != 403 {
		t.Errorf("a foreign Host reads the page: %d", got.status)
	}
	if got := b.ask("POST /api/tests/create", create, "Host", "LOCALHOST:9", "Origin", "http://LOCALHOST:9"); got.status != 201 {
		t.Errorf("the page's own request gets %d: %s", got.status, got.body)
	}
	if policy := b.ask("GET /", "").header.Get("Content-Security-Policy"); !strings.Contains(policy, "script-src 'self';") || !strings.Contains(policy, "frame-ancestors 'none'") {
		t.Errorf("the policy is %q", policy)
	}
}

func TestOnlyLoopbackGoesWithoutAToken(t *testing.T) {
	for address, needed := range map[string]bool{"127.0.0.1": false, "::1": false, "0.0.0.0": true, "::": true, "192.0.2.7": true} {
		g := newGuard(&net.TCPAddr{IP: net.ParseIP(address)}, address, Options{})
		if (g.token != "") != needed || g.goesBy("192.0.2.8") != needed || g.goesBy("rebound.example") {
			t.Errorf("%s: %+v", address, g)
		}
	}
}

func TestATokenComesAsAHeaderOrIsTradedForACookie(t *testing.T) {
	b := serve(t, Options{AllowHosts: []string{"qa.example"}}, nil)
	_, token, _ := strings.Cut(b.URL, "?token=")
	for _, line := range []string{"GET /", "GET /api/runs", "GET /artifacts/runs/1/a.png", "GET /?token=wrong", "POST /api/plans/run?token=" + token} {
		b.want(line, "", 401)
	}
	traded := b.ask("GET //other.example/x?job=a&token="+token, "")
	cookie := traded.header.Get("Set-Cookie")
	if traded.header.Get("Location") != "/other.example/x?job=a" || !strings.Contains(cookie, "HttpOnly") {
		t.Errorf("got %v", traded.header)
	}
	for header, want := range map[[2]string]int{
		{"Cookie", strings.Split(cookie, ";")[0]}: 200, {"Authorization", "Bearer " + token}: 200, {"Authorization", "Bearer "}: 401, {"Cookie", b.guard.cookie + "="}: 401,
	} {
		if got := b.ask("GET /api/runs", "", header[0], header[1], "Host", "qa.example"); got.status != want {
			t.Errorf("%q: got %d", header, got.status)
		}
	}
}

func TestNoNameLeavesItsFolder(t *testing.T) {
	b := serve(t, Options{}, map[string]string{
		"features/cart.feature": cart, "private/out.feature": cart, "private/out.plan.yaml": "tests: [features]", "private/a.png": "private",
		".rote/logins/admin.json": "private", ".rote/runs/1/page.html": markup, ".rote/runs/1/art.svg": markup, ".rote/runs/1/a.png": markup,
	})
	private := must(filepath.Abs("private"))
	for link, target := range map[string]string{"features/away": private, "features/out.feature": "../private/out.feature", ".rote/runs/away": "../logins", ".rote/runs/1/b.png": private + "/a.png"} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip(err)
		}
	}
	for _, name := range []string{"../private/out.feature", "features/../private/out.feature", private + "/out.feature", "away/out.feature", "away", "out.feature", "..", "../private:1"} {
		b.want("POST /api/runs/hybrid", encode(object{"featurePath": name}), 404)
		b.want("POST /api/plans/create", encode(object{"name": "p", "tests": []string{name}}), 404)
	}
	for _, name := range []string{"private/out.plan.yaml", "plans/../private/out.plan.yaml", "features/away/out.plan.yaml", "out"} {
		b.want("POST /api/plans/run", encode(object{"planPath": name}), 404)
	}
	for _, name := range []string{"logins/admin.json", "runs/%2e%2e/logins/admin.json", "runs/..%2flogins%2fadmin.json", "runs/away/admin.json", "runs/1/b.png", "runs/1/page.html", "runs/1/art.svg", "history.db"} {
		b.want("GET /artifacts/"+name, "", 404)
		b.want("POST /api/heals/reject", encode(object{"proposal": "/artifacts/" + name}), 404)
	}
	b.want("GET /tests/..%2fprivate%2fout.feature", "", 404)
	b.want("POST /api/tests/create", encode(object{"name": "../private/new", "text": cart}), 400, "slash")
	if listed := b.want("GET /api/tests", "", 200, "cart.feature").body; strings.Contains(listed, "out.feature") {
		t.Errorf("it lists %s", listed)
	}
	header := b.want("GET /artifacts/runs/1/a.png", "", 200).header
	if header.Get("Content-Type") != "image/png" || header.Get("X-Content-Type-Options") != "nosniff" || !strings.HasPrefix(header.Get("Content-Security-Policy"), "sandbox;") {
		t.Errorf("an artifact could run as a page: %v", header)
	}
}

func TestABadBodyStartsNothing(t *testing.T) {
	b := serve(t, Options{}, map[string]string{"features/cart.feature": cart})
	for body, part := range map[string]string{
		``: "not a JSON object", `[]`: "not a JSON object", `{`: "cannot be read", `{}`: "featurePath is missing", `{"featurePath": 3}`: "featurePath takes no number",
		`{"featurePath": "cart.feature", "base_url": "x"}`: "base_url", `{"featurePath": "cart.feature", "target": "cypress"}`: "no target",
	} {
		b.want("POST /api/runs/hybrid", body, 400, part)
	}
	b.want("POST /api/tests/create", encode(object{"name": "big", "text": strings.Repeat("x", largestBody)}), 413)
	// What a run refuses comes in its events.
	if _, result := b.runToEnd("POST /api/runs/hybrid", `{"featurePath": "features/cart.feature:2"}`); result.OK || result.ExitCode != 2 || !strings.Contains(result.Error, "no base URL") {
		t.Errorf("got %+v", result)
	}
	b.want("GET /api/runs", "", 200, `"runs":[]`)
}
