package record

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/rote-dev/rote/internal/browser/inpage"
	"github.com/rote-dev/rote/internal/secret"
)

// leakError says that a trace was withheld.
type leakError struct{ member string }

func (e *leakError) Error() string {
	return "it was withheld, because a secret could not be removed from " + e.member
}

// scrub returns a trace zip without secrets and credentials. Events are edited as JSON
// and not as text, so that a secret such as "1234" cannot break a time stamp.
func scrub(zipped []byte, secrets *secret.Set, entered []string) ([]byte, error) {
	trace, err := readArchive(zipped)
	if err != nil {
		return nil, fmt.Errorf("it was withheld, because it cannot be read for scrubbing: %w", err)
	}
	secrets = cmp.Or(secrets, new(secret.Set))
	trace.dropUnreadable()
	// What is masked only for being a cookie, or a part of a secret, must not spoil the rest of the run.
	local := setOf(trace.maskCredentials())
	trace.maskNamed(secrets)
	trace.learn(secrets)
	if len(secrets.Values())+len(entered) > 0 || trace.shows(secrets) {
		trace.dropFilmStrip()
	}
	entered = slices.DeleteFunc(slices.Clone(entered), func(text string) bool { return text == "" })
	typed, split := trace.maskKeystrokes(slices.Concat(secrets.Values(), entered))
	trace.maskFields(split, entered)
	addPieces(local, typed, entered)
	trace.redact(redactor{sets: []*secret.Set{secrets, local}, sent: trace.sentForms(typed, entered)})
	if member, found := trace.holding(secrets); found {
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

// dropUnreadable removes what could hold a secret that no search would find: compressed
// bodies, the answers of rote's own script, which has texts that are cut short, and its arguments, which lie inside code.
func (a *archive) dropUnreadable() {
	maps.DeleteFunc(a.files, func(_ string, data []byte) bool {
		return bytes.HasPrefix(data, []byte("\x1f\x8b")) || bytes.HasPrefix(data, []byte("PK\x03\x04"))
	})
	own, direct := map[any]bool{}, map[any]bool{}
	for _, event := range a.logs["trace.trace"] {
		if params, _ := event["params"].(object); inpage.IsCall(textOf(params, "expression")) {
			own[event["callId"]] = true
			params["expression"] = inpage.WithoutArgument(textOf(params, "expression"))
		} else if event["class"] == "CDPSession" {
			direct[event["callId"]] = true
		} else if own[event["callId"]] {
			delete(event, "result")
		}
	}
	// A call over the DevTools session has no snapshot, so nothing of it is worth showing.
	a.logs["trace.trace"] = slices.DeleteFunc(a.logs["trace.trace"], func(event object) bool { return direct[event["callId"]] })
}

func (a *archive) dropFilmStrip() {
	for name, events := range a.logs {
		a.logs[name] = slices.DeleteFunc(events, func(event object) bool { return event["type"] == "screencast-frame" })
	}
	maps.DeleteFunc(a.files, func(name string, _ []byte) bool { return path.Dir(name) == "screencast" })
}

// shows reports whether a page has had a secret in its text or in a field.
func (a *archive) shows(secrets *secret.Set) (found bool) {
	for _, event := range a.logs["trace.trace"] {
		snapshot, _ := event["snapshot"].(object)
		rewriteNode(snapshot["html"], func(attribute, text string) string {
			found = found || (attribute == "" || attribute == valueAttribute) && secrets.Holds([]byte(text))
			return text
		})
	}
	return found
}

// holding names a member that still has a secret in it. The trace's own numbers are not searched.
func (a *archive) holding(secrets *secret.Set) (member string, found bool) {
	check := func(text string) string {
		found = found || secrets.HoldsDistinct([]byte(text))
		return text
	}
	for name, data := range a.files {
		if secrets.HoldsDistinct(data) || secrets.HoldsDistinct([]byte(name)) {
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
