package suite

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/english"
)

func TestPlaceholders(t *testing.T) {
	values := row{"a": "<b>", "first name": "Zoë", "none": ""}
	for _, c := range []struct {
		text, filled string
		missing      []string
	}{
		{text: "<a><none> <first name>", filled: "<b> Zoë"},
		{text: "<<first name>>", filled: "<Zoë>"},
		{text: `\<b>bold\</b>`, filled: "<b>bold</b>"},
		{text: `SHOP\<first name>`, filled: `SHOP\Zoë`},
		{text: `1 < 2 and 3 > 2, "<" or ">", <>`, filled: `1 < 2 and 3 > 2, "<" or ">", <>`},
		{text: `<a href="/"><br/></a>`, filled: `<a href="/"><br/></a>`},
		{text: "<A> < a > <last name>", filled: "<A> < a > <last name>", missing: []string{"A", " a ", "last name"}},
	} {
		filled, _ := values.fill(c.text)
		wantEqual(t, filled, c.filled)
		wantEqual(t, values.missing(c.text), c.missing)
	}
}

func TestFillMarksExactlyTheValues(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	columns := []string{"a", "é b", "c"}
	value := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"", "<a>", `\<c>`, "<", "c>"}))
	rapid.Check(t, func(t *rapid.T) {
		values := newRow(columns, rapid.SliceOfN(value, 3, 3).Draw(t, "values"))
		var text, want string
		var wantSpans []english.Span
		for _, column := range rapid.SliceOf(rapid.SampledFrom(columns)).Draw(t, "uses") {
			between := rapid.StringMatching(`[a-cé "<\\]{0,4}`).Draw(t, "between")
			text += between + "<" + column + ">"
			want += between + values[column]
			wantSpans = append(wantSpans, english.Span{Start: len(want) - len(values[column]), End: len(want)})
		}
		if got, spans := values.fill(text); got != want || !slices.Equal(spans, wantSpans) {
			t.Fatalf("%q: got %q %v, want %q %v", text, got, spans, want, wantSpans)
		}
	})
}
