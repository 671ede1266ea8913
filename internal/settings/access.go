package settings

import (
	"cmp"
	"fmt"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/workdir"
)

// setAccess takes the login out of the base URL, where it would show in every address, and takes in what rote.yaml says of access.
func (p *Profile) setAccess(dir workdir.Dir, written config.Access, fill *filler) error {
	access := browser.Access{Permissions: written.Granted(), IgnoreHTTPSErrors: written.IgnoreHTTPSErrors != nil && *written.IgnoreHTTPSErrors}
	if g := written.Geolocation; g != nil {
		access.Position = &browser.Position{Latitude: float64(g.Latitude), Longitude: float64(g.Longitude), Accuracy: g.Accuracy}
	}
	if p.BaseURL != nil && p.BaseURL.User != nil {
		p.Login, p.BaseURL.User = p.BaseURL.User, nil
	}
	var err error
	if c := written.HTTPCredentials; p.Login != nil {
		password, _ := p.Login.Password()
		access.Credentials = &browser.Credentials{Origin: originOf(p.BaseURL), Username: p.Login.Username(), Password: password}
	} else if c != nil {
		access.Credentials = &browser.Credentials{Username: fill.text(c.Username), Password: fill.text(c.Password)}
		if access.Credentials.Origin, err = p.originFor("http_credentials", fill.text(c.Origin), c.Line); err != nil {
			return cmp.Or(fill.fault(), err)
		}
	}
	if access.Credentials != nil {
		p.Secrets = append(p.Secrets, access.Credentials.Password)
	}
	for _, c := range written.ClientCertificates {
		certificate, err := p.certificate(dir, c, fill)
		if err != nil {
			return cmp.Or(fill.fault(), err)
		}
		access.Certificates, p.Secrets = append(access.Certificates, certificate), append(p.Secrets, certificate.Passphrase)
	}
	p.Surroundings.Access = access
	return fill.fault()
}

func (p *Profile) originFor(key, written string, line int) (string, error) {
	if written == "" && p.BaseURL != nil {
		return originOf(p.BaseURL), nil
	}
	origin, err := ParseBaseURL(written)
	if err != nil || origin == nil {
		return "", &config.Error{Path: File, Line: line, Cause: key + " does not say which server it is for", Remedy: "Add base_url, or give it an origin such as https://staging.example.com."}
	}
	return originOf(origin), nil
}

func (p *Profile) certificate(dir workdir.Dir, written config.ClientCertificate, fill *filler) (c browser.Certificate, err error) {
	c = browser.Certificate{Cert: fill.text(written.Cert), Key: fill.text(written.Key), PFX: fill.text(written.PFX), Passphrase: fill.text(written.Passphrase)}
	if (c.Cert == "") != (c.Key == "") || (c.Cert == "") == (c.PFX == "") {
		return c, &config.Error{Path: File, Line: written.Line, Cause: "a client certificate needs either cert and key, or pfx", Remedy: "Write it as {cert: client.pem, key: client.key}."}
	}
	for _, path := range []string{c.Cert, c.Key, c.PFX} {
		if path != "" && !dir.Has(path) {
			return c, &config.Error{Path: File, Line: written.Line, Cause: fmt.Sprintf("the client certificate's file %s is not there", path), Remedy: "Give its path from the project's folder."}
		}
	}
	c.Cert, c.Key, c.PFX = dir.Path(c.Cert), dir.Path(c.Key), dir.Path(c.PFX)
	c.Origin, err = p.originFor("a client certificate", fill.text(written.Origin), written.Line)
	return c, err
}

// Address returns the base URL as it was given, for other programs to reach the app by.
func (p *Profile) Address() string {
	whole := *p.BaseURL
	whole.User = p.Login
	return whole.String()
}
