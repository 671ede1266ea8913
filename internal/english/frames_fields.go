package english

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

const (
	enterVerbs = "enter|type|input|write|put|insert|provide|key in|type in|fill in|fill|paste|specify"
	fillVerbs  = "fill [in|out|up]|enter|complete|populate|update|type [in|into]"
	// judged words say what a value is like. Once the value is given too, they add nothing.
	judged    = "[a|an|the] (valid|invalid|correct|incorrect|wrong)"
	contentOf = "[the (text|value|content|contents) (of|in|from)]"
)

func fieldFrames() []frame {
	return []frame{
		{verb: "press|hit|tap|push|type the", object: aKey, means: press},
		{verb: "press|hit|tap|push", object: aKey, link: intoWords, second: aThing, means: press},
		{verb: "select all [the] text", means: selectAll},
		{verb: "select all [the] text (" + intoWords + ")", object: aField, means: selectAll},

		{verb: "fill [in|out]|complete|enter|set|provide", object: anyWords, means: fillLikelier, also: true},
		{verb: "fill [in|out]|complete|enter|set|provide", object: anyWords, means: fillOtherwise},
		{verb: fillVerbs + "|" + enterVerbs + "|set", object: aField, link: "with", second: aValue, means: closedByValue(fill)},
		{verb: enterVerbs, object: anyWords, link: "as", second: anyWords, means: fillEitherWay(0), also: true},
		{verb: enterVerbs, object: anyWords, link: "as", second: anyWords, means: fillEitherWay(1)},
		{verb: enterVerbs, object: aValue, link: intoWords + "|as|for|to", second: aField, means: fill},
		{verb: fillVerbs, object: aField, link: "[in] with", second: aValue, means: fill},
		{verb: "(set|change|update|edit|modify|switch|slide) " + contentOf, object: aField, link: "[value] to [be]", second: aValue, means: fill},
		{verb: "(replace|overwrite) " + contentOf, object: aField, link: "with", second: aValue, means: fill},
		{verb: "move|drag", object: aThing, link: "to", second: aNumber, means: slide},
		{verb: enterVerbs, object: anyWords, link: "in|into|on", second: aField, means: fillDescribed},
		{verb: "(" + enterVerbs + ") [in|into]|set", object: aField, link: "[as|:]", second: aValue, means: fillNamedFirst},
		{verb: "fill [in|out]|complete", object: aThing, link: "with", second: anyWords, means: fillForm},
		{verb: enterVerbs, object: anyWords, link: "in|into|on", second: anyWords, means: fillInTurn},
		{verb: "enter|type|input|fill in", object: aQuote, second: aField, means: fillValueFirst},
		{verb: enterVerbs, object: anyWords, end: "(in|into) the [text|input|form] (fields|boxes)", means: fillSeveral},
		{verb: "append|add", object: aQuote, link: "(to|at) the end of", second: aField, means: typeOn},
		{verb: "add|send [the] keys", object: aQuote, link: "to|in|into", second: aField, means: typeOnField},
		{verb: "append", object: aQuote, link: "to", second: aField, means: typeOn},
		{verb: "(type|write|enter|type in) [[the] text [as]]", object: aQuote, means: typeOn},
		{verb: "search [for]", object: aQuote, means: search},
		{verb: "search [for]", object: aQuote, link: intoWords + "|using|with", second: aField, means: search},
		{verb: "search [in]", object: aThing, link: "for", second: aQuote, means: search},
		{verb: "(clear|empty|erase) [out] " + contentOf + "|(delete|remove) the (text|value) (of|in|from)", object: aField, means: clearField},
		{verb: "(enter|type|input|provide) [a|an] (empty|blank)", object: aField, means: clearField},
		{verb: "leave|keep", object: aField, end: "empty|blank", means: clearField},
		{verb: "blur|leave|tab out of|click (outside [of]|away from|out of)", object: aField, means: blur},
	}
}

// asField keeps the readings that could take a value. In "the message" and "the job title", the noun is part of the field's name.
func asField(q *meaning.Query) *meaning.Query {
	inName := []meaning.Noun{meaning.Message, meaning.Heading, meaning.Words, meaning.Link, meaning.Image, meaning.Item, meaning.Element, meaning.Icon}
	switch {
	case isA(q, meaning.Form, meaning.Button):
		return nil
	case q.Noun == meaning.Option && q.Called != "" && strings.HasSuffix(q.Written, "options"):
		// "The Size options" are those of the field called Size.
		return &meaning.Query{Called: q.Called, Unquoted: q.Unquoted, Within: q.Within, Near: q.Near, Written: q.Written}
	case !isA(q, inName...) || q.Noun == meaning.Element && q.Word == "" || q.Nth != 0 || q.Touched:
		return q
	case isKindAlone(q) && !strings.ContainsAny(q.Written, `"'“‘`):
		name := strings.TrimPrefix(strings.TrimPrefix(strings.TrimPrefix(q.Written, "the "), "a "), "my ")
		return &meaning.Query{Called: meaning.Written(name), Unquoted: true, Within: q.Within, Near: q.Near, Written: q.Written}
	}
	return cmp.Or(ofNoun(q, append(slices.Clip(fields), "")...), q)
}

func press(c call) meaning.Fragment {
	return when(c.key.certain && (!c.verb.starts("type") || c.parts[0].has("key")), &meaning.Press{Key: c.key.name, Target: c.thing()})
}

func selectAll(c call) meaning.Fragment {
	return do(&meaning.Press{Key: "ControlOrMeta+a", Target: c.thing()})
}

func (c call) fills(field *meaning.Query, value meaning.Value) *meaning.Fill {
	return &meaning.Fill{Target: field, Value: value, Keys: c.verb.starts("type|write|key")}
}

// fill refuses `I enter Email in the Email field`, which names no value.
func fill(c call) meaning.Fragment {
	written := c.parts[0]
	if c.things[0] != nil {
		written = c.parts[1]
	}
	repeats := !written.hasData() && words.Contains(string(c.thing().Called), string(c.value()))
	// "First Name" says what to type, and is not it.
	repeats = repeats || !written.hasData() && len(c.value().Refs()) == 0 && written.last().is("name", "username", "email", "password", "address", "number", "id")
	isWindow := isBare(c.thing()) && c.parts[0].is("[the] (window|viewport|browser) size")
	// `From "a" to "b"` also says what the field held before.
	before := c.parts[0][max(len(c.parts[0])-2, 0):]
	tellsOld := c.link.starts("to") && c.things[0] != nil && before.starts("from") && before.last().isData()
	return when(!repeats && !c.vague && !isWindow && !tellsOld && !isKept(c.thing()) && !c.isBackToFront(), c.fills(c.thing(), c.value()))
}

// fieldWords end the names of fields, and hardly ever a value.
var fieldWords = strings.Fields("name username firstname lastname email password address phone number date time code city country title description amount quantity")

func endsLikeField(text string) bool {
	text = strings.ToLower(text)
	return slices.Contains(fieldWords, text[strings.LastIndex(text, " ")+1:])
}

func isValueLike(text string) bool {
	return !strings.Contains(text, " ") && (token{text: text}.startsWithDigit() || strings.Contains(text, "@"))
}

// isBackToFront is true where the field of `I enter A as B` looks more like a value than its value does.
func (c call) isBackToFront() bool {
	field := c.thing()
	if field.Noun != "" || field.Word != "" || field.Called == "" || c.parts[0].isData() && c.parts[1].isData() {
		return false
	}
	name, isAs := string(field.Called), c.link.is("as")
	return isValueLike(name) && (field.Unquoted || isAs) || isAs && isLabelled(field) && endsLikeField(string(c.value())) && !endsLikeField(name)
}

// nameAndValue returns the likelier (0) or the other (1) way to take `"A" as "B"`, which people write in both orders.
func (c call) nameAndValue(choice int) (*meaning.Query, meaning.Value) {
	if !c.parts[0].isData() || !c.parts[1].isData() {
		return nil, ""
	}
	fieldness := func(r run) int {
		switch text := r[0].text; {
		case r[0].kind == filled || strings.TrimSpace(text) == "" || isValueLike(text) || strings.Contains(text, "${"):
			return -1
		case endsLikeField(text):
			return 1
		}
		return 0
	}
	name, value := c.parts[1], c.parts[0]
	if (fieldness(value) > fieldness(name)) != (choice == 1) {
		name, value = value, name
	}
	if choice == 1 && (fieldness(name) < 0 || fieldness(value) > fieldness(name)) {
		name, value = value, name
	}
	return c.parser.thing(name), meaning.Written(value[0].text)
}

func fillEitherWay(choice int) func(call) meaning.Fragment {
	return func(c call) meaning.Fragment {
		field, value := c.nameAndValue(choice)
		return when(field != nil, c.fills(field, value))
	}
}

// closedByValue reads `"Qty" in the dialog with "3"`, where "3" is the verb's value and does not describe the dialog.
func closedByValue(means func(call) meaning.Fragment) func(call) meaning.Fragment {
	return func(c call) meaning.Fragment {
		scope := c.thing().Within
		if scope == nil || isA(scope, fields...) || c.parts[0].has("from") {
			return nil
		}
		// In `I type "3" in the row with "Tea"`, nothing else says which row.
		lacksName := isA(scope, records...) && isNounAlone(scope) || scope.Within != nil && isNounAlone(scope.Within)
		holdsFields := isA(scope, records...) || isA(scope, meaning.Dialog, meaning.Section, meaning.Form, meaning.Grid)
		if !c.verb.starts("fill") && (lacksName || !holdsFields) {
			return nil
		}
		return means(c)
	}
}

// slide leaves "I move the card to 3" alone, which is no value to type.
func slide(c call) meaning.Fragment {
	slider := ofNoun(c.thing(), meaning.Slider)
	return when(slider != nil, &meaning.Fill{Target: slider, Value: c.value()})
}

// fillNamedFirst reads `enter city "Leeds"`, and gives way wherever the value could be part of the field's name.
func fillNamedFirst(c call) meaning.Fragment {
	name, value := c.parts[0], c.parts[1]
	switch {
	case name.is(negations) && !name[0].isCopied(), name.last().isLower(looks...), name.last().is("value", "text") && len(name.skip("the|a")) == 1:
		return nil
	case isKept(c.thing()), name.has("for") && name.last().is(people...):
		// In `the code for the user "Ada"`, Ada is not the code.
		return nil
	case value.isData() || len(c.link) > 0:
	case len(value) > 1 || !isCode(value[0].text) && !strings.Contains(value[0].text, "_") || name.hasData() || slices.ContainsFunc(name, func(t token) bool { return t.text != t.lower || isCode(t.text) }):
		// With a capital, as in `enter Room B12`, both words may be the value.
		return nil
	}
	field := vary(c.thing(), func(q *meaning.Query) bool { return q.Unquoted || q.Within == nil && q.Near == nil || len(c.link) > 0 })
	return when(field != nil, c.fills(field, c.value()))
}

// intoField reads `enter the town as "York" in the search box`. A field holds no other, so the plain words say what the value is.
func intoField(f meaning.Fragment) meaning.Fragment {
	if len(f) == 1 {
		if a, ok := f[0].(*meaning.Fill); ok && isBare(a.Target) && isA(a.Target.Within, meaning.Field) {
			return do(&meaning.Fill{Target: a.Target.Within, Value: a.Value, Keys: a.Keys})
		}
	}
	return f
}

// fillValueFirst reads `enter "ada" username`.
func fillValueFirst(c call) meaning.Fragment {
	_, plural, isNoun := ownNoun(c.parts[1])
	return when(isNoun && !plural && isBare(c.thing()) && !c.parts[1].last().isNoun(), c.fills(c.thing(), c.value()))
}

// fillDescribed reads `the name "Ada" into the Name field`, where the words before the value repeat the field's name.
func fillDescribed(c call) meaning.Fragment {
	label := c.parts[0][:len(c.parts[0])-1]
	v, ok := quote(c.parts[0][len(label):])
	_, isName := c.name(label.skip("the|a|an|my|his|her|their|" + judged).skipEnd("as"))
	repeats := slices.ContainsFunc(label, func(t token) bool { return words.Contains(string(c.thing().Called), t.text) })
	return when(ok && isName && repeats && !label.hasData() && !label.has(placeWords), c.fills(c.thing(), v))
}

func typeOn(c call) meaning.Fragment {
	return when(c.value() != "", &meaning.Type{Target: c.thing(), Value: c.value()})
}

// typeOnField leaves `I add "Tea" to the cart` alone.
func typeOnField(c call) meaning.Fragment {
	return when(isA(c.thing(), meaning.Field, meaning.Editor), typeOn(c)...)
}

func search(c call) meaning.Fragment {
	field := c.thing()
	if field == nil || isA(field, meaning.Grid, meaning.Listing, meaning.Dialog, meaning.Sidebar, meaning.Section, meaning.TopBar, meaning.Header) {
		field = &meaning.Query{Noun: meaning.Field, Called: "search", Unquoted: true, Within: field}
	}
	return do(&meaning.Fill{Target: field, Value: c.value(), Keys: true}, &meaning.Press{Key: "Enter"})
}

// clearField leaves "I empty the cart" alone.
func clearField(c call) meaning.Fragment {
	isGoal := isKept(c.thing()) || isBare(c.thing()) && c.parts[0].last().isLower("cart", "basket", "list", "trash")
	return when(!c.vague && !isGoal, &meaning.Clear{Target: c.thing()})
}

// blur leaves "I leave a review" alone.
func blur(c call) meaning.Fragment {
	thing := c.thing()
	return when(!c.vague && (!c.verb.is("leave") || thing.Noun != "" || thing.Touched || isLabelled(thing) && !isOwn(thing)), &meaning.Blur{Target: thing})
}
