package browser

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/inpage"
	"github.com/rote-dev/rote/internal/browser/launch"
)

// reconnectAfter is how long a server that has not answered is left alone.
const reconnectAfter = 10 * time.Second

// host is a place for a browser: this machine, or one server. Each has its own driver.
type host struct {
	options launch.Options
	// starting is held while it gets a browser.
	starting sync.Mutex

	// Browser.mu guards what follows. To change link takes starting too.
	link     *link
	sessions int
	// failure says why it has no browser, and tried when it was last asked for one.
	failure  error
	tried    time.Time
	reviving bool
}

// link is one browser of a host, from its start to its death.
type link struct {
	*launch.Instance
	dead atomic.Bool
	// ended is closed once it is closed. Calls to a server would otherwise wait on.
	ended   chan struct{}
	closing sync.Once

	mu sync.Mutex
	// bound is the endpoint for scripts, once one has run.
	bound string
	// hops is set once a session has needed it.
	hops *hops
}

// abandon keeps new sessions away, and has the browser replaced.
func (l *link) abandon() { l.dead.Store(true) }

func (l *link) isAlive() bool { return l != nil && !l.dead.Load() }

func (l *link) Close() {
	l.closing.Do(func() {
		l.abandon()
		close(l.ended)
		l.Instance.Close()
	})
}

// Check refuses a URL in Connect that cannot work. It does not repeat one, which may hold a token.
func (o Options) Check() error {
	for _, endpoint := range o.Connect {
		if err := launch.CheckEndpoint(endpoint, o.Engine); err != nil {
			return err
		}
	}
	return nil
}

func hostsFor(options Options) (hosts []*host) {
	if len(options.Connect) == 0 {
		return []*host{{options: options.Options}}
	}
	for _, endpoint := range options.Connect {
		options.Endpoint = endpoint
		hosts = append(hosts, &host{options: options.Options})
	}
	return hosts
}

func (b *Browser) isChromium() bool {
	return b.options.Engine == "" || b.options.Engine == launch.Chromium
}

func (b *Browser) isLocal() bool { return len(b.options.Connect) == 0 && !b.options.UsesGrid() }

func (b *Browser) eachHost(do func(*host)) {
	b.mu.Lock()
	hosts := b.hosts
	b.mu.Unlock()
	var group sync.WaitGroup
	for _, h := range hosts {
		group.Go(func() { do(h) })
	}
	group.Wait()
}

// take returns the living browser with the fewest sessions. Only when there is none does it wait for a start.
func (b *Browser) take(ctx context.Context) (l *link, release func(), err error) {
	if b.installedFirefox {
		return b.takeAlone(ctx)
	}
	if l, release = b.leastBusy(); l != nil {
		return l, release, nil
	}
	if _, err := b.startAll(ctx); err != nil {
		return nil, nil, err
	}
	if l, release = b.leastBusy(); l != nil {
		return l, release, nil
	}
	return nil, nil, ErrClosed
}

// takeAlone returns a browser that has no other session, and starts another if it must. Only the newest window of an
// installed Firefox has the focus, and a page without it gets no focus or blur events.
func (b *Browser) takeAlone(ctx context.Context) (*link, func(), error) {
	b.mu.Lock()
	at := slices.IndexFunc(b.hosts, func(h *host) bool { return h.sessions == 0 })
	if at < 0 {
		at, b.hosts = len(b.hosts), append(b.hosts, &host{options: b.options.Options})
	}
	h := b.hosts[at]
	release := b.occupy(h)
	b.mu.Unlock()

	ctx, cancel := b.whileAlive(ctx)
	defer cancel()
	b.start(ctx, h)
	b.mu.Lock()
	l, failure := h.link, h.failure
	b.mu.Unlock()
	if !l.isAlive() {
		release()
		return nil, nil, cmp.Or(failure, ErrClosed)
	}
	return l, release, nil
}

// leastBusy also sets about bringing the dead ones back.
func (b *Browser) leastBusy() (l *link, release func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	var best *host
	for _, h := range b.hosts {
		if h.link.isAlive() && (best == nil || h.sessions < best.sessions) {
			best = h
		}
	}
	if best == nil {
		return nil, nil
	}
	for _, h := range b.hosts {
		if !h.link.isAlive() && !h.reviving && !h.isResting() {
			h.reviving = true
			go b.start(b.life, h)
		}
	}
	return best.link, b.occupy(best)
}

// occupy needs b.mu.
func (b *Browser) occupy(h *host) (release func()) {
	h.sessions++
	return sync.OnceFunc(func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		h.sessions--
	})
}

// whileAlive returns a context that Close ends too.
func (b *Browser) whileAlive(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	stop := context.AfterFunc(b.life, cancel)
	return ctx, func() { stop(); cancel() }
}

func (h *host) isResting() bool {
	return h.failure != nil && h.options.Endpoint != "" && time.Since(h.tried) < reconnectAfter
}

// startAll gives a browser to each host that can have one, and returns one of those.
func (b *Browser) startAll(ctx context.Context) (*link, error) {
	ctx, cancel := b.whileAlive(ctx)
	defer cancel()
	b.eachHost(func(h *host) { b.start(ctx, h) })
	b.mu.Lock()
	defer b.mu.Unlock()
	var failures []error
	for _, h := range b.hosts {
		if h.link.isAlive() {
			return h.link, nil
		}
		failures = append(failures, h.failure)
	}
	if err := errors.Join(failures...); err != nil {
		return nil, err
	}
	return nil, ErrClosed
}

// start replaces a host's browser if that is dead.
func (b *Browser) start(ctx context.Context, h *host) {
	h.starting.Lock()
	defer h.starting.Unlock()
	b.mu.Lock()
	due := !h.link.isAlive() && !h.isResting() && b.life.Err() == nil
	h.reviving = due
	b.mu.Unlock()
	if !due {
		return
	}
	if h.link != nil {
		h.link.Close()
	}
	l, err := newLink(ctx, h.options)
	b.mu.Lock()
	defer b.mu.Unlock()
	h.link, h.failure, h.tried, h.reviving = l, err, time.Now(), false
}

func newLink(ctx context.Context, options launch.Options) (*link, error) {
	instance, err := launch.Start(ctx, options)
	if err != nil {
		return nil, err
	}
	if err := instance.Playwright.Selectors.Register(engineName, playwright.Script{Content: new(inpage.Engine)}); err != nil {
		instance.Close()
		return nil, fmt.Errorf("prepare the browser: %w", err)
	}
	l := &link{Instance: instance, ended: make(chan struct{})}
	instance.Browser.OnDisconnected(func(playwright.Browser) { l.abandon() })
	return l, nil
}
