package demo

import (
	"html/template"
	"net/http"
)

// pageData is what the server puts in a page; its script fetches the rest.
type pageData struct {
	Name, Title string
	CartCount   int
	Account     *customer

	Categories, Countries []string
	DiscountCode          string
	DiscountPercent       int
	DemoEmail             string
	DemoPassword          string
}

// page serves pages/NAME.html in the layout, which loads static/js/NAME.js.
func (s *shop) page(name, title string) http.HandlerFunc {
	layout := template.Must(template.ParseFS(files,
		"pages/layout.html", "pages/art.html", "pages/parts.html", "pages/"+name+".html"))
	return func(w http.ResponseWriter, r *http.Request) {
		v := s.visitors.identify(w, r)
		v.mu.Lock()
		defer v.mu.Unlock()

		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.Header().Set("Cache-Control", "no-store") // Or Back would show an old cart count.
		err := layout.Execute(w, pageData{
			Name: name, Title: title, CartCount: v.cart.count(), Account: v.account,
			Categories: categories, Countries: countries,
			DiscountCode: discountCode, DiscountPercent: discountPercent,
			DemoEmail: demoAccount.Email, DemoPassword: demoPassword,
		})
		if err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		}
	}
}
