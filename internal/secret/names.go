package secret

import (
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	telling = regexp.MustCompile(`(?i)pass|pwd|secret|token|key|auth|cookie|session|credential`)
	// innocent words hold a telling one by chance. PWD is the shell's working folder.
	innocent = regexp.MustCompile(`(?i)authors?([^i]|$)|keyword|keyboard|passenger|passport|^(old)?pwd$`)
)

// IsName reports whether a setting of that name is to be treated as a secret.
func IsName(name string) bool {
	return name == "pwd" || telling.MatchString(innocent.ReplaceAllString(name, " ")) || name != "PWD" && IsField(name)
}

// An app has far more fields than a project has settings, so a field's name is judged by its last
// word: "refresh_token" tells, and "token_type" does not.
var (
	wordStart = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	trailing  = regexp.MustCompile(`( (confirm|confirmation|again|repeat|retype|new|old|current|value|string|hash|raw|plain|b|base|input|field|required|optional))+$`)
	// secretField tells by itself. A name may be written as one word, as in "csrfmiddlewaretoken".
	secretField = regexp.MustCompile(`(passwords?|passwd|passphrase|passcode|secrets?|tokens?|credentials?|authorization|cookies?|sess(ion)? ?id|` +
		`(api|access|private|secret|auth|session|signing|encryption|licen[cs]e|subscription) ?keys?|(card|cc) ?(number|num|no)|credit ?card|` +
		`(security|verification|auth|authorization|access|recovery|backup|one time|pin|otp|mfa|cvc|cvv) ?codes?|code verifier|saml ?response|` +
		`(^| )(pwd|pw|pin|t?otp|cvc|cvv|csc|ssn|jwt|csrf|xsrf|bearer))$|^pass$|(user|db|admin|login|smtp) pass$`)
	// doubtfulField tells only together with a value that looks made up.
	doubtfulField = regexp.MustCompile(`(^| )(key|code|auth|session|sid|sig|signature|ticket|assertion|pass|access|refresh|card|pan)$`)
)

func wordsOfName(name string) string {
	words := strings.FieldsFunc(strings.ToLower(wordStart.ReplaceAllString(name, "$1 $2")), func(r rune) bool { return !unicode.IsLetter(r) })
	return trailing.ReplaceAllString(strings.Join(words, " "), "")
}

// IsField reports whether the name or the label of a field says that it holds a secret.
func IsField(name string) bool { return kindOf(name) == secretKind }

type fieldKind int

const (
	plainKind fieldKind = iota
	doubtfulKind
	secretKind
)

// hints spare nearly every name the regexps. Each name that those fit holds one.
var hints = strings.Fields("pass secret token cred auth cookie sess key card cc code saml pw pin otp cv csc ssn jwt srf bearer sid sig ticket assertion access refresh pan")

// MayTell is a quick test, which is false for a text that holds no telling name.
func MayTell(text string) bool {
	lower := strings.ToLower(text)
	return slices.ContainsFunc(hints, func(hint string) bool { return strings.Contains(lower, hint) })
}

func kindOf(name string) fieldKind {
	if !MayTell(name) {
		return plainKind
	}
	switch words := wordsOfName(name); {
	case strings.HasPrefix(words, "sec web") || strings.HasPrefix(words, "access control"): // headers of the protocol itself
		return plainKind
	case secretField.MatchString(words):
		return secretKind
	case doubtfulField.MatchString(words):
		return doubtfulKind
	}
	return plainKind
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
