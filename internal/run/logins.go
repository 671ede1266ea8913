package run

import (
	"context"
	"fmt"
	"hash/crc32"
	"net/http"
	"path/filepath"
	"sync"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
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
	failure  *replay.Error
	timedOut bool
}

func (a *attempt) loginCalled(name string) *login {
	a.mu.Lock()
	defer a.mu.Unlock()
	key := fmt.Sprint(name, a.setting.baseURL, a.setting.login, a.setting.variables)
	if a.logins[key] == nil {
		// Another run in this folder may be signing in to another app.
		file := fmt.Sprintf("%s-%08x", slug(name), crc32.ChecksumIEEE([]byte(fmt.Sprint(name, a.setting.baseURL))))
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
func (a *attempt) logIn(ctx context.Context, use *meaning.LogIn) error {
	name := use.Name
	how, l := a.file.Logins[name], a.loginCalled(name)
	l.mu.Lock()
	defer l.mu.Unlock()
	defer func() { l.made = l.made && !use.Ends }()
	if how.StorageState != "" {
		return a.loadGiven(ctx, name, how)
	}
	if l.failure == nil && l.made && (l.expires.IsZero() || time.Now().Before(l.expires)) {
		if holds, err := a.load(ctx, l.path, how.Check); holds || err != nil {
			return err
		}
	}
	if l.failure == nil && a.signIn(ctx, name, l) {
		defer func() { l.failure = nil }()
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

// signIn reports whether the next scenario may try again: after a lost browser, and after the first time-out.
func (a *attempt) signIn(ctx context.Context, name string, l *login) (mayRetry bool) {
	j, _ := a.ownJob(loginPrefix+name, a.setting)
	made := a.runOwn(ctx, j, func(ctx context.Context, made *attempt) error {
		if err := keepPrivate(filepath.Dir(l.path)); err != nil {
			return err
		}
		if err := made.player.Settle(ctx, replay.CheckHorizon); err != nil {
			return err
		}
		if err := made.player.Session.SaveState(ctx, l.path); err != nil {
			return err
		}
		var err error
		if l.expires, err = inspectState(l.path, a.secrets); err != nil {
			return blocked(fmt.Sprintf("It cannot be shared: %v.", err), "signing in within each scenario, if the app keeps its login only in the page's memory")
		}
		return nil
	})
	if status := made.result.Status(); !status.Green() {
		l.failure = &replay.Error{Kind: replay.Unclear, Final: true, Failure: whyStopped(made.result)}
		l.failure.Cause = fmt.Sprintf("The login %q went wrong at %s", name, l.failure.Cause)
		if status == event.Failed {
			l.failure.Kind = replay.False
		}
		l.failure.TimedOut = made.timedOut
		mayRetry, l.timedOut = made.lost || made.timedOut && !l.timedOut, l.timedOut || made.timedOut
		return mayRetry
	}
	for _, step := range made.result.Steps {
		for _, heal := range step.Heals {
			heal.Wording = "" // it is shown under the step that uses the login, which it does not reword
			a.loginHeals = append(a.loginHeals, heal)
		}
	}
	if age := a.file.Logins[name].MaxAge; age > 0 && (l.expires.IsZero() || time.Now().Add(age).Before(l.expires)) {
		l.expires = time.Now().Add(age)
	}
	l.made = true
	return false
}

func (a *attempt) loadGiven(ctx context.Context, name string, how config.Login) error {
	const try = "saving it again, as with: npx playwright open --save-storage FILE"
	if _, err := inspectState(how.StorageState, a.secrets); err != nil {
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
