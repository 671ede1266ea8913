package secret

import (
	"net/url"
	"regexp"
	"strings"
)

var (
	telling = regexp.MustCompile(`(?i)pass|pwd|secret|token|key|auth|cookie|session|credential`)
	// innocent words hold a telling one by chance. PWD is the shell's working folder.
	innocent = regexp.MustCompile(`(?i)authors?([^i]|$)|keyword|keyboard|passenger|passport|^(old)?pwd$`)
)

// IsName reports whether a value of that name is to be treated as a secret.
func IsName(name string) bool {
	return name == "pwd" || telling.MatchString(innocent.ReplaceAllString(name, " "))
}

// In returns the secrets that a named value holds: the password of an address and, under a
// telling name, the value with and without a scheme such as Bearer.
func In(name, value string) (secrets []string) {
	if address, err := url.Parse(value); err == nil {
		if password, given := address.User.Password(); given {
			secrets = append(secrets, password)
		}
	}
	if !IsName(name) {
		return secrets
	}
	if _, credential, ok := strings.Cut(value, " "); ok && strings.HasSuffix(strings.ToLower(name), "authorization") {
		secrets = append(secrets, credential)
	}
	return append(secrets, value)
}
