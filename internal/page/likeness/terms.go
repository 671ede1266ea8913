package likeness

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning/words"
)

var (
	count = regexp.MustCompile(`(\pL)\s*[(\[]\d+\+?[)\]]\s*$`)
	// shortcut and plural decorate a name: "Copy (Ctrl+C)", "Guest(s)".
	shortcut = regexp.MustCompile(`(?i)\s*[(\[]?\b(ctrl|cmd|alt|shift)(\s*\+\s*\w+)+[)\]]?\s*$`)
	plural   = regexp.MustCompile(`(\pL)\(s\)`)
	answer   = regexp.MustCompile(`(?i)^\s*(yes|no),\s*(\S.*)`)
	// leadIn is said on the way to a place, and adds nothing to it.
	leadIn = regexp.MustCompile(`(?i)^\s*(go back|back|return|proceed|continue|go) to\s+(\S)`)
)

func isSign(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

// terms returns the words of a name that carry its meaning, each in its one usual form.
func terms(name string) []string {
	// "No, cancel" is "Cancel", but "Yes, cancel" goes through with something.
	if parts := answer.FindStringSubmatch(name); parts != nil {
		if rest := terms(parts[2]); len(rest) > 0 && leavers[rest[0]] == strings.EqualFold(parts[1], "no") {
			return rest
		}
	}
	name = plural.ReplaceAllString(shortcut.ReplaceAllString(name, ""), "$1")
	plain := plainWords(leadIn.ReplaceAllString(count.ReplaceAllString(name, "$1"), "$2"))
	// "New order" makes one, while "New orders" lists them.
	if len(plain) > 1 && plain[0] == "new" && !strings.HasSuffix(plain[len(plain)-1], "s") && !isKnown(stem(plain[1])) {
		plain[0] = "add"
	}
	var out []string
	for i := 0; i < len(plain); {
		term, length := phraseAt(plain[i:])
		if i += length; !fillers[term] || len(plain) == 1 || len(term) == 1 && i == len(plain) {
			out = append(out, term)
		}
	}
	return out
}

// plainWords leaves out articles and signs. The "A" of "Plan A" stays.
func plainWords(name string) []string {
	var plain []string
	for _, word := range words.Split(strings.ReplaceAll(name, "&", " and ")) {
		plain = append(plain, strings.FieldsFunc(word, func(r rune) bool { return r == '-' && word[0] != '-' || r == '_' })...)
	}
	lettered := strings.ContainsFunc(name, unicode.IsLetter)
	var kept []string
	for i, word := range plain {
		isArticle := i < len(plain)-1 && slices.Contains([]string{"a", "an", "the", "my", "your"}, word)
		if !isArticle && (!isSign(word) || !lettered) {
			kept = append(kept, word)
		}
	}
	return kept
}

func usual(phrase string) string { return cmp.Or(meaningOf[phrase], synonymOf[phrase]) }

// phraseAt returns the term that the words begin with, and how many of them it takes.
func phraseAt(plain []string) (term string, length int) {
	for length = min(len(plain), longestPhrase); length > 1; length-- {
		if term = usual(strings.Join(plain[:length], " ")); term != "" {
			return term, length
		}
	}
	return stem(plain[0]), 1
}

func stem(word string) string {
	switch {
	case usual(word) != "":
		return usual(word)
	case isHarmless(word) || fillers[word] || changers[word] || len(word) < 4:
		return word
	}
	word = words.Singular(word)
	return cmp.Or(synonymOf[word], word)
}

func without(all, these []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(word string) bool {
		return slices.ContainsFunc(these, func(other string) bool { return word == other || spelledAlike(word, other) })
	})
}

var spellings = strings.NewReplacer("our", "or", "ise", "ize", "isa", "iza", "ogue", "og", "tre", "ter", "ll", "l")

// spelledAlike takes "favourite" for "favorite", but not "unsubscribe" for "subscribe".
func spelledAlike(a, b string) bool {
	return len(a) > 4 && len(b) > 4 && spellings.Replace(a) == spellings.Replace(b)
}

var camel = regexp.MustCompile(`([a-z])([A-Z])`)

// codeTerms returns the terms in ids, classes and addresses.
func codeTerms(codes ...string) []string {
	var all []string
	for _, word := range strings.FieldsFunc(camel.ReplaceAllString(strings.Join(codes, " "), "$1 $2"), func(r rune) bool { return !unicode.IsLetter(r) }) {
		all = append(all, stem(strings.ToLower(word)))
	}
	return all
}
