// Package demo is a small tea shop, and a feature file that tests it, so that
// rote has something to run against with no set-up.
package demo

import (
	"embed"
	"net/http"
)

// Feature is the Gherkin that tests the shop. Every scenario passes, except
// that the one about discounts fails when Options.Broken is set.
//
//go:embed shop.feature
var Feature string

// emailFeature needs an inbox at Options.SMTP.
//
//go:embed email.feature
var emailFeature string

//go:embed pages static
var files embed.FS

// Options configures the shop.
type Options struct {
	// Broken seeds one bug: pricing a cart that has a discount code answers
	// 500, so the page logs an error and goes on showing the old total.
	Broken bool
	// SMTP is where the shop hands in its mail. With none, it sends no mail.
	SMTP string
}

type shop struct {
	broken   bool
	smtp     string
	visitors *visitors
}

// Handler serves a new shop: its pages, and their JSON API under /api/. State
// is kept in memory, apart for each browser, so scenarios can run in parallel.
func Handler(opts Options) http.Handler {
	s := &shop{broken: opts.Broken, smtp: opts.SMTP, visitors: newVisitors()}
	mux := http.NewServeMux()
	mux.Handle("GET /static/", http.FileServerFS(files))

	mux.Handle("GET /{$}", s.page("catalogue", "Teas"))
	mux.Handle("GET /cart", s.page("cart", "Your cart"))
	mux.Handle("GET /login", s.page("login", "Sign in"))
	mux.Handle("GET /checkout", s.page("checkout", "Checkout"))
	mux.Handle("GET /orders/{number}", s.page("order", "Your order"))

	mux.Handle("GET /api/teas", s.api(listTeas))
	mux.Handle("GET /api/cart", s.api(showCart))
	mux.Handle("POST /api/cart/items", s.api(withBody(addItem)))
	mux.Handle("PUT /api/cart/items/{tea}", s.api(withBody(setQuantity)))
	mux.Handle("DELETE /api/cart/items/{tea}", s.api(removeItem))
	mux.Handle("PUT /api/cart/discount", s.api(withBody(applyDiscount)))
	mux.Handle("GET /api/cart/totals", s.api(s.showTotals))
	mux.Handle("POST /api/login", s.api(withBody(signIn)))
	mux.Handle("POST /api/logout", s.api(signOut))
	mux.Handle("POST /api/orders", s.api(withBody(s.placeOrder)))
	mux.Handle("GET /api/orders/{number}", s.api(showOrder))
	return http.NewCrossOriginProtection().Handler(mux)
}
