package run

import (
	"cmp"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/export"
)

// setAccess takes the login out of the base URL, where it would show in every address, and settles what rote.yaml says of access.
func (t *setting) setAccess(written config.Access, fill *filler) error {
	access := browser.Access{Permissions: written.Granted(), IgnoreHTTPSErrors: written.IgnoreHTTPSErrors != nil && *written.IgnoreHTTPSErrors}
	if g := written.Geolocation; g != nil {
		access.Position = &browser.Position{Latitude: float64(g.Latitude), Longitude: float64(g.Longitude), Accuracy: g.Accuracy}
	}
	if t.baseURL != nil && t.baseURL.User != nil {
		t.login, t.baseURL.User = t.baseURL.User, nil
	}
	var err error
	if c := written.HTTPCredentials; t.login != nil {
		password, _ := t.login.Password()
		access.Credentials = &browser.Credentials{Origin: originOf(t.baseURL), Username: t.login.Username(), Password: password}
	} else if c != nil {
		access.Credentials = &browser.Credentials{Username: fill.text(c.Username), Password: fill.text(c.Password)}
		if access.Credentials.Origin, err = t.originFor("http_credentials", fill.text(c.Origin), c.Line); err != nil {
			return cmp.Or(fill.fault(), err)
		}
	}
	if access.Credentials != nil {
		t.secrets = append(t.secrets, access.Credentials.Password)
	}
	for _, c := range written.ClientCertificates {
		certificate, err := t.certificate(c, fill)
		if err != nil {
			return cmp.Or(fill.fault(), err)
		}
		access.Certificates, t.secrets = append(access.Certificates, certificate), append(t.secrets, certificate.Passphrase)
	}
	t.in.Access = access
	return fill.fault()
}

func originOf(u *url.URL) string { return u.Scheme + "://" + u.Host }

func (t *setting) originFor(key, written string, line int) (string, error) {
	if written == "" && t.baseURL != nil {
		return originOf(t.baseURL), nil
	}
	origin, err := parseBaseURL(written)
	if err != nil || origin == nil {
		return "", &config.Error{Path: SettingsFile, Line: line, Cause: key + " does not say which server it is for", Remedy: "Add base_url, or give it an origin such as https://staging.example.com."}
	}
	return originOf(origin), nil
}

func (t *setting) certificate(written config.ClientCertificate, fill *filler) (c browser.Certificate, err error) {
	c = browser.Certificate{Cert: fill.text(written.Cert), Key: fill.text(written.Key), PFX: fill.text(written.PFX), Passphrase: fill.text(written.Passphrase)}
	if (c.Cert == "") != (c.Key == "") || (c.Cert == "") == (c.PFX == "") {
		return c, &config.Error{Path: SettingsFile, Line: written.Line, Cause: "a client certificate needs either cert and key, or pfx", Remedy: "Write it as {cert: client.pem, key: client.key}."}
	}
	for _, path := range []string{c.Cert, c.Key, c.PFX} {
		if _, err := os.Stat(path); path != "" && err != nil {
			return c, &config.Error{Path: SettingsFile, Line: written.Line, Cause: fmt.Sprintf("the client certificate's file %s is not there", path), Remedy: "Give its path from the project's folder."}
		}
	}
	c.Origin, err = t.originFor("a client certificate", fill.text(written.Origin), written.Line)
	return c, err
}

// address returns the base URL as it was given, for other programs to reach the app by.
func (t *setting) address() string {
	whole := *t.baseURL
	whole.User = t.login
	return whole.String()
}

// keepingLogin gives an address the login of rote.yaml's own, if that is for the same origin.
func keepingLogin(address, own string) string {
	u, err := url.Parse(address)
	from, ownErr := url.Parse(own)
	if err != nil || ownErr != nil || u.User != nil || from.User == nil || originOf(u) != originOf(from) {
		return address
	}
	u.User = from.User
	return u.String()
}

var passwordInAddress = regexp.MustCompile(`^((?:\w+://)?[^/:@]*:)([^/].*)(@[^@]*)$`)

// exportedAccess keeps each ${NAME}, and names a variable in the place of the password of an address.
func (t *setting) exportedAccess(around config.Surroundings) export.Access {
	in := t.in.Access
	access := export.Access{Permissions: in.Permissions, IgnoreHTTPSErrors: in.IgnoreHTTPSErrors}
	if p := in.Position; p != nil {
		access.Position = &export.Position{Latitude: p.Latitude, Longitude: p.Longitude, Accuracy: p.Accuracy}
	}
	if c := around.HTTPCredentials; t.login != nil {
		access.Credentials = &export.Credentials{Username: t.login.Username(), Password: "${ROTE_HTTP_PASSWORD}"}
		if parts := passwordInAddress.FindStringSubmatch(around.BaseURL); parts != nil && strings.HasPrefix(parts[2], "${") && strings.HasSuffix(parts[2], "}") {
			access.Credentials.Password = parts[2]
		}
	} else if c != nil {
		access.Credentials = &export.Credentials{Username: c.Username, Password: c.Password, Origin: c.Origin}
	}
	for _, c := range around.ClientCertificates {
		access.Certificates = append(access.Certificates, export.Certificate{Cert: c.Cert, Key: c.Key, PFX: c.PFX, Passphrase: c.Passphrase, Origin: c.Origin})
	}
	return access
}
