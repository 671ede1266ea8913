package browser

import (
	"context"
	"encoding/base64"
	"maps"
	"net/url"
	"slices"

	"github.com/mxschmitt/playwright-go"
)

// Access is what lets the browser into an app, and what the app may ask of the browser.
type Access struct {
	Permissions       []string
	Position          *Position
	IgnoreHTTPSErrors bool
	Credentials       *Credentials
	Certificates      []Certificate
}

// Position is where the browser says that it is. Accuracy is in metres.
type Position struct{ Latitude, Longitude, Accuracy float64 }

// Credentials answer the challenges of one origin.
type Credentials struct{ Origin, Username, Password string }

// Certificate is shown to one origin. It has the paths of Cert and Key, or else of PFX.
type Certificate struct{ Origin, Cert, Key, PFX, Passphrase string }

func optional(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

func (a Access) apply(options *playwright.BrowserNewContextOptions) {
	options.Permissions = a.Permissions
	if p := a.Position; p != nil {
		options.Geolocation = &playwright.Geolocation{Latitude: p.Latitude, Longitude: p.Longitude, Accuracy: &p.Accuracy}
	}
	if a.IgnoreHTTPSErrors {
		options.IgnoreHttpsErrors = new(true)
	}
	if c := a.Credentials; c != nil {
		options.HttpCredentials = &playwright.HttpCredentials{Origin: &c.Origin, Username: c.Username, Password: c.Password}
	}
	for _, c := range a.Certificates {
		options.ClientCertificates = append(options.ClientCertificates, playwright.ClientCertificate{
			Origin: c.Origin, CertPath: optional(c.Cert), KeyPath: optional(c.Key), PfxPath: optional(c.PFX), Passphrase: optional(c.Passphrase),
		})
	}
}

// hasProxyLogin matters because Playwright then puts the proxy's user and password in the place of a context's credentials.
func (in Surroundings) hasProxyLogin() bool { return in.Proxy != nil && in.Proxy.User != nil }

// authorize sends credentials with each request to their origin from now on. A context takes no others once it is open.
func (s *Session) authorize(ctx context.Context, c Credentials) error {
	all := map[string]string{}
	maps.Copy(all, s.in.authorizations)
	all[c.Origin] = "Basic " + base64.StdEncoding.EncodeToString([]byte(c.Username+":"+c.Password))
	s.update(func() { s.in.authorizations = all })
	if err := s.watchHops(); err != nil {
		return err
	}
	for _, mark := range slices.DeleteFunc([]string{s.mark, s.tabMark}, func(mark string) bool { return mark == "" }) {
		marked, _ := s.link.hops.marked.Load(mark)
		in, _ := marked.(Surroundings)
		in.authorizations = all
		s.link.hops.marked.Store(mark, in)
	}
	_, err := s.Guard(ctx, func(Outgoing) bool { return true })
	return err
}

// withoutLogin takes the user and password out of an address, and keeps them for its origin.
// A page that has them in its own address cannot fetch a relative one.
func (s *Session) withoutLogin(ctx context.Context, address string) (string, error) {
	u, err := url.Parse(address)
	if err != nil || u.User == nil || !s.browser.seesHops() {
		return address, nil //nolint:nilerr // the browser says what is wrong with it
	}
	password, _ := u.User.Password()
	given := Credentials{OriginOf(address), u.User.Username(), password}
	if u.User = nil; s.in.Credentials != nil && *s.in.Credentials == given {
		return u.String(), nil
	}
	return u.String(), s.authorize(ctx, given)
}
