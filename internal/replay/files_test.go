package replay

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

// Each line has a sample file, what is said of it, the verdict, and words of the failure. A table's rows follow a "¶" each.
const claimsOfFiles = `
books.csv    ~ contains "herman"                                          ~ passed
books.csv    ~ contains exactly "herman"                                  ~ failed
books.csv    ~ contains "Moby-Duck"                                       ~ failed  ~ the nearest is "Moby-Dick"
books.csv    ~ contains "$12"                                             ~ failed
books.csv    ~ contains "Herman Melville"                                 ~ blocked ~ split across two
books.csv    ~ does not contain "Herman Melville"                         ~ blocked
books.csv    ~ contains "1,234"                                           ~ blocked ~ several cells
books.csv    ~ contains "Title,First,Last"                                ~ passed
books.csv    ~ contains "Title,Last"                                      ~ failed
books.csv    ~ does not contain "Melville,1"                              ~ failed
books.csv    ~ has the rows:¶Title | Copies¶Dune | 2                      ~ failed  ~ the nearest has "Title": "Dune", "Copies": "3"
books.csv    ~ has the rows:¶Title¶Dune¶Dune                              ~ failed
books.csv    ~ has the rows:¶Title¶Emma                                   ~ failed
books.csv    ~ has the rows:¶Name¶Dune                                    ~ blocked ~ no header with the columns "Name"
books.csv    ~ does not have the rows:¶Title¶Dune¶Ulysses                 ~ failed
books.csv    ~ does not have the rows:¶Title¶Ulysses                      ~ passed
books.csv    ~ has the rows in order:¶Copies¶2¶1¶3                        ~ failed  ~ another order
books.csv    ~ has only the rows:¶Copies¶2¶1                              ~ failed  ~ one is "Copies": "3"
books.csv    ~ has exactly these rows in any order:¶Copies¶2¶1¶3          ~ passed
books.csv    ~ has 4 rows                                                 ~ failed  ~ 3 under the header
books.csv    ~ has a row with "Dune" and "Austen"                         ~ failed
books.csv    ~ has exactly the columns "Title" and "First"                ~ failed
books.csv    ~ contains the file "books.csv"                              ~ blocked ~ not a zip
windows.csv  ~ has the columns "Title" and "Price" in this order          ~ passed
windows.csv  ~ has exactly the rows:¶Title¶Émile                          ~ passed
windows.csv  ~ has 2 rows                                                 ~ blocked ~ total
windows.csv  ~ has 3 rows                                                 ~ failed
windows.csv  ~ does not contain "Łódź"                                    ~ blocked ~ encoding
report.csv   ~ has 2 rows                                                 ~ blocked ~ footer
report.csv   ~ has 3 rows                                                 ~ blocked
report.csv   ~ has the rows:¶Title | Copies¶Emma | 2                      ~ passed
users.csv    ~ has the rows:¶Name | Password | Key¶Ada | open | k         ~ failed  ~ "Name": "Ada"
notes.txt    ~ contains "Ada, your order"                                 ~ passed
notes.txt    ~ contains "paid"                                            ~ blocked ~ The file says "not paid"
notes.txt    ~ has no rows                                                ~ blocked ~ no rows or columns
login.csv    ~ contains "Moby-Dick"                                       ~ blocked ~ web page
error.csv    ~ does not contain "Salary"                                  ~ blocked ~ error message
empty.csv    ~ does not contain "Salary"                                  ~ blocked ~ empty
empty.csv    ~ contains "Salary"                                          ~ failed
empty.csv    ~ is not empty                                               ~ failed
error.json   ~ does not contain "Salary"                                  ~ blocked ~ error message
error.json   ~ is not empty                                               ~ blocked
wider.csv    ~ does not contain "$12.50"                                  ~ blocked ~ another form
wider.csv    ~ does not contain "12.55"                                   ~ passed
wider.csv    ~ has exactly the columns "Name" and "Price"                 ~ blocked ~ beyond its header
zeros.xlsx   ~ has a row where "Total" is "0"                             ~ blocked ~ formulas
zeros.xlsx   ~ has a row where "Total" is "50"                            ~ blocked ~ formulas
overflow.pdf ~ contains "Offpage total"                                   ~ blocked
overflow.pdf ~ does not contain "Confidential"                            ~ blocked
column.xlsx  ~ has no "Salary" column                                     ~ blocked ~ hidden columns
column.xlsx  ~ has no "Password" column                                   ~ passed
books.json   ~ has 1 row                                                  ~ passed
books.json   ~ has a row where "id" is "12345678901234567891"             ~ blocked
books.xlsx   ~ contains "$1,234"                                          ~ failed
books.xlsx   ~ does not contain "1234.5"                                  ~ blocked ~ another form
books.xlsx   ~ contains "wholesale"                                       ~ blocked ~ hidden
books.xlsx   ~ does not contain "Reorder"                                 ~ blocked ~ note
books.xlsx   ~ has 2 rows                                                 ~ blocked ~ several sheets
books.xlsx   ~ does not have the rows:¶Name¶Jane Austen                   ~ blocked ~ hidden
formula.xlsx ~ does not contain "5"                                       ~ blocked ~ formulas
formula.xlsx ~ contains "Tea"                                             ~ passed
bill.pdf     ~ contains "Invoice 1043"                                    ~ failed
bill.pdf     ~ does not contain "MobyDick"                                ~ blocked ~ split over two lines
glyphs.pdf   ~ does not contain "Salary"                                  ~ blocked ~ font
form.pdf     ~ does not contain "Ada"                                     ~ blocked ~ form fields
scan.pdf     ~ contains "Salary"                                          ~ blocked ~ an image
bundle.zip   ~ contains "covers" and "Émile.txt"                          ~ passed
bundle.zip   ~ contains "oks.csv"                                         ~ failed
bundle.zip   ~ contains 2 files                                           ~ passed
bundle.zip   ~ does not contain "Moby-Dick"                               ~ blocked ~ only the file names
bundle.zip   ~ does not contain "ada@example.md"                          ~ blocked
bundle.zip   ~ does not contain the file "Makefile"                       ~ passed
bundle.zip   ~ does not contain the file "books.csv"                      ~ failed`

func TestClaimsOfFiles(t *testing.T) {
	chromium, err := browser.Start(t.Context(), browser.Options{})
	must(t, err)
	defer chromium.Close()
	p := atTheTill(t, chromium)
	for line := range strings.Lines(strings.TrimSpace(claimsOfFiles)) {
		parts := strings.Split(line+"~", "~")
		for i := range parts {
			parts[i] = strings.TrimSpace(parts[i])
		}
		name, said, verdict, words := parts[0], parts[1], parts[2], parts[3]
		checks, err := english.ReadBest(english.Example("the downloaded file " + strings.ReplaceAll(said, "¶", "\n")))
		must(t, err)
		data, err := os.ReadFile(filepath.Join("../document/testdata", name))
		must(t, err)
		doc, err := readDocument(t.Context(), name, data)
		for i := 0; i < len(checks) && err == nil; i++ {
			err = p.judgeDocument(t.Context(), name, doc, checks[i].(*meaning.DownloadHolds).Contents)
		}
		have, shown := "passed", ""
		if stop, ok := errors.AsType[*Error](err); ok {
			have, shown, err = string(stop.Status()), stop.Cause+" "+stop.Seen, nil
		}
		if err != nil || have != verdict || !strings.Contains(shown, words) || strings.Contains(shown, "horse") || strings.Contains(shown, "k3y") {
			t.Errorf("%s %s: %s (%v), want %s with %q and no secret\n%s", name, said, have, err, verdict, words, shown)
		}
	}
}
