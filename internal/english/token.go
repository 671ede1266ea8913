package english

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/rote-dev/rote/internal/meaning/words"
)

type tokenKind int

const (
	word   tokenKind = iota
	quoted           // text in quotes, or a doc string
	filled           // a value of an Examples row, outside quotes
	mark             // a comma, a colon or the 's of an owner
	table            // stands for the step's table
)

type token struct {
	kind  tokenKind
	text  string // without quotes
	lower string // of a word or a mark
	verb  string // the plain form, of a verb
	span  Span   // of text, in the sentence
	outer Span   // with the quotes
	at    int    // the place among the sentence's tokens
	// label marks the Not of "the status is Not started", which is no grammar.
	label bool
}

// isData reports whether the token is a value, which is never read as grammar.
func (t token) isData() bool { return t.kind == quoted || t.kind == filled }

func (t token) is(words ...string) bool { return t.lower != "" && slices.Contains(words, t.lower) }

// isLower reports whether the token is one of the words, written with no capital.
func (t token) isLower(words ...string) bool { return t.text == t.lower && t.is(words...) }

func (t token) isCapitalised() bool {
	r, _ := utf8.DecodeRuneInString(t.text)
	return unicode.IsUpper(r)
}

func (t token) startsWithDigit() bool {
	r, _ := utf8.DecodeRuneInString(t.text)
	return unicode.IsDigit(r)
}

// isCopied reports whether a capital shows the word to be copied from the screen. The first word has one anyway.
func (t token) isCopied() bool { return t.at > 0 && t.isCapitalised() }

func (t token) isNoun() bool { return nouns[t.lower] != "" }

// endsThing reports whether a noun phrase surely ends with the token, and no name runs on.
func (t token) endsThing() bool {
	return t.isData() || nouns[words.Singular(t.lower)] != "" && !t.isCapitalised()
}

// isInflected is true of "clicks", "clicked" and "clicking".
func (t token) isInflected() bool { return t.verb != "" && t.verb != t.lower }
