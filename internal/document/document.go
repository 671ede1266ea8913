// Package document turns a file's bytes into what a person finds in it: text, rows or the names of other files.
// The export's helper/documents.ts is its twin.
package document

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path"
	"strings"
)

// The limits of what is read, in bytes.
const (
	MaxSize     = 20 << 20 // of a file
	MaxText     = 5 << 20  // of the text in it
	MaxUnpacked = 50 << 20 // of a workbook's parts together
)

// Kind is a way to read a file.
type Kind string

// The kinds.
const (
	Plain    Kind = "text"
	CSV      Kind = "csv"
	JSON     Kind = "json"
	Workbook Kind = "xlsx"
	PDF      Kind = "pdf"
	Zip      Kind = "zip"
)

// Document is what a file holds.
type Document struct {
	Kind Kind `json:"kind"`
	// Text is empty for the kinds that have only Sheets or Names.
	Text   string  `json:"text,omitempty"`
	Sheets []Sheet `json:"sheets,omitempty"`
	// Names are the paths of a zip's files and folders. A folder's ends in a slash.
	Names []string `json:"names,omitempty"`
	// Separator parts the cells of a CSV file.
	Separator string `json:"separator,omitempty"`
	// Unseen is text that the file has and does not plainly show, such as a hidden row or a note.
	Unseen string `json:"unseen,omitempty"`
	// Gap says why a part could not be read, as a clause. What is not found may be in that part.
	Gap string `json:"gap,omitempty"`
	// Guessed says that the file names no encoding and is not UTF-8, so that only its ASCII is sure.
	Guessed bool `json:"guessed,omitempty"`
}

// Sheet is a table. Its rows may differ in length, and none is blank.
type Sheet struct {
	Name string     `json:"name,omitempty"`
	Rows [][]string `json:"rows,omitempty"`
	// Hides says that Rows leaves out hidden rows, and HidesColumns that each row leaves out some cells.
	Hides        bool `json:"hides,omitempty"`
	HidesColumns bool `json:"hidesColumns,omitempty"`
}

func (s *Sheet) add(row []string) {
	if strings.TrimSpace(strings.Join(row, "")) != "" {
		s.Rows = append(s.Rows, row)
	}
}

var (
	errTooLarge    = fmt.Errorf("it holds more than %d MB, which is the most that rote reads", MaxSize>>20)
	errTooMuchText = fmt.Errorf("it has more than %d MB of text, which is the most that rote reads", MaxText>>20)
	errUnknown     = errors.New("it is not text, CSV, JSON, xlsx, PDF or zip")
	errEncrypted   = errors.New("it needs a password")
)

func damaged(kind Kind) error {
	return fmt.Errorf("it is truncated or damaged, or is not a valid %s file", kind)
}

var kindsByExtension = map[string]Kind{".csv": CSV, ".tsv": CSV, ".json": JSON, ".xlsx": Workbook, ".xlsm": Workbook, ".pdf": PDF, ".zip": Zip}

// Read reads a file, which must be what its name says. An error is a clause about the file: "it needs a password".
func Read(ctx context.Context, name string, data []byte) (*Document, error) {
	if len(data) > MaxSize {
		return nil, errTooLarge
	}
	extension := strings.ToLower(path.Ext(name))
	named := kindsByExtension[extension]
	doc, err := readAs(ctx, extension, data)
	switch {
	case err != nil:
		return nil, err
	case named != "" && doc.Kind != named:
		return nil, fmt.Errorf("it is named as %s, but holds %s", named, doc.Kind)
	}
	return doc, nil
}

func readAs(ctx context.Context, extension string, data []byte) (*Document, error) {
	starts := func(signature string) bool { return bytes.HasPrefix(data, []byte(signature)) }
	switch {
	case bytes.HasPrefix(bytes.TrimLeft(data, "\ufeff \t\r\n"), []byte("%PDF-")):
		return readPDF(ctx, data)
	case starts("PK\x03\x04"), starts("PK\x05\x06"):
		return readArchive(extension, data)
	case starts("\xd0\xcf\x11\xe0"):
		return nil, errors.New("it is an Office file that needs a password, or is of the old kind, such as xls")
	}
	return readText(extension, data)
}
