package compile

import (
	"errors"
	"slices"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/phrase"
	"github.com/rote-dev/rote/internal/replay"
)

// bindCheck finds what a check is about by the sentence's words alone. What it
// expects plays no part in that.
func (b *binder) bindCheck(c action.Check) (action.Action, error) {
	var err error
	switch c := c.(type) {
	case *action.Response:
		if c.Tentative && !b.player.HasResponse() {
			return nil, errInapt
		}
	case *action.DialogText:
		if c.Tentative && len(b.player.Session.RecentDialogs()) == 0 {
			return nil, errInapt
		}
	case *action.Visible:
		return b.bindVisible(c)
	case *action.Count:
		err = b.placeMany(c.Target)
	case *action.List:
		err = b.placeMany(c.Target)
	case *action.State:
		return b.bindState(c)
	case *action.Attribute:
		_, err = b.place(c.Target, page.ToLook, one)
	default:
		for _, target := range action.Targets(c) {
			_, err = b.place(target, page.ToRead, one)
		}
	}
	return c, err
}

func (b *binder) bindState(c *action.State) (action.Action, error) {
	purpose := page.ToLook
	switch c.Is {
	case "checked":
		purpose = page.ToToggle
	case "empty":
		purpose = page.ToRead
	case "editable", "required", "invalid":
		purpose = page.ToFill
	case "enabled", "focused":
		purpose = page.ToClick
	}
	d := c.Target.Said
	if len(d) > 0 && d[0].Noun == "" && d[0].Quoted && slices.Contains([]string{"bold", "italic", "underlined"}, c.Is) {
		c.Target.Said = []action.Description{d[0]}
		c.Target.Said[0].Noun = action.Words
	}
	f, err := b.place(c.Target, purpose, one)
	if len(d) > 0 && c.Is == "selected" && (err != nil || f.node().Hidden) {
		if native := b.dropdownWith(d[0]); native != nil {
			stored, err := b.storeOne(native, action.Description{}, page.ToChoose)
			return &action.FieldValue{Target: stored, Expectation: action.Expectation{Match: action.Is, Value: d[0].Name}, Polarity: c.Polarity}, err
		}
	}
	return c, err
}

// placeMany also takes quoted things of which there is none, since none is a count too.
func (b *binder) placeMany(t *action.Target) error {
	said := t.Said
	_, err := b.place(t, page.ToLook, many)
	if isAbsent(err) && said[0].Quoted && !said[0].OwnWord {
		assumed, assumeErr := b.assume(said[0])
		if assumeErr != nil {
			return assumeErr
		}
		*t = *assumed
		return nil
	}
	return err
}

func isAbsent(err error) bool {
	stop, ok := errors.AsType[*replay.Error](err)
	return ok && !stop.Final && (stop.Kind == replay.Missing || stop.Kind == replay.Unclear)
}

// isBareText reports whether words with no quotes and no noun can be taken as a text.
func isBareText(d action.Description) bool {
	return d.Noun == "" && !d.Quoted && !d.Article && d.Nth == 0 && len(d.Near) == 0 && phrase.IsLabel(d.Name)
}

func (b *binder) bindVisible(c *action.Visible) (action.Action, error) {
	said := c.Target.Said
	if len(said) == 0 {
		return c, nil
	}
	if at := slices.IndexFunc(said, isBareText); at >= 0 {
		if text, err := b.bindBareText(said[at], c); text != nil || err != nil {
			return text, err
		}
	}
	if option, err := b.nativeOption(said[0], c.Not); option != nil || err != nil {
		c.Target = option
		return c, err
	}
	f, err := b.resolve(said, page.ToLook, several)
	switch {
	case err == nil && (!f.node().Hidden || !c.Not):
		c.Target = f.target
		return c, nil
	case !c.Not || err != nil && !isAbsent(err):
		return nil, err
	}
	return b.bindAbsence(c, said, err)
}

// nativeOption returns the target for an option of a <select>, which is no node of the tree. It is nil
// for anything else. An absence must not hold just because the dropdown was not told from another.
func (b *binder) nativeOption(d action.Description, absent bool) (*action.Target, error) {
	// "The menu" is not whichever <select> the page has.
	within := slices.DeleteFunc(slices.Clone(d.Within), func(w action.Description) bool { return w.Name == "" && w.Noun != action.Dropdown })
	if d.Noun != action.Option || d.Name == "" || len(within) == 0 || len(d.Near) > 0 || d.Nth != 0 {
		return nil, nil
	}
	dropdown, err := b.resolve(within, page.ToChoose, one)
	if stop, ok := errors.AsType[*replay.Error](err); ok && (stop.Kind != replay.Ambiguous || !absent) {
		return nil, nil //nolint:nilerr // the other ways explain it
	}
	if err != nil || dropdown.node().Tag != "select" {
		return nil, err
	}
	return &action.Target{Role: "option", Name: d.Name, Within: dropdown.target}, nil
}

// bindBareText reads `I see Welcome back` as a text. A positive check is so read only
// when the text is there, since the words may as well describe something else.
func (b *binder) bindBareText(d action.Description, c *action.Visible) (action.Action, error) {
	text := &action.Text{Expectation: action.Expectation{Match: action.Contains, Value: d.Name}, Polarity: c.Polarity}
	if len(d.Within) > 0 {
		scope, err := b.resolve(d.Within, page.ToScope, one)
		if err != nil {
			return nil, nil //nolint:nilerr // the other readings explain it
		}
		text.Target = scope.target
	}
	if c.Not {
		// The words could also be a name with its noun or scope, which is the narrower reading.
		if len(d.Within) == 0 && len(c.Target.Said) > 1 {
			return nil, nil
		}
		return text, nil
	}
	matches, err := b.probe(browser.Query{Target: text.Target, Want: browser.WantText})
	if err != nil || !slices.ContainsFunc(matches, func(m browser.Match) bool { return words.Contains(m.Text, string(d.Name)) }) {
		return nil, err
	}
	return text, nil
}

// bindAbsence stores a thing that is not there by its words, as widely as they reach.
func (b *binder) bindAbsence(c *action.Visible, said []action.Description, unfound error) (action.Action, error) {
	at := slices.IndexFunc(said, isSure)
	if at < 0 {
		at = max(slices.IndexFunc(said, func(d action.Description) bool { return len(d.Within) > 0 }), 0)
	}
	target, err := b.assume(said[at])
	if err != nil {
		if unfound != nil && !isSure(said[at]) {
			err = unfound
		}
		return nil, err
	}
	c.Target, c.Known = target, !isSure(said[at])
	return c, nil
}
