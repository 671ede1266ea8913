package say

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

// nounOfRole has the roles and tags that people call by another word.
var nounOfRole = map[string]string{
	"textbox": "field", "searchbox": "field", "spinbutton": "field", "input": "field", "textarea": "field", "file": "field",
	"combobox": "dropdown", "listbox": "dropdown", "select": "dropdown", "radiogroup": "radio group", "radio": "radio button",
	"menuitem": "menu item", "listitem": "item", "columnheader": "column header", "img": "image", "iframe": "frame", "a": "link",
	"region": "section", "group": "section", "tabpanel": "panel", "banner": "top bar", "contentinfo": "footer", "complementary": "sidebar",
	"main": "main content", "alert": "message", "status": "message", "ul": "list", "ol": "list", "alertdialog": "dialog", "gridcell": "cell",
	meaning.RoleControl: "", "div": "", "span": "", "p": "", "paragraph": "",
}

func nounOf(role string) string {
	if noun, known := nounOfRole[role]; known {
		return noun
	}
	return role
}

// Thing returns words for a query, as stored or as worded. No query is the page.
func Thing(q *meaning.Query) string { return phrase("the", q, false) }

func sayPlace(preposition string, q *meaning.Query) string {
	return either(q == nil, "", preposition+Thing(q))
}

func phrase(determiner string, q *meaning.Query, plural bool) string {
	if q == nil {
		return "the page"
	}
	noun := cmp.Or(string(q.Word), string(q.Noun), nounOf(q.Role), either(q.Column != "", "column", ""))
	name := cmp.Or(unadorned(cmp.Or(q.Name, q.Label, q.Beside)), q.Text, q.Called, q.After, q.Column, q.Placeholder)
	if q.Column != "" {
		noun = "column"
	}
	mentions := q.Mentions
	if q.Noun == meaning.Words && name == "" {
		name, mentions, noun = mentions, "", ""
	}
	adjectives, clauses := sayWhere(q)
	named := either(q.Unquoted && name == q.Called, string(name), quoted(name))
	var head []string
	switch {
	case name != "" && noun == "" && len(adjectives) == 0 && q.After == "" && !q.Unquoted && determiner == "the":
		determiner, head = "", []string{named}
	case name != "" && q.Noun == "" && q.Word != "" && !plural:
		head = []string{noun, named}
	case name != "":
		head = []string{named, pluralOf(noun, plural)}
	case q.CSS != "" && isSame(q.Own(), &meaning.Query{CSS: q.CSS}) && isIdentifier.MatchString(string(q.CSS)) && determiner == "the" && len(adjectives) == 0:
		determiner, head = "", []string{quoted("css=" + q.CSS)}
	case q.Fragile():
		head = sayMarkup(q, noun, plural)
	case q.Touched && noun == "":
		determiner, head = "", []string{"it"}
	default:
		determiner = either(q.Touched, "that", determiner)
		head = []string{pluralOf(cmp.Or(noun, "element"), plural)}
	}
	if q.Has != "" {
		head = append(head, "for", quoted(q.Has))
	}
	if mentions != "" {
		head = append(head, "containing", quoted(mentions))
	}
	return words(slices.Concat([]string{determiner}, adjectives, head, clauses)...) + sayPlace(" next to ", q.Near) + sayPlace(" in ", q.Within)
}

// unadorned drops the star or the colon behind a label, which no tester writes and no match needs.
func unadorned(name meaning.Value) meaning.Value {
	return cmp.Or(meaning.Value(strings.TrimRight(string(name), " *:")), name)
}

// sayWhere returns the words that go before a query's noun, and those that go after it.
func sayWhere(q *meaning.Query) (adjectives, clauses []string) {
	if q.Nth != 0 {
		adjectives = append(adjectives, meaning.Position(q.Nth))
	}
	if q.Focused {
		adjectives = append(adjectives, "focused")
	}
	var mood, relative, places []string
	for _, f := range q.Where {
		switch {
		case f.Mood != "" && !f.Not:
			mood = []string{f.Mood}
		case f.Stands != "" && !f.Not:
			places = append(places, sayStands(f))
		case f.Field != "":
			field := f.Field
			f.Field = ""
			clauses = append(clauses, "where "+quoted(field)+" "+sayFilter(f, present))
		default:
			relative = append(relative, sayFilter(f, present))
		}
	}
	if len(relative) > 0 {
		clauses = append(clauses, "that "+strings.Join(relative, " and "))
	}
	return append(adjectives, mood...), append(clauses, places...)
}

func sayStands(f meaning.Filter) string {
	return strings.Replace(f.Stands, "near", "next to", 1) + " " + Thing(f.To)
}

func pluralOf(noun string, plural bool) string {
	switch {
	case !plural || noun == "":
		return noun
	case strings.HasSuffix(noun, "x"), strings.HasSuffix(noun, "s"), strings.HasSuffix(noun, "ch"), strings.HasSuffix(noun, "sh"):
		return noun + "es"
	case len(noun) > 2 && strings.HasSuffix(noun, "y") && !strings.ContainsAny(noun[len(noun)-2:len(noun)-1], "aeiou"):
		return noun[:len(noun)-1] + "ies"
	}
	return noun + "s"
}

var (
	wordInCode = regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+|\d+`)
	// isIdentifier fits a selector that is only an id or an attribute, which a step may give as it is.
	isIdentifier = regexp.MustCompile(`^(#[\w-]+|\[[\w-]+=[\w-]+\])$`)
	tagOfCSS     = regexp.MustCompile(`^[a-z][\w-]*`)
)

// sayMarkup calls an element by the words of its id or class, as the grammar would find it.
func sayMarkup(q *meaning.Query, noun string, plural bool) []string {
	_, attribute, _ := strings.Cut(string(q.Attribute), "=")
	tag := tagOfCSS.FindString(string(q.CSS))
	found := wordInCode.FindAllString(cmp.Or(string(q.Hint), string(q.TestID), attribute, strings.TrimPrefix(string(q.CSS), tag)), -1)
	if english.IsXPath(q.CSS) {
		return []string{quoted("xpath=" + q.CSS), pluralOf("element", plural)}
	}
	if len(found) == 0 {
		return []string{quoted("css=" + cmp.Or(q.CSS, "["+q.Attribute+"]")), pluralOf("element", plural)}
	}
	if _, known := nounOfRole[tag]; known || tag == "button" || tag == "table" {
		noun = cmp.Or(noun, nounOf(tag))
	}
	code := strings.ToLower(strings.Join(found, " "))
	return []string{pluralOf(words(code, either(strings.HasSuffix(code, noun), "", noun)), plural)}
}

// words puts spaces between the parts that are not empty.
func words(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " ")
}
