package say_test

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/english/say"
	"github.com/rote-dev/rote/internal/meaning"
)

var text = rapid.SampledFrom([]meaning.Value{"Paid", "not now", "Ann and Bo", "in the list", "it's 5"})

func filter(t *rapid.T) meaning.Filter {
	f := rapid.SampledFrom([]meaning.Filter{
		{State: "enabled"}, {State: "checked"}, {State: "empty"},
		meaning.Showing(meaning.Is, text.Draw(t, "is")), meaning.Showing(meaning.Contains, text.Draw(t, "contains")),
		meaning.Showing(meaning.Shows, "x"), meaning.Showing(meaning.Starts, "x"), meaning.Showing(meaning.Pattern, "a.c"),
		meaning.Showing(meaning.LessThan, "20"), meaning.Showing(meaning.Equals, "$4"),
		{Test: meaning.Test{Match: meaning.Between, Value: "1", And: "5"}}, {Test: meaning.Test{Match: meaning.Is, Value: "X", Cased: true}},
		{Field: "Town", Test: meaning.Test{Match: meaning.Is, Value: "York"}}, {Field: "Fee", Test: meaning.Test{Match: meaning.AtMost, Value: "5"}},
		{Part: meaning.PartValue, Test: meaning.Test{Match: meaning.Is, Value: "x"}}, {Attribute: "target", Test: meaning.Test{Match: meaning.Contains, Value: "x"}},
	}).Draw(t, "filter")
	f.Not = rapid.Bool().Draw(t, "not")
	return f
}

func query(t *rapid.T) *meaning.Query {
	q := rapid.SampledFrom([]meaning.Query{
		{Noun: meaning.Link, Called: text.Draw(t, "name")}, {Noun: meaning.Row}, {Noun: meaning.Item, Word: "card"}, {Word: "product", Called: "Tea"},
		{Noun: meaning.Message, Where: []meaning.Filter{{Mood: "error"}}}, {Noun: meaning.Tab, Called: "Reviews", Unquoted: true},
		{Noun: meaning.Row, Where: []meaning.Filter{{Field: "Town", Test: meaning.Test{Match: meaning.Is, Value: "York"}}}},
	}).Draw(t, "thing")
	q.Within = rapid.SampledFrom([]*meaning.Query{nil, {Noun: meaning.Dialog}, {Noun: meaning.Section, Called: "Billing"}}).Draw(t, "scope")
	return &q
}

func claim(t *rapid.T) *meaning.Claim {
	c := &meaning.Claim{Target: query(t)}
	c.Quantifier = rapid.SampledFrom([]meaning.Quantifier{meaning.The, meaning.Some, meaning.No, meaning.Every, meaning.Counted}).Draw(t, "quantifier")
	if c.Quantifier == meaning.Counted {
		c.Count = &meaning.Test{Match: rapid.SampledFrom([]meaning.Match{meaning.Equals, meaning.AtLeast}).Draw(t, "bound"), Value: "2"}
	}
	if c.Quantifier == meaning.The || c.Quantifier == meaning.Every || rapid.Bool().Draw(t, "filtered") {
		f := filter(t)
		if c.Quantifier == meaning.The {
			c.Not, f.Not = f.Not, false
		}
		c.That = []meaning.Filter{f}
	}
	return c
}

func TestAWordedClaimIsReadBackAsItWas(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := claim(t)
		// The grammar leaves "the product is enabled" to a model, since no page need show that.
		if len(c.That) > 0 && c.That[0].State == "enabled" && c.Target.Noun == "" {
			t.Skip()
		}
		s, ok := say.Step(c)
		back, err := english.ReadBest(s)
		if !ok || err != nil {
			t.Fatalf("%s\nis said as %q: %v", c, s.Text, err)
		}
		want, _ := json.Marshal(meaning.Fragment{c})
		if got, _ := json.Marshal(back); string(got) != string(want) {
			t.Fatalf("%s\n got %s\nwant %s", s.Text, got, want)
		}
	})
}
