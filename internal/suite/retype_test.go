package suite

import (
	"bytes"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func TestRetypingChangesOnlyWhatWasTyped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		old := rapid.StringMatching("\ufeff?[aé☕ \r\n]{0,12}").Draw(t, "old")
		codec := rapid.SampledFrom([]encoding.Encoding{encoding.Nop, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)}).Draw(t, "codec")
		if codec != encoding.Nop {
			old = "a" + string(bytes.TrimPrefix([]byte(old), []byte(byteOrderMark)))
		}
		source, _ := codec.NewEncoder().Bytes([]byte(old))
		text, _ := Typed(source)
		if same, err := Retyped(source, text); err != nil || !bytes.Equal(same, source) {
			t.Fatalf("%q has become %q, %v", source, same, err)
		}
		text = rapid.StringMatching("[aé☕ \n]{0,12}").Draw(t, "text")
		changed, _ := Retyped(source, text)
		if back, err := Typed(changed); err != nil || back != text {
			t.Fatalf("%q reads back as %q, %v", changed, back, err)
		}
	})
}

func TestAnEditedLineKeepsItsLineEnd(t *testing.T) {
	got, err := Retyped([]byte("a\r\nb\nclik\nd\n"), "a\nb\nclick\nnew\nd\n")
	if want := "a\r\nb\nclick\nnew\r\nd\n"; err != nil || string(got) != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}
