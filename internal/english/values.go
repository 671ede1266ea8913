package english

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// Generated lists what ${random.KIND} can make.
var Generated = []string{"email", "name", "word", "text", "number", "password", "phone", "uuid"}

func quote(r run) (meaning.Value, bool) {
	if !r.isData() {
		return "", false
	}
	return meaning.Written(r[0].text), true
}

// stated reads a value that cannot be mistaken: quoted, remembered or generated.
func (p *parser) stated(r run) (meaning.Value, bool) {
	if rest := r.skip("[the|a] (text|value|word|words|number|string|message) [of|as|:]|the following [text] [:]|this text|multiline [:]|:"); rest.isData() {
		return quote(rest)
	}
	if rest, ok := r.cut("the (remembered|saved|stored|noted)"); ok && len(rest) > 0 {
		name := memoryName(p.spelling(rest))
		short := len(rest) == 1 || !rest.hasData() && len(rest) <= 3 && !rest.has(withinWords+"|"+nearWords)
		return meaning.Ref(name), short && meaning.IsVariable(name)
	}
	if rest, ok := r.cut("a random|a unique|some random|random"); ok {
		kind := generatedKinds.Replace(rest.words())
		return meaning.Ref(meaning.RandomPrefix + kind), slices.Contains(Generated, kind)
	}
	return "", false
}

var generatedKinds = strings.NewReplacer("email address", "email", "phone number", "phone", "username", "word", "string", "word")

// spelling returns a run's text without the quotes round it.
func (p *parser) spelling(r run) string {
	if r.isData() {
		return r[0].text
	}
	return p.source(r)
}

// memoryName makes "order number" usable as ${order_number}.
func memoryName(name string) string { return strings.Join(strings.Fields(name), "_") }

// isPlainValue reports whether unquoted words can be a value as they stand, and are not
// a description of one ("a valid email") or the start of another clause.
func isPlainValue(r run) bool {
	if len(r) == 0 || len(r) > 6 || slices.ContainsFunc(r, func(t token) bool { return t.kind != word && t.kind != filled }) {
		return false
	}
	first, last := r[0], r.last()
	isAdverb := len(r) > 1 && strings.HasSuffix(last.text, "ly") && !last.isCapitalised()
	if isAdverb || first.is(determiners...) && !first.label || first.isLower(looks...) || last.isLower(looks...) {
		return false
	}
	return !r.hasLower(vague...) && !r.hasLower(clauseWords...) && !r.has("the|'s|into|if|when|after")
}

// looksLiteral reports whether plain words read as copied from the screen.
func looksLiteral(r run) bool {
	return r[0].isCapitalised() || r[0].kind == filled || strings.ContainsAny(r[0].text, "0123456789@/$._")
}

// value reads what to type. It takes no bare word such as "gibberish", since a field accepts that
// as readily as what it describes.
func (p *parser) value(r run) (meaning.Value, bool) {
	if len(r) == 1 && r[0].is("yes", "no", "true", "false") {
		return meaning.Value(r[0].text), true
	}
	if v, ok := p.stated(r); ok || !isPlainValue(r) {
		return v, ok
	}
	// "300 characters" says how much to type; "1 Mill Lane" says what.
	measures := len(r) > 1 && (r[0].startsWithDigit() || r[0].kind == filled) && !looksLiteral(r[1:])
	isDescription := slices.ContainsFunc(r, func(t token) bool { return t.is(neverLiteral...) }) || len(r) > 1 && r.last().endsThing() && !r.last().isData()
	return meaning.Written(p.source(r)), looksLiteral(r) && !measures && !isDescription
}

// option may be a bare word, since the page must offer it.
func (p *parser) option(r run) (meaning.Value, bool) {
	if v, ok := p.value(r); ok || len(r) != 1 {
		return v, ok
	}
	return meaning.Written(r[0].text), (isPlainValue(r) || r[0].is("all", "one") || r[0].is(colours...) || r[0].is("large", "small", "active", "inactive", "other")) && !r[0].isNoun() && ordinal(r[0]) == 0
}

// text reads what to expect.
func (p *parser) text(r run) (meaning.Value, bool) {
	if v, ok := p.stated(r); ok || !isPlainValue(r) {
		return v, ok
	}
	scoped := r.hasLower("in", "on", "within", "for", "as", "twice", "times", "first", "last")
	namesThing := nouns[words.Singular(r.last().lower)] != "" && (!r[0].startsWithDigit() || !r.last().isCapitalised())
	// "4 gold stars out of 5" tells what is drawn.
	isTold := len(r) > 4 && r[0].startsWithDigit() && !slices.ContainsFunc(r, token.isCapitalised)
	return meaning.Written(p.source(r)), looksLiteral(r) && !scoped && !namesThing && !isTold
}

// series is several quoted values.
type series struct {
	values []meaning.Value
	either bool // joined by "or"
}

// leadingSeries reads the quoted values that start a run, and returns what follows them.
func leadingSeries(r run) (s series, rest run) {
	rest = r
	for len(r) > 0 && r[0].isData() {
		s.values, rest = append(s.values, meaning.Written(r[0].text)), r[1:]
		n := rest.lead(",|[,] (and|or|nor)")
		if n == 0 || n == len(rest) || !rest[n].isData() {
			break
		}
		s.either, r = s.either || rest[n-1].is("or", "nor"), rest[n:]
	}
	return s, rest
}

// allOf reads quoted values that are joined by "and".
func allOf(r run) ([]meaning.Value, bool) {
	s, rest := leadingSeries(r)
	return s.values, len(s.values) > 0 && len(rest) == 0 && !s.either
}

var (
	addressForm = regexp.MustCompile(`^(https?://[^\n]+|\.{0,2}/[^\n]*|[#?]\S+|\$\{\w+\}\S*|[\w./-]+\.(html?|php|aspx?|jsp)([?#]\S*)?|[a-z0-9][\w-]*(/[\w.-]*)+([?#]\S*)?)$`)
	fullAddress = regexp.MustCompile(`^(https?://|/|www\.)\S*$`)
	hostName    = regexp.MustCompile(`^([a-z0-9-]+\.)+(com|org|net|io|dev|app)$`)
	filePath    = regexp.MustCompile(`^([A-Za-z]:)?[^@:]*[/\\][^@:/\\]+\.[A-Za-z]\w{0,4}$`)
	fileName    = regexp.MustCompile(`^[^@:/\\]+\.[A-Za-z]\w{0,4}$`)
)

// home is the base URL itself.
const home = "./"

func address(r run) (meaning.Value, bool) {
	if len(r) > 0 && r.is(homeWords) {
		return home, true
	}
	bare := r.skip("[the] [page|url|address|path|site|website|web page|webpage|link|app|application|browser] [url] [at|on|to|with [the] url] [:]").skipEnd("page|url|site|website")
	// In `the login page "/login"`, the plain words only say what is there.
	if n := len(r) - 1; len(bare) > 1 && n < 7 && fullAddress.MatchString(r[n].text) {
		if name, ok := r[:n].cutEnd("(page|homepage|site|website|url|app|application) [at|as|on|with [the] url] [:]"); ok && !name.hasData() && !name.has(placeWords+"|"+negations+"|and|or") {
			bare = r[n:]
		}
	}
	if len(bare) != 1 {
		return "", false
	}
	text := bare[0].text
	if strings.HasPrefix(text, "www.") || hostName.MatchString(text) && r.has("site|website|url") {
		text = "https://" + text
	}
	return meaning.Written(text), addressForm.MatchString(text) || bare.isData() && r.has("url|path") && text != "" && !strings.Contains(text, " ")
}

var slug = regexp.MustCompile(`^[a-z][a-z0-9_-]*$`)

// relativePath reads the "user" of `I visit "user"`. With a capital or a space, that would be a page's name.
func relativePath(r run) (meaning.Value, bool) {
	v, ok := quote(r)
	return v, ok && r[0].kind == quoted && slug.MatchString(r[0].text)
}

// pattern reads a regular expression between slashes.
func (p *parser) pattern(r run) (meaning.Value, bool) {
	if len(r) == 0 || r.last().kind == table {
		return "", false
	}
	text := p.spelling(r)
	if len(text) < 3 || text[0] != '/' || text[len(text)-1] != '/' {
		return "", false
	}
	return meaning.Written(text[1 : len(text)-1]), true
}

// isCode is true of a word that cannot be part of a field's name: an email, a variable, or letters with digits.
func isCode(text string) bool {
	return strings.ContainsAny(text, "@$") || strings.ContainsFunc(text, unicode.IsDigit) && strings.ContainsFunc(text, unicode.IsLetter)
}

// cutTable returns the words before the step's table.
func (p *parser) cutTable(r run) (run, [][]meaning.Value, bool) {
	if len(r) == 0 || r.last().kind != table || len(p.Table[0]) == 0 {
		return r, nil, false
	}
	return r[:len(r)-1], meaning.WrittenTable(p.Table), true
}
