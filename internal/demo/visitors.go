package demo

import (
	"crypto/rand"
	"net/http"
	"sync"
)

const (
	visitorCookie = "teashop"
	maxVisitors   = 10_000
)

// A visitor is all that the shop knows about one browser.
type visitor struct {
	mu      sync.Mutex
	cart    cart
	account *customer // nil when signed out
	orders  []order
}

type visitors struct {
	mu       sync.Mutex
	byID     map[string]*visitor
	arrivals []string // oldest first
}

func newVisitors() *visitors {
	return &visitors{byID: map[string]*visitor{}}
}

// identify returns the request's visitor, and gives a newcomer a cookie.
func (vs *visitors) identify(w http.ResponseWriter, r *http.Request) *visitor {
	vs.mu.Lock()
	defer vs.mu.Unlock()
	if cookie, err := r.Cookie(visitorCookie); err == nil && vs.byID[cookie.Value] != nil {
		return vs.byID[cookie.Value]
	}
	// Every scenario is a new visitor, so a long-lived shop has to forget some.
	if len(vs.arrivals) == maxVisitors {
		delete(vs.byID, vs.arrivals[0])
		vs.arrivals = vs.arrivals[1:]
	}
	id := rand.Text()
	vs.byID[id] = &visitor{}
	vs.arrivals = append(vs.arrivals, id)
	http.SetCookie(w, &http.Cookie{Name: visitorCookie, Value: id, Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode})
	return vs.byID[id]
}
