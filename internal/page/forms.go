package page

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
)

var (
	cssName = regexp.MustCompile(`^[A-Za-z_][\w-]*$`)
	// generated ids and classes change with each build or each render.
	generated = regexp.MustCompile(`\d{2}|[-_:]\d|^[:«]|^(css|sc|jsx)-|[a-z]\d[a-z]`)
	// passing classes tell an element's state, and not what it is.
	passing = regexp.MustCompile(`active|open|show|selected|focus|hover|disabled|visible|hidden|checked|current`)
)

func classes(n *Node) []string {
	return slices.DeleteFunc(strings.Fields(n.Attributes["class"]), func(class string) bool {
		return !cssName.MatchString(class) || generated.MatchString(class) || passing.MatchString(class)
	})
}

// Forms returns the ways to store a target for the node, from what a person sees
// to what only the markup says. Any of them may match other elements too.
//
// An element that is read is never stored by its own text, which is what the
// check is about.
func Forms(n *Node, d action.Description, purpose Purpose) []action.Target {
	var forms []action.Target
	add := func(value string, form func(action.Value) action.Target) {
		if value != "" && len(value) <= 200 {
			forms = append(forms, form(action.Literal(value)))
		}
	}
	wanted := newName(d)
	if d.Name == "" && n.Editor {
		forms = append(forms, action.Target{Role: action.RoleEditor})
	}
	if d.Name == "" && d.Noun != "" && n.Role != "" && !d.OwnWord {
		forms = append(forms, action.Target{Role: n.Role})
	}
	if d.Name == "" && n.Message {
		forms = append(forms, action.Target{Role: action.RoleMessage})
	}
	byOwnText := purpose != ToRead && purpose != ToScope || d.Name != "" && wanted.is(n.Text())
	name := n.Name
	if n.isPressable() && wanted.is(n.Text()) || name == "" && n.isPressable() {
		name = n.Text()
	}
	if n.Role != "" && (byOwnText || !words.Equal(name, n.Text())) && name != n.Placeholder && (len(n.Beside) == 0 || wanted.is(name) || !slices.ContainsFunc(n.Beside, wanted.is)) {
		add(name, func(v action.Value) action.Target { return action.Target{Role: n.Role, Name: v} })
	}
	beside := func(v action.Value) action.Target { return action.Target{Role: n.Role, Beside: v} }
	if at := slices.IndexFunc(n.Beside, wanted.is); at >= 0 {
		add(n.Beside[at], beside)
	}
	add(n.Placeholder, func(v action.Value) action.Target { return action.Target{Role: n.Role, Placeholder: v} })
	if len(n.Beside) > 0 {
		add(n.Beside[0], beside)
	}
	if byOwnText && !n.IsField() && (d.Name == "" || wanted.is(n.Text()) || wanted.spells(n.Text())) {
		add(n.Text(), func(v action.Value) action.Target { return action.Target{Text: v} })
		add(n.Text(), func(v action.Value) action.Target { return action.Target{Role: action.RoleControl, Name: v} })
	}
	if n.Role == "" {
		add(n.Name, func(v action.Value) action.Target { return action.Target{Name: v} })
	}
	forms = append(forms, markupForms(n, wanted)...)
	if d.OwnWord && n.Role != "" {
		forms = append(forms, action.Target{Role: n.Role})
	}
	return forms
}

// PlaceForms returns the ways to store a value by where it stands: under a column's header, or after a caption.
func PlaceForms(n *Node) []action.Target {
	if n.parent == nil {
		return nil
	}
	var forms []action.Target
	siblings := slices.DeleteFunc(slices.Clone(n.parent.Children), func(sibling *Node) bool { return sibling.Tag == "" && sibling.Text() == "" })
	at := slices.Index(siblings, n)
	if table := n.Closest(func(above *Node) bool { return above.Role == "table" }); table != nil && n.Role == "cell" {
		if heads := filter(slices.Collect(table.All()), func(inner *Node) bool { return inner.Role == "columnheader" }); at < len(heads) && heads[at].Text() != "" {
			forms = append(forms, action.Target{Column: action.Literal(heads[at].Text())})
		}
	}
	if at > 0 && siblings[at-1].hasLetters() && len(siblings[at-1].Text()) < 60 {
		forms = append(forms, action.Target{After: action.Literal(siblings[at-1].Text())})
	}
	return forms
}

func markupForms(n *Node, wanted name) []action.Target {
	var forms []action.Target
	if id := n.Attributes["data-testid"]; id != "" {
		forms = append(forms, action.Target{TestID: action.Literal(id)})
	}
	telling := slices.Concat(wanted.words, codeWords(wanted.Word), regions[wanted.Noun].hints)
	for _, icon := range icons {
		if slices.ContainsFunc(icon, func(word string) bool { return slices.Contains(wanted.words, word) }) {
			telling = append(telling, icon...)
		}
	}
	hints := slices.DeleteFunc(slices.Clone(n.Hints), func(hint string) bool {
		return hint == n.Role || !slices.ContainsFunc(telling, func(word string) bool { return singular(word) == singular(hint) })
	})
	if len(hints) > 0 {
		role := n.Role
		if role == "" && n.Control {
			role = action.RoleControl
		}
		forms = append(forms, action.Target{Role: role, Hint: action.Literal(strings.Join(hints, " "))})
	}
	for _, attribute := range []string{"name", "id", "title", "value", "href", "type"} {
		if value := n.Attributes[attribute]; value != "" && !generated.MatchString(value) && !strings.Contains(value, "//") {
			forms = append(forms, action.Target{Role: n.Role, Attribute: action.Literal(attribute + "=" + value)})
		}
	}
	own := classes(n)
	for _, class := range own {
		forms = append(forms, action.Target{CSS: action.Value(n.Tag + "." + class)})
	}
	if cssName.MatchString(n.Tag) {
		forms = append(forms, action.Target{CSS: action.Value(strings.Join(append([]string{n.Tag}, own...), "."))})
	}
	return forms
}
