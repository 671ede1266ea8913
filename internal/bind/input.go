package bind

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

var (
	yesWords = []string{"yes", "true", "on", "checked", "ticked", "x", "1"}
	noWords  = []string{"no", "false", "off", "unchecked", "unticked", "", "0"}
)

// fill sets whatever kind of field the sentence turns out to name.
func (b Binder) fill(a *meaning.Fill) (Choice, error) {
	field, err := b.narrow(a.Target, meaning.ToFill)
	if err != nil {
		return Choice{}, err
	}
	switch field.Widget {
	case RichText:
		if a.Keys && a.Value != "" {
			return Choice{Now: &meaning.Type{Target: a.Target, Value: a.Value}}, nil
		}
	case FileBox:
		return b.upload(&meaning.Upload{Target: a.Target, Files: []meaning.Value{a.Value}})
	case Toggle:
		answer := strings.ToLower(strings.TrimSpace(string(a.Value)))
		if !slices.Contains(yesWords, answer) && !slices.Contains(noWords, answer) {
			return Choice{}, &Miss{Reason: Unbound, Cause: a.Value.Quote() + " is not a yes or no value for " + field.What + ".", Remedy: `"yes" or "no"`}
		}
		return Choice{Now: &meaning.SetChecked{Target: a.Target, Checked: slices.Contains(yesWords, answer)}}, nil
	case Native, ComboBox:
		if !a.Keys {
			return b.chooseIn(a.Target, field, []meaning.Value{a.Value})
		}
	case RadioGroup, ListBox:
		return b.chooseIn(a.Target, field, []meaning.Value{a.Value})
	case TextBox, TickedItem, RadioItem:
	}
	return Choice{Now: a}, nil
}

// upload notes that its target is a file field, which takes files with no chooser.
func (b Binder) upload(a *meaning.Upload) (Choice, error) {
	thing, err := b.narrow(a.Target, meaning.ToUpload)
	if thing.Widget == FileBox {
		a.Target.Role = "file"
	}
	return Choice{Now: a}, err
}

func (b Binder) selection(a *meaning.Select) (Choice, error) {
	name := a.Target.Called
	thing, err := b.narrow(a.Target, PurposeOf(a))
	switch {
	case err != nil:
		return Choice{}, err
	case len(a.Options) > 0:
		return b.chooseIn(a.Target, thing, a.Options)
	case thing.Owner != nil:
		if name == "" {
			name = meaning.Literal(string(thing.Owner.Text))
		}
		thing.Owner.Text = ""
		return Choice{Now: &meaning.Select{Target: meaning.Rewrite(thing.Owner, literal), Options: []meaning.Value{name}}}, nil
	case thing.Widget == Toggle:
		return Choice{Now: &meaning.SetChecked{Target: a.Target, Checked: true}}, nil
	case thing.Widget == TickedItem, thing.Widget == RadioItem:
		box := &meaning.Query{Role: strings.TrimPrefix(string(thing.Widget), "item with "), Nth: 1, Within: a.Target}
		return Choice{Now: &meaning.SetChecked{Target: box, Checked: true}}, nil
	}
	return Choice{Now: &meaning.Click{Target: a.Target}}, nil
}

func literal(v meaning.Value) meaning.Value { return meaning.Literal(string(v)) }

// chooseIn ticks the buttons of a radio group. How any other widget takes a choice is found out each time, on the page.
func (b Binder) chooseIn(target *meaning.Query, field Thing, options []meaning.Value) (Choice, error) {
	if field.Widget != RadioGroup {
		return Choice{Now: &meaning.Select{Target: target, Options: options}}, nil
	}
	var steps meaning.Fragment
	for _, name := range options {
		steps = append(steps, &meaning.SetChecked{Target: &meaning.Query{Noun: meaning.Radio, Called: name, Within: target}, Checked: true})
	}
	first, err := b.action(steps[0])
	return Choice{Now: first.Now, Then: steps[1:]}, err
}

// expand clicks what has no state to go by, but only to open it.
func (b Binder) expand(a *meaning.SetExpanded) (Choice, error) {
	thing, err := b.narrow(a.Target, meaning.ToClick)
	switch {
	case err != nil:
		return Choice{}, err
	case thing.Opens:
		return Choice{Now: a}, nil
	case a.Expanded:
		return Choice{Now: &meaning.Click{Target: a.Target}}, nil
	}
	return Choice{}, &Miss{Reason: inapt}
}

// asAnswer reads `I click "OK"` as the answer to a native dialog.
func asAnswer(a meaning.Action) meaning.Action {
	if click, ok := a.(*meaning.Click); ok {
		for _, q := range click.Target.Readings() {
			if name := strings.ToLower(string(q.Called)); name == "ok" || name == "cancel" {
				return &meaning.AnswerDialog{Accept: name == "ok"}
			}
		}
	}
	return nil
}

// answer answers a native dialog or, when the page shows one of its own, clicks the button that plainly is the answer.
func (b Binder) answer(a *meaning.AnswerDialog) (Choice, error) {
	if a.Next || b.Scene.DialogUnanswered {
		return Choice{Now: a}, nil
	}
	dialog, err := b.One(&meaning.Query{Noun: meaning.Dialog}, meaning.ToScope)
	if _, passable := passOver(err); passable || err == nil && a.Text != "" {
		return Choice{}, &Miss{Reason: NoDialog, Cause: "No browser dialog (alert, confirm or prompt) opened."}
	} else if err != nil {
		return Choice{}, err
	}
	names := []meaning.Value{"ok", "yes", "confirm", "accept"}
	if !a.Accept {
		names = []meaning.Value{"close", "cancel", "no"}
	}
	for _, name := range names {
		if button, err := b.One(&meaning.Query{Noun: meaning.Button, Called: name, Unquoted: true, Within: dialog.Query}, meaning.ToClick); err == nil {
			click := &meaning.Click{Target: button.Query}
			if !a.Question || !a.Accept {
				return Choice{Now: click}, nil
			}
			// "And confirm" answers what the click has asked, and no dialog that was open already.
			asked := meaning.There(&meaning.Query{Noun: meaning.Dialog})
			asked.When = meaning.New
			return Choice{Now: asked, Then: meaning.Fragment{click}}, nil
		}
	}
	return Choice{}, &Miss{Reason: Unbound, Cause: "The dialog is part of the page, and rote cannot tell which of its buttons gives that answer.", Remedy: `naming the button: I click "…" in the dialog`}
}
