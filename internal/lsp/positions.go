package lsp

import (
	"unicode/utf16"

	"go.lsp.dev/protocol"

	"github.com/rote-dev/rote/internal/author"
)

// lines turns rote's places, which count lines from 1 and bytes within them, into the protocol's,
// which count lines from 0 and UTF-16 units, and back.
type lines []string

func (l lines) text(line int) string {
	if line < 1 || line > len(l) {
		return ""
	}
	return l[line-1]
}

func (l lines) position(line, at int) protocol.Position {
	return protocol.Position{Line: uint32(line - 1), Character: uint32(len(utf16.Encode([]rune(l.text(line)[:at]))))}
}

func (l lines) rangeOf(p author.Place) protocol.Range {
	return protocol.Range{Start: l.position(p.Line, p.Start), End: l.position(p.Line, p.End)}
}

// place takes a position past the end of its line for that end, as the protocol asks.
func (l lines) place(p protocol.Position) (line, at int) {
	line, units := int(p.Line)+1, 0
	for at, r := range l.text(line) {
		if units += utf16.RuneLen(r); units > int(p.Character) {
			return line, at
		}
	}
	return line, len(l.text(line))
}
