package claim

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/oracle/world"
)

var textKinds = []kind{{"text", text}, {"text-decoy", textOfDecoy}, {"text-in-scope", textInScope}, {"text-count", textCount}, {"text-order", textOrder}}

func wordsOf(text string) []string {
	words := strings.Fields(strings.ToLower(text))
	for i, word := range words {
		words[i] = strings.Trim(word, `".,:`)
	}
	return words
}

// mentions says whether a text has a phrase as whole words. Right after "not" or a minus, that is arguable.
func mentions(text, phrase string) verdict {
	words, sought := wordsOf(text), wordsOf(phrase)
	for i := 0; i+len(sought) <= len(words); i++ {
		if slices.Equal(words[i:i+len(sought)], sought) {
			if i > 0 && slices.Contains([]string{"not", "-", "−"}, words[i-1]) {
				return moot
			}
			return yes
		}
	}
	return no
}

var verdictOf = map[world.Presence]verdict{world.Plain: yes, world.Arguable: moot, world.Hinted: unfounded, world.Undrawn: unrefuted}

// shows returns the strongest showing of a phrase among some texts.
func shows(texts []world.Text, phrase string) verdict {
	strength := []verdict{no, unfounded, unrefuted, moot, yes}
	best := 0
	for _, t := range texts {
		found := mentions(t.Value, phrase)
		if found == yes {
			found = verdictOf[t.Presence]
		}
		best = max(best, slices.Index(strength, found))
	}
	return strength[best]
}

// anyText returns something that the page shows, or might have shown.
func (m maker) anyText() string {
	r := m.Records
	return m.pick(world.Pick(m.Dice, [][]string{
		r.Columns[world.KeyColumn].Pool, r.Spare, world.Towns, r.Columns[world.StatusColumn].Pool, world.Groceries,
		{world.Pick(m.Dice, world.Messages).Text, world.Pick(m.Dice, r.Rows)[world.AmountColumn].Text},
	}))
}

func onPage(phrase string) *Claim {
	return &Claim{
		holds: func(w *world.World) verdict { return shows(w.Texts(), phrase) }, reach: denialSweeps, args: []any{phrase},
		templates: []string{`<see> "{0}"`, `<see> (the text |)"{0}"( on the page|)`, `"{0}" <shown>`, `the page <contains> "{0}"`},
	}
}

func text(m maker) *Claim { return onPage(m.anyText()) }

func textOfDecoy(m maker) *Claim {
	baits := append(m.Baits(world.OfRecord, world.OfText), m.Records.Spare[0])
	for _, f := range m.Fields {
		if f.Placeholder != "" {
			baits = append(baits, f.Placeholder)
		}
	}
	phrase := m.pick(baits)
	if strings.HasPrefix(phrase, "example.") {
		// Whether it is a word of a longer address is a matter of taste.
		return nil
	}
	return onPage(phrase)
}

func textInScope(m maker) *Claim {
	title, noun, phrase := m.Records.Title, m.Layout.Holder, m.anyText()
	if m.OneIn(2) {
		title, noun, phrase = world.Pick(m.Dice, m.Lists).Title, "list", m.pick(world.Groceries)
	}
	if m.OneIn(2) {
		noun = "section"
	}
	return &Claim{
		holds: func(w *world.World) verdict {
			if !slices.Contains(w.Sections(), title) {
				return unfounded
			}
			texts := slices.DeleteFunc(w.Texts(), func(t world.Text) bool { return t.Section != title || t.Aside && noun != "section" })
			return shows(texts, phrase)
		},
		reach: map[bool]reach{true: denialSweeps}[title == m.Records.Title], args: []any{phrase, title, noun},
		templates: []string{
			`<see> "{0}" (in|in|within|inside) the ("{1}"|{1}) {2}`, `the ("{1}"|{1}) {2} <contains> "{0}"`,
			`"{0}" <appears> in the "{1}" {2}`, `(in|within) the "{1}" {2}, <see> "{0}"`,
		},
	}
}

// occurrences counts the texts that are a phrase. It is not sure where another text only has it among its words.
func occurrences(w *world.World, phrase string) (n int, sure bool) {
	for _, t := range w.Texts() {
		if t.Value == phrase && (t.Presence == world.Plain || t.Presence == world.Undrawn) {
			n++
		} else if mentions(t.Value, phrase) != no {
			return 0, false
		}
	}
	return n, true
}

func textCount(m maker) *Claim {
	phrase := m.pick(m.Records.Columns[world.StatusColumn].Pool, m.Lists[0].Items)
	if m.Layout.Windowed {
		return nil
	}
	count, _ := occurrences(m.World, phrase)
	n := max(count+m.IntN(3)-1, 1)
	times := map[int]string{1: "(only|exactly) once", 2: "(exactly twice|twice|2 times)"}[n]
	if times == "" {
		times = "(exactly |){1} times"
	}
	return &Claim{
		holds: func(w *world.World) verdict {
			if count, sure := occurrences(w, phrase); sure {
				return is(count == n)
			}
			return moot
		},
		args: []any{phrase, n}, templates: []string{`<=see> "{0}" ` + times, `"{0}" (appears|should appear|is shown) ` + times},
	}
}

func textOrder(m maker) *Claim {
	sequence, abreast := func(w *world.World) []string { return keysOf(w.Drawn()) }, m.Layout.Abreast
	if title := m.Lists[0].Title; m.OneIn(3) {
		sequence, abreast = func(w *world.World) []string { l, _ := listIn(w, title); return l.Items }, false
	}
	two := world.Some(m.Dice, sequence(m.World), 2)
	if len(two) < 2 {
		return nil
	}
	return &Claim{
		holds: func(w *world.World) verdict {
			first, second := slices.Index(sequence(w), two[0]), slices.Index(sequence(w), two[1])
			for _, phrase := range two {
				if n, sure := occurrences(w, phrase); !sure || n != 1 || first < 0 || second < 0 {
					return moot
				}
			}
			return is(first < second)
		},
		args: []any{two[0], two[1]},
		templates: []string{
			`<=see> "{0}" before "{1}"`, `"{0}" <appears> before "{1}"`, `"{1}" (comes|should come|is listed) after "{0}"`,
			onlyIf(!abreast, `"{0}" <is> above "{1}"`), onlyIf(!abreast, `"{1}" <appears> below "{0}"`),
		},
	}
}
