package meaning

import "slices"

// State is a yes or a no about one thing, such as "is enabled". The evaluator has a case under the same name.
type State struct {
	// Name is what lock files hold, and is an adjective in messages.
	Name string
	// Words affirm it in a sentence, and Denials deny it. Each is up to three words in lower case.
	Words, Denials []string
	// Opposite, if set, is the adjective of its denial in messages.
	Opposite string
}

// States lists them all. The grammar finds "active" and "dark" by the thing that they are said of.
var States = []State{
	{Name: "enabled", Words: []string{"enabled", "clickable"}, Denials: []string{"disabled", "greyed out", "grayed out"}, Opposite: "disabled"},
	{
		Name: "checked", Words: []string{"checked", "ticked", "on", "turned on", "switched on", "pressed"},
		Denials: []string{"unchecked", "unticked", "off", "turned off", "switched off"}, Opposite: "unchecked",
	},
	{Name: "selected", Words: []string{"selected", "highlighted", "chosen", "active", "current"}, Denials: []string{"unselected", "deselected"}},
	{Name: "active"},
	{Name: "focused", Words: []string{"focused", "focussed", "in focus"}},
	{Name: "expanded", Words: []string{"expanded"}, Denials: []string{"collapsed"}, Opposite: "collapsed"},
	{Name: "empty", Words: []string{"empty", "blank", "cleared"}, Denials: []string{"filled", "filled in"}},
	{Name: "editable", Words: []string{"editable"}, Denials: []string{"read-only", "read only", "readonly"}, Opposite: "read-only"},
	{Name: "required", Words: []string{"required", "mandatory"}, Denials: []string{"optional"}},
	{Name: "invalid", Words: []string{"invalid", "marked invalid", "marked as invalid", "highlighted in red", "outlined in red"}},
	{Name: "bold", Words: []string{"bold", "in bold"}},
	{Name: "italic", Words: []string{"italic", "in italic", "in italics"}},
	{Name: "underlined", Words: []string{"underlined"}},
	{Name: "struck", Words: []string{"struck through", "struck out", "crossed out"}},
	{Name: "dark"},
	{Name: "red", Words: []string{"red"}},
	{Name: "orange", Words: []string{"orange"}},
	{Name: "yellow", Words: []string{"yellow"}},
	{Name: "green", Words: []string{"green"}},
	{Name: "blue", Words: []string{"blue"}},
	{Name: "purple", Words: []string{"purple"}},
}

// StateNames returns the name of each state.
func StateNames() (names []string) {
	for _, s := range States {
		names = append(names, s.Name)
	}
	return names
}

func stateNamed(name string) (State, bool) {
	if at := slices.IndexFunc(States, func(s State) bool { return s.Name == name }); at >= 0 {
		return States[at], true
	}
	return State{}, false
}
