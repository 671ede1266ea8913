package suite

import (
	"cmp"
	"errors"
	"strings"
	"unicode/utf8"
)

const byteOrderMark = "\ufeff"

// Typed returns a file as a text box holds it: in UTF-8, with no byte order mark, and with LF for each line end.
func Typed(source []byte) (string, error) {
	decoded, err := codecOf(source).NewDecoder().Bytes(source)
	text := lineEnd.ReplaceAllString(strings.TrimPrefix(string(decoded), byteOrderMark), "\n")
	if err != nil || !utf8.ValidString(text) || strings.ContainsRune(text, 0) {
		return "", errors.New("it is not text in UTF-8")
	}
	return text, nil
}

// Retyped returns a file with another text, in its own encoding and with its own byte order mark.
// A line that it has already keeps its line end, as does one that is edited. A new one gets that of the first line.
func Retyped(source []byte, text string) ([]byte, error) {
	codec := codecOf(source)
	decoded, err := codec.NewDecoder().Bytes(source)
	if err != nil {
		return nil, err
	}
	var out strings.Builder
	old, marked := strings.CutPrefix(string(decoded), byteOrderMark)
	if marked {
		out.WriteString(byteOrderMark)
	}
	text = lineEnd.ReplaceAllString(strings.TrimPrefix(text, byteOrderMark), "\n")
	stays := map[string]bool{}
	for words := range strings.SplitSeq(text, "\n") {
		stays[words] = true
	}
	ends, places, usual := lineEnd.FindAllString(old, -1), map[string][]int{}, cmp.Or(lineEndOf(old), "\n")
	oldLines := lineEnd.Split(old, -1)
	for at := range ends {
		places[oldLines[at]] = append(places[oldLines[at]], at)
	}
	last, next := "", 0
	for line := range strings.Lines(text) {
		words, ended := strings.CutSuffix(line, "\n")
		if out.WriteString(words); !ended {
			break
		}
		end := usual
		if own := places[words]; len(own) > 0 {
			end, next, places[words] = ends[own[0]], own[0]+1, own[1:]
		} else if next < len(ends) && !stays[oldLines[next]] {
			end, next = ends[next], next+1
		}
		// CR and then LF would be one line end.
		if last == "\r" && words == "" && end == "\n" {
			end = last
		}
		out.WriteString(end)
		last = end
	}
	return codec.NewEncoder().Bytes([]byte(out.String()))
}
