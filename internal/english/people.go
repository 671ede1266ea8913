package english

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

const (
	mostPersonWords = 3

	ownBrowsers = "[a|an|the] [two|three|four|five|2|3|4|5] (separate|different|(their|his|her|my|our) own [separate]|another|second|third|private|incognito|independent|isolated) " +
		"(browser|browser (window|session|context)|session|(private|incognito) window)[s] [each]|" +
		"(two|three|four|five|2|3|4|5) browser[s]|a browser [each|of (their|his|her) own]"
	inOwnBrowser   = "[,] in (one|another|a (second|third|separate|different)|(his|her|their) own) (browser|browser (window|session)|session)"
	havingBrowsers = "[each|both|all] ((is|are|am) [each|both|all] (in|on|using|working in)|in|(have|has|use|open|get|gets|work in|works in)) [each]"
)

// Introduced returns the people to whom a step gives a browser each, as in `Ann and Bo are in separate browsers`. Me may be among them.
func (s Sentence) Introduced() []string {
	text := strings.ToLower(s.Text)
	if !strings.Contains(text, "browser") && !strings.Contains(text, "session") && !strings.Contains(text, "window") || s.Phase == Then {
		return nil
	}
	r, _ := tokenize(s)
	r = r.skip("that")
	if rest, ok := r.cut("[there (is|are)|(i|we) (open|have|use|start)] (" + ownBrowsers + ") [(is|are) open] (for|as)"); ok {
		return namesIn(rest)
	}
	if who, ok := r.skip("[there are] (two|three|four|five|2|3|4|5) (users|people) [,|:]").cutEnd("[,] (" + havingBrowsers + ") (" + ownBrowsers + ")"); ok {
		return namesIn(who)
	}
	return nil
}

// Newcomer returns the person of `Bo opens "/" in another browser`, who gets a browser and does something in it.
func (s Sentence) Newcomer() string {
	if text := strings.ToLower(s.Text); !strings.Contains(text, "browser") && !strings.Contains(text, "session") {
		return ""
	}
	r, _ := tokenize(s)
	if r, ok := r.cutEnd(inOwnBrowser); ok {
		return actorIn(r)
	}
	return ""
}

// Actor returns the name that a step starts with, as far as words alone can tell. It is "" for a pronoun.
func (s Sentence) Actor() string {
	r, _ := tokenize(s)
	return actorIn(r)
}

func actorIn(r run) string {
	for at := 1; at < min(len(r), mostPersonWords+2); at++ {
		if who, ok := personOf(r[:at]); ok && (who.sure || r[at-1].isCapitalised()) && startsFiniteVerb(r[at:]) && pronounOf(r) == "" {
			return nameIn(r[:at])
		}
	}
	return ""
}

func startsFiniteVerb(r run) bool {
	return mayStartVerb(r) && (r.starts(auxiliaries) || strings.HasSuffix(r[0].lower, "s"))
}

// namesIn reads a list of names. It is nil unless each is one, and one at least is not Me.
func namesIn(r run) (names []string) {
	for r = r.skip("both"); len(r) > 0; {
		n := slices.IndexFunc(r, func(t token) bool { return t.is(",", "and") })
		if n < 0 {
			n = len(r)
		}
		name := nameIn(r[:n])
		if r[:n].is("i|me") {
			name = meaning.Me
		}
		if name == "" || slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(other, name) }) {
			return nil
		}
		names, r = append(names, name), r[n:].skip("[,] and|,")
	}
	if slices.Equal(names, []string{meaning.Me}) {
		return nil
	}
	return names
}

// nameIn returns "" for words that are nobody's name. An article is no part of one.
func nameIn(r run) string {
	if len(r) > 1 {
		r = r.skip("the|a|an")
	}
	if r.isData() {
		return strings.TrimSpace(r[0].text)
	}
	var parts []string
	for _, t := range r {
		isGrammar := t.is(pronouns...) || isGrammarWord(t) && !t.isCapitalised() && ordinal(t) == 0 || t.is("users", "people", "both", "everyone")
		if t.kind != word || isGrammar || len(r) > mostPersonWords {
			return ""
		}
		parts = append(parts, t.text)
	}
	return strings.Join(parts, " ")
}

// SwitchedTo returns the person of `I switch to Bo's browser`, or "".
func (s Sentence) SwitchedTo() string {
	if len(s.People) == 0 {
		return ""
	}
	r, _ := tokenize(s)
	r, switches := r.cut("[i|we] [now] ((switch|change|return) [back|over] to|(go|move) (back|over) to|am [back] in|use)")
	names, rest := s.cutBrowser(r)
	if names == nil && r.lead("i|me") == 0 {
		names, rest = s.cutPeople(r)
	}
	if !switches || len(names) != 1 || len(rest) > 0 || r.last().is("page") {
		return ""
	}
	return names[0]
}

// Turn is the part of a step that has one subject.
type Turn struct {
	Sentence
	Subject
}

// Turns splits a step wherever its subject changes, as in `Ann clicks "Send" and Bo sees "Hello"`.
func (s Sentence) Turns() []Turn {
	r, _ := tokenize(s)
	if each := s.exclusive(r); each != nil {
		return each
	}
	whole, _ := s.subjectOf(r)
	for left, right := range r.splits(joiners + "|while|, while") {
		first, _ := s.subjectOf(left)
		next, _ := s.subjectOf(right)
		_, said := s.cutPeople(left.skip(leadIns))
		if r.starts("if") || len(said) == 0 || left.last().is(",", "and") || !next.acts && next.Pronoun != meaning.Me || next.equals(first) || !s.hasSubjectAndMore(left) {
			continue
		}
		head, tail := s.part(0, left.last().outer.End), s.part(right[0].outer.Start, len(s.Text))
		head.Table, head.DocString, tail.Opening = nil, nil, false
		return append([]Turn{{head, first}}, tail.Turns()...)
	}
	return []Turn{{s, whole}}
}

const nobody = "nobody|no one|neither [of them|user]|none of them"

// exclusive spells out `only Ann sees …` and `nobody sees …` for each person.
func (s Sentence) exclusive(r run) (all []Turn) {
	var seeing []string
	among := s.People
	rest, ok := r.cut("only")
	if seeing, rest = s.cutPeople(rest); !ok || seeing == nil {
		seeing = nil
		rest, ok = r.cut(nobody)
		// Among three, these may be some of them.
		if r.starts("neither|none") && len(among) > 2 {
			among = nil
		}
		if first, after := s.cutPeople(rest); r.starts("neither") && first != nil {
			second, after := s.cutPeople(after.skip("nor"))
			among, rest = slices.Concat(first, second), after
		}
	}
	seen, sees := rest.cut("[can|should|must] see")
	if !ok || !sees || len(seen) == 0 || len(among) < 2 || seen.has("and|or|but|nor") {
		return nil
	}
	for _, name := range among {
		verb := map[bool]string{true: "see", false: "do not see"}[slices.Contains(seeing, name)]
		place := map[bool]string{true: "my", false: name + "'s"}[name == meaning.Me]
		turn := s.with(swap{Span{0, seen[0].outer.Start}, "in " + place + " browser, I " + verb + " "})
		all = append(all, Turn{turn, Subject{Names: []string{name}}})
	}
	return all
}

// hasSubjectAndMore is false of `In Bo's browser` and `As Bo`, after which a comma starts no other clause.
func (s Sentence) hasSubjectAndMore(r run) bool {
	r = r.skip("meanwhile [,]").skip("in|on|from|using|as|for")
	_, afterBrowser := s.cutBrowser(r)
	_, afterPeople := s.cutPeople(r)
	return len(afterBrowser) > 0 && len(afterPeople) > 0
}

func (s Sentence) part(start, end int) Sentence {
	s.Filled = slices.DeleteFunc(slices.Clone(s.Filled), func(f Span) bool { return f.Start < start || f.End > end })
	return s.with(swap{Span{0, start}, ""}, swap{Span{end, len(s.Text)}, ""})
}

// InFirstPerson returns a turn as "I" would say it, which is how a project words its own steps.
func (t Turn) InFirstPerson() Sentence {
	written, _ := tokenize(t.Sentence)
	_, r := t.subjectOf(written)
	r = slices.DeleteFunc(r, func(attached token) bool { return attached.outer.Start == len(t.Text) })
	if len(r) < 2 {
		return t.Sentence
	}
	swaps := []swap{{Span{0, r[0].outer.Start}, ""}}
	if r[0].is("he", "she", "they") {
		verb := r[1].text
		if plain, ok := map[string]string{"is": "am", "are": "am", "has": "have", "does": "do", "goes": "go"}[r[1].lower]; ok {
			verb = plain
		} else if r[1].kind == word && !r[0].is("they") && strings.HasSuffix(verb, "s") {
			verb = plainVerb(r[1])
		}
		swaps = append(swaps, swap{Span{r[0].outer.Start, r[1].span.End}, "I" + t.Text[r[0].outer.End:r[1].span.Start] + verb})
	}
	s := t.with(append(swaps, swap{Span{r.last().outer.End, len(t.Text)}, ""})...)
	s.People = nil
	return s
}

func plainVerb(t token) string {
	if t.verb != "" {
		return t.verb
	}
	return words.Singular(t.lower)
}

const othersOwn = "'s (browser|window|session|screen)|(other|another|first|second|third|separate) (browser|session)|(other|first) window|other (user|person)"

// Stranger returns the words by which a turn speaks of somebody whose page rote cannot tell, or "".
// Left to the last person's page, a slip in a name would check the wrong one.
func (t Turn) Stranger() string {
	p, err := newParser(t.Sentence, false)
	if err != nil {
		return ""
	}
	r := p.tokens
	_, unread := p.readings(1)
	for _, subject := range p.subjects {
		if pronoun := pronounOf(subject); !subject.is("he|she|they|we|i|[the] [same] user") || pronoun == meaning.Me && t.acts && subject[0].at > 0 && !r.starts(leadIns) {
			return p.source(subject)
		}
	}
	for at := range r {
		names, rest := t.cutPeople(r[at:])
		isSubject := unread != nil && (mayStartVerb(rest) || at > 0 && r[at-1:].starts(auxiliaries))
		if names != nil && !r[at].isData() && (isSubject || at == 0 && rest.starts("'s")) {
			return p.source(r[at : len(r)-len(rest)])
		}
		if n := r[at:].lead(othersOwn); n > 0 && at > 0 || at == 1 && r[at:].starts("'s page") {
			return p.source(r[at-1 : at+max(n, 2)])
		}
	}
	if unread == nil || t.isGiven() {
		return ""
	}
	if n := r.lead(nobody); n > 0 {
		return p.source(r[:n])
	}
	return actorIn(r)
}

// staysWith returns an error if a rewording would go to another person's page.
func (s Sentence) staysWith(steps []Sentence) error {
	if len(s.People) == 0 {
		return nil
	}
	was := s.Turns()[0].Subject
	for i, step := range steps {
		if now := step.Turns(); len(now) > 1 || !now[0].equals(was) && (i == 0 || now[0].isGiven()) || now[0].Stranger() != "" {
			return fmt.Errorf("`%s` would be another person's step", step.Text)
		}
	}
	return nil
}

// SaysUnchanged is true of `Bo still sees "Pending"`, which would hold before another person's action has reached the page.
func (s Sentence) SaysUnchanged() bool {
	if len(s.People) == 0 {
		return false
	}
	r, _ := tokenize(s)
	return r.has("not|never|still|remain|remains|stay|stays|unchanged|keep|keeps|continues")
}
