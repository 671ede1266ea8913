package demo

import (
	"fmt"
	"net/http"
	"slices"
)

const maxQuantity = 20

type cart struct {
	lines      []line
	discounted bool
}

type line struct {
	Tea      tea `json:"tea"`
	Quantity int `json:"quantity"`
}

type cartView struct {
	Lines []line `json:"lines"`
	Count int    `json:"count"`
}

func (c *cart) view() cartView {
	return cartView{Lines: append([]line{}, c.lines...), Count: c.count()}
}

func (c *cart) count() int {
	n := 0
	for _, l := range c.lines {
		n += l.Quantity
	}
	return n
}

func (c *cart) index(teaID string) int {
	return slices.IndexFunc(c.lines, func(l line) bool { return l.Tea.ID == teaID })
}

// put sets how many of a tea the cart holds, and answers with the cart.
func (c *cart) put(teaID string, quantity int) (any, *problem) {
	t, known := findTea(teaID)
	if !known {
		return nil, refuse(http.StatusNotFound, "We do not sell that tea.")
	}
	if quantity < 1 || quantity > maxQuantity {
		return nil, refuse(http.StatusUnprocessableEntity, fmt.Sprintf("Choose a quantity from 1 to %d.", maxQuantity))
	}
	if i := c.index(teaID); i >= 0 {
		c.lines[i].Quantity = quantity
	} else {
		c.lines = append(c.lines, line{Tea: t, Quantity: quantity})
	}
	return c.view(), nil
}

func showCart(v *visitor, _ *http.Request) (any, *problem) {
	return v.cart.view(), nil
}

func addItem(v *visitor, _ *http.Request, body struct{ Tea string }) (any, *problem) {
	quantity := 1
	if i := v.cart.index(body.Tea); i >= 0 {
		quantity += v.cart.lines[i].Quantity
	}
	return v.cart.put(body.Tea, quantity)
}

func setQuantity(v *visitor, r *http.Request, body struct{ Quantity int }) (any, *problem) {
	return v.cart.put(r.PathValue("tea"), body.Quantity)
}

func removeItem(v *visitor, r *http.Request) (any, *problem) {
	if i := v.cart.index(r.PathValue("tea")); i >= 0 {
		v.cart.lines = slices.Delete(v.cart.lines, i, i+1)
	}
	return v.cart.view(), nil
}
