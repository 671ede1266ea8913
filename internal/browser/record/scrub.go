package record

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/secret"
)

// leakError says that a trace was withheld.
type leakError struct{ member string }

func (e *leakError) Error() string {
	return "it was withheld, because a secret could not be removed from " + e.member
}

// scrub returns a trace zip without secrets and credentials. Events are edited as JSON
// and not as text, so that a secret such as "1234" cannot break a time stamp.
func scrub(zipped []byte, secrets *secret.Set) ([]byte, error) {
	trace, err := readArchive(zipped)
	if err != nil {
		return nil, fmt.Errorf("it was withheld, because it cannot be read for scrubbing: %w", err)
	}
	own := secrets.Values()
	if len(own) > 0 {
		trace.dropUnreadable()
	}
	whole := slices.Concat(own, trace.maskCredentials())
	typed := trace.maskKeystrokes(own)
	trace.maskFields(typed)
	trace.redact(setOf(slices.Concat(whole, prefixes(typed))))
	if member, found := trace.holding(setOf(whole)); found {
		return nil, &leakError{member}
	}
	return trace.zip()
}

func setOf(values []string) *secret.Set {
	set := new(secret.Set)
	for _, value := range values {
		set.Add(value)
	}
	return set
}

// dropUnreadable removes what could hold a secret that no search would find: the film
// strip and compressed bodies.
func (a *archive) dropUnreadable() {
	for name, events := range a.logs {
		a.logs[name] = slices.DeleteFunc(events, func(event object) bool { return event["type"] == "screencast-frame" })
	}
	maps.DeleteFunc(a.files, func(name string, data []byte) bool {
		return path.Dir(name) == "screencast" || bytes.HasPrefix(data, []byte("\x1f\x8b")) || bytes.HasPrefix(data, []byte("PK\x03\x04"))
	})
}

func (a *archive) redact(secrets *secret.Set) {
	renamed := a.redactFiles(secrets)
	rewrite := func(text string) string {
		if name, ok := renamed[text]; ok {
			return name
		}
		return keepURL(text, secrets.Redact(text))
	}
	for _, events := range a.logs {
		for _, event := range events {
			kind := event["type"] // the viewer needs it, even if a secret starts with "frame"
			rewriteStrings(event, rewrite)
			event["type"] = kind
			// The page chooses these keys: logged objects' properties, and attribute names.
			redactKeys(event["args"], secrets)
			if snapshot, ok := event["snapshot"].(object); ok {
				redactKeys(snapshot["html"], secrets)
			}
		}
	}
}

// redactFiles also renames each file that it changes. The old name is a hash of the
// content, against which a password could be guessed.
func (a *archive) redactFiles(secrets *secret.Set) (renamed map[string]string) {
	renamed = map[string]string{}
	for name, data := range maps.Clone(a.files) {
		clean := secrets.Redact(string(data))
		if clean == string(data) {
			continue
		}
		digest := sha256.Sum256([]byte(clean))
		renamed[name] = path.Join(path.Dir(name), fmt.Sprintf("%x%s", digest[:20], path.Ext(name)))
		delete(a.files, name)
		a.files[renamed[name]] = []byte(clean)
	}
	return renamed
}

// maskedOrigin matches the start of a URL whose scheme or host has been masked.
var maskedOrigin = regexp.MustCompile(`^(https?://[^/@]*)?\*\*\*[^/@]*(/|$)`)

// keepURL leaves a URL whose origin is a secret still a URL: the viewer resolves style
// sheets and pictures against it.
func keepURL(original, redacted string) string {
	if redacted == original || !isURL(original) {
		return redacted
	}
	return maskedOrigin.ReplaceAllLiteralString(redacted, "http://redacted.invalid/")
}

func isURL(text string) bool {
	return strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "https://")
}

func redactKeys(value any, secrets *secret.Set) {
	walk(value, func(o object) {
		for _, key := range slices.Collect(maps.Keys(o)) {
			if clean := secrets.Redact(key); clean != key {
				o[clean] = o[key]
				delete(o, key)
			}
		}
	})
}

// holding names a member that still has a secret in it. The trace's own numbers are not searched.
func (a *archive) holding(secrets *secret.Set) (member string, found bool) {
	check := func(text string) string {
		found = found || secrets.Holds([]byte(text))
		return text
	}
	for name, data := range a.files {
		if secrets.Holds(data) || secrets.Holds([]byte(name)) {
			return name, true
		}
	}
	for name, events := range a.logs {
		for _, event := range events {
			rewriteStrings(event, check)
			walk(event, func(o object) {
				for key := range o {
					check(key)
				}
			})
		}
		if found {
			return name, true
		}
	}
	return "", false
}
