package suite

import "strings"

// ReadText gives the text of a file in UTF-8 or UTF-16, with no byte order mark and with plain line ends.
func ReadText(path string) (string, error) {
	lines, err := readLines(path)
	return strings.Join(lines, "\n"), err
}
