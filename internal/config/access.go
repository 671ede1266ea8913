package config

import (
	"cmp"
	"slices"
)

// Access is what lets the browser into an app, and what the app may ask of the browser.
type Access struct {
	Permissions        []Permission        `yaml:"permissions" doc:"Permissions to grant to pages without asking, such as notifications."`
	Geolocation        *Geolocation        `yaml:"geolocation" doc:"The location that the browser reports to pages."`
	HTTPCredentials    *HTTPCredentials    `yaml:"http_credentials" doc:"The user and password for a server that asks with a 401."`
	IgnoreHTTPSErrors  *bool               `yaml:"ignore_https_errors" doc:"Accept a certificate that the browser does not trust."`
	ClientCertificates []ClientCertificate `yaml:"client_certificates" doc:"Certificates for servers that ask for one."`
}

// Over returns the keys that are set, and those of base for the rest.
func (a Access) Over(base Access) Access {
	if a.Permissions == nil {
		a.Permissions = base.Permissions
	}
	if a.ClientCertificates == nil {
		a.ClientCertificates = base.ClientCertificates
	}
	a.Geolocation, a.HTTPCredentials = cmp.Or(a.Geolocation, base.Geolocation), cmp.Or(a.HTTPCredentials, base.HTTPCredentials)
	a.IgnoreHTTPSErrors = cmp.Or(a.IgnoreHTTPSErrors, base.IgnoreHTTPSErrors)
	return a
}

// Granted returns the permissions, with the one that a position implies.
func (a Access) Granted() []string {
	var names []string
	for _, permission := range a.Permissions {
		names = append(names, string(permission))
	}
	if a.Geolocation != nil && !slices.Contains(names, "geolocation") {
		names = append(names, "geolocation")
	}
	return names
}

// Permission is one of Permissions.
type Permission string

// Permissions are those that Playwright can grant in Chromium.
var Permissions = []string{
	"accelerometer", "ambient-light-sensor", "background-sync", "camera", "clipboard-read", "clipboard-write", "geolocation", "gyroscope",
	"local-fonts", "local-network-access", "magnetometer", "microphone", "midi", "midi-sysex", "notifications", "payment-handler",
	"screen-wake-lock", "storage-access",
}

// Latitude is in degrees north.
type Latitude float64

// Longitude is in degrees east.
type Longitude float64

// Geolocation is a place on Earth.
type Geolocation struct {
	Latitude  Latitude  `yaml:"latitude" required:"true" doc:"Degrees from -90 to 90."`
	Longitude Longitude `yaml:"longitude" required:"true" doc:"Degrees from -180 to 180."`
	Accuracy  float64   `yaml:"accuracy" doc:"In metres."`
}

// HTTPCredentials answer the challenges of one origin. Its texts may hold ${NAME}.
type HTTPCredentials struct {
	Username string `yaml:"username" required:"true"`
	Password string `yaml:"password" required:"true" doc:"Best given as ${NAME}."`
	Origin   string `yaml:"origin" doc:"The origin to send them to. The default is the base URL's origin."`
	Line     int    `yaml:"-"`
}

// ClientCertificate is shown to one origin. Its texts may hold ${NAME}.
type ClientCertificate struct {
	Cert       string `yaml:"cert" doc:"The path of a PEM certificate."`
	Key        string `yaml:"key" doc:"The path of its PEM key."`
	PFX        string `yaml:"pfx" doc:"The path of a PKCS #12 file, in place of cert and key."`
	Passphrase string `yaml:"passphrase" doc:"For the key or the PKCS #12 file. Best given as ${NAME}."`
	Origin     string `yaml:"origin" doc:"The origin to present it to. The default is the base URL's origin."`
	Line       int    `yaml:"-"`
}
