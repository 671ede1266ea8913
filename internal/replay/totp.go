package replay

import (
	"context"
	"fmt"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/pquerna/otp"
	"github.com/pquerna/otp/totp"

	"github.com/rote-dev/rote/internal/meaning"
)

// codes notes which one-time codes have been used, since an app may take each only once (RFC 6238, section 5.2).
type codes struct {
	mu sync.Mutex
	// next holds, for each key, the start of its first period that is not taken.
	next map[string]time.Time
}

// usedCodes is the process's, since the app remembers a code from one run of --watch to the next.
var usedCodes codes

// take returns the start of the first free period that has a third of its time left.
func (c *codes) take(key string, period time.Duration, now time.Time) time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	seconds := int64(period / time.Second)
	start := time.Unix(now.Add(period/3).Unix()/seconds*seconds, 0)
	if start.Before(c.next[key]) {
		start = c.next[key]
	}
	if c.next == nil {
		c.next = map[string]time.Time{}
	}
	c.next[key] = start.Add(period)
	return start
}

// authenticatorOf takes a key as apps show it: in groups, in either case, or as the address in a QR code.
func authenticatorOf(written string) (secret string, options totp.ValidateOpts, ok bool) {
	address := strings.TrimSpace(written)
	if !strings.HasPrefix(address, "otpauth://") {
		address = "otpauth://totp/?secret=" + url.QueryEscape(written)
	}
	key, err := otp.NewKeyFromURL(address)
	if err != nil {
		return "", options, false
	}
	secret = strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(key.Secret(), "-", " ")), ""))
	options = totp.ValidateOpts{Period: uint(key.Period()), Digits: key.Digits(), Algorithm: key.Algorithm()}
	_, err = totp.GenerateCodeCustom(secret, time.Time{}, options)
	return secret, options, err == nil && len(secret) >= shortestKey && key.Type() == "totp" && options.Period > 0
}

// shortestKey keeps a name from passing for a key. Apps give out 16 signs or more.
const shortestKey = 16

// enterCode makes the code only once the field is ready. It goes by the real time, as the app's server does.
func (p *Player) enterCode(ctx context.Context, a *meaning.EnterCode) (*Move, error) {
	secret, options, ok := authenticatorOf(string(a.Key))
	if !ok {
		return nil, unclear("That is not the key of an authenticator app.", "the 16 or more letters and digits beside the app's QR code, or its otpauth://totp address")
	}
	p.keepSecret(string(a.Key))
	p.Secrets.Add(secret)
	return p.inField(ctx, a, a.Target, func(ctx context.Context, e reached) error {
		start := usedCodes.take(fmt.Sprint(p.BaseURL, secret), time.Duration(options.Period)*time.Second, time.Now())
		if err := p.wait(ctx, time.Until(start)); err != nil {
			return err
		}
		code, err := totp.GenerateCodeCustom(secret, start, options)
		if err != nil {
			return err
		}
		p.Secrets.AddTyped(code)
		p.typed = append(p.typed, code)
		return p.fill(ctx, e, a, code, true)
	})
}
