package say

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
)

// nounOfRole has the roles and tags that people call by another word.
var nounOfRole = map[string]string{
	"textbox": "field", "searchbox": "field", "spinbutton": "field", "input": "field", "textarea": "field", "file": "field",
	"combobox": "dropdown", "listbox": "dropdown", "select": "dropdown", "radiogroup": "radio group", "radio": "radio button",
	"menuitem": "menu item", "listitem": "item", "columnheader": "column header", "img": "image", "iframe": "frame", "a": "link",
	"region": "section", "group": "section", "tabpanel": "panel", "banner": "top bar", "contentinfo": "footer", "complementary": "sidebar",
	"main": "main content", "alert": "message", "status": "message", "ul": "list", "ol": "list", action.RoleControl: "", "div": "", "span": "", "p": "", "paragraph": "",
}

func nounOf(role string) string {
	if noun, known := nounOfRole[role]; known {
		return noun
	}
	return role
}

func sayPlace(preposition string, t *action.Target) string {
	return either(t == nil, "", preposition+sayTarget(t))
}

func sayTarget(t *action.Target) string {
	if t == nil {
		return "the page"
	}
	name, noun, holding := cmp.Or(t.Name, t.Label, t.Placeholder, t.Beside, t.Text, t.Called, t.After, t.Column), nounOf(t.Role), cmp.Or(t.Has, t.Mentions)
	words := []string{"the", action.Position(t.Nth), either(t.Focused, "focused", "")}
	switch {
	case t.Column != "":
		words = append(words, quoted(name), "column")
	case name != "" && noun == "" && t.Nth == 0:
		words = []string{either(t.After != "", "the", ""), quoted(name)}
	case name != "":
		words = append(words, quoted(name), noun)
	case t.Fragile():
		words = append(words, sayMarkup(t, noun)...)
	default:
		words = append(words, cmp.Or(noun, "element"))
	}
	if holding != "" {
		words = append(words, "for", quoted(holding))
	}
	words = slices.DeleteFunc(words, func(word string) bool { return word == "" })
	return strings.Join(words, " ") + sayPlace(" next to ", t.Near) + sayPlace(" in ", t.Within)
}

var (
	wordInCode = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+|\d+`)
	tagOfCSS   = regexp.MustCompile(`^[a-z][\w-]*`)
)

// sayMarkup calls an element by the words of its id or class, as the grammar would find it.
func sayMarkup(t *action.Target, noun string) []string {
	_, attribute, _ := strings.Cut(string(t.Attribute), "=")
	tag := tagOfCSS.FindString(string(t.CSS))
	words := wordInCode.FindAllString(cmp.Or(string(t.Hint), string(t.TestID), attribute, strings.TrimPrefix(string(t.CSS), tag)), -1)
	if len(words) == 0 {
		return []string{quoted("css=" + cmp.Or(t.CSS, "["+t.Attribute+"]")), "element"}
	}
	if _, known := nounOfRole[tag]; known || tag == "button" || tag == "table" {
		noun = cmp.Or(noun, nounOf(tag))
	}
	code := strings.ToLower(strings.Join(words, " "))
	return []string{code, either(strings.HasSuffix(code, noun), "", noun)}
}
