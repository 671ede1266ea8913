package layout

import (
	"slices"
	"strings"
	"testing"
	"time"
)

func TestParagraph(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		want []string
	}{
		"blank":            {" \n", nil},
		"at spaces":        {"one two three four five", []string{"one two three", "four five"}},
		"not at hyphens":   {"pass the --base-url", []string{"pass the", "--base-url"}},
		"own line breaks":  {"a\r\n\n  b\n", []string{"a", "", "  b"}},
		"paths stay whole": {"see a/very/long/path/to/a.png now", []string{"see", "a/very/long/path/to/a.png", "now"}},
		"wide characters":  {"一二三四五六七八九十", []string{"一二三四五六七八", "九十"}},
	} {
		if got := Paragraph(c.text, 16); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestLineKeepsOrdinaryText(t *testing.T) {
	const text = "Größe 茶 👩‍👧 שלום C:\\runs"
	if got := Line(text); got != text {
		t.Errorf("got %q", got)
	}
}

func TestCut(t *testing.T) {
	full := strings.Repeat("é", maxCharacters)
	for text, want := range map[string]string{
		full:                      full,
		full + "éé":               full + "… (2 more characters)",
		strings.Repeat("a\n", 13): strings.Repeat("a\n", 11) + "a… (3 more characters)",
	} {
		if got := Cut(text); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDuration(t *testing.T) {
	for ms, want := range map[time.Duration]string{0: "0ms", 999: "999ms", 1240: "1.2s", 5000: "5s", 125400: "2m5s"} {
		if got := Duration(ms * time.Millisecond); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
