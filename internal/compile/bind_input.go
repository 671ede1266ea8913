package compile

import (
	"errors"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/replay"
)

var (
	yesWords = []string{"yes", "true", "on", "checked", "ticked", "x", "1"}
	noWords  = []string{"no", "false", "off", "unchecked", "unticked", "", "0"}
)

// bindFill sets whatever kind of field the sentence turns out to name.
func (b *binder) bindFill(a *action.Fill) (plan, error) {
	f, err := b.place(a.Target, page.ToFill, one)
	if err != nil {
		return plan{}, err
	}
	switch n := f.node(); {
	case n.Editor && a.Keys && a.Value != "":
		return plan{now: &action.Type{Target: a.Target, Value: a.Value}}, nil
	case n.Role == "file":
		return plan{now: &action.Upload{Target: a.Target, Files: []action.Value{a.Value}}}, nil
	case n.IsToggle():
		answer := strings.ToLower(strings.TrimSpace(string(a.Value)))
		if !slices.Contains(yesWords, answer) && !slices.Contains(noWords, answer) {
			return plan{}, cannotTell(a.Value.Quote()+" says neither yes nor no for "+n.String()+".", `"yes" or "no"`)
		}
		return plan{now: &action.SetChecked{Target: a.Target, Checked: slices.Contains(yesWords, answer)}}, nil
	case n.IsRadioGroup() || n.Is("combobox", "listbox") && !n.TakesText():
		return b.chooseIn(f, []action.Value{a.Value})
	}
	return plan{now: a}, nil
}

func (b *binder) bindSelect(a *action.Select) (plan, error) {
	if len(a.Options) == 0 {
		return b.bindPick(a.Target)
	}
	f, err := b.place(a.Target, page.ToChoose, one)
	if err != nil {
		return plan{}, err
	}
	return b.chooseIn(f, a.Options)
}

// chooseIn plans the choice of options in a native dropdown, a radio group or a widget.
func (b *binder) chooseIn(field found, options []action.Value) (plan, error) {
	n := field.node()
	described := func(option action.Value, noun action.Noun, within *action.Target) *action.Target {
		return &action.Target{Said: []action.Description{{Name: option, Quoted: true, Noun: noun, Word: string(noun), Inside: within}}}
	}
	if n.Tag == "select" {
		return plan{now: &action.Select{Target: field.target, Options: options}}, nil
	}
	var steps action.Fragment
	for _, option := range options {
		switch {
		case n.IsRadioGroup():
			steps = append(steps, &action.SetChecked{Target: described(option, action.Radio, field.target), Checked: true})
		case n.Role == "listbox":
			steps = append(steps, &action.Click{Target: described(option, action.Option, field.target)})
		case n.TakesText():
			// Typing narrows the list, which may be too long to have drawn the option yet.
			steps = append(steps, &action.Fill{Target: field.target, Value: option, Keys: true}, &action.Click{Target: described(option, action.Option, nil)})
		default:
			steps = append(steps, &action.Click{Target: described(option, action.Option, nil)})
		}
	}
	switch {
	case n.IsRadioGroup() || n.Role == "listbox":
		first, err := b.bind(steps[0])
		return plan{first.now, steps[1:]}, err
	case n.TakesText():
		return plan{steps[0], steps[1:]}, nil
	case n.Expanded != nil:
		return plan{&action.SetExpanded{Target: field.target, Expanded: true}, steps}, nil
	}
	return plan{&action.Click{Target: field.target}, steps}, nil
}

// bindPick plans "I choose X", where X may be an option, a radio button or anything to click.
func (b *binder) bindPick(t *action.Target) (plan, error) {
	d := t.Said[0]
	f, err := b.place(t, page.ToPick, one)
	switch {
	case err == nil && f.node().IsToggle():
		return plan{now: &action.SetChecked{Target: t, Checked: true}}, nil
	case err == nil && !f.node().Hidden:
		return plan{now: &action.Click{Target: t}}, nil
	}
	if native := b.dropdownWith(d); native != nil {
		stored, err := b.storeOne(native, action.Description{}, page.ToChoose)
		return plan{now: &action.Select{Target: stored, Options: []action.Value{d.Name}}}, err
	}
	return plan{now: &action.Click{Target: t}}, err
}

// dropdownWith returns the one native dropdown that has an option of that name.
func (b *binder) dropdownWith(d action.Description) *page.Node {
	if b.tree == nil || d.Name == "" || len(d.Within)+len(d.Near) > 0 || d.Nth != 0 || d.Noun != "" && d.Noun != action.Option {
		return nil
	}
	tree, err := b.snapshot()
	if err != nil {
		return nil
	}
	var holders []*page.Node
	for n := range tree.Root.All() {
		if !n.Hidden && slices.ContainsFunc(n.Options, func(o page.Option) bool { return words.Label(o.Label) == words.Label(string(d.Name)) }) {
			holders = append(holders, n)
		}
	}
	if len(holders) != 1 {
		return nil
	}
	return holders[0]
}

// bindExpand clicks what has no state to go by, but only to open it.
func (b *binder) bindExpand(a *action.SetExpanded) (plan, error) {
	f, err := b.place(a.Target, page.ToClick, one)
	switch {
	case err != nil:
		return plan{}, err
	case f.node().Closest(func(n *page.Node) bool { return n.Expanded != nil && n.Text() == f.node().Text() }) != nil:
		return plan{now: a}, nil
	case a.Expanded:
		return plan{now: &action.Click{Target: a.Target}}, nil
	}
	return plan{}, errInapt
}

var (
	acceptNames  = []string{"ok", "yes", "confirm", "accept"}
	dismissNames = []string{"cancel", "no"}
)

// asAnswer reads `I click "OK"` as the answer to a native dialog that is open.
func asAnswer(a action.Action) action.Action {
	click, ok := a.(*action.Click)
	if !ok || len(click.Target.Said) == 0 {
		return nil
	}
	for _, d := range click.Target.Said {
		if name := strings.ToLower(string(d.Name)); name == "ok" || name == "cancel" {
			return &action.AnswerDialog{Accept: name == "ok"}
		}
	}
	return nil
}

// bindAnswer answers a native dialog or, when the page shows one of its own, clicks
// the button that plainly is the answer.
func (b *binder) bindAnswer(a *action.AnswerDialog) (plan, error) {
	if a.Next || b.player.Session.HasDialogToAnswer() {
		return plan{now: a}, nil
	}
	dialog := []action.Description{{Noun: action.Dialog, Word: "dialog"}}
	if _, err := b.resolve(dialog, page.ToScope, one); err != nil || a.Text != "" {
		if stop, ok := errors.AsType[*replay.Error](err); err == nil || ok && stop.Kind == replay.Missing {
			return plan{}, replay.NoDialog()
		}
		return plan{}, err
	}
	var buttons []action.Description
	names := acceptNames
	if !a.Accept {
		names = dismissNames
		buttons = append(buttons, action.Description{Name: "close", Noun: action.Icon, Word: "button", Within: dialog})
	}
	for _, name := range names {
		buttons = append(buttons, action.Description{Name: action.Value(name), Noun: action.Button, Word: "button", Within: dialog})
	}
	for _, button := range buttons {
		if f, err := b.resolve([]action.Description{button}, page.ToClick, one); err == nil {
			return plan{now: &action.Click{Target: f.target}}, nil
		}
	}
	return plan{}, cannotTell("The dialog is the page's own, and none of its buttons is plainly that answer.", `naming the button: I click "…" in the dialog`)
}
