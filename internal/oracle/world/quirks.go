package world

import "slices"

// Quirk is a way in which a minority of pages differ from the usual, whatever their style.
type Quirk string

// The quirks.
const (
	ErrorLabels   Quirk = "errors as labels of a field"
	ErrorLines    Quirk = "errors as red lines"
	ErrorList     Quirk = "errors as one list"
	Validated     Quirk = "a form that marks itself and its fields as invalid"
	CodedAmounts  Quirk = "amounts after a currency's code"
	FromAmounts   Quirk = "amounts after From"
	SpacedMinus   Quirk = "a space after a minus"
	RaisedCents   Quirk = "raised cents with no point"
	TotalRow      Quirk = "a row of totals"
	StatusDots    Quirk = "a dot before each status"
	StatusNotes   Quirk = "a note after each status"
	StatusBadges  Quirk = "statuses as badges, some red"
	IconColumn    Quirk = "a column of icons"
	HeaderUnit    Quirk = "a unit in a header"
	OddCard       Quirk = "a card unlike the others"
	LockedRecord  Quirk = "a record with no buttons"
	OddSoleItem   Quirk = "a sole item that reads like a stand-in"
	TrendTiles    Quirk = "a line between a caption and its figure"
	Ligatures     Quirk = "icons that are words in the document"
	FolderTree    Quirk = "folders, one inside another"
	FolderLines   Quirk = "folders on lines"
	FolderTerms   Quirk = "folders as terms"
	FolderCards   Quirk = "folders as cards"
	Clamped       Quirk = "a field with a least number"
	StuckTabs     Quirk = "tabs that do not switch"
	StuckRadios   Quirk = "radio buttons that do not switch"
	Redrawing     Quirk = "fields that are drawn anew with what is typed"
	Forgetting    Quirk = "fields that are drawn anew without what is typed"
	Doubling      Quirk = "fields that double what is typed"
	StarredLabels Quirk = "required fields that only a style sheet marks"
	RowSelectors  Quirk = "a checkbox that selects each row, and one that does not"
	RowSwitches   Quirk = "a checkbox in each row that does not select it"
	ClockColumn   Quirk = "durations that look like times of day"
	SpanColumn    Quirk = "durations with units"
	MonthColumn   Quirk = "short months"
	PlainTotal    Quirk = "a row of totals that is not bold"
	StuckDialog   Quirk = "a dialog that does not close"
	DialogChip    Quirk = "a chip with a cross in the dialog"
	StaleTitle    Quirk = "a dialog with the label of another"
)

// rivals are sets of quirks of which a page has at most one, and that on one page in oneIn.
var rivals = []struct {
	oneIn  int
	quirks []Quirk
}{
	{3, []Quirk{ErrorLabels, ErrorLines, ErrorList}}, {5, []Quirk{Validated}},
	{3, []Quirk{CodedAmounts, FromAmounts, SpacedMinus, RaisedCents}}, {6, []Quirk{TotalRow}},
	{3, []Quirk{StatusDots, StatusNotes, StatusBadges}}, {5, []Quirk{IconColumn}}, {5, []Quirk{HeaderUnit}},
	{3, []Quirk{OddCard}}, {4, []Quirk{LockedRecord}}, {6, []Quirk{OddSoleItem}}, {7, []Quirk{TrendTiles}}, {7, []Quirk{Ligatures}},
	{3, []Quirk{FolderTree, FolderTree, FolderLines, FolderTerms, FolderCards}}, {6, []Quirk{Clamped}}, {4, []Quirk{StuckTabs}},
	{4, []Quirk{StuckRadios}}, {3, []Quirk{Redrawing, Forgetting, Doubling}}, {5, []Quirk{StarredLabels}},
	{3, []Quirk{RowSelectors, RowSelectors, RowSwitches}}, {3, []Quirk{ClockColumn, SpanColumn, MonthColumn}}, {2, []Quirk{PlainTotal}},
	{3, []Quirk{StuckDialog}}, {3, []Quirk{DialogChip}}, {4, []Quirk{StaleTitle}},
}

// Quirks are those of one page.
type Quirks []Quirk

// Has reports whether the page has any of some quirks.
func (q Quirks) Has(some ...Quirk) bool {
	return slices.ContainsFunc(some, func(quirk Quirk) bool { return slices.Contains(q, quirk) })
}

func newQuirks(d Dice, layout Layout) (all Quirks) {
	for _, set := range rivals {
		if quirk := Pick(d, set.quirks); d.OneIn(set.oneIn) && all.admit(quirk, layout) {
			all = append(all, quirk)
		}
	}
	return all
}

func (q Quirks) admit(quirk Quirk, layout Layout) bool {
	table := layout.Holder == "table"
	switch quirk {
	case TotalRow:
		return table && !layout.Windowed && !layout.Merged && !q.Has(CodedAmounts, FromAmounts, SpacedMinus)
	case IconColumn, HeaderUnit:
		return table
	case RowSelectors, RowSwitches:
		return table && !layout.Windowed
	case PlainTotal:
		return q.Has(TotalRow)
	case OddCard:
		return layout.Abreast
	}
	return true
}

// Folder is a named thing that may have a Delete button. In a FolderTree the second is inside the first.
type Folder struct {
	Name      string
	Deletable bool
}

// addQuirkFacts adds what the quirks need, outside the records' values.
func (w *World) addQuirkFacts(d Dice) {
	if w.Has(ErrorList) {
		w.Messages = Some(d, formErrors, 2+d.IntN(2))
	} else if w.Has(ErrorLabels, ErrorLines) {
		w.Messages = Some(d, formErrors, 1)
	}
	if f := &w.Fields[d.IntN(len(w.Fields))]; w.Has(Validated) {
		f.Invalid, f.State = true, ""
	}
	if w.Has(LockedRecord) {
		w.Records.Locked = []string{Pick(d, w.Drawn()).Key()}
	}
	if w.Has(OddSoleItem) {
		w.Lists[1].Items = Some(d, oddItems, 1)
	}
	if w.Has(FolderTree, FolderLines, FolderTerms, FolderCards) {
		lacking := Pick(d, []int{0, 0, 1, 2})
		for i, name := range Some(d, folderNames, 3) {
			w.Folders = append(w.Folders, Folder{name, i != lacking})
		}
	}
	if w.Has(Clamped) {
		w.LeastGuests = Pick(d, []int{10, 12, 20})
	}
	if w.Has(RowSelectors) {
		for _, row := range Some(d, w.Records.Rows, 2) {
			w.Records.Selected = append(w.Records.Selected, row.Key())
		}
	}
	for i := range w.Facts {
		f := &w.Facts[i]
		if f.Measure == Debt && w.Has(SpacedMinus) {
			f.Measure, f.Value = SpacedDebt, SpacedDebt.New(d)
		}
		if f.Caption == TotalCaption && w.Has(TotalRow) {
			// Two totals would make "the Total" ambiguous.
			f.Caption = "Deposit"
		}
	}
}

// detailColumn returns the column after the amounts as a page's quirks have it.
func (q Quirks) detailColumn(usual Column) Column {
	switch {
	case q.Has(ClockColumn):
		return Column{Name: "Length", Measure: Clock}
	case q.Has(SpanColumn):
		return Column{Name: "Duration", Measure: Span}
	case q.Has(MonthColumn):
		return Column{Name: "Month", Measure: Month}
	}
	return usual
}

// amountColumn returns the column of amounts as a page's quirks have it.
func (q Quirks) amountColumn(name string) Column {
	switch {
	case q.Has(CodedAmounts):
		return Column{Name: name, Measure: CodedMoney}
	case q.Has(FromAmounts):
		return Column{Name: name, Measure: LeastMoney}
	case q.Has(SpacedMinus):
		return Column{Name: "Credit", Measure: SpacedDebt}
	}
	return Column{Name: name, Measure: Money}
}
