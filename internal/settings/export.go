package settings

import (
	"cmp"
	"strings"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/export"
)

// Exported returns a profile as an export is to have it.
func (s Settings) Exported(p *Profile) export.Profile {
	around, _ := s.surroundings(p.Environment) // the profile was made from it
	exported := export.Profile{
		Timeout: p.Timeout, Workers: s.Workers, Retries: p.Retries, Engine: s.Browser.Engine, Device: p.Surroundings.Device, Locale: around.Locale,
		TimeZone: around.TimeZone, Proxy: around.Proxy, Clock: around.Clock, Variables: merged(around.Variables, s.Plan.Variables),
		Headers: around.Headers, BlockHosts: around.BlockHosts, Access: p.exportedAccess(around), KnownViolations: s.File.Accessibility.Known, Inbox: exportedInbox(s.inboxOver(around.Inbox)),
	}
	if p.BaseURL != nil {
		exported.BaseURL = p.Address()
	}
	if p.App != nil {
		exported.AppStart, exported.AppReady = p.App.Start, cmp.Or(p.App.ReadyURL, exported.BaseURL)
	}
	for _, overlay := range s.File.Overlays {
		exported.Overlays = append(exported.Overlays, [2]string{overlay.See, overlay.Click})
	}
	return exported
}

// exportedAccess keeps each ${NAME}, and names a variable in the place of the password of an address.
func (p *Profile) exportedAccess(around config.Surroundings) export.Access {
	in := p.Surroundings.Access
	access := export.Access{Permissions: in.Permissions, IgnoreHTTPSErrors: in.IgnoreHTTPSErrors}
	if p := in.Position; p != nil {
		access.Position = &export.Position{Latitude: p.Latitude, Longitude: p.Longitude, Accuracy: p.Accuracy}
	}
	if c := around.HTTPCredentials; p.Login != nil {
		access.Credentials = &export.Credentials{Username: p.Login.Username(), Password: "${ROTE_HTTP_PASSWORD}"}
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
