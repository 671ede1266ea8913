// Package effect keeps the values of requests out of what a lock file says that a gesture does.
package effect

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/secret"
)

// Masked stands for a value that varies, and Unread for a body that the browser has not shown.
const (
	Masked = "*"
	Unread = "?"
)

// longestSwitch is the length of a value such as "off", which makes "pin" a verb.
const longestSwitch = 3

var (
	sealed = regexp.MustCompile(`^~([0-9a-f]{2}){1,2}$`)
	figure = regexp.MustCompile(`^[\d\s.,+()/-]*(\d[\s.,+()/-]*){3}$`)
	// A name is what an app's programmer has chosen, and not its user.
	fieldName = regexp.MustCompile(`^\??([A-Za-z_$@][\w$:-]{0,39}|\*|…)?(\.[A-Za-z_$@][\w$:-]{0,39}|\.\d{1,3}|\[[\w-]{0,39}\])*$`)
	routeName = regexp.MustCompile(`^([._$@#]?[A-Za-z]+\d{0,2}([-_.:,+#][A-Za-z]+\d{0,2})*|\*|\d{1,2}|\.\.?|)(#!?)?$`)
	link      = regexp.MustCompile(`(?s)^([a-z]+:(?://[^/?#@]*(?:/|$))?)?([^?]*)(\??)(.*)$`)
	plainPair = regexp.MustCompile(`^[\w.-]{1,30}(=([a-z]{1,15}([-_][a-z]{1,15}){0,2}|\d{1,2}))?$`)
	keyName   = regexp.MustCompile(`(?i)^[^=]*(key|token|secret|pass|auth|sig|code|session)`)
	keyLike   = regexp.MustCompile(`\d.*\d.*\d.*\d|[A-Za-z]{24}|([a-z][A-Z]+[^a-z]*){6}`)
)

// digest tells two values apart, and is too short to tell what either is: countless texts share
// each one. A number could be found by trying all of its length, so it gets less still.
func digest(name, value string) string {
	switch {
	case value == "" || value == Masked || value == Unread || sealed.MatchString(value):
		return value
	case secret.Tells(name, value) && (figure.MatchString(value) || len(value) > longestSwitch):
		return Masked // even a short digest would narrow a PIN down
	case figure.MatchString(value):
		return fmt.Sprintf("~%.1x", sha256.Sum256([]byte(name+"="+value)))
	}
	return fmt.Sprintf("~%.2x", sha256.Sum256([]byte(name+"="+value)))
}

// IsSealed reports whether a text is a digest.
func IsSealed(text string) bool { return sealed.MatchString(text) }

// SealPath puts a digest in the place of each part of a path that is no plain name, such as an e-mail address.
func SealPath(path string) string {
	parts := strings.Split(path, "/")
	for i, part := range parts {
		isHost := i == 2 && strings.HasPrefix(path, "//")
		if !isHost && (!routeName.MatchString(part) || keyLike.MatchString(part)) {
			parts[i] = digest("", part)
		}
	}
	return strings.Join(parts, "/")
}

// SealLink seals the target of a link. A plain word in its query stays, since it tells what the link is for.
func SealLink(href string) string {
	parts := link.FindStringSubmatch(href)
	pairs := strings.Split(parts[4], "&")
	for i, pair := range pairs {
		if pair != "" && (!plainPair.MatchString(pair) || keyName.MatchString(pair)) {
			pairs[i] = SealPair(pair)
		}
	}
	return parts[1] + SealPath(parts[2]) + parts[3] + strings.Join(pairs, "&")
}

// SealPair puts a digest in the place of the value of "name=value", and of a name that is data itself.
func SealPair(pair string) string {
	name, value, _ := strings.Cut(pair, "=")
	if name == "…" {
		return pair // the digest of all further fields
	}
	if !fieldName.MatchString(name) || keyLike.MatchString(name) {
		name = digest("", name)
	}
	return name + "=" + digest(name, value)
}

// Seal returns an effect without its values. Sealing it again changes nothing.
func Seal(effect string) string {
	parts := strings.SplitN(effect, " ", 3)
	if len(parts) > 1 {
		parts[1] = SealPath(parts[1])
	}
	if len(parts) > 2 {
		pairs := strings.Split(parts[2], "&")
		for i, pair := range pairs {
			pairs[i] = SealPair(pair)
		}
		parts[2] = strings.Join(pairs, "&")
	}
	return strings.Join(parts, " ")
}

// NameOf returns the method and the path of a write, or "" for any other effect.
func NameOf(effect string) string {
	parts := strings.SplitN(effect, " ", 3)
	if len(parts) < 2 || parts[0] == "go" {
		return ""
	}
	return parts[0] + " " + parts[1]
}

// Names reports whether the name of a write fits a request. A form can only post, so a POST fits any method.
func Names(name, method, path string) bool {
	recorded, pattern, _ := strings.Cut(name, " ")
	return (method == recorded || method == "POST") && slices.EqualFunc(strings.Split(pattern, "/"), strings.Split(path, "/"), func(want, have string) bool {
		return want == have || want == Masked || IsSealed(want)
	})
}
