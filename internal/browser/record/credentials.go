package record

import (
	"net/url"
	"strings"

	"github.com/rote-dev/rote/internal/secret"
)

// A credential this long is a token, and is also looked for in the rest of the trace.
// Shorter cookie values are mostly settings ("dark", "accepted") and ordinary words.
const minTokenLength = 12

// maskCredentials masks every cookie and authorization value where the trace lists it,
// and returns the tokens among them.
func (a *archive) maskCredentials() (tokens []string) {
	take := func(o object, key string, parts func(string) []string) {
		if value := textOf(o, key); value != "" && value != secret.Mask {
			tokens = append(tokens, tokensAmong(parts(value))...)
			o[key] = secret.Mask
		}
	}
	a.eachObject(func(o object) {
		if parts, ok := credentialHeaders[strings.ToLower(textOf(o, "name"))]; ok {
			take(o, "value", parts)
		}
		if cookies, ok := o["cookies"].([]any); ok {
			walk(cookies, func(cookie object) { take(cookie, "value", entire) })
		}
		delete(o, "clientCertificates") // the options of a context hold its private keys
		walk(o["httpCredentials"], func(login object) { take(login, "password", entire) })
	})
	return tokens
}

// credentialHeaders maps a header to the way of finding the credentials in its value.
var credentialHeaders = map[string]func(string) []string{
	"authorization":       afterScheme,
	"proxy-authorization": afterScheme,
	"cookie":              cookieValues,
	"set-cookie":          setCookieValues,
	"x-api-key":           entire,
}

func entire(value string) []string { return []string{value} }

func afterScheme(value string) []string {
	if _, credential, ok := strings.Cut(value, " "); ok {
		return entire(credential)
	}
	return entire(value)
}

func cookieValues(header string) (values []string) {
	for pair := range strings.SplitSeq(header, ";") {
		_, value, _ := strings.Cut(pair, "=")
		values = append(values, value)
	}
	return values
}

func setCookieValues(header string) (values []string) {
	for line := range strings.Lines(header) {
		values = append(values, cookieValues(line)[0]) // the rest are attributes
	}
	return values
}

func tokensAmong(values []string) (tokens []string) {
	for _, value := range values {
		value = strings.Trim(value, "\" \n")
		plain, err := url.PathUnescape(value)
		if err != nil {
			plain = value
		}
		// A "return to" cookie would take the page's own address out of the trace.
		isAddress := isURL(plain) || (strings.HasPrefix(plain, "/") && strings.ToLower(plain) == plain)
		if len(plain) >= minTokenLength && !isAddress {
			tokens = append(tokens, value, plain)
		}
	}
	return tokens
}
