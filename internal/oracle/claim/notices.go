package claim

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/oracle/world"
)

var noticeKinds = []kind{
	{"message-mood", messageMood}, {"message-text", messageText}, {"message-count", errorCount}, {"message-every", everyError},
	{"dialog-shown", dialogShown}, {"dialog-title", dialogTitle}, {"dialog-text", dialogText}, {"dialog-button", dialogButton}, {"dialog-close", closeDialog},
}

// messageShown looks for a message in a mood, with any text if none is given. Some call a warning an error, and the reverse.
func messageShown(mood, text string) func(w *world.World) verdict {
	isBad := func(mood string) bool { return mood == "error" || mood == "warning" }
	return func(w *world.World) verdict {
		found := no
		for _, decoy := range w.Decoys {
			// What a danger zone says is no error, but some call it a warning.
			if decoy.Medium == world.DangerZone && mood == "warning" && (text == "" || text == decoy.Text) {
				found = moot
			}
		}
		for _, shown := range w.Messages {
			switch {
			case text != "" && shown.Text != text:
			case shown.Mood == mood:
				return yes
			case isBad(shown.Mood) && isBad(mood):
				found = moot
			}
		}
		return found
	}
}

func (m maker) anyMood() string {
	return m.pick([]string{"success", "success", "error", "error", "warning"})
}

func messageMood(m maker) *Claim {
	mood := m.anyMood()
	return &Claim{
		holds: messageShown(mood, ""), args: []any{withArticle(mood), mood},
		templates: []string{`<see> {0} message`, `{0} message <shown>`, `{0} message (appears|should appear)`, `there is {0} message`, `!no {1} message is (shown|displayed)`, `!there are no {1} messages`},
	}
}

func messageText(m maker) *Claim {
	texts := append(m.Baits(world.OfMessage), world.Pick(m.Dice, world.Messages).Text)
	for _, shown := range m.Messages {
		texts = append(texts, shown.Text, shown.Text)
	}
	mood, text := m.anyMood(), m.pick(texts)
	return &Claim{
		holds: messageShown(mood, text), args: []any{withArticle(mood), mood, text},
		templates: []string{`<see> the {1} message "{2}"`, `<see> {0} message (saying|that says|with the text) "{2}"`, `the {1} message "{2}" <shown>`},
	}
}

func dialogShown(maker) *Claim {
	return &Claim{
		holds:     func(w *world.World) verdict { return is(w.Dialog.Open) },
		templates: []string{`<see> (a|the) (dialog|modal)`, `the (dialog|modal) (<shown>|<is> open)`, `!no dialog is (open|shown)`, `!the dialog (is|should be) closed`},
	}
}

func dialogTitle(m maker) *Claim {
	title := m.pick(world.DialogTitles, []string{m.Dialog.Title})
	return &Claim{
		holds: func(w *world.World) verdict {
			if w.Dialog.Open && w.Has(world.StaleTitle) && w.Dialog.Label == title {
				return unfounded
			}
			return is(w.Dialog.Open && w.Dialog.Title == title)
		},
		args:      []any{title},
		templates: []string{`a dialog titled "{0}" <=shown>`, `<see> a (dialog|modal) (titled|with the title) "{0}"`, `the "{0}" dialog (<shown>|<is> open)`, `the dialog <=is> titled "{0}"`},
	}
}

func ofDialog(judge func(d world.Dialog) verdict) func(w *world.World) verdict {
	return func(w *world.World) verdict {
		if w.Dialog.Open {
			return judge(w.Dialog)
		}
		return unfounded
	}
}

func dialogText(m maker) *Claim {
	phrase := m.pick(world.DialogTitles, keysOf(m.Drawn()[:2]))
	return &Claim{
		holds: ofDialog(func(d world.Dialog) verdict { return shows([]world.Text{{Value: d.Title}, {Value: d.Body}}, phrase) }), args: []any{phrase},
		templates: []string{`the dialog <contains> "{0}"`, `<see> "{0}" in the (dialog|modal)`},
	}
}

func dialogButton(m maker) *Claim {
	name := m.pick(world.DialogButtonNames, world.Names(m.Buttons[:2]))
	return &Claim{
		holds: ofDialog(func(d world.Dialog) verdict { return is(slices.Contains(d.Buttons, name)) }), args: []any{name},
		templates: []string{`the dialog <has> a "{0}" button`, `<see> the "{0}" button in the dialog`},
	}
}

// closeDialog checks that the dialog is gone, or else what only an unproved or a misplaced click would leave.
func closeDialog(m maker) *Claim {
	if !m.Dialog.Open {
		return nil
	}
	c, gone := &Claim{Actions: []string{m.fill(`((I close|the user closes|I dismiss) the (dialog|modal)|I click "{0}")`, m.Dialog.Closer)}}, m.OneIn(2)
	c.holds = func(w *world.World) verdict {
		if !w.Dialog.Open {
			return moot
		}
		return is(gone && !w.Has(world.StuckDialog))
	}
	c.templates = []string{`the dialog <=is> open`, onlyIf(m.Has(world.DialogChip), `<=see> "Tag removed"`)}
	if gone {
		c.templates = []string{`no dialog is open`, `the dialog <=is> closed`}
	}
	return c
}

func errorCount(m maker) *Claim {
	count := func(w *world.World, mood string) int {
		return len(slices.DeleteFunc(slices.Clone(w.Messages), func(shown world.Message) bool { return shown.Mood != mood }))
	}
	if count(m.World, "error") == 0 {
		return nil
	}
	b := m.boundNear(count(m.World, "error"))
	if b.words == "" && b.n < count(m.World, "error") {
		// Who sees two also sees one.
		return nil
	}
	return &Claim{
		holds: func(w *world.World) verdict {
			if count(w, "warning") > 0 {
				return moot
			}
			return is(b.admits(count(w, "error")))
		},
		args: []any{b.of("error message")}, templates: []string{`<=see> {0}`, `there should be {0}`},
	}
}

// everyError takes the last word of one error, which no other message has.
func everyError(m maker) *Claim {
	at := slices.IndexFunc(m.Messages, func(shown world.Message) bool { return shown.Mood == "error" })
	if at < 0 {
		return nil
	}
	text := m.Messages[at].Text
	return &Claim{
		holds: func(w *world.World) verdict {
			if slices.ContainsFunc(w.Messages, func(shown world.Message) bool { return shown.Mood == "error" && shown.Text != text }) {
				return no
			}
			if slices.Equal(w.Messages, []world.Message{{Mood: "error", Text: text}}) {
				return yes
			}
			return moot
		},
		args: []any{text[strings.LastIndex(text, " ")+1:]}, templates: []string{`(every|each) error( message|) <=contains> "{0}"`},
	}
}
