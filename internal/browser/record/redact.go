package record

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/secret"
)

// redactor masks data in full. In markup, code and the trace's own words it leaves a secret
// that is an ordinary word, or the password "password" would break each type="password".
type redactor struct {
	sets []*secret.Set
	// sent is for requests alone.
	sent *secret.Set
}

func (r redactor) data(text string) string {
	clean := text
	for _, set := range r.sets {
		clean = set.Redact(clean)
	}
	return keepURL(text, secret.MaskFields(clean))
}

func (r redactor) code(text string) string {
	for _, set := range r.sets {
		text = set.RedactDistinct(text)
	}
	return text
}

// ownKeys hold the words of the trace's format, and of protocols.
var ownKeys = strings.Fields("type method class phase name mimeType httpVersion statusText _resourceType messageType browserName platform sdkLanguage expression selector caret scale waitUntil doctype")

var dataAttribute = regexp.MustCompile(`^(|value|href|src|srcset|action|content|title|alt|label|placeholder|aria-(label|valuetext|description)|data-.*|__playwright_(value_|current_src__))$`)

func (a *archive) redact(r redactor) {
	bodies := map[string]bool{}
	for _, event := range a.logs["trace.network"] {
		snapshot, _ := event["snapshot"].(object)
		if request, ok := snapshot["request"].(object); ok && slices.Contains([]any{"fetch", "xhr", "document", "ping"}, snapshot["_resourceType"]) {
			r.maskSent(request, bodies)
		}
	}
	renamed := a.redactFiles(r, bodies)
	rewrite := func(key, text string) string {
		if name, ok := renamed[text]; ok {
			return name
		} else if slices.Contains(ownKeys, key) {
			return r.code(text)
		}
		return r.data(text)
	}
	for _, events := range a.logs {
		for _, event := range events {
			r.event(event, rewrite)
		}
	}
}

func (r redactor) maskSent(request object, bodies map[string]bool) {
	if address, query, ok := strings.Cut(textOf(request, "url"), "?"); ok {
		request["url"] = address + "?" + r.sent.Redact(query)
	}
	walk([]any{request["queryString"], request["postData"]}, func(o object) {
		for _, key := range []string{"value", "text"} {
			if text, ok := o[key].(string); ok {
				o[key] = r.sent.Redact(text)
			}
		}
		bodies[textOf(o, "_file")] = true
	})
}

func (r redactor) event(event object, rewrite func(key, text string) string) {
	kind := event["type"] // the viewer needs it, even if a secret starts with "frame"
	snapshot, _ := event["snapshot"].(object)
	html, isPage := snapshot["html"]
	delete(snapshot, "html")
	rewriteByKey("", event, rewrite)
	event["type"] = kind
	// The page chooses these keys: logged objects' properties, and attribute names.
	r.keys([]any{event["args"], html})
	if isPage {
		snapshot["html"] = rewriteNode(html, func(attribute, text string) string {
			if secret.Tells(attribute, text) {
				return secret.Mask
			}
			if dataAttribute.MatchString(attribute) {
				return r.data(text)
			}
			return secret.MaskFields(r.code(text))
		})
	}
}

func (r redactor) keys(value any) {
	walk(value, func(o object) {
		for _, key := range slices.Collect(maps.Keys(o)) {
			if clean := r.code(key); clean != key {
				o[clean] = o[key]
				delete(o, key)
			}
		}
	})
}

// redactFiles also renames each file that it changes. The old name is a hash of the
// content, against which a password could be guessed.
func (a *archive) redactFiles(r redactor, sent map[string]bool) (renamed map[string]string) {
	renamed = map[string]string{}
	for name, data := range maps.Clone(a.files) {
		clean := rewriteFile(name, string(data), func(text string) string {
			switch {
			case sent[name] || path.Ext(name) == ".jsonl":
				return r.data(r.sent.Redact(text))
			case isData(name):
				return r.data(text)
			case isMedia(name):
				return r.code(text)
			}
			return secret.MaskFields(r.code(text))
		})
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
