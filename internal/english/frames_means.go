package english

import (
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// Steps that say what is to be done, and name the control or the value that does it.

func meansFrames() []frame {
	return []frame{
		{verb: "confirm [it] (with|using)|answer [with]", object: aThing, means: clickNamed},
		{verb: "submit|save|close|dismiss|confirm|cancel", object: aThing, link: "with|using|via", second: aThing, means: clickMeans},
		{verb: "save", object: aThing, means: saveForm},
		{verb: "add", object: aQuote, link: "to", second: aField, means: addTag},
		{verb: "add [the|a] tag", object: aQuote, means: addTag},
		{verb: "remove", object: aQuote, link: "from", second: aField, means: removeTag, also: true},
		{verb: "remove", object: someOptions, link: "from", second: aField, means: removeChoice},
		{verb: "remove", object: aThing, means: removeTag},
		{verb: "change|update", object: aField, link: "from", second: anyWords, means: changeFrom},
	}
}

func clickNamed(c call) meaning.Fragment {
	return when(c.parts[0].hasData() && isA(c.thing(), "", meaning.Button) && (c.verb.starts("confirm") || c.thing().Within != nil), &meaning.Click{Target: c.thing()})
}

// clickMeans reads `I close the dialog with "Done"`.
func clickMeans(c call) meaning.Fragment {
	holder, control := ofNoun(c.things[0], meaning.Form, meaning.Dialog), ofNoun(c.things[1], "", meaning.Button, meaning.Icon, meaning.Link)
	if holder == nil || control == nil || isOwn(control) || control.Called == "" || control.Noun == "" && c.verb.starts("submit|save") {
		return nil
	}
	if isPlainForm(holder) {
		holder = nil
	}
	return do(&meaning.Click{Target: inside(control, holder)})
}

func saveForm(c call) meaning.Fragment {
	return when(isPlainForm(c.thing()), &meaning.Click{Target: &meaning.Query{Noun: meaning.Button, Called: "save", Unquoted: true}})
}

func holdsTags(field *meaning.Query) bool {
	return field != nil && slices.Contains([]string{"tags", "labels", "keywords"}, lowerOf(field.Called))
}

func addTag(c call) meaning.Fragment {
	field := c.thing()
	if field == nil {
		field = &meaning.Query{Called: "tags", Unquoted: true}
	}
	return when(holdsTags(field) && field.Noun == "" || isA(field, meaning.Dropdown), &meaning.Select{Target: field, Options: c.values})
}

// removeTag clicks the cross on a tag, which must then be gone.
func removeTag(c call) meaning.Fragment {
	tag := c.thing()
	if c.value() != "" && (holdsTags(tag) || isA(tag, meaning.Field, meaning.Dropdown)) {
		tag = &meaning.Query{Noun: meaning.Element, Word: "chip", Called: c.value(), Within: tag}
	}
	if tag.Word != "tag" && tag.Word != "chip" || tag.Called == "" || tag.Unquoted {
		return nil
	}
	cross := oneOf([]*meaning.Query{{Noun: meaning.Icon, Called: "remove", Unquoted: true, Within: tag}, {Noun: meaning.Icon, Called: "close", Unquoted: true, Within: tag}})
	return do(&meaning.Click{Target: cross}, &meaning.Claim{Quantifier: meaning.No, Target: tag})
}

// removeChoice needs a field, since things are removed from carts and teams too.
func removeChoice(c call) meaning.Fragment {
	return when((holdsTags(c.thing()) || isA(c.thing(), meaning.Field, meaning.Dropdown)) && c.parts[0].hasData(), deselect(c)...)
}

// changeFrom reads `"Town" from "York" to "Leeds"`, which also says what the field holds first.
func changeFrom(c call) meaning.Fragment {
	r := c.parts[1]
	if len(r) != 3 || !r[0].isData() || !r[1].is("to") || !r[2].isData() {
		return nil
	}
	return do(meaning.That(c.thing(), part(meaning.PartValue, meaning.Is, meaning.Written(r[0].text))), c.fills(c.thing(), meaning.Written(r[2].text)))
}

// lookWords say what a control looks like. To a gesture they add nothing, since its name says which one is meant.
const lookWords = "little|small|tiny|big|large|round|three-dot|three dot|grey|gray|black|white"

// withoutLooks returns the "Delete" button for the big red "Delete" button.
func withoutLooks(r run) run {
	article := r[:r.lead("the")]
	rest := r[len(article):]
	for rest.starts(lookWords) && !rest[0].isCopied() {
		rest = rest.skip(lookWords)
	}
	if len(rest) == len(r)-len(article) || len(rest) == 0 || !rest[0].isData() && !r.has("little|small|tiny") {
		return r
	}
	return slices.Concat(article, rest)
}
