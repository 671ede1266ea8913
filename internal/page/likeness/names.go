package likeness

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/action/words"
	"github.com/rote-dev/rote/internal/page"
)

// relation is what a new name says of an old one's meaning.
type relation int

const (
	contrary  relation = iota // it means something else
	unrelated                 // there is no telling
	reworded                  // they share some words
	extended                  // one has a few words more, which may or may not matter
	dressed                   // one has only harmless words more
	same
)

// terms returns the words of a name that carry its meaning, each in its one usual form.
func terms(name string) []string {
	var plain []string
	for _, word := range words.Split(name) {
		plain = append(plain, strings.FieldsFunc(word, func(r rune) bool { return r == '-' && word[0] != '-' || r == '_' })...)
	}
	lettered := strings.ContainsFunc(name, unicode.IsLetter)
	plain = slices.DeleteFunc(plain, func(word string) bool {
		isSign := !strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
		return word == "a" && len(plain) > 2 && plain[len(plain)-1] != "a" || word == "an" || word == "the" || isSign && lettered && word != "&"
	})
	var out []string
	for i := 0; i < len(plain); i++ {
		if i+1 < len(plain) && phrases[plain[i]+" "+plain[i+1]] != "" {
			out, i = append(out, phrases[plain[i]+" "+plain[i+1]]), i+1
		} else if word := stem(plain[i]); !fillers[word] || len(plain) == 1 || len(word) == 1 && i == len(plain)-1 {
			out = append(out, word)
		}
	}
	return out
}

func stem(word string) string {
	if usual := phrases[word]; usual != "" {
		return usual
	}
	switch {
	case harmless[word] || fillers[word] || changers[word] || len(word) < 4 || strings.HasSuffix(word, "ss"):
		return word
	case strings.HasSuffix(word, "ies"):
		return word[:len(word)-3] + "y"
	}
	return strings.TrimSuffix(word, "s")
}

func without(all, these []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(word string) bool {
		return slices.ContainsFunc(these, func(other string) bool { return word == other || spelledAlike(word, other) })
	})
}

// spelledAlike takes "favourite" for "favorite", but not "unsubscribe" for "subscribe".
func spelledAlike(a, b string) bool {
	flatten := strings.NewReplacer("our", "or", "ise", "ize", "isa", "iza", "ogue", "og", "tre", "ter", "ll", "l")
	return len(a) > 4 && len(b) > 4 && flatten.Replace(a) == flatten.Replace(b)
}

func negates(a, b string) bool {
	return slices.ContainsFunc([]string{"un", "dis", "de", "in", "non", "re"}, func(prefix string) bool { return a == prefix+b || b == prefix+a })
}

// relate compares two names. topic holds the words of the page's headings: "Approve claim" on a claim's page is "Approve".
func relate(old, now string, topic []string) relation {
	was, is := terms(old), terms(now)
	lost, gained := without(was, is), without(is, was)
	switch {
	case len(was) == 0 || len(is) == 0:
		return unrelated
	case len(lost)+len(gained) == 0 || strings.Join(was, "") == strings.Join(is, ""):
		return same
	case contradicts(lost, gained):
		return contrary
	case len(lost) == len(was):
		return unrelated
	}
	telling := func(some []string, onTopic bool) []string {
		return slices.DeleteFunc(slices.Clone(some), func(word string) bool { return harmless[word] || onTopic && slices.Contains(topic, word) })
	}
	oneSided := len(telling(lost, false)) == 0 || len(telling(gained, false)) == 0
	changed := slices.Concat(telling(lost, oneSided), telling(gained, oneSided))
	switch {
	case slices.ContainsFunc(changed, isKnown) && oneSided:
		return contrary
	case len(changed) == 0 && (len(lost) == 0 || len(gained) == 0 || len(was)+len(is) <= 6):
		return dressed
	case oneSided && len(changed) <= 3:
		return extended
	}
	return reworded
}

func contradicts(lost, gained []string) bool {
	changes := func(word string) bool { return changers[word] || strings.ContainsFunc(word, unicode.IsDigit) }
	return slices.ContainsFunc(slices.Concat(lost, gained), changes) ||
		slices.ContainsFunc(lost, isKnown) && slices.ContainsFunc(gained, isKnown) ||
		slices.ContainsFunc(lost, func(a string) bool { return slices.ContainsFunc(gained, func(b string) bool { return negates(a, b) }) })
}

// namesOf returns a node's names, the one that a person would read first.
func namesOf(n *page.Node) []string {
	candidates := []string{n.Name, n.Placeholder}
	if n.IsField() && len(n.Beside) > 0 {
		candidates = append(candidates, n.Beside[0])
	}
	if !n.IsField() || n.IsToggle() {
		candidates = append([]string{n.Text()}, candidates...)
	}
	var names []string
	for _, name := range candidates {
		name = strings.TrimSpace(strings.Map(func(r rune) rune {
			if unicode.Is(unicode.Co, r) {
				return -1
			}
			return r
		}, name))
		if name != "" && !slices.ContainsFunc(names, func(have string) bool { return words.Label(have) == words.Label(clip(name)) }) {
			names = append(names, clip(name))
		}
	}
	// A sign such as "×" says less than the label that stands for it.
	if len(names) > 1 && !strings.ContainsFunc(names[0], func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		names[0], names[1] = names[1], names[0]
	}
	return names
}

func clip(text string) string {
	if runes := []rune(text); len(runes) > 60 {
		cut := string(runes[:60])
		return cut[:max(strings.LastIndex(cut, " "), 0)] + "…"
	}
	return text
}

// topicOf returns the words of the page's main headings, and of the node's dialog or form.
func topicOf(root, n *page.Node) []string {
	var texts []string
	if heading := root.Find(func(h *page.Node) bool { return h.Tag == "h1" }); heading != nil {
		texts = append(texts, heading.Text())
	}
	if around := n.Closest(func(above *page.Node) bool { return above.Is("dialog", "form") }); around != nil {
		texts = append(append(texts, around.Name), around.Beside...)
	}
	return slices.DeleteFunc(terms(strings.Join(texts, " ")), func(word string) bool { return isKnown(word) && !harmlessNouns[word] })
}

// harmlessNouns are known words that name a thing, where the others name a deed.
var harmlessNouns = setOf("cart settings post book email password")

// Name returns the name that a person would read first on a node.
func Name(n *page.Node) string { return append(namesOf(n), "")[0] }

// IsCalled reports whether a node bears a name that a fingerprint holds.
func IsCalled(n *page.Node, name string) bool {
	return slices.ContainsFunc(namesOf(n), func(own string) bool { return words.Label(own) == words.Label(name) })
}
