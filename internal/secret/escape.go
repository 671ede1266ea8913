package secret

import (
	"html"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// escaping is one way of escaping characters. decode reads the escape that starts text,
// and returns a length of 0 when there is none.
type escaping struct {
	lead   byte
	decode func(text string) (plain string, length int)
}

var escapings = []escaping{{'%', decodePercent}, {'\\', decodeBackslash}, {'&', decodeEntity}}

func decodePercent(text string) (string, int) {
	if code, ok := hexAfter("%", text, 2); ok {
		return string([]byte{byte(code)}), len("%00")
	}
	return "", 0
}

var backslashed = map[byte]string{
	'"': `"`, '\'': "'", '\\': `\`, '/': "/", 'b': "\b", 'f': "\f", 'n': "\n", 'r': "\r", 't': "\t", 'v': "\v",
}

// decodeBackslash reads JSON's escapes, and those that JavaScript and Go's %q add.
func decodeBackslash(text string) (string, int) {
	const unit = len(`\u0000`)
	if code, ok := hexAfter(`\u`, text, 4); ok {
		low, _ := hexAfter(`\u`, text[unit:], 4)
		if pair := utf16.DecodeRune(code, low); pair != utf8.RuneError {
			return string(pair), 2 * unit
		}
		return string(code), unit
	}
	if code, ok := hexAfter(`\x`, text, 2); ok {
		return string(code), len(`\x00`)
	}
	if len(text) > 1 && backslashed[text[1]] != "" {
		return backslashed[text[1]], 2
	}
	return "", 0
}

func decodeEntity(text string) (string, int) {
	const longest = 12
	length := strings.IndexByte(text[:min(len(text), longest)], ';') + 1
	if plain := html.UnescapeString(text[:length]); utf8.RuneCountInString(plain) == 1 {
		return plain, length
	}
	return "", 0
}

func hexAfter(prefix, text string, digits int) (rune, bool) {
	rest, ok := strings.CutPrefix(text, prefix)
	if !ok || len(rest) < digits {
		return 0, false
	}
	code, err := strconv.ParseUint(rest[:digits], 16, 16)
	return rune(code), err == nil
}
