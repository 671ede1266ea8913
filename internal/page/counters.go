package page

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning"
)

var (
	countInBrackets = regexp.MustCompile(`^(.*\S)\s*[(\[]\d[\d.,]*[+kK]?[)\]]$`)
	countBehind     = regexp.MustCompile(`^(.*[^\d\s.,#])\s*(\d[\d.,]*[+kK]?)$`)
	countInFront    = regexp.MustCompile(`^\d{1,3}[+kK]? (\pL[^\d]*)$`)
)

// withoutCounter returns a name of the node less the count that goes with it, or "" if it has none.
// A bare number behind a name counts only as a badge of its own, since "Room 2" is not "Room".
func (n *Node) withoutCounter(name string) string {
	found := countInBrackets.FindStringSubmatch(name)
	if found == nil {
		found = countInFront.FindStringSubmatch(name)
	}
	if badge := countBehind.FindStringSubmatch(name); found == nil && badge != nil && slices.Contains(n.Texts(), badge[2]) {
		found = badge
	}
	if found == nil || !strings.ContainsFunc(found[1], unicode.IsLetter) {
		return ""
	}
	return found[1]
}

// Uncounted returns the forms that leave a counter out of one of the node's names. The test itself may change that count.
func Uncounted(n *Node, forms []meaning.Query) (bare []meaning.Query) {
	var mentions []meaning.Query
	for _, form := range forms {
		rest := meaning.Value(n.withoutCounter(string(form.Name + form.Text + form.Beside)))
		switch {
		case rest == "":
		case form.Beside != "":
			bare = append(bare, meaning.Query{Role: form.Role, Beside: rest}, meaning.Query{Role: meaning.RoleSection, Beside: rest})
		default:
			// A name is matched whole, while what a thing is called may have a count behind it.
			if bare = append(bare, meaning.Query{Role: form.Role, Called: rest}); form.Role != "" {
				mentions = append(mentions, meaning.Query{Role: form.Role, Mentions: rest})
			}
		}
	}
	return append(bare, mentions...)
}
