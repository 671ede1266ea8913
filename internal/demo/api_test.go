package demo

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
)

const guest = `{"name":"Sam","email":"sam@example.com","street":"4 Harbour Road","city":"Porto","country":"Portugal"}`

func TestSearchAndCategoryNarrowTheTeas(t *testing.T) {
	s := newShopper(t, Options{})
	for query, want := range map[string][]string{
		"search=+MINT":               {"Moroccan Mint", "Peppermint"},
		"search=bergamot":            {"Earl Grey"},
		"category=Herbal":            {"Camomile", "Peppermint"},
		"search=mint&category=Green": {"Moroccan Mint"},
		"search=coffee":              nil,
	} {
		var got []string
		for _, found := range decode[[]tea](t, s.get("/api/teas?"+query)) {
			got = append(got, found.Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", query, got, want)
		}
	}
}

func TestTotalsFollowTheCart(t *testing.T) {
	s := newShopper(t, Options{})
	s.add("earl-grey")
	s.add("earl-grey")
	s.wantTotals(totals{Subtotal: 1700, Total: 1700})

	s.add("sencha")
	s.send("PUT /api/cart/items/sencha", `{"quantity":3}`, http.StatusOK)
	s.wantTotals(totals{Subtotal: 5000, Total: 5000})

	s.send("PUT /api/cart/discount", `{"code":" steep10 "}`, http.StatusOK)
	s.send("DELETE /api/cart/items/earl-grey", "", http.StatusOK)
	s.wantTotals(totals{Subtotal: 3300, Discount: 330, Total: 2970})
}

func TestBrokenShopFailsOnlyToPriceADiscount(t *testing.T) {
	s := newShopper(t, Options{Broken: true})
	s.add("sencha")
	s.wantTotals(totals{Subtotal: 1100, Total: 1100})
	s.send("PUT /api/cart/discount", `{"code":"STEEP10"}`, http.StatusOK)
	s.send("GET /api/cart/totals", "", http.StatusInternalServerError)
}

func TestBadRequestsAreExplainedAndChangeNothing(t *testing.T) {
	for _, c := range []struct {
		name, route, body string
		status            int
	}{
		{"unknown tea", "POST /api/cart/items", `{"tea":"coffee"}`, 404},
		{"too few", "PUT /api/cart/items/sencha", `{"quantity":0}`, 422},
		{"too many", "PUT /api/cart/items/sencha", `{"quantity":21}`, 422},
		{"wrong type", "PUT /api/cart/items/sencha", `{"quantity":"2"}`, 400},
		{"not JSON", "POST /api/cart/items", `tea=sencha`, 400},
		{"too large", "POST /api/cart/items", `{"tea":"sencha"}` + strings.Repeat(" ", maxBodyBytes), 413},
		{"unknown code", "PUT /api/cart/discount", `{"code":"FREE"}`, 422},
		{"wrong password", "POST /api/login", `{"email":"robin@example.com","password":"coffee"}`, 401},
		{"unknown order", "GET /api/orders/1001", "", 404},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := newShopper(t, Options{})
			s.add("sencha")
			if decode[problem](t, s.send(c.route, c.body, c.status)).Message == "" {
				t.Error("the refusal gives no reason")
			}
			s.wantTotals(totals{Subtotal: 1100, Total: 1100})
		})
	}
}

func TestCheckoutNamesEveryBadField(t *testing.T) {
	s := newShopper(t, Options{})
	s.add("sencha")
	answer := s.send("POST /api/orders", `{"name":" ","email":"sam","country":"Atlantis"}`, http.StatusUnprocessableEntity)
	got := slices.Sorted(maps.Keys(decode[problem](t, answer).Fields))
	if want := []string{"city", "country", "email", "name", "street"}; !slices.Equal(got, want) {
		t.Errorf("bad fields = %q, want %q", got, want)
	}
}

func TestAnOrderKeepsItsPriceAndUsesUpTheCart(t *testing.T) {
	s := newShopper(t, Options{})
	s.add("sencha")
	s.send("PUT /api/cart/discount", `{"code":"STEEP10"}`, http.StatusOK)
	number := decode[order](t, s.send("POST /api/orders", guest, http.StatusOK)).Number
	s.send("POST /api/orders", guest, http.StatusConflict)

	s.add("camomile")
	s.wantTotals(totals{Subtotal: 600, Total: 600})
	got := decode[order](t, s.get("/api/orders/"+number))
	if got.Customer.Name != "Sam" || got.Totals.Total != 990 || len(got.Lines) != 1 || got.Lines[0].Tea.ID != "sencha" {
		t.Errorf("order = %+v, want Sam's Sencha at 990 cents", got)
	}
}

func TestBrowsersDoNotShareState(t *testing.T) {
	first := newShopper(t, Options{})
	second := &shopper{t: t, shop: first.shop}
	first.add("sencha")
	first.send("POST /api/orders", guest, http.StatusOK)
	first.add("camomile")

	second.wantTotals(totals{})
	second.send("GET /api/orders/1001", "", http.StatusNotFound)
	first.wantTotals(totals{Subtotal: 600, Total: 600})
}

func TestTheOldestVisitorIsForgotten(t *testing.T) {
	oldest := newShopper(t, Options{})
	oldest.add("sencha")
	for range maxVisitors {
		(&shopper{t: t, shop: oldest.shop}).get("/api/cart")
	}
	oldest.wantTotals(totals{})
}
