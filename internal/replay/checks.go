package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
	"github.com/rote-dev/rote/internal/browser"
)

// check waits until a check holds on the settled page.
func (p *Player) check(ctx context.Context, c action.Check) error {
	if checked, ok := c.(interface{ Validate() error }); ok {
		if err := checked.Validate(); err != nil {
			return unclear(sentence("%v", err), "")
		}
	}
	if _, isResponse := c.(*action.Response); !isResponse && p.Session.IsBlank() {
		return NoPage()
	}
	horizon := CheckHorizon
	if IsAbsence(c) {
		horizon = AbsenceHorizon
	}
	err := p.Until(ctx, horizon, func() error { return p.judge(ctx, c) })
	if err == nil && IsAbsence(c) && p.unsure != "" {
		return unclear(sentence("the app has not answered %s, which could still bring this up", p.unsure), "a longer --timeout")
	}
	return err
}

// IsAbsence reports whether a check would hold on a page where nothing has happened yet.
func IsAbsence(c action.Check) bool {
	switch c := c.(type) {
	case *action.NoConsoleErrors:
		return !c.Not
	case *action.Count:
		return c.Validate() != nil || c.MetBy(0) != c.Not
	case *action.State:
		return c.Is == "empty" && !c.Not || c.Is == "invalid" && c.Not
	}
	return c.Negated()
}

func (p *Player) judge(ctx context.Context, c action.Check) error {
	switch c := c.(type) {
	case *action.Visible:
		return p.judgeVisible(ctx, c)
	case *action.Text:
		return p.judgeText(ctx, c)
	case *action.FieldValue:
		return p.judgeValue(ctx, c)
	case *action.State:
		return p.judgeState(ctx, c)
	case *action.Attribute:
		return p.judgeAttribute(ctx, c)
	case *action.Number:
		return p.judgeNumber(ctx, c)
	case *action.Count:
		return p.judgeCount(ctx, c)
	case *action.List:
		return p.judgeList(ctx, c)
	case *action.Table:
		return p.judgeTable(ctx, c)
	case *action.URL:
		return p.judgeURL(c)
	case *action.Title:
		return p.judgeTitle(ctx, c)
	case *action.Response:
		return p.judgeResponse(ctx, c)
	case *action.Download:
		return p.judgeDownload(ctx, c)
	case *action.DialogText:
		return p.judgeDialog(c)
	case *action.NoConsoleErrors:
		return p.judgeConsole(c)
	}
	return fmt.Errorf("%w: %s", errNoPlayer, action.NameOf(c))
}

// compare returns nil when what was met is what the check wants.
func compare(met bool, c action.Check, e action.Expectation, subject, seen string) error {
	if met != c.Negated() {
		return nil
	}
	return untrue(sentence("%s %s", subject, e.Says(!c.Negated())), e.Says(c.Negated()), seen)
}

func (p *Player) judgeVisible(ctx context.Context, c *action.Visible) error {
	reading, err := p.read(ctx, browser.Query{Target: c.Target})
	switch {
	case err != nil:
		return err
	case len(reading.Matches) == 0 && c.Not:
		return p.confirmAbsence(ctx, c.Target, reading.Scopes, c.Known)
	case len(reading.Matches) == 0:
		return p.missing(c.Target, reading.Scopes)
	case c.Not:
		return untrue(sentence("%s is visible", the(c.Target)), "not visible", reading.Matches[0].What)
	}
	return nil
}

func (p *Player) judgeText(ctx context.Context, c *action.Text) error {
	m, err := p.readOne(ctx, browser.Query{Target: c.Target, Want: browser.WantText, Detail: c.Among, Mood: when(!c.Not, c.Mood)})
	if open, ok := errors.AsType[*browser.DialogOpenError](err); ok && c.Target == nil && c.MetBy(open.Dialog.Message) {
		m, err = browser.Match{Text: open.Dialog.Message}, nil
	}
	if err != nil {
		return err
	}
	if m.Secret {
		p.keepSecret(string(c.Value))
	}
	texts := textsOf(m)
	if c.Match == action.Contains {
		texts = append(texts, m.Also...)
	}
	if c.Target == nil && c.Among != action.AmongNow {
		texts = append(texts, p.messagesOffPage(c)...)
	}
	at := slices.IndexFunc(texts, c.MetBy)
	if at < 0 && c.Not && c.Target == nil && strings.TrimSpace(m.Text) == "" {
		return p.confirmPage(ctx)
	}
	if at < 0 && !c.Not && c.Mood != "" {
		if plain, err := p.readOne(ctx, browser.Query{Target: c.Target, Want: browser.WantText, Detail: c.Among}); err == nil && c.MetBy(plain.Text) {
			kind := messageKinds[c.Mood]
			return untrue(sentence("%s shows %s, but not as %s", the(c.Target), c.Value.Quote(), kind), kind+" with "+c.Value.Quote(), excerpt(plain.Text, string(c.Value)))
		}
	}
	subject := the(c.Target)
	if c.Among == action.AmongMessages || c.Among == action.AmongRaised {
		subject = "the text of the " + when(c.Among == action.AmongRaised, "new ") + "messages"
	}
	return compare(at >= 0, c, c.Expectation, subject, excerpt(texts[max(at, 0)], string(c.Value)))
}

var messageKinds = map[string]string{"error": "an error", "warning": "a warning", "success": "a success message", "neutral": "a message"}

// messagesOffPage returns the texts of native dialogs, and of toasts on a page that the last action left.
func (p *Player) messagesOffPage(c *action.Text) []string {
	var texts []string
	for _, dialog := range p.Session.RecentDialogs() {
		texts = append(texts, dialog.Message)
	}
	for _, message := range p.Session.SweptMessages() {
		if c.Not || message.Mood == "" || c.Mood == message.Mood || c.Mood == "" || c.Mood == "neutral" {
			texts = append(texts, message.Text)
		}
	}
	return texts
}

// textsOf returns the ways to read a match as a whole.
func textsOf(m browser.Match) []string {
	texts := []string{m.Text}
	if m.Plain != nil {
		texts = append(texts, *m.Plain)
	}
	if m.Code != "" {
		texts = append(texts, m.Code)
	}
	return texts
}

func (p *Player) judgeValue(ctx context.Context, c *action.FieldValue) error {
	m, err := p.readOne(ctx, browser.Query{Target: c.Target, Want: browser.WantText, Detail: action.AmongNow})
	if err != nil {
		return err
	}
	if m.Secret {
		p.keepSecret(string(c.Value))
	}
	return compare(slices.ContainsFunc(textsOf(m), c.MetBy), c, c.Expectation, "the value of "+the(c.Target), quote(m.Text))
}

func (p *Player) judgeState(ctx context.Context, c *action.State) error {
	q := browser.Query{Target: c.Target, Want: browser.WantStates}
	m, err := p.readOne(ctx, q)
	if stop, ok := errors.AsType[*Error](err); ok && stop.Kind == Missing && c.Is == "empty" && !c.Not && c.Target.Role == "list" {
		// Apps hide a list that has nothing in it. One that is hidden with its items is not empty.
		q.Hidden = true
		m, err = p.readOne(ctx, q)
	}
	if err != nil {
		return err
	}
	is, has := m.States[c.Is]
	if !has {
		return unclear(sentence("%s has no sign of being %s or not", the(c.Target), c.Is), "checking a text that changes with it")
	}
	if is != c.Not {
		return nil
	}
	seen := stateWord(c.Is, is)
	if c.Is == "empty" && !is {
		seen = excerpt(m.Text, "")
	}
	return untrue(sentence("%s is %s", the(c.Target), stateWord(c.Is, is)), stateWord(c.Is, !is), seen)
}

func stateWord(state string, is bool) string {
	if is {
		return state
	}
	return cmp.Or(map[string]string{"enabled": "disabled", "expanded": "collapsed", "editable": "read-only"}[state], "not "+state)
}

func (p *Player) judgeAttribute(ctx context.Context, c *action.Attribute) error {
	m, err := p.readOne(ctx, browser.Query{Target: c.Target, Want: browser.WantAttribute, Detail: string(c.Name)})
	if err != nil {
		return err
	}
	seen := quote(m.Text)
	if m.Missing {
		seen = "no such attribute"
	}
	return compare(!m.Missing && c.MetExactlyBy(m.Text), c, c.Expectation, string(c.Name)+" of "+the(c.Target), seen)
}

// scaled finds numbers such as 4.5k, which are not what their digits say.
var scaled = regexp.MustCompile(`\d([kKMB]|bn| ?(?i:thousand|million|billion))\b`)

func (p *Player) judgeNumber(ctx context.Context, c *action.Number) error {
	m, err := p.readOne(ctx, browser.Query{Target: c.Target, Want: browser.WantText, Detail: action.AmongNow})
	if err != nil {
		return err
	}
	expected := when(c.Not, "not ") + c.Bound()
	switch numbers := words.Numbers(m.Text); {
	case len(numbers) == 0:
		return untrue(sentence("%s shows no number", the(c.Target)), expected, excerpt(m.Text, ""))
	case len(numbers) > 1:
		stop := unclear(sentence("%s shows %d numbers, and rote does not pick one", the(c.Target), len(numbers)), "quoting the text that it should contain")
		stop.Seen, stop.Final = excerpt(m.Text, ""), false
		return stop
	case scaled.MatchString(m.Text):
		return unclear(sentence("%s shows %s, which is not a plain number", the(c.Target), quote(m.Text)), "quoting the text that it should show")
	case c.MetBy(numbers[0]) == c.Not:
		return untrue(sentence("%s is %v", the(c.Target), numbers[0]), expected, quote(m.Text))
	}
	return nil
}
