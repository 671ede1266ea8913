package replay

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/secret"
)

// template fills in a call's texts, and keeps the first fault.
type template struct {
	player *Player
	with   []meaning.Argument
	err    error
	// secrets are the values of the fields with telling names.
	secrets []string
}

func (t *template) fill(text string, escape func(string) string) string {
	return meaning.Written(text).Expand(func(name string) string {
		if at := slices.IndexFunc(t.with, func(a meaning.Argument) bool { return a.Name == name }); at >= 0 {
			return escape(string(t.with[at].Value))
		}
		value, err := t.player.lookup(name)
		t.err = cmp.Or(t.err, err)
		return escape(value)
	})
}

func asItIs(text string) string { return text }

func inURL(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }

func inJSON(text string) string {
	encoded, _ := json.Marshal(text) // a text always encodes
	return string(encoded[1 : len(encoded)-1])
}

// address takes a variable at its very start for an origin, and any other for one part.
func (t *template) address(text string) string {
	if end := strings.Index(text, "}"); strings.HasPrefix(text, "${") && end > 0 {
		return t.fill(text[:end+1], asItIs) + t.fill(text[end+1:], inURL)
	}
	return t.fill(text, inURL)
}

// textField fits a name and its text in JSON as Go encodes it.
var textField = regexp.MustCompile(`"([\w-]+)":("(?:\\.|[^"\\])*")`)

func (t *template) request(a *meaning.Call) browser.Call {
	c := browser.Call{Method: a.Method, URL: t.address(a.URL), Body: t.fill(a.Body, asItIs), Headers: map[string]string{}}
	if a.JSON != "" {
		c.Body, c.Headers["content-type"] = t.fill(a.JSON, inJSON), "application/json"
		for _, field := range textField.FindAllStringSubmatch(c.Body, -1) {
			t.secrets = append(t.secrets, secret.In(field[1], gjson.Parse(field[2]).Str)...)
		}
	}
	if len(a.Form) > 0 {
		form := url.Values{}
		for name, value := range a.Form {
			form.Set(name, t.fill(value, asItIs))
			t.secrets = append(t.secrets, secret.In(name, form.Get(name))...)
		}
		c.Body, c.Headers["content-type"] = form.Encode(), "application/x-www-form-urlencoded"
	}
	for name, value := range a.Headers {
		c.Headers[strings.ToLower(name)] = t.fill(value, asItIs)
	}
	return c
}

func (p *Player) call(ctx context.Context, a *meaning.Call) (string, error) {
	t := &template{player: p, with: a.Arguments()}
	request := t.request(a)
	if t.err != nil {
		return "", t.err
	}
	for name, value := range request.Headers {
		p.keepSecrets(name, value)
	}
	for _, value := range t.secrets {
		p.Secrets.Add(value)
	}
	address, err := p.Resolve(request.URL)
	if err != nil {
		return "", err
	}
	request.URL = address.String()
	response, err := p.Session.Send(ctx, request)
	if err != nil {
		return "", appDown(sentence("could not send %s %s: %v", a.Method, address, err))
	}
	p.response = &response
	body, _ := response.Body(ctx) // it has been read already
	p.Secrets.Learn(body)
	if a.Status == response.Status || a.Status == 0 && response.Status < http.StatusBadRequest {
		return body, nil
	}
	expected := cmp.Or(when(a.Status != 0, fmt.Sprint(a.Status)), "a status below 400")
	return "", untrue(sentence("%s %s returned status %d", a.Method, address.Path, response.Status), expected, excerpt(body, ""))
}

func (p *Player) keepSecrets(name, value string) {
	for _, found := range secret.In(name, value) {
		p.Secrets.Add(found)
	}
}

// Remember gives later steps a value.
func (p *Player) Remember(name, value string) {
	p.remembered[name] = value
	p.keepSecrets(name, value)
}

func (p *Player) keepResults(returns map[string]string, result string) error {
	for _, name := range slices.Sorted(maps.Keys(returns)) {
		value, found := pick(result, returns[name])
		if !found || value == "" {
			// The result itself is left out, as it may hold a token that is not yet known for one.
			return unclear(sentence("the result has nothing at %s for ${%s}", quote(returns[name]), name), `another path under "returns" in rote.yaml`)
		}
		p.Remember(name, value)
		p.keepSecrets(returns[name][strings.LastIndex(returns[name], ".")+1:], value)
	}
	return nil
}

// pick returns what a path such as items.0.id leads to in JSON. The path "." is the whole text, JSON or not.
func pick(text, path string) (string, bool) {
	steps := strings.FieldsFunc(strings.TrimPrefix(path, "$"), func(r rune) bool { return strings.ContainsRune(".[]", r) })
	if !gjson.Valid(text) {
		return strings.TrimSpace(text), len(steps) == 0
	}
	value := gjson.Parse(text)
	for _, step := range steps {
		value = member(value, step)
	}
	if value.Type == gjson.String || value.Type == gjson.Null {
		return value.Str, value.Type == gjson.String
	}
	return gjson.Get(value.Raw, "@ugly").Raw, true
}

// member takes a name as it is, where Get would read * or # in it. Of two equal names the last counts, as in the export.
func member(holder gjson.Result, name string) (found gjson.Result) {
	holder.ForEach(func(key, value gjson.Result) bool {
		if key.String() == name {
			found = value
		}
		return true
	})
	return found
}
