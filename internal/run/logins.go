package run

import (
	"context"
	"fmt"
	"hash/crc32"
	"maps"
	"net/http"
	"path/filepath"
	"sync"
	"time"

	"github.com/rote-dev/rote/internal/artifact"
	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

// login is one named login against one app. All workers share it.
type login struct {
	// mu is held while it is made or loaded, so that the others wait for it and none reads half a file.
	mu      sync.Mutex
	path    string
	expires time.Time
	// landing is the address at which its steps have ended.
	landing string
	made    bool
	// failure is kept, since many tries with a wrong password can lock an account.
	failure  *replay.Error
	timedOut bool
}

// logins holds those of a run, by their name and their app.
type logins struct {
	mu    sync.Mutex
	byKey map[string]*login
}

func (all *logins) clone() *logins {
	all.mu.Lock()
	defer all.mu.Unlock()
	return &logins{byKey: maps.Clone(all.byKey)}
}

// called gives a new one a file of its own in the output folder.
func (all *logins) called(name string, profile *settings.Profile, output string) *login {
	all.mu.Lock()
	defer all.mu.Unlock()
	key := fmt.Sprint(name, profile.BaseURL, profile.Login, profile.Variables)
	if all.byKey[key] == nil {
		// Another run in this folder may be signing in to another app.
		file := fmt.Sprintf("%s-%08x", artifact.Slug(name), crc32.ChecksumIEEE([]byte(fmt.Sprint(name, profile.BaseURL))))
		for _, other := range all.byKey {
			if filepath.Base(other.path) == file+".json" {
				file += fmt.Sprint("-", len(all.byKey))
			}
		}
		all.byKey[key] = &login{path: filepath.Join(output, "logins", file+".json")}
	}
	return all.byKey[key]
}

// loginUse is one step's use of a login.
type loginUse struct {
	rig     *Rig
	dir     workdir.Dir
	how     config.Login
	player  *replay.Player
	profile *settings.Profile
	// heals are those that the making of the login has needed.
	heals []event.Heal
}

func (r *Rig) logIn(ctx context.Context, action *meaning.LogIn, player *replay.Player, profile *settings.Profile) ([]event.Heal, error) {
	s := &r.lineup.Settings
	u := &loginUse{rig: r, dir: s.Dir, how: s.File.Logins[action.Name], player: player, profile: profile}
	l := r.logins.called(action.Name, profile, s.Output)
	err := u.give(ctx, action, l)
	l.mu.Lock()
	defer l.mu.Unlock()
	player.Landing = l.landing
	return u.heals, err
}

// give loads a login into the player's session, first making it if it is not made yet or has expired.
func (u *loginUse) give(ctx context.Context, action *meaning.LogIn, l *login) error {
	name, how := action.Name, u.how
	l.mu.Lock()
	defer l.mu.Unlock()
	defer func() { l.made = l.made && !action.Ends }()
	if how.StorageState != "" {
		return u.loadGiven(ctx, name, how)
	}
	if l.failure == nil && l.made && (l.expires.IsZero() || time.Now().Before(l.expires)) {
		if holds, err := u.load(ctx, l.path, how.Check); holds || err != nil {
			return err
		}
	}
	if l.failure == nil && u.signIn(ctx, name, l) {
		defer func() { l.failure = nil }()
	}
	if l.failure != nil {
		return new(*l.failure)
	}
	holds, err := u.load(ctx, l.path, how.Check)
	if err == nil && !holds {
		l.failure = attempt.Blocked(fmt.Sprintf("The login %q has just signed in, but %s does not answer with 2xx.", name, how.Check), `another "check" for it in `+settings.File)
		return new(*l.failure)
	}
	return err
}

// signIn reports whether the next scenario may try again: after a lost browser, and after the first time-out.
func (u *loginUse) signIn(ctx context.Context, name string, l *login) (mayRetry bool) {
	j, _ := u.rig.lineup.OwnJob(lineup.LoginKey(name), u.profile)
	made := u.rig.runOwn(ctx, j, func(ctx context.Context, player *replay.Player) error {
		if err := u.rig.kit.Artifacts.MakePrivate(filepath.Dir(l.path)); err != nil {
			return err
		}
		if err := player.Settle(ctx, replay.CheckHorizon); err != nil {
			return err
		}
		if err := player.Session.SaveState(ctx, u.dir.Path(l.path)); err != nil {
			return err
		}
		if !player.Session.IsBlank() {
			l.landing = player.Session.URL()
		}
		var err error
		if l.expires, err = inspectState(u.dir, l.path, u.rig.kit.Secrets); err != nil {
			return attempt.Blocked(fmt.Sprintf("It cannot be shared: %v.", err), "signing in within each scenario, if the app keeps its login only in the page's memory")
		}
		return nil
	})
	if status := made.Result.Status(); !status.Green() {
		l.failure = &replay.Error{Kind: replay.Unclear, Final: true, Failure: WhyStopped(made.Result)}
		l.failure.Cause = fmt.Sprintf("The login %q failed at %s", name, l.failure.Cause)
		if status == event.Failed {
			l.failure.Kind = replay.False
		}
		l.failure.TimedOut = made.TimedOut
		mayRetry, l.timedOut = made.Lost || made.TimedOut && !l.timedOut, l.timedOut || made.TimedOut
		return mayRetry
	}
	for _, step := range made.Result.Steps {
		for _, heal := range step.Heals {
			heal.Wording = "" // it is shown under the step that uses the login, which it does not reword
			u.heals = append(u.heals, heal)
		}
	}
	if age := u.how.MaxAge; age > 0 && (l.expires.IsZero() || time.Now().Add(age).Before(l.expires)) {
		l.expires = time.Now().Add(age)
	}
	l.made = true
	return false
}

func (u *loginUse) loadGiven(ctx context.Context, name string, how config.Login) error {
	const try = "saving it again, as with: npx playwright open --save-storage FILE"
	if _, err := inspectState(u.dir, how.StorageState, u.rig.kit.Secrets); err != nil {
		return attempt.Blocked(fmt.Sprintf("The login %q cannot be read from %s: %v.", name, how.StorageState, err), try)
	}
	holds, err := u.load(ctx, how.StorageState, how.Check)
	if err == nil && !holds {
		return attempt.Blocked(fmt.Sprintf("The login in %s has expired: %s does not answer with 2xx.", how.StorageState, how.Check), try)
	}
	return err
}

func (u *loginUse) load(ctx context.Context, path, check string) (holds bool, err error) {
	if err := u.player.Session.LoadState(ctx, u.dir.Path(path)); err != nil || check == "" {
		return err == nil, err
	}
	address, err := u.player.Resolve(check)
	if err != nil {
		return false, err
	}
	response, err := u.player.Session.Send(ctx, browser.Call{Method: http.MethodGet, URL: address.String(), Stay: true})
	return response.Status >= http.StatusOK && response.Status < http.StatusMultipleChoices, err
}
