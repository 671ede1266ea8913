package compile

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"mime"
	"mime/multipart"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action/words"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/secret"
)

// The effects that are not writes.
const (
	dialogEffect = "dialog"
	tabEffect    = "tab"
	goEffect     = "go "
)

const (
	masked    = "*"
	mostPairs = 24
)

var (
	varyingKey   = regexp.MustCompile(`(?i)(^|[._-])(id|ids|ts|t|_|at|rand|sig|state|version|etag)$|(?-i:[a-z](Ids?|At)$)|token|csrf|xsrf|nonce|uuid|guid|time|date|session|signature|secret|passw`)
	varyingValue = regexp.MustCompile(`^\d{7,}(\.\d+)?$|\d{4}-\d\d-\d\d|^[\w.+/=~-]{24,}$|^[\w-]*(\d[\w-]*){3}$`)
	figure       = regexp.MustCompile(`^-?\d{1,6}([.,]\d+)?$`)
	varyingPart  = regexp.MustCompile(`^\d+$|^[\w.~-]*(\d[\w.~-]*){3}$|^[\w-]{24,}$`)
)

// masker writes requests and addresses without what changes from run to run: ids, tokens,
// times, and the scenario's own data.
type masker struct {
	data    []string
	secrets *secret.Set
	// hosts are the app's own.
	hosts []string
}

// hostsOf leaves ports out, since an app in development often has its API on another.
func hostsOf(base *url.URL, current string) []string {
	var hosts []string
	if here, err := url.Parse(current); err == nil {
		hosts = append(hosts, here.Hostname())
	}
	if base != nil {
		hosts = append(hosts, base.Hostname())
	}
	return hosts
}

// NameWrite returns a request's method and path without its ids, and whether it goes to the app.
func NameWrite(base *url.URL, current string, r browser.Outgoing) (name string, own bool) {
	m := masker{hosts: hostsOf(base, current)}
	return r.Method + " " + m.place(r.URL), m.isOwn(r.URL)
}

func (m masker) isData(text string) bool {
	return m.secrets.Holds([]byte(text)) || slices.ContainsFunc(m.data, func(own string) bool {
		return own != "" && (own == text || len(own) >= 4 && words.Contains(text, own))
	})
}

func (m masker) value(key, text string) string {
	if text != "" && (len(text) > 60 || m.isData(text) || varyingKey.MatchString(key) || varyingValue.MatchString(text) && !figure.MatchString(text)) {
		return masked
	}
	return strings.NewReplacer("&", "%26", "\n", " ").Replace(text)
}

func (m masker) path(path string) string {
	parts := strings.Split(path, "/")
	for i, part := range parts {
		if varyingPart.MatchString(part) || part != "" && m.isData(part) {
			parts[i] = masked
		}
	}
	return strings.ReplaceAll(cmp.Or(strings.Join(parts, "/"), "/"), " ", "%20")
}

func (m masker) isOwn(address string) bool {
	u, err := url.Parse(address)
	return err == nil && slices.Contains(m.hosts, u.Hostname())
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
	if !m.isOwn(address) {
		return "//" + u.Hostname() + place
	}
	return place
}

// write is "METHOD PATH" and then the fields of the query and the body, in order of name.
func (m masker) write(r browser.Outgoing) string {
	u, err := url.Parse(r.URL)
	if err != nil {
		return r.Method + " " + masked
	}
	fields := fieldsOf(r)
	for key, all := range u.Query() {
		fields["?"+key] = strings.Join(all, ",")
	}
	var pairs []string
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		pairs = append(pairs, m.value("", strings.ReplaceAll(key, "=", "%3D"))+"="+m.value(key, fields[key]))
	}
	if len(pairs) > mostPairs {
		pairs = append(pairs[:mostPairs:mostPairs], fmt.Sprintf("…=%.4x", sha256.Sum256([]byte(strings.Join(pairs[mostPairs:], "&")))))
	}
	return strings.TrimSpace(r.Method + " " + m.path(u.Path) + " " + strings.Join(pairs, "&"))
}

// fieldsOf goes by the body itself where it can, since apps often send JSON as plain text.
func fieldsOf(r browser.Outgoing) map[string]string {
	fields := map[string]string{}
	kind, parameters, _ := mime.ParseMediaType(r.ContentType) // a body of no known kind is one field
	var value any
	switch {
	case r.Body == "":
	case kind == "multipart/form-data":
		reader := multipart.NewReader(strings.NewReader(r.Body), parameters["boundary"])
		for part, err := reader.NextPart(); err == nil; part, err = reader.NextPart() {
			text := make([]byte, 64)
			n, _ := part.Read(text) // more than that is masked anyway
			fields[part.FormName()] = cmp.Or(map[bool]string{true: masked}[part.FileName() != ""], string(text[:n]))
		}
	case json.Unmarshal([]byte(r.Body), &value) == nil:
		addFields(fields, "", value)
	case kind == "application/x-www-form-urlencoded":
		form, _ := url.ParseQuery(r.Body) // it returns what it could read
		for key, all := range form {
			fields[key] = strings.Join(all, ",")
		}
	default:
		fields["body"] = r.Body
	}
	return fields
}

var operation = regexp.MustCompile(`^\s*(query|mutation)\b[^{]*\{\s*(\w+)`)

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
		// A GraphQL document is too long to keep, yet its first field is what it does.
		if found := operation.FindStringSubmatch(value); found != nil {
			value = found[1] + " " + found[2]
		}
		into[cmp.Or(key, "body")] = value
	default:
		encoded, _ := json.Marshal(value) // it has just been decoded
		into[cmp.Or(key, "body")] = string(encoded)
	}
}

// effects lists what an action has done, in one fixed order.
func (m masker) effects(e browser.Effects, opened bool) []string {
	var all []string
	for _, write := range e.Writes {
		if m.isOwn(write.URL) {
			all = append(all, m.write(write))
		}
	}
	if to := m.place(e.To); to != m.place(e.From) {
		all = append(all, goEffect+to)
	}
	if e.Dialog || opened {
		all = append(all, dialogEffect)
	}
	if e.Tab {
		all = append(all, tabEffect)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// write is an effect of that kind, taken apart.
type write struct {
	method, path string
	pairs        []string
}

func parseWrite(effect string) (w write, ok bool) {
	parts := append(strings.SplitN(effect, " ", 3), "", "")
	w = write{parts[0], parts[1], strings.FieldsFunc(parts[2], func(r rune) bool { return r == '&' })}
	return w, w.path != "" && !strings.HasPrefix(effect, goEffect)
}

// covers reports whether an effect is the recorded one, but for fields that it has besides.
func covers(effect, recorded string) bool {
	now, isWrite := parseWrite(effect)
	was, _ := parseWrite(recorded)
	return effect == recorded || isWrite && now.method == was.method && now.path == was.path &&
		!slices.ContainsFunc(was.pairs, func(pair string) bool { return !slices.Contains(now.pairs, pair) })
}

// displaces reports whether a write could be in the place of a recorded one, and is not just one more.
func displaces(effect string, recorded []string) bool {
	now, _ := parseWrite(effect)
	parent := func(path string) string { return path[:max(strings.LastIndex(path, "/"), 0)] }
	return now.method == "DELETE" || slices.ContainsFunc(recorded, func(other string) bool {
		was, isWrite := parseWrite(other)
		return isWrite && (was.path == now.path || parent(was.path) == parent(now.path) && strings.Count(now.path, "/") > 2)
	})
}
