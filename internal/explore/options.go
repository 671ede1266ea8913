// Package explore has a model work towards an objective on a live page. It keeps what goes wrong
// on the way, and leaves scenarios that replay with no model.
package explore

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/mail"
	"github.com/rote-dev/rote/internal/settings"
)

// Options says what to explore, and what to do with the result.
type Options struct {
	settings.Options
	Objective string
	// URL is where to begin. Without it, that is the objective's first site, or else the base URL.
	URL string
	// Login names one of rote.yaml's.
	Login string
	// Uploads is the one folder whose files may be uploaded.
	Uploads string
	// Save is the feature that gets the scenarios.
	Save string
	// NoReplay is for an app on which nothing may be done twice.
	NoReplay       bool
	FailOnFindings bool
	MailTo         []string
	MaxTurns       int
	MaxTime        time.Duration
	// WindowChosen says that a flag has decided whether the browser shows.
	WindowChosen bool
}

// The limits of Options that leave them at zero.
const (
	DefaultMaxTurns = 40
	DefaultMaxTime  = 30 * time.Minute
)

// Mission is Options with all that can be known before anything starts.
type Mission struct {
	Options
	// Verbose and Code say that the environment asks to be shown each step's actions, and its code.
	Verbose, Code bool

	settings  settings.Settings
	objective objective
	uploads   uploads
	// mailer is nil if nobody gets mail.
	mailer *mail.Sender
	// warnings are about variables that cannot have their effect.
	warnings []string
}

// Prepare resolves the settings, and starts nothing. Its error is a *settings.InputError.
func Prepare(o Options) (*Mission, error) {
	s, err := importer.ResolveProject(o.Options)
	if err != nil {
		return nil, err
	}
	asked := importer.Exploration{Objective: o.Objective, MaxTurns: o.MaxTurns, WindowChosen: o.WindowChosen, Mailed: len(o.MailTo) > 0}
	err = asked.ReadAutoQA(&s, launch.HasDisplay())
	p := &Mission{Options: o, Verbose: asked.Verbose, Code: asked.Code, warnings: asked.Warnings}
	if asked.Objective == "" {
		err = errors.New("there is no objective\n  Give one, as in: rote explore \"sign up and buy a tea\" --url http://localhost:3000")
	}
	if err == nil {
		p.objective, err = readObjective(asked.Objective, s.Env)
	}
	if err == nil {
		p.uploads, err = openUploads(s.Dir, p.Uploads)
	}
	if err == nil && len(p.MailTo) > 0 {
		p.mailer, err = mail.NewSender(trimmed(s.Env), p.MailTo)
	}
	if err != nil {
		return nil, &settings.InputError{Err: err}
	}
	s.Env = p.objective.over(s.Env)
	p.settings, p.MaxTurns, p.MaxTime = s, cmp.Or(asked.MaxTurns, DefaultMaxTurns), cmp.Or(p.MaxTime, DefaultMaxTime)
	if p.URL == "" && len(p.objective.sites) > 0 {
		p.URL = p.objective.sites[0].String()
	} else if site := parseSite(p.URL); site != nil && !strings.HasPrefix(p.URL, ".") && !strings.Contains(p.URL, "://") {
		p.URL = site.String()
	}
	// An environment that is not there is the run's to tell of.
	if p.URL == "" && s.WrittenBaseURL() == "" && s.Environment == "" {
		return nil, &settings.InputError{Err: errors.New("there is no base URL, and the objective names no site\n  Write the address in the objective, with its https://, or give it with --url")}
	}
	return p, nil
}

func trimmed(env func(string) (string, bool)) func(string) string {
	return func(name string) string {
		value, _ := env(name)
		return strings.TrimSpace(value)
	}
}
