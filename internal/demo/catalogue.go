package demo

import (
	"net/http"
	"slices"
	"strings"
)

type tea struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	Category string `json:"category"`
	Notes    string `json:"notes"`
	Cents    int    `json:"cents"`
	Vessel   string `json:"vessel"`  // a symbol in pages/art.html
	Garnish  string `json:"garnish"` // likewise
	Colour   string `json:"colour"`
}

var categories = []string{"Black", "Green", "Herbal", "Oolong"}

var teas = []tea{
	{"earl-grey", "Earl Grey", "Black", "Bright Ceylon leaf with bergamot.", 850, "cup", "citrus", "#4a6a96"},
	{"moroccan-mint", "Moroccan Mint", "Green", "Gunpowder leaf, cool and sweet.", 750, "glass", "leaves", "#2f8570"},
	{"masala-chai", "Masala Chai", "Black", "Assam, star anise and ginger.", 900, "pot", "anise", "#b9552f"},
	{"camomile", "Camomile", "Herbal", "Whole flowers, soft as honey.", 600, "tin", "flower", "#cf9a25"},
	{"sencha", "Sencha", "Green", "Steamed in spring, fresh and grassy.", 1100, "pot", "leaves", "#62853a"},
	{"jasmine-pearls", "Jasmine Pearls", "Green", "Rolled buds that open in the cup.", 1350, "tin", "flower", "#b45f77"},
	{"peppermint", "Peppermint", "Herbal", "One leaf, clean and bracing.", 550, "cup", "leaves", "#2e7f8f"},
	{"iron-goddess", "Iron Goddess", "Oolong", "Lightly roasted, with an orchid finish.", 1400, "glass", "flower", "#7d5c94"},
}

func findTea(id string) (tea, bool) {
	i := slices.IndexFunc(teas, func(t tea) bool { return t.ID == id })
	if i < 0 {
		return tea{}, false
	}
	return teas[i], true
}

func (t tea) mentions(text string) bool {
	return strings.Contains(strings.ToLower(t.Name+" "+t.Notes), strings.ToLower(strings.TrimSpace(text)))
}

func listTeas(_ *visitor, r *http.Request) (any, *problem) {
	search, category := r.URL.Query().Get("search"), r.URL.Query().Get("category")
	found := []tea{}
	for _, t := range teas {
		if t.mentions(search) && (category == "" || category == t.Category) {
			found = append(found, t)
		}
	}
	return found, nil
}
