package browser

import "sync"

// Pool keeps browsers from one Start to the next, since a start costs as much as several scenarios.
// Each serves one Browser at a time. The zero value is ready.
type Pool struct {
	mu   sync.Mutex
	idle []*link
}

// Close ends the browsers that are not in use.
func (p *Pool) Close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, l := range p.idle {
		l.Close()
	}
	p.idle = nil
}

// pools reports whether its browser is of the one kind that a pool holds: a local Chromium with no window.
func (b *Browser) pools() bool {
	return b.options.Pool != nil && b.isLocal() && b.isChromium() && !b.options.Headed
}

// borrow gives the host an idle browser, if there is one. One that has died since is replaced as any other.
func (b *Browser) borrow(h *host) {
	p := b.options.Pool
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) > 0 {
		h.link, p.idle = p.idle[0], p.idle[1:]
	}
}

// giveBack moves the host's browser to the pool, unless its next user could tell it from a new one.
func (b *Browser) giveBack(h *host) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if h.sessions > 0 || !h.link.isAlive() || !h.link.isAsNew() {
		return
	}
	p := b.options.Pool
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle, h.link = append(p.idle, h.link), nil
}

func (l *link) isAsNew() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.hops == nil && l.bound == "" && len(l.Browser.Contexts()) == 0
}
