// Package explore has a model work towards an objective on a live page. It keeps what goes wrong
// on the way, and leaves scenarios that replay with no model.
package explore

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/mail"
	"github.com/rote-dev/rote/internal/run"
)

// Options says what to explore, and what to do with the result.
type Options struct {
	run.Options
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

// plan is Options with all that can be known before anything starts.
type plan struct {
	Options
	objective objective
	uploads   uploads
	// mailer is nil if nobody gets mail.
	mailer *mail.Sender
}

func makePlan(o Options) (*plan, error) {
	settled, err := run.Settle(o.Options)
	if err != nil {
		return nil, err
	}
	p := &plan{Options: o}
	getenv := func(name string) string {
		value, _ := settled.Env(name)
		return strings.TrimSpace(value)
	}
	err = p.readAliases(getenv, settled.Model.Name != "")
	if err == nil {
		p.objective, err = readObjective(p.Objective, settled.Env)
	}
	if err == nil {
		p.uploads, err = openUploads(p.Uploads)
	}
	if err == nil && len(p.MailTo) > 0 {
		p.mailer, err = mail.NewSender(getenv, p.MailTo)
	}
	if err != nil {
		return nil, &run.InputError{Err: err}
	}
	p.Env, p.MaxTurns, p.MaxTime = p.objective.over(o.Env), cmp.Or(p.MaxTurns, DefaultMaxTurns), cmp.Or(p.MaxTime, DefaultMaxTime)
	if p.URL == "" && len(p.objective.sites) > 0 {
		p.URL = p.objective.sites[0].String()
	} else if site := parseSite(p.URL); site != nil && !strings.HasPrefix(p.URL, ".") && !strings.Contains(p.URL, "://") {
		p.URL = site.String()
	}
	return p, nil
}

// nodesPerTurn is what one turn counts for in autoQA's RECURSION_LIMIT.
const nodesPerTurn = 3

// readAliases reads the variables of autoQA. Flags and rote's own settings go before them.
func (o *Options) readAliases(getenv func(string) string, hasModel bool) error {
	fromVariable := strings.TrimSpace(o.Objective) == ""
	if fromVariable {
		o.Objective = getenv("OBJECTIVE")
	}
	if o.Objective == "" {
		return errors.New("there is no objective\n  Give one, as in: rote explore \"sign up and buy a tea\" --url http://localhost:3000")
	}
	if text := getenv("RECURSION_LIMIT"); text != "" && o.MaxTurns == 0 {
		limit, err := strconv.Atoi(text)
		if err != nil || limit < 1 {
			return fmt.Errorf("RECURSION_LIMIT is %q, which is not a number of 1 or more\n  Mend it, or use --max-turns", text)
		}
		o.MaxTurns = max(limit/nodesPerTurn, 1)
	}
	if text := getenv("HEADLESS"); text != "" && !o.WindowChosen {
		o.Browser.Headed = !strings.EqualFold(text, "true")
	}
	provider, name := strings.ToLower(getenv("LLM")), getenv("LLM_MODEL")
	if hasModel || provider == "" && name == "" && !fromVariable {
		return nil
	}
	provider = cmp.Or(provider, "ollama")
	name = cmp.Or(name, map[string]string{"ollama": "gemma4:31b-cloud"}[provider])
	o.Model.Name = strings.TrimSuffix(provider+"/"+name, "/")
	return nil
}
