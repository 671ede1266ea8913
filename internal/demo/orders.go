package demo

import (
	"net/http"
	"net/mail"
	"slices"
	"strconv"
	"strings"
)

const firstOrderNumber = 1001

var countries = []string{"France", "Germany", "Ireland", "Italy", "Netherlands", "Portugal", "Spain"}

type customer struct {
	Name    string `json:"name"`
	Email   string `json:"email"`
	Street  string `json:"street"`
	City    string `json:"city"`
	Country string `json:"country"`
}

type order struct {
	Number   string   `json:"number"`
	Customer customer `json:"customer"`
	Lines    []line   `json:"lines"`
	Totals   totals   `json:"totals"`
}

// mistakes says what is wrong with each field of the checkout form.
func (c customer) mistakes() map[string]string {
	found := map[string]string{}
	if strings.TrimSpace(c.Name) == "" {
		found["name"] = "Enter your name."
	}
	if address, err := mail.ParseAddress(c.Email); err != nil || address.Address != c.Email {
		found["email"] = "Enter a valid email address."
	}
	if strings.TrimSpace(c.Street) == "" {
		found["street"] = "Enter your street and number."
	}
	if strings.TrimSpace(c.City) == "" {
		found["city"] = "Enter your city."
	}
	if !slices.Contains(countries, c.Country) {
		found["country"] = "Choose a country."
	}
	return found
}

func (s *shop) placeOrder(v *visitor, r *http.Request, buyer customer) (any, *problem) {
	if v.cart.count() == 0 {
		return nil, refuse(http.StatusConflict, "Your cart is empty.")
	}
	if mistakes := buyer.mistakes(); len(mistakes) > 0 {
		return nil, invalid(mistakes)
	}
	placed := order{
		Number:   strconv.Itoa(firstOrderNumber + len(v.orders)),
		Customer: buyer,
		Lines:    v.cart.lines,
		Totals:   v.cart.totals(),
	}
	v.orders = append(v.orders, placed)
	v.cart = cart{}
	s.confirm(placed, r)
	return placed, nil
}

func showOrder(v *visitor, r *http.Request) (any, *problem) {
	for _, placed := range v.orders {
		if placed.Number == r.PathValue("number") {
			return placed, nil
		}
	}
	return nil, refuse(http.StatusNotFound, "We could not find that order.")
}
