package say_test

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/english/say"
	"github.com/rote-dev/rote/internal/meaning"
)

// pageText is what an app may call a thing, or a person may type: the grammar's own words, signs, and either kind of quotes.
var pageText = rapid.Custom(func(t *rapid.T) meaning.Value {
	piece := rapid.SampledFrom([]string{"Save", "and", "in the dialog", "not", "next to", "button", "then click", "it's", "€4.50", "Größe", "日本語", "#7", "a, b", "50%", "${HOME}", "<b>", "|", `C:\tmp`, "(2)"})
	text := piece.Draw(t, "first")
	if rapid.Bool().Draw(t, "longer") {
		text += " " + piece.Draw(t, "second")
	}
	return meaning.Literal(rapid.SampledFrom([]string{text, text, text, `The "best" one`}).Draw(t, "text"))
})

// placed draws one of some kinds of thing, with a name and any place that a recording may give it.
func placed(t *rapid.T, kinds ...meaning.Query) *meaning.Query {
	q := rapid.SampledFrom(kinds).Draw(t, "kind")
	q.Called, q.Nth = pageText.Draw(t, "name"), rapid.SampledFrom([]int{0, 0, 1, 2, 13}).Draw(t, "position")
	holders := []meaning.Query{{Noun: meaning.Row}, {Noun: meaning.Item}, {Noun: meaning.Item, Word: "card"}, {Noun: meaning.Section}, {Noun: meaning.Dialog}, {Noun: meaning.Grid}, {Noun: meaning.Frame}}
	inner := &q
	for range rapid.IntRange(0, 2).Draw(t, "depth") {
		holder := rapid.SampledFrom(holders).Draw(t, "holder")
		holder.Called = pageText.Draw(t, "holder's name")
		inner.Within, inner = &holder, &holder
	}
	switch rapid.IntRange(0, 4).Draw(t, "more") {
	case 0:
		inner.Within = &meaning.Query{Noun: rapid.SampledFrom([]meaning.Noun{meaning.Dialog, meaning.Sidebar, meaning.TopBar, meaning.Footer, meaning.Frame}).Draw(t, "part")}
	case 1:
		if q.Within == nil {
			q.Near = &meaning.Query{Called: pageText.Draw(t, "neighbour")}
		}
	}
	return &q
}

var gesture = rapid.Custom(func(t *rapid.T) meaning.Action {
	control := func() *meaning.Query {
		return placed(t, meaning.Query{Noun: meaning.Button}, meaning.Query{Noun: meaning.Link}, meaning.Query{Noun: meaning.MenuItem}, meaning.Query{Noun: meaning.Header, Word: "column header"})
	}
	field := func() *meaning.Query {
		return placed(t, meaning.Query{Noun: meaning.Field}, meaning.Query{Noun: meaning.Editor})
	}
	dropdown := func() *meaning.Query { return placed(t, meaning.Query{Noun: meaning.Dropdown}) }
	value, yes := pageText.Draw(t, "value"), rapid.Bool().Draw(t, "yes")
	values := rapid.SliceOfN(pageText, 1, 3).Draw(t, "values")
	key := rapid.SampledFrom([]meaning.Value{"Enter", "Escape", "Delete", "ArrowDown", "Space", "F2", "k", ",", "?", "/", "Tab", "ControlOrMeta+b", "Shift+Enter"}).Draw(t, "key")
	return rapid.SampledFrom([]func() meaning.Action{
		func() meaning.Action { return &meaning.Click{Target: control(), Double: yes} },
		func() meaning.Action { return &meaning.Click{Target: control(), Right: true} },
		func() meaning.Action { return &meaning.Click{Target: control(), Holding: "ControlOrMeta"} },
		func() meaning.Action { return &meaning.Click{Target: &meaning.Query{CSS: "[data-testid=save-2]"}} },
		func() meaning.Action { return &meaning.Hover{Target: control()} },
		func() meaning.Action { return &meaning.Scroll{Target: control()} },
		func() meaning.Action {
			return &meaning.Drag{Target: placed(t, meaning.Query{Noun: meaning.Item}), To: placed(t, meaning.Query{Noun: meaning.Section})}
		},
		func() meaning.Action { return &meaning.Fill{Target: field(), Value: value, Keys: yes} },
		func() meaning.Action { return &meaning.Fill{Target: field(), Value: value + "\n" + value} },
		func() meaning.Action { return &meaning.Fill{Target: field(), Value: value + `\`} },
		func() meaning.Action {
			return &meaning.Fill{Target: placed(t, meaning.Query{Noun: meaning.Slider}), Value: "7"}
		},
		func() meaning.Action { return &meaning.Type{Target: field(), Value: value} },
		func() meaning.Action { return &meaning.Clear{Target: field()} },
		func() meaning.Action { return &meaning.Blur{Target: field()} },
		func() meaning.Action { return &meaning.Select{Target: dropdown(), Options: values} },
		func() meaning.Action {
			return &meaning.Select{Target: placed(t, meaning.Query{Noun: meaning.Menu}), Options: values[:1]}
		},
		func() meaning.Action { return &meaning.Select{Target: placed(t, meaning.Query{Noun: meaning.Radio})} },
		func() meaning.Action { return &meaning.Deselect{Target: dropdown(), Options: values} },
		func() meaning.Action {
			return &meaning.SetChecked{Target: placed(t, meaning.Query{Noun: meaning.Checkbox}, meaning.Query{Noun: meaning.Checkbox, Word: "switch"}), Checked: yes}
		},
		func() meaning.Action { return &meaning.Upload{Target: field(), Files: values} },
		func() meaning.Action { return &meaning.Press{Key: key} },
		func() meaning.Action { return &meaning.Press{Key: key, Target: field()} },
		func() meaning.Action { return &meaning.AnswerDialog{Accept: true, Text: value} },
		func() meaning.Action { return &meaning.SwitchTab{To: "titled", Title: value} },
	}).Draw(t, "verb")()
})

func TestAWordedGestureIsReadBackAsItWas(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, a := range rapid.SliceOfN(gesture, 10, 10).Draw(t, "gestures") {
			if s, ok := say.Exactly(a); !ok {
				back, err := english.ReadBest(s)
				got, _ := json.Marshal(back)
				want, _ := json.Marshal(a)
				t.Fatalf("%s (%v)\n got %s\nwant %s", s.Text, err, got, want)
			}
		}
	})
}

func TestWordsThatWouldMeanSomethingElseAreRefused(t *testing.T) {
	for _, a := range []meaning.Action{
		&meaning.Click{Target: &meaning.Query{Noun: meaning.Button, Called: `Ann's "best"`}},
		&meaning.Click{Target: &meaning.Query{Noun: meaning.Button, Called: "Save"}, Double: true, Holding: "Shift"},
		&meaning.Click{Target: &meaning.Query{Called: "css=#save"}},
	} {
		if s, ok := say.Exactly(a); ok {
			t.Errorf("%s is said as: %s", a, s.Text)
		}
	}
}
