package claim

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// contrasts gives, for a content word, another that makes a different claim.
var contrasts = map[string]string{
	"success": "error", "error": "success", "warning": "success", "enabled": "disabled", "disabled": "enabled",
	"checked": "disabled", "ticked": "disabled", "unchecked": "checked", "unticked": "ticked", "selected": "disabled", "active": "disabled",
	"empty": "visible", "blank": "visible", "required": "disabled", "read-only": "required", "open": "closed", "closed": "open",
	"least": "most", "most": "least", "more": "fewer", "fewer": "more", "greater": "less", "less": "greater",
	"above": "below", "below": "above", "before": "after", "after": "before", "ascending": "descending", "descending": "ascending",
	"every": "no", "each": "no", "all": "no", "no": "every", "none": "all", "once": "twice", "twice": "once",
	"first": "last", "second": "third", "third": "second", "last": "first", "titled": "containing",
	"button": "link", "buttons": "links", "link": "button", "field": "button", "checkbox": "button", "checkboxes": "buttons",
	"image": "button", "tab": "checkbox", "dialog": "table", "modal": "table", "section": "dialog", "table": "dialog", "list": "dialog",
	"dropdown": "table", "row": "dialog", "rows": "columns", "status": "town", "town": "status",
	"customer": "supplier", "member": "supplier", "product": "supplier", "lamp": "supplier",
	"customers": "suppliers", "members": "suppliers", "products": "suppliers", "lamps": "suppliers", "orders": "suppliers",
}

// needed are the words that no sentence can lose and still say the same.
var needed = []string{"not", "no", "success", "error", "warning", "enabled", "disabled", "customer", "member", "product", "lamp"}

var token = regexp.MustCompile(`"[^"]*"|[^\s",:]+`)

// Variants returns a sentence with one content word replaced or dropped, in each way that makes it say something else.
func Variants(text string) (all []string) {
	for _, span := range token.FindAllStringIndex(text, -1) {
		before, word, after := text[:span[0]], text[span[0]:span[1]], text[span[1]:]
		if other := contrastOf(word, before == ""); other != "" {
			all = append(all, before+other+after)
		}
		if slices.Contains(needed, word) {
			all = append(all, strings.TrimSpace(before+strings.TrimPrefix(after, " ")))
		}
	}
	return all
}

func contrastOf(word string, leads bool) string {
	last := word[len(word)-1:]
	if digit, err := strconv.Atoi(last); err == nil {
		return strings.TrimSuffix(word, last) + strconv.Itoa(digit%9+1)
	}
	switch {
	case last == `"`:
		return `"Quokka"`
	case !leads && unicode.IsUpper(rune(word[0])) && word != "I" && word != "Maya":
		return "Quokka"
	}
	return contrasts[word]
}
