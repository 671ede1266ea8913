package demo

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
)

func TestPagesAreWholeAndTheirFilesAreServed(t *testing.T) {
	s := newShopper(t, Options{})
	link := regexp.MustCompile(`(?:href|src)="([^#"]+)"`)
	for _, path := range []string{"/", "/cart", "/login", "/checkout", "/orders/1001"} {
		page := s.get(path)
		if !strings.HasSuffix(page, "</html>\n") {
			t.Errorf("%s is cut short:\n%s", path, page)
		}
		for _, match := range link.FindAllStringSubmatch(page, -1) {
			s.get(match[1])
		}
	}
}

func TestEveryTeaHasItsDrawings(t *testing.T) {
	page := newShopper(t, Options{}).get("/")
	for _, each := range teas {
		for _, symbol := range []string{each.Vessel, each.Garnish} {
			if !strings.Contains(page, `<symbol id="`+symbol+`"`) {
				t.Errorf("%s needs a symbol %q", each.Name, symbol)
			}
		}
	}
}

func TestSigningInFillsTheCheckoutForm(t *testing.T) {
	s := newShopper(t, Options{})
	s.send("POST /api/login", `{"email":"Robin@example.com","password":"oolong-time"}`, http.StatusOK)
	page := s.get("/checkout")
	for _, want := range []string{`value="Robin Hale"`, `<option selected>Ireland`} {
		if !strings.Contains(page, want) {
			t.Errorf("checkout lacks %s", want)
		}
	}
	s.send("POST /api/logout", "", http.StatusOK)
	if strings.Contains(s.get("/checkout"), "Robin Hale") {
		t.Error("checkout still names the customer after signing out")
	}
}
