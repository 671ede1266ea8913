package settings

import (
	"fmt"
	"net/url"
	"path"
	"regexp"
	"strings"
)

// ParseBaseURL takes a last segment with no extension for a folder.
func ParseBaseURL(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	base, err := url.Parse(strings.TrimSpace(text))
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil, fmt.Errorf("the base URL %q is not an http or https address\n  Write it in full, as in http://localhost:3000", passwordInAddress.ReplaceAllString(text, "$1***$3"))
	}
	// A browser spells an origin so, and stubs go by its spelling.
	base.Host = strings.TrimSuffix(strings.ToLower(base.Host), map[string]string{"http": ":80", "https": ":443"}[base.Scheme])
	if !strings.HasSuffix(base.Path, "/") && path.Ext(base.Path) == "" {
		base.Path += "/"
	}
	return base, nil
}

func originOf(u *url.URL) string { return u.Scheme + "://" + u.Host }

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
