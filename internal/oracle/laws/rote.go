package laws

// This file is all the contact that the oracle has with rote.

//nolint:depguard // the oracle stands outside the rows, as a test does
import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"time"

	"github.com/rote-dev/rote"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/heal"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/secret"
)

// stored is a step as the lock file would keep it.
type stored = meaning.Fragment

// tab is a page in a browser of its own.
type tab struct {
	browser *browser.Browser
	session *browser.Session
	base    *url.URL
}

func openTab(ctx context.Context, base *url.URL) (*tab, error) {
	chromium, err := browser.Start(ctx, browser.Options{})
	if err != nil {
		return nil, err
	}
	session, err := newSession(ctx, chromium)
	if err != nil {
		chromium.Close()
		return nil, err
	}
	return &tab{chromium, session, base}, nil
}

func newSession(ctx context.Context, chromium *browser.Browser) (*browser.Session, error) {
	return chromium.NewSession(ctx, loadTimeout, record.Options{Trace: record.Off, Video: record.Off, Secrets: &secret.Set{}})
}

func (t *tab) close() {
	t.session.Close("", false)
	t.browser.Close()
}

// player returns one that remembers nothing of earlier claims.
func (t *tab) player(timeout time.Duration) *replay.Player {
	noEnv := func(string) (string, bool) { return "", false }
	return replay.NewPlayer(t.session, replay.Options{Timeout: timeout, BaseURL: t.base, Env: noEnv, Secrets: &secret.Set{}})
}

// load opens a page and waits until it is at rest.
func (t *tab) load(ctx context.Context, path string) error {
	if t.session.HasDialogToAnswer() || t.session.AwaitsDialog() {
		// A native dialog, or an answer for one, would outlast its claim.
		fresh, err := newSession(ctx, t.browser)
		if err != nil {
			return err
		}
		t.session.Close("", false)
		t.session = fresh
	}
	player := t.player(loadTimeout)
	if _, err := heal.NewKeeper(player, nil).Compile(ctx, english.Sentence{Phase: english.Given, Text: `I open "` + path + `"`}); err != nil {
		return err
	}
	return player.Settle(ctx, replay.CheckHorizon)
}

// play runs steps as a first run does, and returns what it would store. Given what an earlier
// run stored, it replays that with healing on. Its error says that the browser is broken.
func (t *tab) play(ctx context.Context, steps []step, earlier []stored) (outcome, []stored, error) {
	player := t.player(0)
	keeper := heal.NewKeeper(player, nil)
	kept := make([]stored, len(steps))
	var err error
	for i := 0; i < len(steps) && err == nil; i++ {
		s := sentenceOf(steps[i])
		player.Timeout = steps[i].timeout
		player.Begin(replay.Inputs{Table: meaning.WrittenTable(s.Table)})
		keeper.Begin(heal.Step{Sentence: s, Record: earlier == nil, Heal: earlier != nil, ByGrammar: true, SaveScreenshot: func([]byte) string { return "" }})
		if earlier == nil {
			kept[i], err = keeper.Compile(ctx, s)
		} else {
			err = keeper.Play(ctx, earlier[i].Clone())
		}
	}
	if closing := keeper.Close(ctx); err == nil {
		err = closing
	}
	if stop, ok := errors.AsType[*replay.Error](err); ok && stop.Kind != replay.Broken {
		return outcome{status: string(stop.Status()), cause: stop.Cause, seen: stop.Seen}, nil, nil
	}
	return outcome{status: green, cause: fmt.Sprint("stored as: ", kept[len(kept)-1].Strings())}, kept, err
}

func sentenceOf(s step) english.Sentence {
	return english.Sentence{Phase: english.Phase(s.keyword), Text: s.text, Table: s.table}
}

// reading returns all that rote takes a step to mean, or nothing if it refuses the step.
func reading(s step) string {
	readings, err := english.Read(sentenceOf(s))
	if err != nil {
		return ""
	}
	var all string
	for _, fragment := range readings {
		encoded, _ := json.Marshal(fragment) // the words stand in for what does not encode
		all += fmt.Sprintln(string(encoded), fragment.Strings())
	}
	return all
}

// runFeature runs a feature in the working folder as the command does, and returns the outcome of each scenario.
func runFeature(ctx context.Context, file string, base *url.URL, frozen, exported bool) ([]outcome, error) {
	options := rote.Options{Paths: []string{file}, BaseURL: base.String(), Frozen: frozen, Timeout: actionTimeout, Workers: 2, NoHistory: true}
	if exported {
		options.Target = rote.TargetPlaywright
	}
	result, err := rote.Run(ctx, options)
	var all []outcome
	for _, scenario := range result.Scenarios {
		o := outcome{status: string(scenario.Status)}
		if scenario.Status.Green() {
			o.status = green
		}
		for _, s := range scenario.Steps {
			o.cause += s.Cause
		}
		all = append(all, o)
	}
	return all, err
}
