package bind

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// isThe reports whether a stored query may be what binding made of "the" thing of a sentence. No query is the page.
func isThe(stored, said *meaning.Query) bool {
	if stored == nil || said == nil {
		return stored == said
	}
	return slices.ContainsFunc(said.Readings(), func(reading *meaning.Query) bool {
		return reading.Touched && stored.Touched || !reading.Touched && bears(stored, reading) && isPlaced(stored, reading)
	})
}

// isNarrower reports whether each thing that stored finds is one that was said.
func isNarrower(stored, said *meaning.Query) bool {
	if said.Touched {
		return stored.Touched
	}
	return isOfKind(stored, said) && bears(stored, said) && isPlaced(stored, said)
}

// isWider reports whether stored finds each thing that was said.
func isWider(stored, said *meaning.Query) bool {
	if said.Touched {
		return stored.Touched
	}
	return addsNothing(stored, said) && stored.Nth == said.Nth && isThe(stored.Within, said.Within) && isThe(stored.Near, said.Near)
}

// isAsWide reports whether both find the same things. Those that stored counts may be tied to their list.
func isAsWide(stored, said *meaning.Query) bool {
	return isNarrower(stored, said) && (said.Touched || addsNothing(stored, said) && (stored.Near == nil) == (said.Near == nil))
}

func hasSameWords(a, b *meaning.Query) bool {
	first, second := a.Own(), b.Own()
	first.Where, second.Where = nil, nil
	return isWrittenAlike(first, second)
}

// bears reports whether stored has all that was said of the thing itself, but for its kind.
func bears(stored, said *meaning.Query) bool {
	return (hasSameWords(stored, said) || bearsName(stored, said) && bearsWord(stored, said) && hasMarkup(stored, said)) &&
		allFollow(said.Where, slices.Concat(stored.Where, filtersIn(stored)), stored)
}

func titlesOf(q *meaning.Query) []meaning.Value {
	all := []meaning.Value{q.Called, q.Name, q.Label, q.Placeholder, q.Beside, q.Text, q.After, q.Column, q.Has}
	return slices.DeleteFunc(all, func(title meaning.Value) bool { return title == "" })
}

func bearsName(stored, said *meaning.Query) bool {
	titles := titlesOf(stored)
	mentions := func(text meaning.Value) bool { return words.Contains(string(text), string(said.Mentions)) }
	if said.Mentions != "" && !mentions(stored.Mentions) && !slices.ContainsFunc(titles, mentions) {
		return false
	}
	name := said.Title()
	switch {
	case name == "", slices.ContainsFunc(titles, func(title meaning.Value) bool { return isSameName(title, name) }):
		return true
	case said.Unquoted:
		// Such a name may describe its thing, which only the page could tell.
		return len(titles) > 0 && stored.Has == "" || stored.Fragile() || spells(name, meaning.Value(stored.Role), stored.Has)
	}
	return spells(name, stored.Hint, stored.TestID, stored.Attribute, stored.CSS)
}

// spells reports whether some text has the letters of a word in a row, however it parts and cases them.
func spells(word meaning.Value, texts ...meaning.Value) bool {
	letters := func(text meaning.Value) string {
		return strings.Join(strings.FieldsFunc(strings.ToLower(string(text)), func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N) }), "")
	}
	return slices.ContainsFunc(texts, func(text meaning.Value) bool { return text != "" && strings.Contains(letters(text), letters(word)) })
}

// bearsWord looks for the app's own noun in the names and the markup of the thing and its list. A repeated thing stands for it too.
func bearsWord(stored, said *meaning.Query) bool {
	if said.Noun != "" || said.Word == "" || said.Word == stored.Word || isRepeated(stored) && stored.Has != "" {
		return true
	}
	texts := append(titlesOf(stored), stored.Under, stored.Hint, stored.TestID, stored.Attribute, stored.CSS, meaning.Value(stored.Role))
	if list := stored.Within; list != nil && isRepeated(stored) {
		texts = slices.Concat(texts, titlesOf(list), []meaning.Value{list.Hint, list.TestID, list.Attribute, list.CSS})
	}
	// "Categories" has all of "category" but its end.
	return spells(meaning.Value(strings.TrimSuffix(string(said.Word), "y")), texts...)
}

func isRepeated(q *meaning.Query) bool { return slices.Contains(rolesOf[meaning.Item], q.Role) }

// hasMarkup is about what a sentence may itself say of the markup.
func hasMarkup(stored, said *meaning.Query) bool {
	kept := func(have, want meaning.Value) bool { return want == "" || have == want }
	return kept(stored.CSS, said.CSS) && kept(stored.TestID, said.TestID) && kept(stored.Attribute, said.Attribute) && (stored.Focused || !said.Focused)
}

// filtersIn returns what the fields of a stored query say, as filters.
func filtersIn(q *meaning.Query) (filters []meaning.Filter) {
	add := func(f meaning.Filter, match meaning.Match, value meaning.Value) {
		if f.Test = (meaning.Test{Match: match, Value: value}); value != "" {
			filters = append(filters, f)
		}
	}
	add(meaning.Filter{}, meaning.Is, q.Text)
	add(meaning.Filter{}, meaning.Names, q.Has)
	add(meaning.Filter{}, meaning.Contains, q.Mentions)
	add(meaning.Filter{Field: q.Under}, map[bool]meaning.Match{true: meaning.Names, false: meaning.Is}[q.Under == ""], q.Has)
	add(meaning.Filter{Part: meaning.PartPlaceholder}, meaning.Is, q.Placeholder)
	for _, name := range []meaning.Value{q.Name, q.Label, q.Beside} {
		add(meaning.Filter{Part: meaning.PartTitle}, meaning.Is, name)
		add(meaning.Filter{Part: meaning.PartLabel}, meaning.Is, name)
	}
	if q.Focused {
		filters = append(filters, meaning.Filter{State: "focused"})
	}
	return filters
}

// kindRoles holds the roles of a kind besides its own name and rolesOf.
var kindRoles = map[meaning.Noun][]string{
	meaning.Message: {"alert", "status"}, meaning.Toast: {"alert", "status", meaning.RoleMessage}, meaning.Dialog: {"alertdialog"},
	meaning.Image: {"img"}, meaning.Column: {"columnheader"}, meaning.Header: {"heading", "columnheader", "banner"}, meaning.Grid: {"grid"},
	meaning.MenuItem: {"menuitem"}, meaning.Suggestion: {"option", meaning.RoleItem}, meaning.Frame: {meaning.RoleFrame}, meaning.Spinner: {"progressbar"},
	meaning.Footer: {"contentinfo"}, meaning.Sidebar: {"complementary"}, meaning.TopBar: {"banner"}, meaning.Main: {"main"}, meaning.FileField: {"file"},
}

func hasRoleOf(q *meaning.Query, noun meaning.Noun) bool {
	return q.Role == string(noun) || slices.Contains(rolesOf[noun], q.Role) || slices.Contains(kindRoles[noun], q.Role)
}

func isOfKind(stored, said *meaning.Query) bool {
	switch said.Noun {
	case "", stored.Noun, meaning.Element, meaning.Words, meaning.Icon:
		return true
	case meaning.Cell, meaning.Column:
		return stored.Column != "" || hasRoleOf(stored, said.Noun)
	}
	return hasRoleOf(stored, said.Noun) || stored.Fragile()
}

// controlNouns are the kinds that the role "control" takes in.
var controlNouns = []meaning.Noun{
	meaning.Button, meaning.Link, meaning.Field, meaning.Editor, meaning.Dropdown, meaning.Checkbox, meaning.Radio, meaning.Slider, meaning.Tab,
}

// addsNothing reports whether stored asks nothing of the thing itself that the sentence does not.
func addsNothing(stored, said *meaning.Query) bool {
	asked := stored.Where
	if !hasSameWords(stored, said) {
		anyKind := stored.Role == "" && slices.Contains([]meaning.Noun{"", said.Noun, meaning.Words}, stored.Noun)
		ofKind := stored.Role != "" && hasRoleOf(stored, said.Noun) || stored.Role == meaning.RoleControl && slices.Contains(controlNouns, said.Noun) ||
			said.Noun == "" && said.Word != "" && isRepeated(stored)
		title := stored.Title()
		named := title == "" || isSameName(title, said.Title()) && stored.Text == ""
		marked := !stored.Fragile() || stored.CSS == said.CSS && stored.TestID == said.TestID && stored.Attribute == said.Attribute && stored.Hint == "" ||
			said.Noun == "" && said.Word != "" && spells(said.Word, stored.CSS)
		if !anyKind && !ofKind || !named || !marked {
			return false
		}
		if stored.Mentions != "" && stored.Mentions != said.Mentions && (stored.Mentions != said.Called || stored.Role == "") {
			asked = append(slices.Clip(asked), meaning.Showing(meaning.Contains, stored.Mentions))
		}
	}
	// What was said implies what is asked just if the lack of the one follows from the lack of the other.
	return !slices.ContainsFunc(negated(asked), func(lack meaning.Filter) bool {
		return !slices.ContainsFunc(negated(said.Where), func(want meaning.Filter) bool { return filterImplies(lack, want, stored) })
	})
}

// isPlaced lets stored have containers of its own inside the said one.
func isPlaced(stored, said *meaning.Query) bool {
	if stored.Nth != said.Nth || said.Near != nil && !isThe(stored.Near, said.Near) {
		return false
	}
	for container := stored.Within; container != nil; container = container.Within {
		if isThe(container, said.Within) {
			return true
		}
	}
	return said.Within == nil
}
