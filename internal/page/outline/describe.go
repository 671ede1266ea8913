package outline

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/secret"
)

const (
	longestName = 80
	longestText = 200
	mostOptions = 20
	// Prose is seldom what a step is about, so more of it is shown only on request.
	longestProse      = 120
	longestAskedProse = 2000
)

// clip cuts between words, so that no part of a secret is left for redaction to miss.
func clip(text string, most int) string {
	if len(text) <= most {
		return text
	}
	return text[:max(strings.LastIndexFunc(text[:most], startsWord), 0)] + "…"
}

// startsWord also takes any letter of the scripts that put no spaces between words.
func startsWord(r rune) bool {
	return r == ' ' || unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}

// quote escapes line breaks and quotes, so that a page's text cannot pose as a line of the outline.
func quote(text string, most int) string {
	return strconv.Quote(clip(secret.MaskFields(invisible.Replace(text)), most))
}

// invisible drops the marks that only say where a line may break. No comparison sees them.
var invisible = strings.NewReplacer("\u200b", "", "\u00ad", "")

type parts []string

func (p *parts) add(condition bool, text string) {
	if condition {
		*p = append(*p, text)
	}
}

func (s Shape) describe(n *page.Node) string {
	p := parts{cmp.Or(n.Role, "clickable")}
	switch {
	case n.Editor:
		p[0] = "editor"
	case n.Password:
		p[0] = "password"
	case n.Message && !n.Control:
		p[0] = "message"
	}
	title := cmp.Or(n.Name, n.Placeholder)
	if !n.IsField() {
		title = cmp.Or(title, n.Text())
	}
	p.add(title != "", quote(title, longestText))
	p.add(!n.IsField() && n.Text() != "" && n.Text() != title && len(n.Text()) <= longestName, "shows "+quote(n.Text(), longestName))
	p.add(n.Placeholder != "" && n.Placeholder != title, "placeholder="+quote(n.Placeholder, longestName))
	if n.Name == "" && len(n.Beside) > 0 {
		p = append(p, "beside "+quote(n.Beside[0], longestName))
	}
	p.add(n.Value != "" && !n.Editor && !n.Concealed, "value="+quote(n.Value, longestText))
	p.add(n.Concealed, "value="+strconv.Quote(secret.Mask))
	nameless := len(title) < 3
	p.add(s.IDs && nameless && n.Attributes["id"] != "", "id="+quote(n.Attributes["id"], longestName))
	p = append(p, s.markup(n, markup(n, nameless || n.Message))...)
	p.add(len(n.Options) > 0, options(n.Options))
	return strings.Join(append(p, states(n)...), " ")
}

// markup gives class words only where the element has no words of its own.
func markup(n *page.Node, nameless bool) parts {
	var p parts
	kind, href := n.Attributes["type"], n.Attributes["href"]
	p.add(n.Tag == "input" && !slices.Contains([]string{"", "text", "password", "search", "button", n.Role}, kind), "type="+quote(kind, 20))
	p.add(len(href) > 2 && len(href) <= 60 && !strings.HasPrefix(href, "javascript:"), "href="+quote(href, 60))
	for _, name := range []string{"data-testid", "name", "title", "value"} {
		p.add(nameless && n.Attributes[name] != "", name+"="+quote(n.Attributes[name], 40))
	}
	hints := slices.DeleteFunc(slices.Clone(n.Hints), func(hint string) bool { return len(hint) < 3 || len(hint) > 20 || hint == n.Role })
	p.add(nameless && len(hints) > 0, "marked="+strings.Join(hints[:min(len(hints), 5)], ","))
	return p
}

func options(all []page.Option) string {
	var p parts
	for _, option := range all[:min(len(all), mostOptions)] {
		text := quote(option.Label, longestName)
		if option.Value != option.Label {
			text = quote(option.Value, 40) + ":" + text
		}
		p = append(p, text)
	}
	p.add(len(all) > mostOptions, fmt.Sprintf("and %d more", len(all)-mostOptions))
	return "options=[" + strings.Join(p, " ") + "]"
}

func states(n *page.Node) parts {
	var p parts
	is := func(state *bool) bool { return state != nil && *state }
	p.add(is(n.Checked), "checked")
	p.add(is(n.Selected), "selected")
	p.add(is(n.Expanded), "expanded")
	p.add(n.Expanded != nil && !*n.Expanded, "collapsed")
	p.add(n.Disabled, "disabled")
	p.add(n.ReadOnly, "read-only")
	p.add(n.Focused, "focused")
	p.add(n.Hidden, "hidden")
	return p
}

func describeContainer(n *page.Node) string {
	p := parts{cmp.Or(n.Role, "item")}
	if n.Message {
		p[0] = "message"
	}
	p.add(n.Name != "" && n.Name != n.Text(), quote(n.Name, longestName))
	p.add(n.Modal, "modal")
	return strings.Join(p, " ")
}
