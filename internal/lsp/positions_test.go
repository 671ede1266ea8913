package lsp

import (
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"
)

func TestAPlaceSurvivesTheWayToTheEditorAndBack(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		before, after := rapid.String().Draw(t, "before"), rapid.String().Draw(t, "after")
		text := lines{"", before + after}
		position := text.position(2, len(before))
		if line, at := text.place(position); line != 2 || at != len(before) || int(position.Character) != len(utf16.Encode([]rune(before))) {
			t.Fatalf("byte %d became %+v, and then %d:%d", len(before), position, line, at)
		}
	})
}
