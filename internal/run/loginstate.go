package run

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/workdir"
)

var (
	tokenLike = regexp.MustCompile(`[\w.+/=~%-]{16,}`)
	webToken  = regexp.MustCompile(`eyJ[\w-]+\.(eyJ[\w-]+)\.`)
)

const (
	// shortestToken keeps settings such as auth=true from being masked everywhere.
	shortestToken = 8
	// mostTokens bounds what an app's cache in its storage adds to the cost of masking.
	mostTokens = 100
)

// stored is a cookie, or an item of localStorage or sessionStorage.
type stored struct {
	Name, Value string
	Expires     float64
	HTTPOnly    bool
}

// inspectState makes secrets of a storageState file's tokens, and returns when the first of them ends.
// It refuses one with nothing that could be a login, with which scenarios would run as nobody.
func inspectState(dir workdir.Dir, path string, secrets *secret.Set) (expires time.Time, err error) {
	data, err := dir.ReadFile(path)
	if err != nil {
		return expires, err
	}
	var state struct {
		Cookies        []stored
		SessionStorage map[string]map[string]string
		Origins        []struct {
			LocalStorage []stored
			IndexedDB    []json.RawMessage
		}
	}
	if err := json.Unmarshal(data, &state); err != nil {
		return expires, err
	}
	items := state.Cookies
	for _, origin := range state.Origins {
		items = append(items, origin.LocalStorage...)
		for _, database := range origin.IndexedDB {
			items = append(items, stored{Value: string(database)})
		}
	}
	for _, byName := range state.SessionStorage {
		for name, value := range byName {
			items = append(items, stored{Name: name, Value: value})
		}
	}
	for _, item := range items {
		for _, token := range item.tokens() {
			secrets.Add(token)
		}
		if end := endOf(item.Value, item.Expires); !end.IsZero() && (expires.IsZero() || end.Before(expires)) {
			expires = end
		}
	}
	if !slices.ContainsFunc(items, func(item stored) bool { return item.Expires <= 0 || item.Expires > float64(time.Now().Unix()) }) {
		return expires, errors.New("it has no unexpired cookie, and nothing in localStorage, sessionStorage or IndexedDB")
	}
	return expires, nil
}

// tokens returns what looks like one, or is kept like one.
func (s stored) tokens() []string {
	tokens := slices.DeleteFunc(tokenLike.FindAllString(s.Value, -1), func(token string) bool { return !strings.ContainsAny(token, "0123456789") })
	tokens = tokens[:min(len(tokens), mostTokens)]
	if (s.HTTPOnly || secret.IsName(s.Name)) && len(s.Value) >= shortestToken {
		tokens = append(tokens, s.Value)
	}
	return tokens
}

// endOf returns when a cookie or a web token should be replaced, which leaves a scenario some time to use it.
func endOf(value string, expires float64) time.Time {
	if found := webToken.FindStringSubmatch(value); found != nil {
		var claims struct{ Exp float64 }
		if payload, err := base64.RawURLEncoding.DecodeString(found[1]); err == nil && json.Unmarshal(payload, &claims) == nil && claims.Exp > 0 {
			expires = claims.Exp
		}
	}
	left := time.Until(time.UnixMilli(int64(min(expires, 1e11) * 1000)))
	if left <= 0 {
		return time.Time{}
	}
	return time.Now().Add(left - min(left/5, time.Minute))
}
