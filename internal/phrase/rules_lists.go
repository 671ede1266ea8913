package phrase

import (
	"slices"

	"github.com/rote-dev/rote/internal/action"
)

func countRules() Topic {
	return Topic{"Counts", "Rows are a table's data rows. Only what can be seen is counted.", []Rule{
		rule("(<see>|{person} <do> only see) {amount} {things}|{amount} {things} (<be> (<visible>|left|remaining|found)|<do> (appear|remain|exist)) [<in> {scope}]|{amount} {things} <be> <in> {scope}", count,
			`I should see 4 reviews`, `I should see at least 2 items in the "Favourites" list`, `there should be 2 teas in the list`),
		rule("{scope} [only] (<contains>|<do> [only] have) {amount} {things}", count,
			`the table has 10 data rows`),
		rule("the (number|count) of {things} <is> {amount}", count,
			`the number of rows is more than 5`),
		rule("{scope} (<contains>|<do> have) {thing} (with|of) {amount} {things}|<see> {thing} (with|of) {amount} {things}", countInside,
			`the dialog contains a list with 3 items`),
		rule("<see> (no|any) {things}|{scope} (<contains>|<do> have) (no|any) {things}|no {things} <be> <visible> [<in> {scope}]", countAny,
			`the table has no rows`),
		rule("(<see> {quote}|{quote} (<be> <visible>|<do> appear)) ([only|exactly] (once|twice)|{amount} times) [<in> {scope}]", countText,
			`I should see "In stock" 3 times`),
	}}
}

func count(m match) action.Fragment {
	things := only(m.thing(), m.isCountable)
	return when(things != nil, &action.Count{Target: things, Comparison: first[action.Comparison](m, "amount")})
}

// isCountable refuses "3 more rows", which needs the number before.
func (m match) isCountable(d action.Description) bool {
	relative := !d.Quoted && slices.Contains([]string{"more", "less", "extra", "additional", "other", "new"}, string(d.Name))
	return !relative && (!d.OwnWord || !m.setsUp())
}

func countInside(m match) action.Fragment {
	things := relate(first[[]action.Description](m, "things"), within(m.thing().Said))
	return do(&action.Count{Target: target(things), Comparison: first[action.Comparison](m, "amount")})
}

// countAny builds "at least one", which the sentence's "no" turns round.
func countAny(m match) action.Fragment {
	things := only(m.thing(), func(d action.Description) bool {
		return d.Name == "" && m.isCountable(d) && nounIn(action.Row, action.Item, action.Suggestion, action.Option)(d)
	})
	return when(things != nil, &action.Count{Target: things, Comparison: action.Comparison{Is: action.AtLeast, Number: "1"}})
}

func countText(m match) action.Fragment {
	times := first[action.Comparison](m, "amount")
	switch {
	case m.said("twice"):
		times = action.Comparison{Is: action.Exactly, Number: "2"}
	case times.Number == "":
		times = action.Comparison{Is: action.Exactly, Number: "1"}
	}
	text := action.Description{Name: first[action.Value](m, "quote"), Quoted: true, Noun: action.Words, Within: m.scopeReadings()}
	return do(&action.Count{Target: target([]action.Description{text}), Comparison: times})
}

const inOrder = "[,] in (this|that|the following) order"

func listRules() Topic {
	return Topic{"Lists and tables", `"Every" needs at least one item. A table check compares the columns that its header names, whole cell by whole cell.`, []Rule{
		rule("{person} <do> (only see|see only) {values} <in> {thing}|{subject} <do> (only (contain|show|list|have)|(contain|show|list|have) only) {values}|only {values} <be> [<visible>] <in> {thing}", listOnly,
			`I should only see "Assam" in the "Favourites" list`),
		rule("(every|each|all [of] [the]) {things} <compares> {text}", listAll,
			`every item in the "Teas" list should contain "green"`, `each result mentions "tea"`),
		rule("{subject} (<contains>|<is>) {values} "+inOrder+"|<see> {values} <in> {thing} "+inOrder, listEquals,
			`the "Steps" list shows "Boil", "Steep" and "Pour" in this order`),
		rule("{subject} <be> (sorted|ordered) [by {thing}] [in] [alphabetically|ascending|descending|alphabetical] [order]|{subject} <be> in (ascending|descending|alphabetical) order", sorted,
			`the table is sorted by Age in ascending order`, `the "Teas" list is sorted alphabetically`),
		rule("{subject} (<do> [only] (contain|include|show|display|list|have|match|equal|read)|<be>) [exactly|only] <following> ["+inOrder+"|in order] {table}|<see> [exactly|only] <following> <in> {thing} ["+inOrder+"] {table}|<see> {thing} with <following> {table}", tableCheck,
			"the Users table should list:\n| Name | Email |\n| Ada | ada@example.com |", "the \"Teas\" list contains exactly:\n| Sencha |\n| Earl Grey |"),
	}}
}

// itemsOf returns the items of a list, the rows of a table or the cells of a column.
func itemsOf(holder *action.Target) *action.Target {
	var readings []action.Description
	for _, d := range holder.Said {
		if d.Noun == action.Column {
			readings = append(readings, d)
		}
	}
	return target(append(readings, action.Description{Noun: action.Item, Word: "items", Within: holder.Said}))
}

func listOnly(m match) action.Fragment {
	l := first[list](m, "values")
	return when(!l.either && m.negations() == 0, &action.List{Target: itemsOf(m.thing()), Test: action.ListOnly, Values: l.values, Match: action.Contains})
}

// listAll refuses "not", since "all are not X" may mean none or not all.
func listAll(m match) action.Fragment {
	return when(m.negations() == 0, &action.List{Target: m.thing(), Test: action.ListAll, Values: []action.Value{m.value()}, Match: m.match()})
}

func listEquals(m match) action.Fragment {
	l := first[list](m, "values")
	return when(!l.either, &action.List{Target: itemsOf(m.thing()), Test: action.ListEquals, Values: l.values, Match: action.Contains})
}

func sorted(m match) action.Fragment {
	test := action.ListAscending
	if m.said("descending") {
		test = action.ListDescending
	}
	things := captured[[]action.Description](m, "subject", "thing")
	if len(things) == 1 {
		return do(&action.List{Target: itemsOf(target(things[0])), Test: test})
	}
	column := only(withNoun(target(things[1]), action.Column), nounIn(action.Column))
	if column == nil {
		return nil
	}
	return do(&action.List{Target: target(relate(column.Said, within(things[0]))), Test: test})
}

func tableCheck(m match) action.Fragment {
	rows, thing := m.rows(), m.thing()
	exactly := m.said("exactly", "only", "order", "equal", "match", "read", "be", "is", "are")
	if len(rows[0]) > 1 || thing.Said[0].Noun == action.Grid {
		table := only(withNoun(thing, action.Grid), nounIn(action.Grid))
		return when(table != nil && len(rows) > 1, &action.Table{Target: table, Rows: rows, Exactly: exactly})
	}
	test := action.ListIncludes
	if m.said("only") && !m.said("order") {
		test = action.ListOnly
	} else if exactly {
		test = action.ListEquals
	}
	return do(&action.List{Target: itemsOf(thing), Test: test, Values: slices.Concat(rows...), Match: action.Contains})
}
