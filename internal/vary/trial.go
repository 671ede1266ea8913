package vary

import (
	"slices"
	"sync"
	"time"
)

// Exchange is one request of a page.
type Exchange struct {
	// Context tells the browser contexts of a run apart.
	Context     int
	Method, URL string
	// Kind is the browser's word for what is asked for, such as "fetch" or "script".
	Kind string
	// Answered is zero while it has neither an answer nor an error.
	Sent, Answered time.Time
}

// IsData reports whether the page's own code has sent it.
func (x Exchange) IsData() bool { return x.Kind == "fetch" || x.Kind == "xhr" }

// Trial is one run under a variation, and notes its requests. It is safe for concurrent use.
type Trial struct {
	Variation

	mu        sync.Mutex
	contexts  int
	exchanges []Exchange
}

// NewContext returns the number for a browser context's exchanges.
func (t *Trial) NewContext() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.contexts++
	return t.contexts
}

// Send notes a request. It returns its index, and its delay if it has one.
func (t *Trial) Send(x Exchange) (index int, delay *Delay) {
	t.mu.Lock()
	defer t.mu.Unlock()
	index, t.exchanges = len(t.exchanges), append(t.exchanges, x)
	for _, d := range t.Delays {
		if d.Request.Fits(x) && slices.Contains(d.Request.Among(t.exchanges), index) {
			return index, &d
		}
	}
	return index, nil
}

// Answer notes the end of the request at an index.
func (t *Trial) Answer(index int, at time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if x := &t.exchanges[index]; x.Answered.IsZero() {
		x.Answered = at
	}
}

// Exchanges returns those so far, in the order of sending.
func (t *Trial) Exchanges() []Exchange {
	t.mu.Lock()
	defer t.mu.Unlock()
	return slices.Clone(t.exchanges)
}

// HasAnswered reports whether a request of a browser context has ended.
func (t *Trial) HasAnswered(context int, r Request) bool {
	all := t.Exchanges()
	return slices.ContainsFunc(r.Among(all), func(i int) bool { return all[i].Context == context && !all[i].Answered.IsZero() })
}

// Unmet returns the requests that the delays name and no page has sent.
func (t *Trial) Unmet() (unmet []Request) {
	all := t.Exchanges()
	for _, d := range t.Delays {
		for _, r := range []*Request{&d.Request, d.Until} {
			if r != nil && len(r.Among(all)) == 0 {
				unmet = append(unmet, *r)
			}
		}
	}
	return unmet
}
