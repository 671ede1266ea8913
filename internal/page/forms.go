package page

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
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
func Forms(n *Node, said Said, purpose meaning.Purpose) []meaning.Query {
	var forms []meaning.Query
	add := func(value string, form func(meaning.Value) meaning.Query) {
		if value != "" && len(value) <= 200 {
			forms = append(forms, form(meaning.Literal(value)))
		}
	}
	if said.Name == "" && n.Editor {
		forms = append(forms, meaning.Query{Role: meaning.RoleEditor})
	}
	if said.Name == "" && n.Message {
		forms = append(forms, meaning.Query{Role: meaning.RoleMessage})
	}
	byOwnText := purpose != meaning.ToRead && purpose != meaning.ToScope || said.is(n.Text())
	name := n.Name
	if n.isPressable() && said.is(n.Text()) || name == "" && n.isPressable() {
		name = n.Text()
	}
	if n.Role != "" && (byOwnText || !words.Equal(name, n.Text())) && name != n.Placeholder && (len(n.Beside) == 0 || said.is(name) || !slices.ContainsFunc(n.Beside, said.is)) {
		add(name, func(v meaning.Value) meaning.Query { return meaning.Query{Role: n.Role, Name: v} })
	}
	beside := func(v meaning.Value) meaning.Query { return meaning.Query{Role: n.Role, Beside: v} }
	if at := slices.IndexFunc(n.Beside, said.is); at >= 0 {
		add(n.Beside[at], beside)
	}
	add(n.Placeholder, func(v meaning.Value) meaning.Query { return meaning.Query{Role: n.Role, Placeholder: v} })
	if len(n.Beside) > 0 {
		add(n.Beside[0], beside)
	}
	if byOwnText && !n.IsField() && (said.Name == "" || said.is(n.Text()) || said.spells(n.Text())) {
		add(n.Text(), func(v meaning.Value) meaning.Query { return meaning.Query{Text: v} })
		add(n.Text(), func(v meaning.Value) meaning.Query { return meaning.Query{Role: meaning.RoleControl, Name: v} })
	}
	if n.Role == "" {
		add(n.Name, func(v meaning.Value) meaning.Query { return meaning.Query{Name: v} })
	}
	return append(forms, markupForms(n, said)...)
}

// PlaceForms returns the ways to store a value by where it stands: under a column's header, or after a caption.
func PlaceForms(n *Node) []meaning.Query {
	if n.parent == nil {
		return nil
	}
	var forms []meaning.Query
	siblings := slices.DeleteFunc(slices.Clone(n.parent.Children), func(sibling *Node) bool { return sibling.Tag == "" && sibling.Text() == "" })
	at := slices.Index(siblings, n)
	if table := n.Closest(func(above *Node) bool { return above.Role == "table" }); table != nil && n.Role == "cell" {
		if heads := filter(slices.Collect(table.All()), func(inner *Node) bool { return inner.Role == "columnheader" }); at < len(heads) && heads[at].Text() != "" {
			forms = append(forms, meaning.Query{Column: meaning.Literal(heads[at].Text())})
		}
	}
	if at > 0 && siblings[at-1].hasLetters() && len(siblings[at-1].Text()) < 60 {
		forms = append(forms, meaning.Query{After: meaning.Literal(siblings[at-1].Text())})
	}
	return forms
}

func markupForms(n *Node, said Said) []meaning.Query {
	var forms []meaning.Query
	if id := n.Attributes["data-testid"]; id != "" {
		forms = append(forms, meaning.Query{TestID: meaning.Literal(id)})
	}
	telling := said.telling()
	hints := slices.DeleteFunc(slices.Clone(n.Hints), func(hint string) bool {
		return hint == n.Role || !slices.ContainsFunc(telling, func(word string) bool { return words.Singular(word) == words.Singular(hint) })
	})
	if len(hints) > 0 {
		role := n.Role
		if role == "" && n.Control {
			role = meaning.RoleControl
		}
		forms = append(forms, meaning.Query{Role: role, Hint: meaning.Literal(strings.Join(hints, " "))})
	}
	for _, attribute := range []string{"name", "id", "title", "value", "href", "type"} {
		if value := n.Attributes[attribute]; value != "" && !generated.MatchString(value) && !strings.Contains(value, "//") {
			forms = append(forms, meaning.Query{Role: n.Role, Attribute: meaning.Literal(attribute + "=" + value)})
		}
	}
	own := classes(n)
	for _, class := range own {
		forms = append(forms, meaning.Query{CSS: meaning.Value(n.Tag + "." + class)})
	}
	if cssName.MatchString(n.Tag) {
		forms = append(forms, meaning.Query{CSS: meaning.Value(strings.Join(append([]string{n.Tag}, own...), "."))})
	}
	return forms
}
