package document

import (
	"encoding/csv"
	"errors"
	"regexp"
	"strings"
)

// sample is how much of a text is looked at to tell its form.
const sample = 1 << 16

var (
	separatorLine = regexp.MustCompile(`^"?sep=([,;|\t])"?[,;]*\n`)
	quotedCell    = regexp.MustCompile(`"[^"]*"`)
	// textFormula is how an export keeps a spreadsheet from dropping leading zeros.
	textFormula = regexp.MustCompile(`^="([^"]*)"$`)
)

func readCSV(text string) (*Document, error) {
	separator := likeliestSeparator(text[:min(len(text), sample)])
	if line := separatorLine.FindStringSubmatch(text); line != nil {
		separator, text = line[1], text[len(line[0]):]
	}
	rows, err := parseCSV(text, separator, false)
	if errors.Is(err, csv.ErrBareQuote) {
		rows, err = parseCSV(text, separator, true)
	}
	if err != nil {
		return nil, damaged(CSV)
	}
	var sheet Sheet
	for _, row := range rows {
		for i, cell := range row {
			if strings.HasPrefix(cell, "=") {
				row[i] = textFormula.ReplaceAllString(cell, "$1")
			}
		}
		sheet.add(row)
	}
	return &Document{Kind: CSV, Sheets: []Sheet{sheet}, Separator: separator}, nil
}

func parseCSV(text, separator string, lazyQuotes bool) ([][]string, error) {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = rune(separator[0]), -1, lazyQuotes
	reader.TrimLeadingSpace = separator != "\t"
	return reader.ReadAll()
}

// likeliestSeparator is the one that parts most lines alike. A comma loses a tie, since values have commas too.
func likeliestSeparator(head string) string {
	best, most := ",", 0
	for _, separator := range []string{"\t", ";", ",", "|"} {
		if alike, lines := linesAlike(head, separator); alike > most && alike >= min(lines, 2) {
			best, most = separator, alike
		}
	}
	return best
}

// isTabbed tells a table that a spreadsheet has saved as text.
func isTabbed(head string) bool {
	alike, lines := linesAlike(head, "\t")
	return alike > 1 && alike >= lines-1
}

// linesAlike returns the most lines that have the separator equally often, and the number of all lines.
func linesAlike(head, separator string) (alike, lines int) {
	byCount := map[int]int{}
	for line := range strings.Lines(quotedCell.ReplaceAllString(head, "x")) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		lines++
		if n := strings.Count(line, separator); n > 0 {
			byCount[n]++
			alike = max(alike, byCount[n])
		}
	}
	return alike, lines
}
