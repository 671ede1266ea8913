package document

import (
	"archive/zip"
	"bytes"
	"fmt"
	"html"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

var errTooLargeUnpacked = fmt.Errorf("it unpacks to more than %d MB, which is the most that rote reads", MaxUnpacked>>20)

var (
	sheetPart = regexp.MustCompile(`^xl/worksheets/[^/]+\.xml$`)
	notePart  = regexp.MustCompile(`^xl/(comments|threadedComments|drawings|charts).*\.xml$`)
	noteText  = regexp.MustCompile(`<(?:a:t|t|text|(?:odd|even|first)(?:Header|Footer))(?: [^>]*)?>([^<]+)`)
	// unworked is a formula with no saved result. One that gives text may give none.
	unworked = regexp.MustCompile(`(</f>|<f [^>]*/>)</c>|<c( [^t][a-z]*="[^"]*"| t="n")*><f[^>]*>([^<]*</f>)?(<v ?/>|<v></v>)`)
	// A writer that cannot calculate may save 0 for each result, and ask the reader to work them out.
	leftToReader = regexp.MustCompile(`fullCalcOnLoad="(1|true)"`)
)

func readWorkbook(archive *zip.Reader, data []byte) (doc *Document, err error) {
	// An app's broken workbook must not end the run.
	defer func() {
		if recover() != nil {
			doc, err = nil, damaged(Workbook)
		}
	}()
	// The zip reader refuses a part that is larger than it says.
	var unpacked uint64
	for _, file := range archive.File {
		if unpacked += min(file.UncompressedSize64, MaxUnpacked+1); unpacked > MaxUnpacked {
			return nil, errTooLargeUnpacked
		}
	}
	// The short date is the reader's own in a spreadsheet program, so it gets the form that has one meaning.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: MaxUnpacked, UnzipXMLSizeLimit: MaxUnpacked, ShortDatePattern: "yyyy-mm-dd"})
	if err != nil {
		return nil, damaged(Workbook)
	}
	defer book.Close()
	head, _ := fs.ReadFile(archive, "xl/workbook.xml") // it has just been read
	r := workbookReader{book: book, doc: &Document{Kind: Workbook}, mayBeStale: leftToReader.Match(head)}
	for _, name := range book.GetSheetList() {
		if err := r.readSheet(name); err != nil {
			return nil, err
		}
	}
	for _, file := range archive.File {
		if err := r.readBesideCells(archive, file.Name); err != nil {
			return nil, err
		}
	}
	r.doc.Unseen = strings.Join(r.unseen, "\n")
	return r.doc, nil
}

type workbookReader struct {
	book   *excelize.File
	doc    *Document
	unseen []string
	// mayBeStale says that the saved results of formulas may be no real ones.
	mayBeStale bool
	// size counts the text so far. Many cells can share one long text, and one far cell makes a long row.
	size int
}

func (r *workbookReader) readSheet(name string) error {
	rows, err := r.book.Rows(name)
	if err != nil {
		return damaged(Workbook)
	}
	defer rows.Close()
	sheet := Sheet{Name: name}
	isShown, _ := r.book.GetSheetVisible(name)
	var shownColumns []bool
	for rows.Next() {
		cells, err := rows.Columns()
		if err != nil {
			return damaged(Workbook)
		}
		isHidden := !isShown || rows.GetRowOpts().Hidden
		var row []string
		for i, cell := range cells {
			if r.size += len(cell) + 1; r.size > MaxText {
				return errTooMuchText
			}
			if i == len(shownColumns) {
				shownColumns = append(shownColumns, r.showsColumn(name, i))
			}
			if !isHidden && shownColumns[i] {
				row = append(row, cell)
			} else if cell != "" {
				r.unseen = append(r.unseen, cell)
				sheet.HidesColumns = sheet.HidesColumns || !shownColumns[i]
			}
		}
		sheet.Hides = sheet.Hides || isHidden && slices.ContainsFunc(cells, func(cell string) bool { return cell != "" })
		sheet.add(row)
	}
	if rows.Error() != nil {
		return damaged(Workbook)
	}
	if isShown {
		r.doc.Sheets = append(r.doc.Sheets, sheet)
	}
	return nil
}

func (r *workbookReader) showsColumn(sheet string, index int) bool {
	column, _ := excelize.ColumnNumberToName(index + 1)
	shown, err := r.book.GetColVisible(sheet, column)
	return shown || err != nil
}

// readBesideCells takes the text of notes, shapes and page headers, and notices formulas that have no result.
func (r *workbookReader) readBesideCells(archive *zip.Reader, part string) error {
	isSheet := sheetPart.MatchString(part)
	if !isSheet && !notePart.MatchString(part) {
		return nil
	}
	xml, err := fs.ReadFile(archive, part)
	if err != nil {
		return damaged(Workbook)
	}
	if isSheet {
		if bytes.Contains(xml, []byte("</f>")) && (unworked.Match(xml) || r.mayBeStale && bytes.Contains(xml, []byte("</f><v>0</v>"))) {
			r.doc.Gap = "it has formulas whose results were not saved"
		}
		_, xml, _ = bytes.Cut(xml, []byte("</sheetData>"))
	}
	for _, text := range noteText.FindAllSubmatch(xml, -1) {
		r.unseen = append(r.unseen, html.UnescapeString(string(text[1])))
	}
	return nil
}
