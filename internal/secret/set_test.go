package secret_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"net/url"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/secret"
)

func setOf(values ...string) *secret.Set {
	set := new(secret.Set)
	for _, value := range values {
		set.Add(value)
	}
	return set
}

func TestRedact(t *testing.T) {
	const awkward = `p@ss (wörd)/"<&>'😀`
	for _, c := range []struct {
		name       string
		secrets    []string
		text, want string
	}{
		{"every occurrence", []string{"hunter22"}, "hunter22, xhunter22x", "***, x***x"},
		{"the longer of two", []string{"hunter22", "hunter22-admin"}, "a hunter22-admin b", "a *** b"},
		{"two that overlap", []string{"abcd-efgh", "efgh-ijkl"}, "<abcd-efgh-ijkl>", "<***>"},
		{"one that overlaps itself", []string{"abababab"}, "<ababababab>", "<***>"},
		{"encodeURIComponent", []string{awkward}, `?p=p%40ss%20(w%C3%B6rd)%2F%22%3C%26%3E'%F0%9F%98%80&q`, "?p=***&q"},
		{"lower-case percent escapes", []string{"open/sesame"}, "open%2fsesame", "***"},
		{"ASCII-only JSON", []string{awkward}, `"p@ss (w\u00f6rd)\/\"<&>'\ud83d\ude00"`, `"***"`},
		{"named entities", []string{awkward}, `<b>p@ss (w&ouml;rd)/&quot;&lt;&amp;&gt;&#x27;😀</b>`, "<b>***</b>"},
		{"basic authentication", []string{"hunter22"}, "Basic YW5uOmh1bnRlcjIy", "Basic YW5uO***"},
		{"a trailing newline is no part of it", []string{"hunter22\n"}, "hunter22!", "***!"},
		{"very short values are not secrets", []string{"", "1", "en"}, `1 "en"`, `1 "en"`},
		{"short values are whole words", []string{"mango", "1234"}, "mango mangoes 1234 912345", "*** mangoes *** 912345"},
		{"three characters as a value", []string{"127"}, `?c=127&d {"c":127,"d":"127"} GET /c/127: 404`, `?c=***&d {"c":***,"d":"***"} GET /c/***: 404`},
		{"three characters in a sentence", []string{"127"}, "127 is wrong at 127.0.0.1, a.feature:127:3, 127px", "*** is wrong at 127.0.0.1, a.feature:127:3, 127px"},
		{"a number that the page has spaced", []string{"4000123456789010"}, "4000 1234 5678 9010, n=4000+1234+5678+9010, 4000-1234-5678-9010", "***, n=***, ***"},
		{"a number that the page has joined", []string{"GB82 WEST 1234 5698 7654 32"}, "GB82WEST12345698765432", "***"},
		{"one that is cut short", []string{"hunter22-and-more"}, `"hunter22-a…"`, `"***…"`},
		{"a line of a key", []string{"-----BEGIN-----\nMIIEvQIBADANBgkqhkiG\n-----END-----"}, "got MIIEvQIBADANBgkqhkiG", "got ***"},
		{"a short value after an escape", []string{"1234"}, `pin%3D1234 \n1234`, `pin%3D*** \n***`},
		{"a short value in base64", []string{"1234"}, "pin=MTIzNA==", "pin=***=="},
		{"broken escapes", []string{"hunter22"}, `%z \u12 &; & % \`, `%z \u12 &; & % \`},
	} {
		t.Run(c.name, func(t *testing.T) {
			set := setOf(c.secrets...)
			if got := set.Redact(c.text); got != c.want {
				t.Errorf("Redact(%q) = %q, want %q", c.text, got, c.want)
			}
			if got, want := set.Holds([]byte(c.text)), c.text != c.want; got != want {
				t.Errorf("Holds(%q) = %v, want %v", c.text, got, want)
			}
		})
	}
}

func jsonEscape(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted[1 : len(quoted)-1])
}

var anySecret = rapid.StringMatching(`[a-z][a-z0-9 %&;+\\"'<>/?~é😀\n]{6,20}[A-Z]`)

func TestAnySecretIsFoundUnderLayersOfEscaping(t *testing.T) {
	escapes := []func(string) string{url.PathEscape, jsonEscape, html.EscapeString}
	rapid.Check(t, func(t *rapid.T) {
		value := anySecret.Draw(t, "secret")
		text := value
		if rapid.Bool().Draw(t, "in a query") {
			text = url.QueryEscape(text)
		}
		for _, layer := range rapid.SliceOfN(rapid.IntRange(0, len(escapes)-1), 0, 2).Draw(t, "layers") {
			text = escapes[layer](text)
		}
		if got := setOf(value).Redact("[" + text + "]"); got != "[***]" {
			t.Fatalf("%q became %q", text, got)
		}
	})
}

func TestAnySecretIsFoundInBase64AtAnyAlignment(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value := anySecret.Draw(t, "secret")
		before, after := rapid.IntRange(0, 2).Draw(t, "before"), rapid.IntRange(0, 2).Draw(t, "after")
		for _, encoding := range []*base64.Encoding{base64.RawStdEncoding, base64.RawURLEncoding} {
			text := encoding.EncodeToString([]byte(strings.Repeat(":", before) + value + strings.Repeat(":", after)))
			// At most two characters on each side are the neighbours' alone.
			if got := setOf(value).Redact(text); len(got) > len(secret.Mask)+5 {
				t.Fatalf("%q became %q", text, got)
			}
		}
	})
}

func TestNilSetIsEmpty(t *testing.T) {
	var set *secret.Set
	if set.Redact("text") != "text" || set.Holds([]byte("text")) || set.Values() != nil {
		t.Error("a nil set found a secret")
	}
}

func TestConcurrentUse(t *testing.T) {
	var set secret.Set
	var workers sync.WaitGroup
	for worker := range 16 {
		workers.Go(func() {
			value := fmt.Sprintf("secret-%02d", worker)
			set.Add(value)
			if got := set.Redact(value); got != secret.Mask {
				t.Errorf("%q became %q", value, got)
			}
		})
	}
	workers.Wait()
}
