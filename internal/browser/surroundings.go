package browser

import (
	"context"
	"errors"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/ambient"
	"github.com/rote-dev/rote/internal/browser/inpage"
	"github.com/rote-dev/rote/internal/vary"
)

// Surroundings is what a session's browser is like. The zero value is the browser as it was started.
type Surroundings struct {
	Device, Locale, TimeZone string
	Proxy                    *url.URL
	// Clock is the time that pages see, until a step lets time pass.
	Clock time.Time
	// ClockShift is how far a clock that runs is ahead of the real one.
	ClockShift time.Duration
	// Headers go with each request to Origin, and to nobody else.
	Headers map[string]string
	Origin  string
	// BlockHosts are refused, with their subdomains.
	BlockHosts []string
	Access
	// Trial, if set, is told of each request, and says what is varied on purpose.
	Trial *vary.Trial
	// Witnessed readies the pages for Session.Witness.
	Witnessed bool
	// Borrow, if set, is an address to work at in the browser's own context, if it has one, with a person's cookies and none of the above.
	Borrow string

	// admits, if set, is asked of each address.
	admits func(address string) bool
	// authorizations holds a header for each origin that is sent credentials unasked. It is replaced, never changed.
	authorizations map[string]string
}

func (in Surroundings) script() string {
	if in.Witnessed {
		return inpage.WitnessScript()
	}
	return inpage.Script()
}

// Check refuses surroundings that no session could have.
func (b *Browser) Check(in Surroundings) error {
	if in.Trial != nil && in.Trial.Slowdown > 0 && !b.isChromium() {
		return errors.New("only Chromium supports CPU throttling\n  Leave out --slow-cpu, or add --browser chromium")
	}
	_, err := b.contextIn(in)
	return err
}

func (b *Browser) contextIn(in Surroundings) (playwright.BrowserNewContextOptions, error) {
	options, err := b.context, error(nil)
	if !b.seesHops() && (len(in.Headers) > 0 || in.Credentials != nil && in.hasProxyLogin()) {
		return options, errHeadersWouldLeak
	}
	if in.Device != "" {
		options, err = contextFor(b.devices, Options{Options: b.options.Options, Device: in.Device})
	}
	if in.Locale != "" {
		options.Locale = &in.Locale
	}
	if in.TimeZone != "" {
		options.TimezoneId = &in.TimeZone
	}
	if in.Proxy != nil {
		options.Proxy = &playwright.Proxy{Server: in.Proxy.Scheme + "://" + in.Proxy.Host}
		if password, given := in.Proxy.User.Password(); given {
			options.Proxy.Username, options.Proxy.Password = new(in.Proxy.User.Username()), &password
		}
	}
	in.apply(&options)
	return options, err
}

func (s *Session) surround(ctx context.Context, in Surroundings) error {
	if err := s.context.ExposeFunction(ambient.Host, s.serve); err != nil {
		return err
	}
	if in.Credentials != nil && in.hasProxyLogin() {
		if err := s.authorize(ctx, *in.Credentials); err != nil {
			return err
		}
	}
	if !in.Clock.IsZero() || in.ClockShift != 0 {
		if _, err := s.setClockOfNewPages(0); err != nil {
			return err
		}
	}
	if script := ambient.RefuseSockets(in.BlockHosts); script != "" {
		if err := s.context.AddInitScript(playwright.Script{Content: &script}); err != nil {
			return err
		}
	}
	if len(in.Headers)+len(in.BlockHosts) == 0 {
		return nil
	}
	if err := s.watchHops(); err != nil {
		return err
	}
	_, err := s.Guard(ctx, func(r Outgoing) bool { return !in.blocks(r.URL) })
	return err
}

func (in Surroundings) blocks(address string) bool {
	u, err := url.Parse(address)
	return in.admits != nil && !in.admits(address) || err == nil && slices.ContainsFunc(in.BlockHosts, func(host string) bool {
		return strings.HasSuffix("."+strings.ToLower(u.Hostname()), "."+strings.ToLower(strings.TrimPrefix(host, "*.")))
	})
}

// OriginOf spells an address's origin as a browser does.
func OriginOf(address string) string {
	u, err := url.Parse(strings.ToLower(address))
	if err != nil {
		return ""
	}
	return u.Scheme + "://" + strings.TrimSuffix(u.Host, map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
}

// headersFor returns a request's own headers with those that the surroundings add for its address.
func (in Surroundings) headersFor(address string, own map[string]string) map[string]string {
	all := map[string]string{}
	if OriginOf(address) == OriginOf(in.Origin) {
		for name, value := range in.Headers {
			all[strings.ToLower(name)] = value
		}
	}
	if authorization := in.authorizations[OriginOf(address)]; authorization != "" {
		all["authorization"] = authorization
	}
	maps.Copy(all, own)
	return all
}
