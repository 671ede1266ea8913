package english

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// This file reads what is said of a downloaded file's contents.

const (
	fileKinds  = "csv|tsv|pdf|zip|json|xml|xlsx|txt|excel|text"
	fileNouns  = "file|document|export|download|report|spreadsheet|workbook|archive"
	holdWords  = "contain|include|have|hold|list|show|mention|say"
	sheetWords = "sheet|worksheet|tab"
	insideFile = "in|inside|within|of"
)

var extensionsByWord = map[string]meaning.Value{"excel": "xlsx", "workbook": "xlsx", "text": "txt"}

// downloaded reads "the downloaded file", "the CSV", `"report.csv"` and `the "Orders" sheet of the download`.
func (p *parser) downloaded(r run) (file meaning.DownloadHolds, ok bool) {
	if r.is("it") {
		return meaning.DownloadHolds{Tentative: true, Pronoun: true}, true
	}
	for part, whole := range r.splits(insideFile) {
		sheet, isSheet := sheetName(part)
		if !isSheet && !part.is("the (content|contents|text)") {
			continue
		}
		if file, ok := p.downloaded(whole); ok && file.Sheet == "" {
			file.Sheet = sheet
			return file, true
		}
	}
	r, isDefinite := r.cut("the|this|that|my")
	r, isPassive := r.cutEnd("[that|which] (i|we|was) [just] downloaded")
	r, isDownloaded := r.cut("downloaded|exported")
	takeName := func() {
		if len(r) > 0 && r[0].isData() && file.Name == "" {
			file.Name, r = meaning.Written(r[0].text), r[1:]
		}
	}
	takeName()
	nouns := r
	if r.starts(fileKinds) {
		file.Extension, r = meaning.Value(r[0].lower), r[1:]
	} else if r.starts("workbook") {
		file.Extension = "workbook"
	}
	if known, ok := extensionsByWord[string(file.Extension)]; ok {
		file.Extension = known
	}
	r = r.skip("(" + fileNouns + ") [file]")
	nouns = nouns[:len(nouns)-len(r)]
	if named := r.skip("named|called"); named.isData() {
		r = named
		takeName()
	}
	isSure := isDownloaded || isPassive || nouns.has("download")
	switch {
	case len(r) > 0, len(nouns) == 0 && file.Name == "", !isSure && !isDefinite && file.Name == "":
		return file, false
	case file.Name != "" && !isSure && !nouns.has("file") && file.Extension == "" && !isFileName(file.Name):
		return file, false
	case file.Name == "" && !isSure && file.Extension == "" && !nouns.has("file|spreadsheet|export"), nouns.is("text") && !isSure:
		// "The report" and "the text" are on the page.
		return file, false
	}
	file.Tentative = !isSure
	return file, true
}

func isFileName(name meaning.Value) bool {
	return slices.Contains(strings.Split(fileKinds, "|"), strings.ToLower(strings.TrimPrefix(path.Ext(string(name)), ".")))
}

func sheetName(r run) (meaning.Value, bool) {
	r = r.skip("the")
	if name, ok := r.cut("(" + sheetWords + ") [named|called]"); ok {
		return quote(name)
	}
	name, ok := r.cutEnd(sheetWords)
	if !ok {
		return "", false
	}
	return quote(name)
}

// aboutFile reads a clause whose subject is a file, or a text that is in one.
func (p *parser) aboutFile(subject run, g verbGroup) meaning.Fragment {
	if file, ok := p.downloaded(subject); ok {
		if name, isName := quote(g.rest.skip("named|called")); isName && g.copula && !g.not && !file.Tentative && g.rest.starts("named|called") && file.Name+file.Sheet == "" {
			return do(&meaning.Download{Name: name, Extension: file.Extension})
		}
		return holding(file, p.saidOfFile(g))
	}
	// "A CSV containing "Ann" is downloaded."
	if g.rest.is("download") && !g.not {
		for which, what := range subject.splits("containing|with|[that|which] contains") {
			if f := p.aboutDownload(which, g); len(f) > 0 {
				named := f[0].(*meaning.Download)
				return holding(meaning.DownloadHolds{Name: named.Name, Extension: named.Extension}, p.fileContents(what, verbGroup{}))
			}
		}
	}
	place, ok := g.rest.skip(visibleWords + "|listed|included|found|appear").cut("in|inside|within")
	if file, isFile := p.downloaded(place); ok && isFile && !file.Pronoun && (g.copula || g.rest.starts("appear")) {
		return holding(file, p.fileContents(subject, g))
	}
	return nil
}

// seesInFile reads `"Ann" in the downloaded file`.
func (p *parser) seesInFile(g verbGroup, r run) meaning.Fragment {
	var grid run
	if r.endsInTable() {
		r, grid = r[:len(r)-1].skipEnd(":"), r[len(r)-1:]
	}
	for what, place := range r.splits("in|inside|within") {
		if file, ok := p.downloaded(place); ok && !file.Pronoun {
			return holding(file, p.fileContents(slices.Concat(what, grid), g))
		}
	}
	return nil
}

func holding(file meaning.DownloadHolds, all []meaning.Contents) (f meaning.Fragment) {
	for _, contents := range all {
		check := file
		check.Contents, check.Sheet = contents, file.Sheet
		f = append(f, &check)
	}
	return f
}

// orOnPage puts a reading about a file together with those that take its words for a thing on the page.
func (p *parser) orOnPage(f meaning.Fragment, others func() readings) readings {
	if len(f) == 0 {
		return others()
	}
	file, holds := f[0].(*meaning.DownloadHolds)
	if !holds || !file.Tentative {
		return just(f)
	}
	onPage := others()
	switch {
	case file.Pronoun:
		return append(onPage, f)
	case len(onPage) > 0 && p.unearned(onPage[0]) == nil:
		return append(readings{f}, onPage...)
	}
	for _, a := range f {
		a.(*meaning.DownloadHolds).Tentative = false
	}
	return just(f)
}

// saidOfFile reads one predicate, or several that are joined.
func (p *parser) saidOfFile(g verbGroup) []meaning.Contents {
	if g.copula && g.rest.is("empty|blank") && !g.only && !g.can {
		return []meaning.Contents{{Empty: true, Polarity: meaning.Polarity{Not: g.not}}}
	}
	rest, ok := g.rest.cut(holdWords)
	if !ok || g.copula || g.can || g.just {
		return nil
	}
	if all := p.fileContents(rest, g); len(all) > 0 {
		return all
	}
	for left, right := range rest.splits("[,] (and|but)") {
		// After "not", an "and" may or may not be under it.
		firsts := p.fileContents(left, g)
		if len(firsts) == 0 || g.not || g.only {
			continue
		}
		denied, isDenied := right.cut("not")
		seconds := p.fileContents(denied, verbGroup{not: isDenied})
		if len(seconds) == 0 {
			seconds = p.saidOfFile(p.verbGroup(right))
		}
		if len(seconds) > 0 {
			return append(firsts, seconds...)
		}
	}
	return nil
}

// fileContents reads what a file is said to hold, and applies the group's "not".
func (p *parser) fileContents(r run, g verbGroup) []meaning.Contents {
	if rest, ok := r.cut("neither|no"); ok && !g.not && rest.hasData() {
		r, g.not = rest, true
	}
	all := p.countInFile(r, g)
	for _, read := range []func(run, verbGroup) []meaning.Contents{p.textsInFile, p.rowInFile, p.listInFile} {
		if len(all) == 0 && len(r) > 0 {
			all = read(r, g)
		}
	}
	for i := range all {
		all[i].Not = all[i].Not || g.not
	}
	return all
}

func (p *parser) textsInFile(r run, g verbGroup) (all []meaning.Contents) {
	if g.only {
		return nil
	}
	if v, ok := p.stated(r); ok {
		return []meaning.Contents{{Contains: v}}
	}
	if v, ok := p.stated(r.skip("exactly|the exact (text|words)")); ok {
		return []meaning.Contents{{Contains: v, Cased: true}}
	}
	// Either of two would do, unless both are denied.
	if texts, more := leadingSeries(r.skip("both|the (texts|words|values)")); len(more) == 0 && texts.either == g.not {
		for _, v := range texts.values {
			all = append(all, meaning.Contents{Contains: v})
		}
	}
	return all
}

var thingsInFile = [][2]string{
	{meaning.OfRows, "[data] (row|rows|record|records)"},
	{meaning.OfColumns, "column|columns|[column] (header|headers|heading|headings)"},
	{meaning.OfFiles, "file|files"},
}

func (p *parser) countInFile(r run, g verbGroup) []meaning.Contents {
	for _, things := range thingsInFile {
		amount, ok := r.cutEnd(things[1])
		if !ok || len(amount) == 0 || g.only && g.not {
			continue
		}
		count, ok := p.count(amount)
		switch {
		case amount.is("no") && !g.not:
			count = meaning.Test{Match: meaning.Equals, Value: "0"}
		case amount.is("any|some"):
			count = meaning.Test{Match: meaning.AtLeast, Value: "1"}
		case !ok:
			continue
		}
		return []meaning.Contents{{Of: things[0], Count: &count}}
	}
	return nil
}

// rowInFile reads `a row with "Ann" and "York"` and `a row where "Town" is "York"`.
func (p *parser) rowInFile(r run, g verbGroup) []meaning.Contents {
	r, ok := r.skip("a|any|the").cut("(row|record) (with|containing|for|where|whose)")
	if !ok || g.only {
		return nil
	}
	if cells, ok := allOf(r); ok {
		return []meaning.Contents{{Row: cells}}
	}
	list := &meaning.List{Test: meaning.ListIncludes, Rows: [][]meaning.Value{nil}}
	for more := true; more; r, more = r.cut(",|[,] and") {
		if r = r.skip("the"); len(r) < 2 || !r[0].isData() && !r[0].isCapitalised() {
			return nil
		}
		column := meaning.Written(r[0].text)
		if r = r[1:].skip("[column] (is|equals|of)"); len(r) == 0 || !r[0].isData() {
			return nil
		}
		list.Columns, list.Rows[0] = append(list.Columns, column), append(list.Rows[0], meaning.Written(r[0].text))
		if r = r[1:]; len(r) == 0 {
			return []meaning.Contents{{Of: meaning.OfRows, List: list}}
		}
	}
	return nil
}

// listInFile reads rows in a table, and the names of columns or of a zip's files.
func (p *parser) listInFile(r run, g verbGroup) []meaning.Contents {
	r, rows, hasTable := p.cutTable(r)
	r, inAnyOrder := r.skipEnd(":").cutEnd("[,] in any order")
	r, inOrder := r.cutEnd(inOrderWords)
	r, exactly := r.cut("exactly")
	r, only := r.cut("only")
	r, of := cutThingsInFile(r.skip("[the] following|these|this|the|a|an|any"))
	list := meaning.List{Test: meaning.ListIncludes}
	switch names, more := leadingSeries(r.skip("named|called|:")); {
	case hasTable && of == "" && r.is("[data|table|values|entries]"), hasTable && of == meaning.OfRows && len(r) == 0:
		of, list.Columns, list.Rows = meaning.OfRows, rows[0], rows[1:]
	case hasTable && len(r) == 0 && (len(rows) == 1 || len(rows[0]) == 1):
		list.Values = slices.Concat(rows...)
	case !hasTable && of != "" && of != meaning.OfRows && len(more) == 0 && (names.either == g.not || len(names.values) == 1):
		list.Values = names.values
	}
	n, only := len(list.Rows)+len(list.Values), only || g.only
	switch {
	case n == 0, inOrder && inAnyOrder, g.not && (only || exactly && inAnyOrder), inOrder && of == meaning.OfFiles:
		return nil
	case exactly && (inAnyOrder || of == meaning.OfFiles):
		count := meaning.Test{Match: meaning.Equals, Value: meaning.Value(strconv.Itoa(n))}
		return []meaning.Contents{{Of: of, List: &list}, {Of: of, Count: &count}}
	case exactly || inOrder:
		list.Test = meaning.ListEquals
	case only:
		list.Test = meaning.ListOnly
	}
	return []meaning.Contents{{Of: of, List: &list}}
}

// cutThingsInFile takes the noun from `columns "A" and "B"` and from `"A" column`.
func cutThingsInFile(r run) (rest run, of string) {
	for _, things := range thingsInFile {
		if rest, ok := r.cut(things[1]); ok {
			return rest, things[0]
		}
		if rest, ok := r.cutEnd(things[1]); ok {
			return rest, things[0]
		}
	}
	return r, ""
}
