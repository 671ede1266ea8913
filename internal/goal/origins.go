package goal

import (
	"context"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
)

// origins keeps a model's moves on the app, whatever its pages say.
type origins struct {
	player  *replay.Player
	allowed []string
	// moved says that a move has run, with or without the guard.
	moved   bool
	unguard func()
	refused atomic.Pointer[string]
}

var addressInText = regexp.MustCompile(`https?://[^\s"'”’»]+`)

// newOrigins allows the base URL's origin, the one that the user's own steps have led to, and those that the step names.
func newOrigins(player *replay.Player, s english.Sentence, extra []string) *origins {
	named, _ := player.Expand(meaning.Written(strings.Join(append(slices.Concat(s.Table...), s.Text), " "))) // what has no value names none
	addresses := append(slices.Concat(extra, addressInText.FindAllString(named, -1)), player.Session.URL())
	if player.BaseURL != nil {
		addresses = append(addresses, player.BaseURL.String())
	}
	o := &origins{player: player}
	for _, address := range addresses {
		o.allowed = append(o.allowed, originOf(address))
	}
	return o
}

var upToHost = regexp.MustCompile(`^[a-zA-Z]+://[^/?#]+`)

// originOf is empty for an address that has none, such as about:blank. It reads no further than
// the host, since a browser takes paths that Go does not.
func originOf(address string) string {
	start := upToHost.FindString(strings.TrimSpace(address))
	u, err := url.Parse(start)
	if err != nil || start == "" {
		return start
	}
	return u.Scheme + "://" + strings.TrimSuffix(strings.ToLower(u.Host), map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
}

func (o *origins) allow(address string) bool {
	return originOf(address) == "" || slices.Contains(o.allowed, originOf(address))
}

// shorten leaves out the base URL's origin, which a model would copy into the lock file.
func (o *origins) shorten(address string) string {
	if o.player.BaseURL != nil && originOf(address) == originOf(o.player.BaseURL.String()) {
		return strings.TrimPrefix(address, originOf(address))
	}
	return address
}

func (o *origins) guard(ctx context.Context) (err error) {
	o.moved = true
	if _, open := o.player.Session.OpenDialog(); open || o.unguard != nil {
		return nil
	}
	o.unguard, err = o.player.Session.Guard(ctx, func(r browser.Outgoing) bool { return !r.Navigation || o.admit(r.URL) })
	return err
}

// admit is allow that notes a refusal.
func (o *origins) admit(address string) bool {
	if !o.allow(address) {
		o.refused.Store(&address)
	}
	return o.allow(address)
}

func (o *origins) lift() {
	if o.unguard != nil {
		o.unguard()
	}
}

// check waits for the last move to take effect, and stops the step if that led away.
func (o *origins) check(ctx context.Context) error {
	if !o.moved {
		return nil
	}
	if err := o.player.Settle(ctx, replay.ActionHorizon); err != nil {
		return replay.Explain(ctx, reading{}, err)
	}
	return o.outside()
}

// outside also looks at where the tab is, since a redirect passes the guard.
func (o *origins) outside() error {
	address := o.player.Session.URL()
	if refused := o.refused.Load(); refused != nil {
		address = *refused
	}
	if o.allow(address) {
		return nil
	}
	return stopped(replay.Unclear, "The model's actions lead to "+originOf(address)+", which is outside the app.", "--allow-origin "+originOf(address)+", if the step is meant to go there")
}
