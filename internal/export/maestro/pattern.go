package maestro

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// Maestro matches a Java regular expression against the whole of an element's text, whatever its case.
const (
	// unicodeClasses makes \s take a no-break space, and \w a letter of any script.
	unicodeClasses = "(?U)"
	// letterOrDigit leaves out scripts with no case, so that "2" is a word in a Chinese sentence.
	letterOrDigit = `[\p{LC}\d]`
	// outsideWord holds wherever a word does not go on. It is for an edge that is known only at run time.
	outsideWord = `(?!(?<=[\p{LC}\d])[\p{LC}\d]|(?<=\d)[.,:]\d|(?<=\d[.,:])\d|(?<=\p{LC})['’-]\p{LC}|(?<=\p{LC}['’-])\p{LC}|(?<=(?<![\p{LC}\d])[-−])\d)`
	// quoteAtRunTime is for a variable what quoteWords is for a literal.
	quoteAtRunTime = `.trim().replace(/[\x24\\.+*?()|[\]{}^]/g, c => '\\' + c).replace(/\s+/g, '\\s+')` +
		`.replace(/['‘’]/g, "['‘’]").replace(/["“”]/g, '["“”]').replace(/[-‐–—−]/g, '[-‐–—−]')`
)

// Other ways to compare, besides the vocabulary's.
const (
	// named is the whole name of a control, less the colon or star of a field's label.
	named meaning.Match = "named"
	// called is wider, since it is for an absence: any sign may stand around the name.
	called meaning.Match = "called"
)

// pattern returns what a selector's text must be for a comparison to mean what it does in a browser.
func (c *scribe) pattern(match meaning.Match, v meaning.Value) (string, error) {
	if match == meaning.Pattern {
		return "", cannot("match a regular expression as a browser run does: its own ignore case, and a faulty one is no error", "Quote the words to look for.")
	}
	pieces, err := c.pieces(meaning.Value(strings.TrimSpace(string(v))))
	if err != nil {
		return "", err
	}
	if len(pieces) == 0 || len(pieces) == 1 && pieces[0].code == "" && len(words.Split(pieces[0].literal)) == 0 {
		return "", cannot("look for an empty text", "Name the words that are on the screen.")
	}
	before, after := `^\s*`, `\s*$`
	switch match {
	case named:
		after = `[\s:*]*$`
	case called:
		before, after = `^\W*`, `\W*$`
	}
	if match == meaning.Contains || match == meaning.Ends {
		before = ".*" + wordStart(pieces[0])
	}
	if match == meaning.Contains || match == meaning.Starts {
		after = wordEnd(pieces[len(pieces)-1]) + ".*"
	}
	all := []piece{{literal: unicodeClasses + before}}
	for _, p := range pieces {
		if p.code != "" {
			all = append(all, piece{code: p.code + quoteAtRunTime}, piece{})
		} else {
			all[len(all)-1].literal += quoteWords(p.literal)
		}
	}
	all[len(all)-1].literal += after
	return interpolation(all), nil
}

var (
	spaces = regexp.MustCompile(`[\s\v\x{85}\pZ]+`)
	// lookalikes are the signs that a person types for what an app typesets.
	lookalikes = func() *strings.Replacer {
		pairs := []string{`\.\.\.`, `(?:\.\.\.|…)`, "…", `(?:\.\.\.|…)`, "\ufe0f", `\x{fe0f}?`}
		for _, signs := range []string{"'‘’", `"“”`, "-‐–—−"} {
			for _, sign := range signs {
				pairs = append(pairs, string(sign), "["+signs+"]")
			}
		}
		return strings.NewReplacer(pairs...)
	}()
)

func quoteWords(text string) string {
	return spaces.ReplaceAllLiteralString(lookalikes.Replace(regexp.QuoteMeta(text)), `\s+`)
}

// wordStart keeps "2 items" out of "12 items", and "5" out of "-5".
func wordStart(p piece) string {
	switch r, _ := utf8.DecodeRuneInString(p.literal); {
	case p.code != "" || strings.ContainsRune(".,:'’-", r):
		return outsideWord
	case unicode.IsDigit(r):
		return `(?<!` + letterOrDigit + `|\d[.,:]|(?<!` + letterOrDigit + `)[-−])`
	case hasCase(r):
		return `(?<!` + letterOrDigit + `|\p{LC}['’-])`
	case isInSpacedScript(r):
		return `(?<!\w)`
	}
	return ""
}

// wordEnd keeps "40" out of "40.50", and "can" out of "can't".
func wordEnd(p piece) string {
	switch r, _ := utf8.DecodeLastRuneInString(p.literal); {
	case p.code != "" || strings.ContainsRune(".,:'’-", r):
		return outsideWord
	case unicode.IsDigit(r):
		return `(?!` + letterOrDigit + `|[.,:]\d)`
	case hasCase(r):
		return `(?!` + letterOrDigit + `|['’-]\p{LC})`
	case isInSpacedScript(r):
		return `(?!\w)`
	}
	return ""
}

func hasCase(r rune) bool { return unicode.In(r, unicode.Lu, unicode.Ll, unicode.Lt) }

// isInSpacedScript is true of an Arabic letter, say: two of them in a row are one word.
func isInSpacedScript(r rune) bool { return len(words.Split(string([]rune{r, r}))) == 1 }
