package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/shell"
)

const defaultErrandTime = time.Minute

// projectAction prepares what a project's own settings ask for.
func (p *Player) projectAction(ctx context.Context, a meaning.Action) (*Move, error) {
	switch a := a.(type) {
	case *meaning.Call:
		// Its answer must not pass for that of a request that was refused.
		if p.refused != nil {
			return nil, p.refused
		}
		return p.errand(ctx, a.Errand, func(ctx context.Context) (string, error) { return p.call(ctx, a) })
	case *meaning.Shell:
		return p.errand(ctx, a.Errand, func(ctx context.Context) (string, error) { return p.shell(ctx, a) })
	case *meaning.Script:
		move, err := p.errand(ctx, a.Errand, func(ctx context.Context) (string, error) { return p.script(ctx, a) })
		if err == nil {
			p.dismissOverlays(ctx)
			// A check leaves the last action's toasts and responses for the checks after it.
			move.Acts = !a.Judges || p.Session.IsBlank()
		}
		return move, err
	case *meaning.Stub:
		return aside(func(ctx context.Context) error { return p.stub(ctx, a) })
	case *meaning.LogIn:
		// The caller has given the session the login. A page that is open does not show it yet.
		if p.Session.IsBlank() && a.Lands && p.Landing != "" {
			return p.goTo(ctx, &meaning.GoTo{URL: meaning.Value(p.Landing)})
		} else if p.Session.IsBlank() {
			return aside(func(context.Context) error { return nil })
		}
		return &Move{Acts: true, do: p.reload}, nil
	}
	return nil, errNoPlayer
}

// errand is ready once the page has finished with the last action, so that it sees the app as that left it.
func (p *Player) errand(ctx context.Context, e meaning.Errand, do func(context.Context) (string, error)) (*Move, error) {
	// Clean-up must run whatever has become of the page.
	if err := p.settle(ctx, CheckHorizon); err != nil && !p.CleaningUp {
		return nil, err
	}
	return aside(func(ctx context.Context) error { return p.runErrand(ctx, e, do) })
}

func (p *Player) runErrand(ctx context.Context, e meaning.Errand, do func(context.Context) (string, error)) error {
	if !e.Judges {
		p.stir(ctx)
	}
	limit := cmp.Or(e.Timeout, defaultErrandTime)
	limited, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	result, err := do(limited)
	if err != nil && limited.Err() != nil && ctx.Err() == nil {
		return unclear(fmt.Sprintf("It timed out after %s.", limit), `a longer "timeout" for it in rote.yaml`)
	}
	if stop, ok := errors.AsType[*Error](err); ok && stop.Kind == False && !e.Judges {
		stop.Kind = Unclear
	}
	if err != nil {
		return err
	}
	return p.keepResults(e.Returns, result)
}

var mentionedVariable = regexp.MustCompile(`[$!]\{?([A-Za-z_]\w*)`)

// shell passes on a remembered value only if the command names it. Some come from pages,
// and one called PATH must not change what runs.
func (p *Player) shell(ctx context.Context, a *meaning.Shell) (string, error) {
	command := shell.Command{Line: a.Command, Env: p.Environ, Dir: p.WorkDir}
	set := func(name, value string) {
		command.Env = append(command.Env[:len(command.Env):len(command.Env)], name+"="+value)
	}
	for _, found := range mentionedVariable.FindAllStringSubmatch(a.Command, -1) {
		if value, ok := p.remembered[found[1]]; ok {
			set(found[1], value)
		}
	}
	for _, argument := range a.Arguments() {
		set(argument.Name, string(argument.Value))
	}
	printed, err := command.Run(ctx)
	if failed, ok := errors.AsType[*shell.Error](err); ok {
		stop := untrue(sentence("the command ended with %v", failed), "exit status 0", failed.Output)
		if stop.Final = true; strings.HasSuffix(failed.Error(), " 127") || strings.HasSuffix(failed.Error(), " 126") {
			stop.Kind = Unclear // the shell could not run it at all
		} else if strings.HasSuffix(failed.Error(), " 141") {
			stop.Kind, stop.Try = Unclear, "letting each part of the pipeline read all its input, as in: grep WORD >/dev/null" // SIGPIPE
		}
		return "", stop
	}
	return printed, err
}

// routing finds the calls by which Playwright stands in for the network.
var routing = regexp.MustCompile(`\.(route\w*|setOffline)\(`)

func (p *Player) script(ctx context.Context, a *meaning.Script) (string, error) {
	args := p.Remembered()
	for _, argument := range a.Arguments() {
		args[argument.Name] = string(argument.Value)
	}
	if p.BaseURL != nil {
		args["baseURL"] = p.BaseURL.String()
	}
	p.reroutes = p.reroutes || routing.MatchString(a.Code)
	result, err := p.Session.RunScript(ctx, browser.Script{Code: a.Code, Args: args, Env: p.Environ, Dir: string(p.WorkDir), Patience: p.Timeout})
	return result, p.explainScript(err)
}

func (p *Player) explainScript(err error) error {
	thrown, ok := errors.AsType[*browser.ScriptError](err)
	if !ok {
		return err
	}
	cause, rest, _ := strings.Cut(strings.TrimSpace(shell.Command{Env: p.Environ}.Hide(thrown.Message)), "\n")
	detail, _, _ := strings.Cut(rest, "Call log:")
	if thrown.Kind == "SyntaxError" || thrown.Kind == "ReferenceError" {
		return unclear(sentence("the script has a %s: %s", thrown.Kind, strings.TrimSuffix(cause, ".")), "")
	}
	// What a script throws is a verdict whatever its step's keyword, as in any Playwright test.
	stop := untrue(cmp.Or(cause, "The script threw an error with no message."), "", strings.TrimSpace(detail))
	stop.Kind, stop.Final = Obstructed, true
	return stop
}

func (p *Player) stub(ctx context.Context, a *meaning.Stub) error {
	status, err := strconv.Atoi(string(a.Status))
	if err != nil || status < 200 || status > 599 {
		return unclear(sentence("%s is not an HTTP status from 200 to 599", a.Status.Quote()), "")
	}
	address := string(a.URL)
	if !strings.HasPrefix(address, "*") && !strings.Contains(address, "://") {
		if p.BaseURL == nil {
			return unclear(sentence("%s is relative, and there is no base URL", quote(address)), "passing --base-url")
		}
		root := p.BaseURL.Scheme + "://" + p.BaseURL.Host
		if !strings.HasPrefix(address, "/") {
			root += p.BaseURL.Path
		}
		address = root + address
	}
	pattern := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(address), `\*`, ".*") + `(\?.*)?$`)
	reply := &browser.Reply{Status: status, Body: string(a.Body), ContentType: browser.KindOf(string(a.Body))}
	// Chromium may never intercept for a document that is still arriving when it is told to.
	if !p.Session.IsBlank() {
		if err := p.settle(ctx, ActionHorizon); err != nil {
			return err
		}
	}
	placed := &standIn{Stub: a, person: p.Person}
	placed.answer = func(r browser.Outgoing) *browser.Reply {
		if (a.Method == "" || a.Method == r.Method) && pattern.MatchString(r.URL) {
			placed.answered.Store(true)
			return reply
		}
		return nil
	}
	p.stubs = append(p.stubs, placed)
	_, err = p.Session.Intercept(ctx, placed.answer)
	return err
}

// BeginCleanUp makes a hook answer for its own requests, and for none of an earlier step.
func (p *Player) BeginCleanUp() {
	p.TurnTo("")
	p.CleaningUp, p.refused = true, nil
}

// Refused returns the error for a request that was refused or lost, if no check has looked at it.
func (p *Player) Refused(ctx context.Context) error {
	if stop := cmp.Or(p.refused, p.spoiltWrite(ctx)); stop != nil {
		return stop
	}
	return nil
}
