package heal

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"mime"
	"mime/multipart"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning/effect"
	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/secret"
)

const (
	masked       = effect.Masked
	mostPairs    = 24
	longestValue = 60
	// unread stands for a body that the browser shows only to the guard, as it does a file or a stream.
	unread = effect.Unread
)

var (
	varyingKey = regexp.MustCompile(`(?i)(^|[._?-])(id|ids|_|rand|sig|etag)(\[\d*\])?$|(?-i:[a-z]Ids?(\[\d*\])?$)|token|csrf|xsrf|nonce|uuid|guid|session|signature|secret|passw`)
	// Under these a word is no time or token: "state=approved" is what the write does.
	doubtfulKey = regexp.MustCompile(`(?i)(^|[._?-])(ts|t|at|state|version)$|(?-i:[a-z]At$)|time|date`)
	// wording is words, however long and however they are joined.
	wording      = regexp.MustCompile(`^[A-Z]?[a-z]{2,15}(([-_./ ][A-Za-z]|[A-Z])[a-z]{1,14})*$|^[A-Z]{2,15}(_[A-Z]{2,15})*$`)
	varyingValue = regexp.MustCompile(`\d{7,}|\d{4}-\d\d-\d\d|^[\w.+/=~-]{24,}$|^[\w-]*(\d[\w-]*){3}$`)
	figure       = regexp.MustCompile(`^-?\d{1,6}([.,]\d+)?$`)
	varyingPart  = regexp.MustCompile(`^\d+$|^[\w.~-]*(\d[\w.~-]*){3}$|^[\w-]{24,}$`)
)

// masker writes requests and addresses without what changes from run to run: ids, tokens,
// times, and the scenario's own data.
type masker struct {
	data    []string
	secrets *secret.Set
	app     browser.App
}

// NameWrite returns a request's method and path without its ids, and whether it goes to the app.
func NameWrite(base *url.URL, current string, r browser.Outgoing) (name string, own bool) {
	m := masker{app: browser.AppAt(base, current)}
	return r.Method + " " + m.place(r.URL), m.app.Has(r.URL)
}

func (m masker) isData(text string) bool {
	return m.secrets.Holds([]byte(text)) || slices.ContainsFunc(m.data, func(own string) bool {
		return own != "" && (own == text || len(own) >= 4 && words.Contains(text, own))
	})
}

func (m masker) value(key, text string) string {
	varies := len(text) > longestValue || !wording.MatchString(text) &&
		(doubtfulKey.MatchString(key) || varyingValue.MatchString(text) && !figure.MatchString(text))
	if text != "" && (varies || m.isData(text) || varyingKey.MatchString(key)) {
		return masked
	}
	return strings.NewReplacer("&", "%26", "\n", " ").Replace(strings.ToValidUTF8(text, "?"))
}

func (m masker) pair(key, text string) string {
	return m.value("", strings.ReplaceAll(key, "=", "%3D")) + "=" + m.value(key, text)
}

func (m masker) path(path string) string {
	// A secret or a typed value may have a slash of its own.
	path = m.secrets.Redact(path)
	for _, own := range m.data {
		if len(own) >= 4 && strings.Contains(own, "/") {
			path = strings.ReplaceAll(path, "/"+own, "/"+masked)
		}
	}
	parts := strings.Split(strings.ToValidUTF8(path, "?"), "/")
	for i, part := range parts {
		if varyingPart.MatchString(part) && !wording.MatchString(part) || strings.Contains(part, secret.Mask) || part != "" && m.isData(part) {
			parts[i] = masked
		}
	}
	return strings.ReplaceAll(cmp.Or(strings.Join(parts, "/"), "/"), " ", "%20")
}

// place is the path of a page, with its route if that is in the fragment.
func (m masker) place(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return ""
	}
	place := m.path(u.Path)
	if route, _, _ := strings.Cut(strings.TrimPrefix(u.Fragment, "!"), "?"); strings.HasPrefix(route, "/") && route != "/" {
		place += "#" + m.path(route)
	}
	if !m.app.Has(address) {
		return "//" + u.Hostname() + place
	}
	return place
}

// write is what a lock file holds of a request.
func (m masker) write(r browser.Outgoing) string { return effect.Seal(m.unsealed(r)) }

// page is what a lock file holds of a page's address.
func (m masker) page(address string) string { return effect.SealPath(m.place(address)) }

// unsealed is "METHOD PATH" and then the fields of the query and the body, in order of name.
func (m masker) unsealed(r browser.Outgoing) string {
	u, err := url.Parse(r.URL)
	if err != nil {
		return r.Method + " " + masked
	}
	fields := fieldsOf(r)
	for key, all := range u.Query() {
		fields["?"+key] = strings.Join(all, ",")
	}
	m.unpack(fields)
	// A form can only post, so it says in a field what it means.
	method := r.Method
	if meant := strings.ToUpper(cmp.Or(fields["_method"], fields["?_method"])); slices.Contains([]string{"PUT", "PATCH", "DELETE"}, meant) {
		method = meant
	}
	var pairs []string
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		pairs = append(pairs, m.pair(key, fields[key]))
	}
	if len(pairs) > mostPairs {
		pairs = append(pairs[:mostPairs:mostPairs], fmt.Sprintf("…=%.4x", sha256.Sum256([]byte(strings.Join(pairs[mostPairs:], "&")))))
	}
	return strings.TrimSpace(method + " " + m.path(u.Path) + " " + strings.Join(pairs, "&"))
}

// fieldsOf goes by the body itself where it can, since apps often send JSON as plain text.
func fieldsOf(r browser.Outgoing) map[string]string {
	fields := map[string]string{}
	kind, parameters, _ := mime.ParseMediaType(r.ContentType) // a body of no known kind is one field
	var value any
	switch {
	case r.Body == "" && r.ContentType != "":
		fields["body"] = unread
	case r.Body == "":
	case kind == "multipart/form-data":
		reader := multipart.NewReader(strings.NewReader(r.Body), parameters["boundary"])
		for part, err := reader.NextPart(); err == nil; part, err = reader.NextPart() {
			if part.FileName() != "" {
				fields[part.FormName()] = masked
				continue
			}
			text, _ := io.ReadAll(part) // it returns what it could read
			addField(fields, part.FormName(), string(text))
		}
	case json.Unmarshal([]byte(r.Body), &value) == nil:
		addFields(fields, "", value)
	case kind == "application/x-www-form-urlencoded" || formLike.MatchString(r.Body):
		form, _ := url.ParseQuery(r.Body) // it returns what it could read
		for key, all := range form {
			addField(fields, key, strings.Join(all, ","))
		}
	default:
		fields["body"] = r.Body
	}
	return fields
}

var (
	formLike  = regexp.MustCompile(`^[\w.%\[\]-]{1,40}=[^&\s=]*(&[\w.%\[\]-]+=[^&\s]*)+$`)
	operation = regexp.MustCompile(`^\s*(query|mutation)\b[^{]*\{\s*(?:\w+\s*:\s*)?(\w+)\s*(\((?:"(?:[^"\\]|\\.)*"|[^")])*\))?`)
	argument  = regexp.MustCompile(`(\w+)\s*:\s*(?:"((?:[^"\\]|\\.)*)"|([\w.-]+))`)
)

// addField adds to a field that a form sends several times, as a group of boxes does.
func addField(into map[string]string, key, text string) {
	if earlier, repeated := into[key]; repeated {
		text = earlier + "," + text
	}
	into[key] = text
}

// unpack opens each field that holds a JSON object, which would be masked as a whole for its length.
func (m masker) unpack(fields map[string]string) {
	for key, text := range maps.Clone(fields) {
		var inner map[string]any
		if !slices.Contains(m.data, text) && !m.secrets.Holds([]byte(text)) && !varyingKey.MatchString(key) && json.Unmarshal([]byte(text), &inner) == nil && len(inner) > 0 {
			delete(fields, key)
			addFields(fields, key, inner)
		}
	}
}

func addFields(into map[string]string, key string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for name, inner := range value {
			addFields(into, strings.TrimPrefix(key+"."+name, "."), inner)
		}
	case []any:
		for i, inner := range value {
			addFields(into, fmt.Sprintf("%s[%d]", key, i), inner)
		}
	case string:
		// A GraphQL document is too long to keep, yet its first field and that one's arguments are what it does.
		if found := operation.FindStringSubmatch(value); found != nil {
			value = found[1] + " " + found[2]
			for _, given := range argument.FindAllStringSubmatch(found[3], -1) {
				if found[1] == "mutation" {
					addField(into, cmp.Or(key, "body")+"."+given[1], given[2]+given[3])
				}
			}
		}
		into[cmp.Or(key, "body")] = value
	default:
		encoded, _ := json.Marshal(value) // it has just been decoded
		into[cmp.Or(key, "body")] = string(encoded)
	}
}
