package english

import (
	"path"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

const (
	chooseVerbs = "select|choose|pick"
	// offeredLists are what a field has just brought up.
	offeredLists = "(autocomplete|auto-complete|suggestion|typeahead|dropdown|drop-down|popup) [list|menu|suggestions|options|results]|suggestions|options|list [of (suggestions|options)]|menu"
)

func choiceFrames() []frame {
	return []frame{
		{verb: "upload|attach", object: someFiles, link: intoWords + "|to|as|for|with|using|via", second: aThing, means: upload},
		{verb: "upload|attach", object: someFiles, means: upload},
		{verb: "(" + chooseVerbs + ") [the] (file|files)", object: someFiles, link: intoWords + "|for", second: aThing, means: upload},
		{verb: "(" + chooseVerbs + ") [the] (file|files)", object: someFiles, means: upload},
		{verb: "(" + clickVerbs + ") [on]", object: aThing, link: "[,] (and [then]|then) (" + chooseVerbs + "|upload|attach)", second: someFiles, means: uploadByChooser},

		{verb: "open", object: someOptions, link: "from", second: aThing, means: chooseInMenu},
		{verb: chooseVerbs, object: aNumber, link: "with|on|using", second: aThing, means: slide},
		{verb: chooseVerbs, object: aField, link: "with", second: aQuote, means: closedByValue(chooseWith)},
		{verb: chooseVerbs, object: anyWords, link: "as", second: anyWords, means: chooseEitherWay(0), also: true},
		{verb: chooseVerbs, object: anyWords, link: "as", second: anyWords, means: chooseEitherWay(1)},
		{verb: chooseVerbs, object: anyWords, link: "from|in", second: aField, means: chooseDescribed, also: true},
		{verb: chooseVerbs, object: aField, link: "as", second: someOptions, means: chooseNamedFirst, also: true},
		{verb: chooseVerbs, object: someOptions, link: intoWords + "|from|for|as", second: aField, means: choose, also: true},
		{verb: chooseVerbs, object: someOptions, end: "(from|in) the " + offeredLists, means: chooseOffered, also: true},
		{verb: chooseVerbs, object: anyWords, means: throughMenus, also: true},
		{verb: chooseVerbs, object: anyWords, means: pickSeveral, also: true},
		{verb: chooseVerbs, object: aField, link: "to", second: aQuote, means: choose},
		{verb: chooseVerbs, object: aThing, means: pickItem, also: true},
		{verb: chooseVerbs, object: aField, second: aQuote, means: chooseNamedFirst},
		{verb: chooseVerbs, object: aThing, means: pick},

		{verb: "(check|tick|enable|mark|(turn|switch|toggle) on) [only]", object: aThing, means: setChecked(true)},
		{verb: "turn|switch|toggle", object: aThing, end: "on", means: setChecked(true)},
		{verb: "mark", object: aThing, end: "as (checked|ticked)", means: setChecked(true)},
		{verb: "deselect|unselect", object: aThing, means: setChecked(false), also: true},
		{verb: "deselect|unselect", object: someOptions, link: "from|in", second: aField, means: deselect},
		{verb: "uncheck|untick|un-tick|disable|(turn|switch|toggle) off", object: aThing, means: setChecked(false)},
		{verb: "leave|keep", object: aThing, end: "unchecked|unticked", means: setChecked(false)},
		{verb: "turn|switch|toggle", object: aThing, end: "off", means: setChecked(false)},
	}
}

func (p *parser) options(r run) ([]meaning.Value, bool) {
	bare := r.skip("[the] [option|options|value]").skipEnd("option|options|value")
	if values, ok := allOf(bare); ok {
		return values, true
	}
	v, ok := p.option(bare)
	if names := p.plainNames(bare); !ok && len(names) > 1 {
		return names, true
	}
	// "The country" is a field.
	return []meaning.Value{v}, ok && (len(bare) == len(r) || looksLiteral(bare) && r.has("option|value"))
}

// plainNames reads "Basil, Mint, Dill".
func (p *parser) plainNames(r run) (names []meaning.Value) {
	for first, rest := range r.splits(",") {
		if more := p.plainNames(rest); len(more) > 0 && len(first) <= 2 && isPlainWords(first) {
			return append([]meaning.Value{meaning.Written(p.source(first))}, more...)
		}
		return nil
	}
	if len(r) > 2 || !isPlainWords(r) || startsAction(r) || isGrammarWord(r[0]) && !r[0].isCapitalised() {
		return nil
	}
	return []meaning.Value{meaning.Written(p.source(r))}
}

func pickSeveral(c call) (f meaning.Fragment) {
	names := c.plainNames(c.parts[0])
	for _, name := range names {
		f = append(f, &meaning.Select{Target: &meaning.Query{Called: name, Unquoted: true}})
	}
	return when(len(names) > 1, f...)
}

func chooseInMenu(c call) meaning.Fragment {
	return when(isA(c.thing(), meaning.Menu, meaning.Dropdown) && c.thing().Called != "" && c.parts[0].hasData(), choose(c)...)
}

// chooseOffered clicks among the choices that have come up, where the step does not name their field.
func chooseOffered(c call) (f meaning.Fragment) {
	for _, name := range c.values {
		f = append(f, &meaning.Click{Target: &meaning.Query{Noun: meaning.Option, Called: name}})
	}
	return f
}

func files(r run) ([]meaning.Value, bool) {
	r = r.skip("[the|a|an] [file|files|image|document|photo|picture] [named|called]").skipEnd("file|files|image")
	// The "profile picture" before a file's name says what it is for.
	if n := len(r) - 1; n > 0 && r[n].isData() && fileName.MatchString(path.Base(r[n].text)) {
		if _, _, isNoun := ownNoun(r[:n]); isNoun {
			r = r[n:]
		}
	}
	if len(r) == 1 && r[0].kind == word {
		return []meaning.Value{meaning.Written(r[0].text)}, filePath.MatchString(r[0].text) || fileName.MatchString(r[0].text)
	}
	return allOf(r)
}

func upload(c call) meaning.Fragment {
	field := c.thing()
	if field == nil {
		field = &meaning.Query{Noun: meaning.FileField}
	}
	// `With the "cover" type` describes the file.
	return when(!c.link.is("with") || !isOwn(field), &meaning.Upload{Target: field, Files: c.values})
}

// uploadByChooser takes "choose file" for the caption that a browser draws on a file field, if no control has it.
func uploadByChooser(c call) meaning.Fragment {
	field := c.thing()
	if c.parts[0].is("[the] choose (file|files) [button]") {
		field = oneOf(append(field.Readings(), &meaning.Query{Noun: meaning.FileField}))
	}
	// In `click Reports and select sales.csv`, that may as well be an item of a list.
	sure := c.link.has("upload|attach") && !c.parts[1].hasData() || filePath.MatchString(string(c.value()))
	return when(sure, &meaning.Upload{Target: field, Files: c.values})
}

func choose(c call) meaning.Fragment {
	// After a field's name in plain words, "as" brings the option.
	first, second := c.parts[0], c.parts[1]
	namesFirst := c.link.is("as") && !first.hasData() && (second.isData() || !looksLiteral(first) && looksLiteral(second))
	return when(!namesFirst, &meaning.Select{Target: c.thing(), Options: c.values})
}

func deselect(c call) meaning.Fragment {
	return do(&meaning.Deselect{Target: c.thing(), Options: c.values})
}

func chooseEitherWay(choice int) func(call) meaning.Fragment {
	return func(c call) meaning.Fragment {
		field, value := c.nameAndValue(choice)
		return when(field != nil, &meaning.Select{Target: field, Options: []meaning.Value{value}})
	}
}

// chooseDescribed reads `country "Norway" from the dropdown`, where the word beside the option says which field has it.
func chooseDescribed(c call) meaning.Fragment {
	option, field := c.parser.thing(c.parts[0]), c.thing()
	isFilter := field.Word == "filter"
	switch {
	case option == nil || option.Unquoted || option.Called == "" || option.Nth != 0 || option.Within != nil || option.Near != nil || len(option.Where) > 0:
		return nil
	case !isOwn(option) && !isA(option, meaning.Option), !isA(field, meaning.Dropdown) && !isFilter:
		return nil
	case isOwn(option) && isNounAlone(field):
		named := &meaning.Query{Noun: field.Noun, Word: field.Word, Called: option.Word, Unquoted: true, Written: string(option.Word)}
		if isFilter {
			named.Noun, named.Word = "", ""
		}
		field = oneOf(append([]*meaning.Query{named}, field.Readings()...))
	case !isOwn(option) && !c.parts[0].has("text|label|labelled|labeled|named|called"):
		return nil
	}
	return do(&meaning.Select{Target: field, Options: []meaning.Value{option.Called}})
}

// chooseWith leaves `the row in the "Orders" table with "Tea"` alone, which has no options.
func chooseWith(c call) meaning.Fragment {
	return when(isA(c.thing(), "", meaning.Dropdown, meaning.Field) && c.thing().Called != "", choose(c)...)
}

// chooseNamedFirst reads `select country "Norway"`, and leaves `select the checkbox "Red"` to pick.
func chooseNamedFirst(c call) meaning.Fragment {
	name, value := c.parts[0], c.parts[1]
	if len(c.link) > 0 {
		plain := !name.hasData() || name.last().isNoun()
		return when(plain && (value.hasData() || looksLiteral(value)), &meaning.Select{Target: c.thing(), Options: c.values})
	}
	_, _, isKind := builtIn(name.skip("the|a|an"))
	if isKind || name.last().isLower(looks...) || c.thing().Within != nil || c.thing().Near != nil || c.thing().Nth != 0 || name.isData() {
		return nil
	}
	// The field may be a group of radio buttons, which Fill can set too.
	return do(&meaning.Fill{Target: c.thing(), Value: c.value()})
}

// pickItem reads `select the product "Tea"`, whose noun is more often that of an item than a field's name.
func pickItem(c call) meaning.Fragment {
	r := c.parts[0].skip("the|a|an")
	return when(len(r) == 2 && r[1].isData() && r[0].is("product", "article", "post", "file", "folder", "book", "task", "todo", "result"), pick(c)...)
}

// pick leaves it to the page whether the thing is ticked, selected or clicked.
func pick(c call) meaning.Fragment {
	isFile := !c.parts[0].hasData() && filePath.MatchString(c.parts[0][0].text)
	thing := c.thing()
	if thing.Noun == "" && len(thing.Where) > 0 {
		return nil
	}
	// A named option of a dropdown, or one "for" a field, is chosen there and not clicked where it stands.
	isOption := thing.Near != nil && thing.Noun == "" && c.parts[0].has("for") || isA(thing.Within, meaning.Dropdown) && thing.Nth == 0
	return when(!c.vague && !isFile && !isOption, &meaning.Select{Target: thing})
}

// inspected words follow a "check" that means to look at something, or to pay.
var inspected = strings.Fields("out in details status total totals balance price prices cart basket result results page history summary inventory")

func setChecked(checked bool) func(call) meaning.Fragment {
	return func(c call) meaning.Fragment {
		thing := c.thing()
		if c.Phase == Then && c.verb.starts("check") {
			// Here "check" may as well mean "verify".
			if c.parts[0].isData() && !c.who.absent && thing.CSS == "" {
				thing = &meaning.Query{Noun: meaning.Checkbox, Called: thing.Called, Written: thing.Written}
			}
			thing = ofNoun(thing, meaning.Checkbox, meaning.Radio, meaning.Box)
		}
		// "I check my balance" is a goal, and the "it" of "I enable it" is a record.
		inspects := c.parts[0].has(ownerWords) || c.verb.is("check") && c.parts[0].last().is(inspected...)
		if inspects && isBare(thing) && !isLabelled(thing) || c.verb.is("enable|disable") && c.parts[0].is("it") {
			return nil
		}
		only := c.group.only || c.verb.has("only")
		return when(thing != nil && !c.vague && (checked || !only), &meaning.SetChecked{Target: thing, Checked: checked, Only: only})
	}
}
