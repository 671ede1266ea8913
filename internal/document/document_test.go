package document

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func fixture(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func mustRead(t *testing.T, name, content string) *Document {
	t.Helper()
	doc, err := Read(t.Context(), name, []byte(content))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return doc
}

func want[T any](t *testing.T, what string, have, wanted T) {
	t.Helper()
	if !reflect.DeepEqual(have, wanted) {
		t.Errorf("%s:\nhave %#v\nwant %#v", what, have, wanted)
	}
}

func zipOf(t *testing.T, nameAndContent ...string) string {
	t.Helper()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for i := 0; i < len(nameAndContent); i += 2 {
		file, _ := archive.Create(nameAndContent[i])
		_, _ = file.Write([]byte(nameAndContent[i+1]))
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestCSVAsSpreadsheetsSaveIt(t *testing.T) {
	t.Parallel()
	tabbed := "Title\tPrice\r\n\"Émile,\r\nor \"\"Education\"\"\"\t12,50 €\r\n"
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(tabbed)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(tabbed)
	for name, content := range map[string]string{
		"plain.csv":      "Title,Price\n\"Émile,\nor \"\"Education\"\"\",\"12,50 €\"",
		"marked.CSV":     "\ufeff\"Title\",Price\r\n\r\n\"Émile,\r\nor \"\"Education\"\"\",\"12,50 €\"\r\n,\r\n",
		"spaced.csv":     "Title, Price\n\"Émile,\nor \"\"Education\"\"\", \"12,50 €\"\n",
		"semicolons.csv": "Title;Price\r\"Émile,\ror \"\"Education\"\"\";12,50 €\r",
		"declared.csv":   "\ufeffsep=|\r\nTitle|Price\r\n\"Émile,\nor \"\"Education\"\"\"|=\"12,50 €\"\r\n",
		"windows.csv":    "Title;Price\r\n\"\xc9mile,\nor \"\"Education\"\"\";12,50 \x80\r\n",
		"tabs.tsv":       tabbed, "little.txt": little, "big.csv": big,
	} {
		doc := mustRead(t, name, content)
		want(t, name, doc.Sheets, []Sheet{{Rows: [][]string{{"Title", "Price"}, {"Émile,\nor \"Education\"", "12,50 €"}}}})
		want(t, name+" is guessed", doc.Guessed, name == "windows.csv")
	}
	want(t, "one column", mustRead(t, "a.csv", "Size\n5\" nail; steel\nbolt\n").Sheets[0].Rows, [][]string{{"Size"}, {`5" nail; steel`}, {"bolt"}})
}

func TestCSVComesBackAsItWasWritten(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		cell := rapid.StringMatching(`[a-zé][a-z0-9 ,;|\t\n"]{0,6}`)
		rows := append([][]string{{"A", "B", "C"}}, rapid.SliceOfN(rapid.SliceOfN(cell, 3, 3), 0, 5).Draw(t, "rows")...)
		var out bytes.Buffer
		writer := csv.NewWriter(&out)
		writer.Comma, writer.UseCRLF = rapid.SampledFrom([]rune(",;\t")).Draw(t, "separator"), rapid.Bool().Draw(t, "crlf")
		_ = writer.WriteAll(rows)
		doc, err := Read(context.Background(), "a.csv", out.Bytes())
		if err != nil || !reflect.DeepEqual(doc.Sheets[0].Rows, rows) {
			t.Fatalf("%q is read as %+v, %v", out.String(), doc, err)
		}
	})
}

func TestJSON(t *testing.T) {
	t.Parallel()
	doc := mustRead(t, "a.json", `{"books":[{"title":"\u00c9mile \/ \"1,2\"","id":12345678901234567890},{"tags":[1,234],"title":null}]}`)
	want(t, "text", doc.Text, "{\"books\":[{\"title\":\"Émile / \"1,2\"\",\n\"id\":12345678901234567890},\n{\"tags\":[1,\n234],\n\"title\":null}]}")
	want(t, "sheets", doc.Sheets, []Sheet{{Name: "books", Rows: [][]string{{"title", "id", "tags"}, {`Émile / "1,2"`, "12345678901234567890"}, {"", "", "1, 234"}}}})
	want(t, "lines", mustRead(t, "a.jsonl", "{\"a\":1}\n{\"a\":true}\n").Sheets, []Sheet{{Rows: [][]string{{"a"}, {"1"}, {"true"}}}})
}

func TestWorkbookAsAPersonSeesIt(t *testing.T) {
	t.Parallel()
	want(t, "workbook", mustRead(t, "books.xlsx", fixture(t, "books.xlsx")), &Document{Kind: Workbook, Sheets: []Sheet{
		{Name: "Books", Rows: [][]string{
			{"Stock report"}, {"Title", "Price", "Share", "Added", "Checked", "ISBN", "Sold out"},
			{"Moby-Dick", "$1,234.50", "25%", "2024-03-09", "2024-03-09 14:05", "9780142437247", "TRUE"},
			{"Émile", "$0.30", "33%", "2023-12-31", "2024-01-02 09:30", "0.3", "FALSE"},
		}, HidesColumns: true},
		{Name: "Authors", Rows: [][]string{{"Name", "Born"}, {"Herman Melville", "1819"}}, Hides: true},
	}, Unseen: "Cost\nwholesale\nJane Austen\n1775\nUnpublished\nReorder soon"})
}

func TestPDFText(t *testing.T) {
	t.Parallel()
	doc := mustRead(t, "bill", fixture(t, "bill.pdf"))
	want(t, "text", doc.Text, "Invoice 1042 for Zoë\nOne copy of Moby-Dick\nTotal: $1,234.50\nThank you\n")
	want(t, "gap", doc.Gap, "")
}

func TestZipIsListedAndNotUnpacked(t *testing.T) {
	t.Parallel()
	want(t, "zip", mustRead(t, "bundle.zip", fixture(t, "bundle.zip")), &Document{Kind: Zip, Names: []string{"books.csv", "covers/", "covers/Émile.txt"}})
}

func TestWhatCannotBeReadIsAGap(t *testing.T) {
	t.Parallel()
	for name, gap := range map[string]string{"scan.pdf": "entirely an image", "glyphs.pdf": "uses a font", "form.pdf": "form fields", "formula.xlsx": "formulas"} {
		if doc := mustRead(t, name, fixture(t, name)); !strings.Contains(doc.Gap, gap) {
			t.Errorf("%s has the gap %q, want %q", name, doc.Gap, gap)
		}
	}
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	bomb := zipOf(t, "xl/workbook.xml", strings.Repeat(" ", MaxUnpacked+1))
	for _, c := range []struct{ name, content, cause string }{
		{"a.csv", "\n<!DOCTYPE html><title>Log in</title>", "web page"},
		{"a.pdf", "<html>Oops", "web page"},
		{"a.csv", `{"error": "expired"}`, "named as csv, but holds json"},
		{"a.xlsx", "Title,Price", "named as xlsx, but holds text"},
		{"a.csv", "Title,Price\n\"Moby", "truncated"},
		{"a.json", `[{"title": "Moby`, "truncated"},
		{"a.pdf", fixture(t, "bill.pdf")[:1500], "truncated"},
		{"a.xlsx", fixture(t, "books.xlsx")[:3000], "truncated"},
		{"a.pdf", fixture(t, "locked.pdf"), "password"},
		{"a.xlsx", "\xd0\xcf\x11\xe0", "password"},
		{"a.png", "\x89PNG\r\n\x1a\n\x00", "is not text"},
		{"a.docx", zipOf(t, "word/document.xml", "Moby-Dick"), "is not text"},
		{"a.txt", strings.Repeat("a", MaxSize+1), "more than 20 MB"},
		{"a.csv", strings.Repeat("a", MaxText+1), "more than 5 MB of text"},
		{"a.xlsx", bomb, "unpacks to more than 50 MB"},
	} {
		if _, err := Read(t.Context(), c.name, []byte(c.content)); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s with %.20q: %v, want %q", c.name, c.content, err, c.cause)
		}
	}
}

func TestReadingAPDFStopsWithItsContext(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Read(ctx, "bill.pdf", []byte(fixture(t, "bill.pdf"))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
