package english

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// Wordings that several parts of the grammar share.
const (
	// emptyAdverbs and emptyEndings are the words that a reading may leave out.
	emptyAdverbs = "now|then|also|still|finally|eventually|currently|already|immediately|additionally|please|visibly"
	emptyEndings = "now|too|as well|instead|eventually|immediately"

	ownerWords   = "my|his|her|their|our"
	negations    = "not|never|no|neither|nor|none"
	joiners      = "and|then|but|,|and then|, and|, then|, but|, and then"
	withinWords  = "in|within|inside|inside of|on|of|from|under|at|among|amongst"
	intoWords    = "in|into|inside|inside of|within|on|onto|at|under|in to"
	nearWords    = "next to|beside|near|alongside|for|belonging to|corresponding to|against"
	standsWords  = "before|after|above|below|beneath|underneath"
	pageWords    = "[the|this|the current|the same] (page|screen|webpage|web page)|the (ui|gui|webui|web ui|user interface)"
	appWords     = pageWords + "|[the] (app|application|site|website|system|browser|ui)"
	homeWords    = "[the] (home page|homepage|(site|website) (home page|homepage)|start page|main page|front page|root page|landing page|app|application|site|website|base url)"
	visibleWords = "visible|displayed|shown|showing|present|there|listed|rendered|seen|found|on screen|presented"
	hiddenWords  = "hidden|invisible|gone|absent|missing|removed|dismissed"
	// followingWords announce the step's table.
	followingWords = "[the following|following|these|this|the|the below|below] [items|rows|values|entries|details|data|fields|options|texts|text|records|information|credentials|table|list]"
	inOrderWords   = "[,] in (this|that|the following|this exact|exactly this) order|[,] in order|[,] from (top to bottom|left to right)"
)

var verbs = func() map[string]string {
	forms := map[string]string{}
	for _, verb := range strings.Fields(`accept acknowledge activate add agree answer appear append arrive assert attach become
		begin blur browse call cancel capture change check choose clear click close collapse confirm contain copy cut decline delete deselect disable
		disappear dismiss display double-click doubleclick download drag drop empty enable end ensure enter equal erase exist
		expand expect fail fill find flip focus follow get go have hit hold hover include input insert key land launch leave list
		load look make mark match maximise mention mouse move navigate need note notice observe open paste pause pick point press
		provide push put read receive refresh reject reload remain remember remove replace resize return right-click save say
		scroll search see select send set show sleep slide start stay store submit switch take tap throw tick toggle turn type
		uncheck unselect untick update upload validate vanish verify visit wait write complete populate come pop view edit modify redirect
		head overwrite lead link point raise restart relaunch reopen swipe flick long-press unfold specify offer hide ok perform keep access
		shift-click ctrl-click control-click cmd-click ask log login logout log-in log-out sign sign-in sign-out sort`) {
		for _, form := range formsOf(verb) {
			forms[form] = verb
		}
	}
	for form, verb := range map[string]string{
		"went": "go", "gone": "go", "chose": "choose", "chosen": "choose", "wrote": "write", "written": "write", "saw": "see",
		"seen": "see", "has": "have", "had": "have", "said": "say", "sent": "send", "took": "take", "taken": "take",
		"left": "leave", "got": "get", "found": "find", "made": "make", "became": "become", "began": "begin", "held": "hold", "kept": "keep",
	} {
		forms[form] = verb
	}
	return forms
}()

// formsOf returns a regular verb's forms, among some that no one writes.
func formsOf(verb string) []string {
	stem, short, last := strings.TrimSuffix(verb, "e"), strings.TrimSuffix(verb, "y"), verb[len(verb)-1:]
	return []string{verb, verb + "s", stem + "es", stem + "ed", stem + "ing", verb + "ing", verb + last + "ed", verb + last + "ing", short + "ies", short + "ied"}
}

var (
	articles = []string{"the", "a", "an"}
	// determiners start a description, so words after one are no literal value.
	determiners = strings.Fields("the a an my his her their our your its this that these those some any another each every all no")
	pronouns    = strings.Fields("i we you he she they")
	people      = strings.Fields(`user users visitor customer admin administrator shopper buyer seller guest member tester editor
		manager client author reader operator employee student teacher patient owner person clerk agent developer subscriber actor
		moderator applicant player reviewer someone`)
	personModifiers = strings.Fields("new registered logged-in signed-in anonymous returning existing current same site end")
	// vague words describe a value without giving it.
	vague = strings.Fields(`valid invalid correct incorrect correctly wrong right proper properly appropriate expected successful
		successfully same different new old random unique something anything nothing everything it them text value data details
		credentials empty blank updated changed long short existing unknown bad good not no and or but then should must again
		than higher lower more less fewer without except only none`)
	// neverLiteral words describe a value even when they have a capital.
	neverLiteral = strings.Fields("valid invalid incorrect random anything something nothing today tomorrow yesterday")
	timeUnits    = strings.Fields("ms milliseconds s sec secs second seconds minute minutes times")
	// looks are words about appearance or state, which are never taken for a noun.
	looks = append(strings.Fields(`bold italic italics large small big active inactive
		hidden visible open only first last next other more less one two three twice once above below before after here
		there anywhere somewhere colour color class id href attribute on in into at of to for with from by as is are be off up down out`), colours...)
	colours = append(strings.Fields("grey gray black white"), hues...)
	// hues are the colours that can be checked.
	hues = strings.Fields("red orange yellow green blue purple")
)

// state is what a word says about an element: one of the vocabulary's states, or its opposite.
type state struct {
	is       string
	opposite bool
}

var states = func() map[string]state {
	byWords := map[string]state{}
	for _, s := range meaning.States {
		for _, words := range s.Words {
			byWords[words] = state{s.Name, false}
		}
		for _, words := range s.Denials {
			byWords[words] = state{s.Name, true}
		}
	}
	return byWords
}()

var (
	numberWords  = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty")
	ordinalWords = strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth")
	ordinalDigit = regexp.MustCompile(`^([1-9]\d{0,5})(st|nd|rd|th)$`)
)

// ordinal returns the position that a word gives, or 0.
func ordinal(t token) int {
	if t.startsWithDigit() && t.kind != quoted {
		if digits := ordinalDigit.FindStringSubmatch(strings.ToLower(t.text)); digits != nil {
			n, _ := strconv.Atoi(digits[1])
			return n
		}
	}
	if t.is("last", "final") || t.isLower("bottommost") {
		return -1
	}
	if t.isLower("topmost") {
		return 1
	}
	return slices.Index(ordinalWords, t.lower) + 1
}
