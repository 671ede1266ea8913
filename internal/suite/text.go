package suite

import (
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/rote-dev/rote/internal/workdir"
)

const maxFileSize = 8 << 20

// readLines gives the text of a file, without its byte order mark and line ends.
func readLines(dir workdir.Dir, path string) ([]string, error) {
	raw, err := readAtMost(dir, path, maxFileSize+1)
	if err != nil {
		return nil, unreadable(path, err)
	}
	return decodeLines(path, raw)
}

func decodeLines(path string, raw []byte) ([]string, error) {
	if len(raw) > maxFileSize {
		return nil, &Error{File: path, Cause: "the file is larger than 8 MiB", Remedy: "Check that it is a feature file, and split it."}
	}
	const saveAsUTF8 = "Save the file as plain text in UTF-8."
	text, _, err := transform.Bytes(encoding.BOMOverride(transform.Nop), raw)
	if err != nil {
		return nil, &Error{File: path, Cause: "the text cannot be decoded: " + err.Error(), Remedy: saveAsUTF8}
	}
	lines := splitLines(string(text))
	for i, line := range lines {
		switch {
		case strings.ContainsRune(line, 0):
			return nil, &Error{File: path, Line: i + 1, Cause: "the file holds NUL bytes, as binary files and UTF-16 with no byte order mark do", Remedy: saveAsUTF8}
		case !utf8.ValidString(line):
			return nil, &Error{File: path, Line: i + 1, Cause: "this line is not valid UTF-8", Remedy: saveAsUTF8}
		}
	}
	return lines, nil
}

func readAtMost(dir workdir.Dir, path string, limit int64) ([]byte, error) {
	file, err := dir.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, limit))
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func splitLines(text string) []string {
	return strings.Split(strings.TrimSuffix(lineEnds.Replace(text), "\n"), "\n")
}

// isBlank includes the characters with no width that come along with pasted text.
func isBlank(r rune) bool { return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff' }

func trimBlanks(text string) string { return strings.TrimFunc(text, isBlank) }

// plain trims a line and turns each blank in it into an ordinary space.
func plain(line string) string { return strings.Map(plainBlank, trimBlanks(line)) }

func plainBlank(r rune) rune {
	if isBlank(r) {
		return ' '
	}
	return r
}

func isBlankOrComment(text string) bool {
	text = trimBlanks(text)
	return text == "" || text[0] == '#'
}

// ReadText gives the text of a file in UTF-8 or UTF-16, with no byte order mark and with plain line ends.
func ReadText(dir workdir.Dir, path string) (string, error) {
	lines, err := readLines(dir, path)
	return strings.Join(lines, "\n"), err
}
