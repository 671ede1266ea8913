package lock

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/token"
)

// comment is a person's own, with the line of its entry that it stands above or beside.
type comment struct {
	text   string
	at     anchor
	beside bool
}

// anchor names a line by its key, and by how many lines of the entry had that key before.
type anchor struct {
	key     string
	earlier int
}

func anchorsOf(lines []string) []anchor {
	anchors, counts := make([]anchor, len(lines)), map[string]int{}
	for i, line := range lines {
		key, _, _ := strings.Cut(strings.TrimLeft(line, " -{"), ":")
		anchors[i] = anchor{key, counts[key]}
		counts[key]++
	}
	return anchors
}

// margins are the comments before the first entry and after the last.
type margins struct{ top, bottom []string }

var errDoubled = errors.New("this action is there twice, as when two branches have both changed it")

// readComments gives each comment to one of the items that start at some lines, or else to a margin.
// With errDoubled it returns the line.
func readComments(text string, tokens func() token.Tokens, starts []int) (ofItems [][]comment, around margins, line int, err error) {
	defer survive(&err)
	lines := strings.Split(text, "\n")
	hasCode := map[int]bool{}
	var found []*token.Token
	for _, t := range tokens() {
		if t.Type == token.CommentType {
			found = append(found, t)
		} else {
			hasCode[t.Position.Line] = true
		}
	}
	ofItems = make([][]comment, len(starts))
	actions := map[string]bool{}
	for _, t := range found {
		c, line := comment{text: strings.TrimSpace("#" + t.Value), beside: hasCode[t.Position.Line]}, t.Position.Line
		for line <= len(lines) && !hasCode[line] {
			line++
		}
		item, _ := slices.BinarySearch(starts, line+1)
		item--
		if mark := markComment.FindStringSubmatch(c.text); mark != nil {
			action := fmt.Sprint(item, mark[1])
			if mark[1] != "" && actions[action] {
				return nil, margins{}, line, errDoubled
			}
			actions[action], c.text = true, c.text[len(mark[0]):]
		}
		switch {
		case c.text == "" || c.text == header || c.text == footer:
		case item < 0 && line <= len(lines):
			around.top = append(around.top, asComment(c.text))
		case line > len(lines):
			around.bottom = append(around.bottom, asComment(c.text))
		default:
			anchors := anchorsOf(lines[starts[item]-1 : line])
			c.text, c.at = asComment(c.text), anchors[len(anchors)-1]
			ofItems[item] = append(ofItems[item], c)
		}
	}
	return ofItems, around, 0, nil
}

// asComment is for words that were typed straight after a mark.
func asComment(text string) string {
	if strings.HasPrefix(text, "#") {
		return text
	}
	return "# " + text
}

// withComments joins the lines of an item, each with its end. A comment whose line has gone stands above the item.
func withComments(lines, ends []string, comments []comment) string {
	anchors, above := anchorsOf(lines), make([]string, len(lines))
	for _, c := range comments {
		at := slices.Index(anchors, c.at)
		if c.beside && at >= 0 {
			ends[at] += " " + c.text
			continue
		}
		at = max(at, 0)
		indent := len(lines[at]) - len(strings.TrimLeft(lines[at], " "))
		above[at] += lines[at][:indent] + c.text + "\n"
	}
	var out strings.Builder
	for i, line := range lines {
		out.WriteString(above[i] + line + ends[i] + "\n")
	}
	return out.String()
}
