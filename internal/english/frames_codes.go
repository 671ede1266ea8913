package english

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

const (
	codeOpening = "[the|a|an|my|his|her|their] [current|valid|fresh|new|correct] [6-digit|six-digit|8-digit] "
	// timedCodes are made from a key. The other kinds may as well come by mail, so their key must be called one.
	timedCodes = "(totp|otp) [code|token]|(one-time|one time|2fa|mfa|two-factor|two factor|authenticator [app]) [authentication] (code|password|passcode|token)"
	anyCodes   = timedCodes + "|[verification|authentication|security|login] code"
	keyLinks   = "[generated|computed|made] (for|from|of|using|with|by)"
	keyWords   = "[the|my|his|her|their] [totp|otp|2fa|mfa|authenticator|setup|secret] (secret|key|seed)"
	codeFor    = "((" + timedCodes + ") " + keyLinks + "|(" + anyCodes + ") " + keyLinks + " " + keyWords + ")"
)

func codeFrames() []frame {
	return []frame{
		{verb: enterVerbs, object: anyWords, link: intoWords + "|as", second: aField, means: enterCode(0)},
		{verb: fillVerbs, object: aField, link: "[in] with", second: anyWords, means: enterCode(1)},
		{verb: "set", object: aField, link: "to", second: anyWords, means: enterCode(1)},
		{verb: "type|enter|type in|key in", object: anyWords, means: enterCode(0)},
	}
}

// enterCode reads `the one-time code for "${TOTP_SECRET}"` in one of a call's parts.
func enterCode(part int) func(call) meaning.Fragment {
	return func(c call) meaning.Fragment {
		rest, ok := c.parts[part].cut(codeOpening + codeFor)
		if !ok || len(rest) == 0 {
			return nil
		}
		key, ok := c.stated(rest)
		if text := c.source(rest); !ok && loneVariable.MatchString(text) {
			key, ok = meaning.Written(text), true
		}
		return when(ok && key != "", &meaning.EnterCode{Target: c.thing(), Key: key})
	}
}

var (
	loneVariable     = regexp.MustCompile(`^\$\{\w+\}$`)
	authenticatorKey = regexp.MustCompile(`^[\w =-]{16,}$|^otpauth://[^$]*$`)
)

// codeKeys returns the authenticator keys that a step spells out, even one that cannot be read.
func codeKeys(s Sentence) (keys []string) {
	// Every step of a suite comes here, so most are ruled out cheaply.
	text := strings.ToLower(s.Text)
	if !slices.ContainsFunc([]string{"otp", "code", "token", "password"}, func(word string) bool { return strings.Contains(text, word) }) {
		return nil
	}
	r, _ := tokenize(s)
	for at := range r {
		if rest, ok := r[at:].cut(codeFor); ok && len(rest) > 0 && rest[0].isData() && authenticatorKey.MatchString(rest[0].text) {
			keys = append(keys, rest[0].text)
		}
	}
	return slices.Compact(keys)
}
