package goal

import (
	"maps"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/page"
)

// state is what a word such as "disabled" says of a thing.
type state struct {
	// name is one of a filter's states, or shown. It is empty for a bare yes or no.
	name string
	not  bool
}

// shown stands for presence, which is no state of a filter.
const shown = "shown"

// stateWords has, for each state, the words that affirm it and those that deny it. A word may fit several.
var stateWords = map[string][2]string{
	"":           {"yes|y|true|on|x|✓|✔|☑|✅", "no|n|false|off|-|–|—|✗|✘|☐|❌|"},
	"checked":    {"checked|ticked|selected|chosen|enabled|active|set|allowed|granted|1", "unchecked|unticked|unselected|deselected|disabled|inactive|unset|cleared|denied|0"},
	"selected":   {"selected|chosen|active|current", "unselected|deselected|inactive"},
	"active":     {"active|current|highlighted|pressed", "inactive"},
	"enabled":    {"enabled|available|clickable|active", "disabled|unavailable|greyed out|grayed out|inactive|locked"},
	"editable":   {"editable|writable", "read-only|read only|readonly|locked"},
	"expanded":   {"expanded|open", "collapsed|closed"},
	"empty":      {"empty|blank|(empty)|(blank)|cleared|", "filled|filled in"},
	"required":   {"required|mandatory", "optional"},
	"invalid":    {"invalid", "valid"},
	"focused":    {"focused|focus", "unfocused"},
	"bold":       {"bold", "plain"},
	"italic":     {"italic|italics", "plain"},
	"underlined": {"underlined", "plain"},
	shown:        {"visible|shown|displayed|present|listed", "hidden|invisible|absent|missing|gone"},
}

// statesOf returns what a whole cell or quoted word may say.
func statesOf(text string) (states []state) {
	text = strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "is ")
	text, not := strings.CutPrefix(text, "not ")
	for _, name := range slices.Sorted(maps.Keys(stateWords)) {
		for side, list := range stateWords[name] {
			if slices.Contains(strings.Split(list, "|"), text) {
				states = append(states, state{name, (side == 1) != not})
			}
		}
	}
	return states
}

// TookStatesForTexts reports whether a check has looked for a cell such as "checked" or "no" as a text, on a page
// that shows no such text but has controls in such states. Its being false then says nothing of the app.
func TookStatesForTexts(check meaning.Action, table [][]string, tree *page.Tree) bool {
	hasStates := tree.Root.Find(func(n *page.Node) bool { return !n.Hidden && (n.IsToggle() || n.Disabled || n.ReadOnly) }) != nil
	texts := tree.Root.Texts()
	return hasStates && slices.ContainsFunc(slices.Concat(table...), func(cell string) bool {
		isOfControls := slices.ContainsFunc(statesOf(cell), func(s state) bool { return slices.Contains([]string{"", "checked", "enabled", "editable"}, s.name) })
		return isOfControls && len(words.Numbers(cell)) == 0 && (&value{text: cell}).isIn(meaning.Fragment{withoutTargets(check)}) &&
			!slices.ContainsFunc(texts, func(text string) bool { return words.Equal(text, cell) })
	})
}

// stateIn returns the state that an action checks or sets.
func stateIn(a meaning.Action) (state, bool) {
	switch a := a.(type) {
	case *meaning.SetChecked:
		return state{"checked", !a.Checked}, true
	case *meaning.SetExpanded:
		return state{"expanded", !a.Expanded}, true
	case *meaning.Claim:
		if isPresence(a) {
			return state{shown, a.Negated()}, true
		}
		f, _ := a.Sole()
		return state{f.State, f.Not != a.Not}, f.State != ""
	}
	return state{}, false
}

// stateFilter reads the value of expect_state, which may be a denial such as "disabled".
func stateFilter(word string) meaning.Filter {
	if name, denies := map[string]string{
		"disabled": "enabled", "unchecked": "checked", "unselected": "selected", "collapsed": "expanded", "read-only": "editable", "optional": "required", "valid": "invalid",
	}[word]; denies {
		return meaning.Filter{State: name, Not: true}
	}
	return meaning.Filter{State: word}
}

// meanings returns the states that a value may stand for. A yes or a no is about its column, or else about a tick.
func (g *goal) meanings(v *value) (states []state) {
	for _, own := range statesOf(v.text) {
		if own.name != "" {
			states = append(states, own)
			continue
		}
		var about []state
		if v.row > 1 && g.layout == headed {
			about = slices.DeleteFunc(statesOf(g.Table[0][v.column-1]), func(s state) bool { return s.name == "" })
		}
		if len(about) == 0 {
			about = []state{{name: "checked"}, {name: "selected"}, {name: "enabled"}, {name: shown}}
		}
		for _, s := range about {
			states = append(states, state{s.name, s.not != own.not})
		}
	}
	return states
}

// isStated reports whether a value is the word for a state, and a move has that state. In a table it must be a
// move about the thing of the cell's own row or column, since the next row may say the opposite.
func (g *goal) isStated(v *value, all meaning.Fragment) bool {
	meant := g.meanings(v)
	row, column := g.namesFor(v)
	about := func(a meaning.Action, names values) bool {
		return len(names) == 0 || slices.ContainsFunc(names, func(name *value) bool { return g.isNamedIn(name, a) })
	}
	// A grid of boxes has a name on both sides, where the moves use both.
	if len(row) > 0 && !slices.ContainsFunc(flatten(all), func(a meaning.Action) bool { return about(a, row) && about(a, column) }) {
		column = nil
	}
	var stating []string
	for _, a := range flatten(all) {
		if s, ok := stateIn(a); ok && slices.Contains(meant, s) && about(a, row) && about(a, column) && !slices.Contains(stating, a.String()) {
			stating = append(stating, a.String())
		}
	}
	// Where the moves do not name the columns, each cell of a row still needs one of its own.
	needed := 1
	for _, other := range g.values {
		if len(column) == 0 && v.row > 0 && other.row == v.row && other.column < v.column && slices.Equal(g.meanings(other), meant) {
			needed++
		}
	}
	return len(stating) >= needed
}

// namesFor returns the cells that may say which thing a cell is about: the first of its row that is no state, and its header.
func (g *goal) namesFor(cell *value) (row, column values) {
	for _, v := range g.values {
		switch {
		case v.row == 0 || v == cell || len(statesOf(v.text)) > 0:
		case v.row == cell.row && len(row) == 0:
			row = append(row, v)
		case v.row == 1 && v.column == cell.column && g.layout == headed:
			column = append(column, v)
		}
	}
	return row, column
}

// wordsState reports whether the step's own words name the state that a claim checks.
func (g *goal) wordsState(c *meaning.Claim) bool {
	s, ok := stateIn(c)
	if !ok || s.name == shown {
		return false
	}
	both := stateWords[s.name]
	said := strings.Join(append(slices.Concat(g.Table...), g.Text), " | ")
	return slices.ContainsFunc(strings.Split(both[0]+"|"+both[1], "|"), func(word string) bool { return len(word) > 1 && words.Contains(said, word) })
}
