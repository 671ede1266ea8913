package meaning

import (
	"cmp"
	"errors"
	"strings"
)

// DownloadHolds checks what is in the one file that the last action downloaded, or the one of that name or extension.
type DownloadHolds struct {
	Name      Value `json:"name,omitempty"`
	Extension Value `json:"extension,omitempty"`
	Contents
	// Tentative marks a reading that fits only if the last action has downloaded such a file, since its words may name a thing on the page.
	Tentative bool `json:"-"`
	// Pronoun marks the reading of "it", which fits only straight after a check of a download.
	Pronoun bool `json:"-"`
}

// Contents is one thing that is claimed of what a file holds.
type Contents struct {
	// Sheet narrows the claim to one sheet of a workbook, or one list in JSON.
	Sheet Value `json:"sheet,omitempty"`
	// Contains is some words. Of a zip, it is the name of a file.
	Contains Value `json:"contains,omitempty"`
	Cased    bool  `json:"cased,omitempty"`
	// Row is the cells of one row, in any columns.
	Row   []Value `json:"row,omitempty"`
	Empty bool    `json:"empty,omitempty"`
	// Of says which things the List or the Count is about.
	Of    string `json:"of,omitempty" one:"rows columns files"`
	List  *List  `json:"list,omitempty"`
	Count *Test  `json:"count,omitempty"`
	Polarity
}

// The things in a file.
const (
	OfRows    = "rows"
	OfColumns = "columns"
	OfFiles   = "files"
)

func (c *Contents) validate() error {
	said := 0
	for _, set := range []bool{strings.TrimSpace(string(c.Contains)) != "", len(c.Row) > 0, c.Empty, c.List != nil, c.Count != nil} {
		if set {
			said++
		}
	}
	switch {
	case said != 1:
		return errors.New(`it needs exactly one of "contains", "row", "empty", "list" and "count"`)
	case len(c.Row) > 0 && strings.Trim(quoteAll(c.Row), `", `) == "":
		return errors.New("the expected cells are empty, so the check would test nothing")
	case (c.Of != "") != (c.List != nil || c.Count != nil):
		return errors.New(`"of" goes with "list" or "count", and these need it`)
	case c.Count != nil && !c.Count.Match.IsNumeric():
		return errors.New(`"count" must compare numbers`)
	case c.List != nil && (c.List.Test == ListAscending || c.List.Test == ListDescending || c.List.Match != "" || (c.Of == OfRows) != (len(c.List.Rows) > 0)):
		return errors.New(`"list" needs "columns" and "rows" for rows, and "values" for columns or files`)
	}
	return nil
}

// Says words the claim as the end of a sentence.
func (c *Contents) Says() string {
	has := cmp.Or(when(c.Not, "does not have"), "has")
	var claim string
	switch {
	case c.Empty:
		claim = c.is() + " empty"
	case c.Count != nil:
		claim = join(has, c.Count.Bound(), cmp.Or(when(c.Count.Value == "1" && c.Count.And == "", strings.TrimSuffix(c.Of, "s")), c.Of))
	case c.List != nil:
		claim = c.saysList(has)
	case len(c.Row) > 0:
		claim = join(has, "a row with", quoteAll(c.Row))
	default:
		claim = Test{Match: Contains, Value: c.Contains, Cased: c.Cased}.Says(c.Not)
	}
	return join(claim, when(c.Sheet != "", "in the sheet "+c.Sheet.Quote()))
}

func (c *Contents) saysList(has string) string {
	if c.Not && c.List.Test == ListIncludes {
		has = "has none of"
	}
	how := map[string]string{ListOnly: "only", ListEquals: "exactly", ListInOrder: "in order"}[c.List.Test]
	return join(has, how, "the", c.Of, c.List.members())
}

// File is the check that the file is there.
func (c *DownloadHolds) File() *Download { return &Download{Name: c.Name, Extension: c.Extension} }

func (c *DownloadHolds) String() string {
	return join("check that the downloaded", when(c.Extension != "", "."+string(c.Extension)), "file", when(c.Name != "", c.Name.Quote()), c.Says())
}

// Fits reports whether a file has the name and the extension that are asked for.
func (c *Download) Fits(name string) bool {
	return (c.Name == "" || name == string(c.Name)) && (c.Extension == "" || strings.HasSuffix(strings.ToLower(name), "."+strings.ToLower(string(c.Extension))))
}
