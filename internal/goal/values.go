package goal

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/replay"
)

// value is something that a step gives: a quoted text, a cell or a doc string.
type value struct {
	// text is as the feature has it, and plain is that with its references filled in.
	text, plain string
	// span is its place in the sentence. A cell has a row and a column instead, from 1.
	span        english.Span
	row, column int
	// hidden says that it may be a password, so the model gets only its number.
	hidden bool
}

func (v *value) written() meaning.Value { return meaning.Written(v.text) }

type values []*value

var (
	credentialWords = regexp.MustCompile(`(?i)pass|pwd|secret|token|\bkey\b|\bpin\b|credential|log(s|ged|ging)? ?(in|on)|sign(s|ed|ing)? ?(in|up)|regist|auth(\b|[^o]|ori[sz])|contraseña|clave|sesión|kennwort|anmeld|senha|connect|wachtwoord|hasło|пароль`)
	harmless        = regexp.MustCompile(`^([\pL'’-]+[.,!?:]?|\d{1,3}|\pS?[\d.,]*\d[.,]\d+\pS?|[\d/:-]{8,10}[/:-]\d{0,4}|\d+[/:-]\d+([/:-]\d+)?|[\w.+-]+@[\w-]+\.[\w.]+|(/|https?://)\S*)$`)
)

// valuesOf lists a step's values. One that the page does not show is hidden when it looks
// like a password, or when the step or the page has to do with passwords.
func valuesOf(s english.Sentence, tree *page.Tree, player *replay.Player) values {
	passwords := english.Passwords(s)
	wary := credentialWords.MatchString(s.Text+strings.Join(slices.Concat(s.Table...), " ")) ||
		tree != nil && tree.Root.Find(func(n *page.Node) bool { return n.Password }) != nil
	var all values
	add := func(v *value, suspect bool) {
		v.plain = v.text
		if len(v.written().Refs()) == 0 {
			v.hidden = slices.Contains(passwords, v.text) || isKnownSecret(player, v.text) || len(statesOf(v.text)) == 0 && (suspect || looksSecret(v.text)) && !shows(tree, v.text)
		} else if player != nil {
			v.plain, _ = player.Expand(v.written()) // one with no value stops the step when it is used
		}
		all = append(all, v)
	}
	for _, slot := range english.Slots(s) {
		if slot.Quoted || strings.HasPrefix(slot.Text, "${") || slices.Contains(passwords, slot.Text) || wary && looksSecret(slot.Text) {
			add(&value{text: slot.Text, span: slot.Span}, wary)
		}
	}
	for r, row := range s.Table {
		for c, cell := range row {
			add(&value{text: cell, row: r + 1, column: c + 1}, wary && !isLabel(s, r, c))
		}
	}
	if s.DocString != nil {
		add(&value{text: *s.DocString, span: english.Span{Start: -1}}, wary)
	}
	return all
}

// isKnownSecret tells a value that the model would get only as a mask, and so could not type.
func isKnownSecret(player *replay.Player, text string) bool {
	return player != nil && player.Secrets.Has(text) && player.Secrets.Holds([]byte(text))
}

// isLabel reports whether a cell names a column or a row, and so is no password.
func isLabel(s english.Sentence, r, c int) bool {
	head, names := s.Table[0], credentialWords.MatchString
	switch {
	case len(head) != 2:
		return r == 0 && len(s.Table) > 1 && (slices.ContainsFunc(head, names) || !names(s.Text))
	case c == 0:
		return r == 0 || !names(head[0])
	}
	return r == 0 && len(s.Table) > 1 && names(head[1]) && !names(head[0])
}

func looksSecret(text string) bool {
	return len(text) >= 4 && !strings.ContainsFunc(text, unicode.IsSpace) && !harmless.MatchString(text)
}

func shows(tree *page.Tree, text string) bool {
	return tree != nil && (words.Contains(tree.Root.Text(), text) ||
		tree.Root.Find(func(n *page.Node) bool { return (n.Control || n.Name != "") && words.Equal(n.Title(), text) }) != nil)
}

// show writes a step with its hidden values left out. Only the step at hand gets numbers for them.
func (vs values) show(s english.Sentence, numbered bool) string {
	text, rest, at := "", "", 0
	for i, v := range vs {
		shown := v.text
		if v.hidden && numbered {
			shown = string(meaning.Slot(i + 1))
		} else if v.hidden {
			shown = "…"
		}
		switch {
		case v.row > 0 && !numbered && v.row > 4:
		case v.column == 1:
			rest += "\n    | " + shown + " |"
		case v.column > 1:
			rest += " " + shown + " |"
		case v.span.Start < 0:
			rest += fmt.Sprintf("\n    with the text %q", shown)
		default:
			text, at = text+s.Text[at:v.span.Start]+shown, v.span.End
		}
	}
	return fmt.Sprintf("  %s %s%s%s\n", s.Phase, text, s.Text[at:], rest)
}

// hide takes hidden values out of a message for the model.
func (vs values) hide(text string) string {
	var pairs []string
	for _, v := range vs.longestFirst() {
		if number := string(meaning.Slot(slices.Index(vs, v) + 1)); v.hidden {
			escaped := strconv.Quote(v.text)
			pairs = append(pairs, v.text, number, string(v.written()), number, escaped[1:len(escaped)-1], number)
		}
	}
	return strings.NewReplacer(pairs...).Replace(text)
}

func (vs values) longestFirst() values {
	return slices.SortedStableFunc(slices.Values(vs), func(a, b *value) int { return cmp.Compare(len(b.text), len(a.text)) })
}

// named returns the value that reads as the text does, or nil.
func (vs values) named(text string) *value {
	at := slices.IndexFunc(vs, func(v *value) bool { return v.plain == text })
	if at < 0 {
		at = slices.IndexFunc(vs, func(v *value) bool { return words.Label(v.plain) == words.Label(text) })
	}
	if at < 0 || strings.TrimSpace(text) == "" {
		return nil
	}
	return vs[at]
}

// adopt puts the step's own value, or a remembered one, in the place of a text that equals it.
func (g *goal) adopt(v meaning.Value) meaning.Value {
	if len(v.Refs()) > 0 {
		return v
	}
	text := v.Expand(nil)
	if own := g.values.named(text); own != nil {
		return own.written()
	}
	found := ""
	for name, kept := range g.player.Remembered() {
		if strings.ContainsFunc(kept, unicode.IsLetter) && words.Equal(kept, text) {
			found = max(found, name)
		}
	}
	if found != "" {
		return meaning.Ref(found)
	}
	return g.withMadeUp(v)
}

// withMadeUp refers to the made-up values inside a text, since the next run has others. The longest go first: a name holds words.
func (g *goal) withMadeUp(v meaning.Value) meaning.Value {
	kept := g.player.Remembered()
	longestFirst := func(a, b string) int { return cmp.Or(cmp.Compare(len(kept[b]), len(kept[a])), cmp.Compare(a, b)) }
	for _, name := range slices.SortedFunc(maps.Keys(kept), longestFirst) {
		if strings.HasPrefix(name, meaning.RandomPrefix) {
			made := regexp.MustCompile(`(?i)` + regexp.QuoteMeta(kept[name]))
			v = meaning.Value(made.ReplaceAllLiteralString(string(v), string(meaning.Ref(name))))
		}
	}
	return v
}

// parse reads a text of the model's. It may refer to no variable that the step itself does not name.
func (g *goal) parse(text string, remembering []string) (meaning.Value, error) {
	var pairs, own []string
	for i, v := range g.values {
		pairs, own = append(pairs, string(meaning.Slot(i+1)), string(v.written())), append(own, v.written().Refs()...)
	}
	// The values go in first, since one in the middle of a reference could complete another's name.
	filled := meaning.Value(strings.NewReplacer(append(pairs, "$${", "$${")...).Replace(text))
	for _, name := range filled.Refs() {
		kind, random := strings.CutPrefix(name, meaning.RandomPrefix)
		_, remembered := g.player.Remembered()[name]
		known := slices.Contains(slices.Concat(own, remembering, meaning.Written(g.Text).Refs()), name)
		if !known && !remembered && (!random || !slices.Contains(replay.Generated(), kind)) {
			return "", agent.Mistakef("${%s} is no value of this step.", name)
		}
	}
	return g.adopt(filled), nil
}

func eachValue(f meaning.Fragment, visit func(meaning.Value)) {
	f.Rewrite(func(v meaning.Value) meaning.Value {
		visit(v)
		return v
	})
}

func (v *value) isIn(f meaning.Fragment) (found bool) {
	eachValue(f, func(other meaning.Value) {
		found = found || v.text != "" && other.Replace(v.written(), "") != other
	})
	return found
}

// slots returns the values that the fragment takes wholly from the step. A hidden one is
// always among them, which keeps it out of the lock file.
func (vs values) slots(f meaning.Fragment) []string {
	var slots []string
	for _, v := range vs.longestFirst() {
		used, traces := v.isIn(f), false
		rest := f.Rewrite(func(text meaning.Value) meaning.Value { return text.Replace(v.written(), "") })
		eachValue(rest, func(text meaning.Value) { traces = traces || words.Contains(string(text), v.text) })
		if used && (!traces || v.hidden) {
			slots, f = append(slots, v.text), rest
		}
	}
	return slots
}
