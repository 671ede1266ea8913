package demo

import (
	"net/http"
	"strings"
)

const (
	discountCode    = "STEEP10"
	discountPercent = 10
)

// totals are in cents.
type totals struct {
	Subtotal int `json:"subtotal"`
	Discount int `json:"discount"`
	Total    int `json:"total"`
}

func (c *cart) totals() totals {
	var t totals
	for _, l := range c.lines {
		t.Subtotal += l.Tea.Cents * l.Quantity
	}
	if c.discounted {
		t.Discount = t.Subtotal * discountPercent / 100
	}
	t.Total = t.Subtotal - t.Discount
	return t
}

func (s *shop) showTotals(v *visitor, _ *http.Request) (any, *problem) {
	if s.broken && v.cart.discounted {
		return nil, refuse(http.StatusInternalServerError, "No rate is set for discount "+discountCode+".")
	}
	return v.cart.totals(), nil
}

func applyDiscount(v *visitor, _ *http.Request, body struct{ Code string }) (any, *problem) {
	if !strings.EqualFold(strings.TrimSpace(body.Code), discountCode) {
		return nil, invalid(map[string]string{"code": "That code is not valid."})
	}
	v.cart.discounted = true
	return v.cart.view(), nil
}
