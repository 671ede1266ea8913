package run

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/replay"
)

// login is one named login against one app. All workers share it.
type login struct {
	// mu is held while it is made or loaded, so that the others wait for it and none reads half a file.
	mu      sync.Mutex
	path    string
	expires time.Time
	made    bool
	// failure is kept, since many tries with a wrong password can lock an account.
	failure *replay.Error
}

func (a *attempt) loginCalled(name string) *login {
	a.mu.Lock()
	defer a.mu.Unlock()
	key := fmt.Sprint(name, a.setting.baseURL, a.setting.variables)
	if a.logins[key] == nil {
		file := slug(name + " " + a.setting.environment)
		for _, other := range a.logins {
			if filepath.Base(other.path) == file+".json" {
				file += fmt.Sprint("-", len(a.logins))
			}
		}
		a.logins[key] = &login{path: filepath.Join(a.Output, "logins", file+".json")}
	}
	return a.logins[key]
}

// logIn gives the scenario's session a login, first making it if it is not made yet or has expired.
func (a *attempt) logIn(ctx context.Context, name string) error {
	how, l := a.file.Logins[name], a.loginCalled(name)
	l.mu.Lock()
	defer l.mu.Unlock()
	if how.StorageState != "" {
		return a.loadGiven(ctx, name, how)
	}
	if l.failure == nil && l.made && (l.expires.IsZero() || time.Now().Before(l.expires)) {
		if holds, err := a.load(ctx, l.path, how.Check); holds || err != nil {
			return err
		}
	}
	if l.failure == nil {
		a.signIn(ctx, name, l)
	}
	if l.failure != nil {
		return new(*l.failure)
	}
	holds, err := a.load(ctx, l.path, how.Check)
	if err == nil && !holds {
		l.failure = blocked(fmt.Sprintf("The login %q has just been made, yet %s does not answer with 2xx.", name, how.Check), `another "check" for it in `+SettingsFile)
		return new(*l.failure)
	}
	return err
}

func blocked(cause, try string) *replay.Error {
	return &replay.Error{Kind: replay.Unclear, Final: true, Failure: event.Failure{Cause: cause, Try: try}}
}

func (a *attempt) signIn(ctx context.Context, name string, l *login) {
	j, _ := a.ownJob(loginPrefix+name, a.setting)
	made := a.runOwn(ctx, j, func(ctx context.Context, made *attempt) error {
		dir := filepath.Dir(l.path)
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, ".gitignore"), []byte("*\n"), 0o600); err != nil {
			return err
		}
		if err := made.player.Settle(ctx, replay.CheckHorizon); err != nil {
			return err
		}
		if err := made.player.Session.SaveState(ctx, l.path); err != nil {
			return err
		}
		var err error
		l.expires, err = a.inspect(l.path)
		return err
	})
	if status := made.result.Status(); !status.Green() {
		l.failure = &replay.Error{Kind: replay.Unclear, Final: true, Failure: whyStopped(made.result)}
		l.failure.Cause = fmt.Sprintf("The login %q went wrong at %s", name, l.failure.Cause)
		if status == event.Failed {
			l.failure.Kind = replay.False
		}
		return
	}
	for _, step := range made.result.Steps {
		a.loginHeals = append(a.loginHeals, step.Heals...)
	}
	if age := a.file.Logins[name].MaxAge; age > 0 && (l.expires.IsZero() || time.Now().Add(age).Before(l.expires)) {
		l.expires = time.Now().Add(age)
	}
	l.made = true
}

func (a *attempt) loadGiven(ctx context.Context, name string, how config.Login) error {
	const try = "saving it again, as with: npx playwright open --save-storage FILE"
	if _, err := a.inspect(how.StorageState); err != nil {
		return blocked(fmt.Sprintf("The login %q cannot be read from %s: %v.", name, how.StorageState, err), try)
	}
	holds, err := a.load(ctx, how.StorageState, how.Check)
	if err == nil && !holds {
		return blocked(fmt.Sprintf("The login in %s has expired: %s does not answer with 2xx.", how.StorageState, how.Check), try)
	}
	return err
}

func (a *attempt) load(ctx context.Context, path, check string) (holds bool, err error) {
	if err := a.player.Session.LoadState(ctx, path); err != nil || check == "" {
		return err == nil, err
	}
	address, err := a.player.Resolve(check)
	if err != nil {
		return false, err
	}
	response, err := a.player.Session.Send(ctx, browser.Call{Method: http.MethodGet, URL: address.String(), Stay: true})
	return response.Status >= http.StatusOK && response.Status < http.StatusMultipleChoices, err
}

var (
	tokenLike = regexp.MustCompile(`[\w.+/=~%-]{16,}`)
	webToken  = regexp.MustCompile(`eyJ[\w-]+\.(eyJ[\w-]+)\.`)
)

// inspect makes secrets of a saved state's tokens, and returns when the first of them ends.
func (a *attempt) inspect(path string) (expires time.Time, err error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return expires, err
	}
	type item struct {
		Value   string
		Expires float64
	}
	var state struct {
		Cookies []item
		Origins []struct{ LocalStorage []item }
	}
	if err := json.Unmarshal(data, &state); err != nil {
		return expires, err
	}
	for _, origin := range state.Origins {
		state.Cookies = append(state.Cookies, origin.LocalStorage...)
	}
	for _, stored := range state.Cookies {
		for _, token := range tokenLike.FindAllString(stored.Value, 20) {
			if strings.ContainsAny(token, "0123456789") {
				a.secrets.Add(token)
			}
		}
		if end := endOf(stored.Value, stored.Expires); !end.IsZero() && (expires.IsZero() || end.Before(expires)) {
			expires = end
		}
	}
	return expires, nil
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
