package phrase

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Wording is a run of words that several rules share.
type Wording struct{ Name, Pattern string }

// Wordings are referred to in rules as <name>.
var Wordings = []Wording{
	{"adverb", "now|then|also|still|again|finally|eventually|currently|already"},
	{"I", "[<adverb>|first|next] {person} [<adverb>|first|next] [have|will|{being}] [<adverb>|just]"},
	{"should", "should|must|shall|will|would|ought to|(is|are) expected to|expect to|(need|have) to"},
	{"not", "not|never|no longer"},
	{"do", "[<adverb>] [<should>|do|does|did|to] [<not>] [<adverb>]"},
	{"be", "[<adverb>] (is|are|am|was|were) [<not>] [<adverb>]|<do> (be|become|get|remain|stay)|[<should>] (has|have) [<not>] been|not to be"},
	{"see", "{person} (<do>|can [<not>] [<adverb>]|expect not to|<be> able to|(have|has) [<not>]) (see|observe|notice|find|get|receive)|{person} <be> (shown|presented with|greeted with|seeing)|there <be>"},
	{"visible", "visible|displayed|shown|showing|present|there|available|listed|rendered|open|opened|seen|found|on screen"},
	{"hidden", "hidden|invisible|gone|absent|missing|closed|removed|dismissed"},
	{"page", "[the] (page|screen|app|application|site|website|system)"},
	{"in", "in|into|inside|inside of|within|on|at|under"},
	{"is", "<be> [exactly|equal to|set to|still]|<do> (equal|read|say) [exactly]|<do> (show|display|contain|have|say) exactly"},
	{"contains", "<do> (contain|include|show|display|mention|list|hold)|<be> (showing|displaying)"},
	{"starts", "<do> (start|begin) with"},
	{"ends", "<do> end (with|in)"},
	{"compares", "<is>|<contains>|<starts>|<ends>"},
	{"click", "click|tap|press|hit|push|follow|activate"},
	{"enter", "enter|type|input|write|put|insert|provide|key in|type in|fill in|fill|paste"},
	{"choose", "select|choose|pick"},
	{"following", "[the following|these|this|the] [items|rows|values|entries|details|data|fields|options|texts|text|records|information]"},
	{"url", "[the] [current] [page ['s]|browser ['s]] (url|address|location|path)|the (url|address) of the page"},
	{"title", "[the] (page|document|window|tab|browser) ['s] title|[the] title of the (page|tab|window)"},
	{"native", "[the|a|an] [next] [browser ['s]|native|javascript|js] (alert|confirm|confirmation|prompt|dialog|popup|pop-up) [dialog|box|popup|window|message|prompt|alert]"},
	{"tab", "[browser] (tab|window|popup window|page)"},
}

// negations are counted for every match, so that none can be dropped.
var negations = []string{"not", "never", "no", "neither"}

var verbs = func() map[string]string {
	forms := map[string]string{}
	for _, verb := range strings.Fields(`accept acknowledge activate add agree answer appear append arrive assert attach become
		begin blur browse call cancel capture change check choose clear click close collapse confirm contain decline delete deselect disable
		disappear dismiss display double-click doubleclick download drag drop empty enable end ensure enter equal erase exist
		expand expect fail fill find flip focus follow get go have hit hold hover include input insert key land launch leave list
		load look make mark match maximise mention mouse move navigate need note notice observe open paste pause pick point press
		provide push put read receive refresh reject reload remain remember remove replace resize return right-click save say
		scroll search see select send set show sleep slide start stay store submit switch take tap throw tick toggle turn type
		uncheck unselect untick update upload validate vanish verify visit wait write complete populate come pop view edit modify redirect
		head overwrite`) {
		stem, last := strings.TrimSuffix(verb, "e"), verb[len(verb)-1:]
		short := strings.TrimSuffix(verb, "y")
		for _, form := range []string{verb, verb + "s", stem + "es", stem + "ed", stem + "ing", verb + "ing",
			verb + last + "ed", verb + last + "ing", short + "ies", short + "ied"} {
			forms[form] = verb
		}
	}
	for form, verb := range map[string]string{
		"went": "go", "gone": "go", "chose": "choose", "chosen": "choose", "wrote": "write", "written": "write", "saw": "see",
		"seen": "see", "has": "have", "had": "have", "said": "say", "sent": "send", "took": "take", "taken": "take",
		"left": "leave", "got": "get", "found": "find", "made": "make", "became": "become", "began": "begin", "held": "hold",
	} {
		forms[form] = verb
	}
	return forms
}()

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
	// looks are words about appearance or state, which no rule may take for a noun.
	looks = strings.Fields(`red green blue yellow orange grey gray black white bold italic italics large small big active inactive
		hidden visible open only first last next other more less one two three twice once above below before after here
		there anywhere somewhere colour color class id href attribute on in into at of to for with from by as is are be off up down out`)
)

// state is what a word says about an element: one of the vocabulary's states, or its opposite.
type state struct {
	is       string
	opposite bool
}

var states = map[string]state{
	"enabled": {"enabled", false}, "clickable": {"enabled", false}, "disabled": {"enabled", true}, "greyed out": {"enabled", true}, "grayed out": {"enabled", true},
	"checked": {"checked", false}, "ticked": {"checked", false}, "on": {"checked", false}, "turned on": {"checked", false}, "switched on": {"checked", false}, "pressed": {"checked", false},
	"unchecked": {"checked", true}, "unticked": {"checked", true}, "off": {"checked", true}, "turned off": {"checked", true}, "switched off": {"checked", true},
	"selected": {"selected", false}, "chosen": {"selected", false}, "active": {"selected", false}, "current": {"selected", false},
	"unselected": {"selected", true}, "deselected": {"selected", true},
	"focused": {"focused", false}, "focussed": {"focused", false}, "in focus": {"focused", false},
	"expanded": {"expanded", false}, "collapsed": {"expanded", true},
	"empty": {"empty", false}, "blank": {"empty", false}, "cleared": {"empty", false}, "filled": {"empty", true}, "filled in": {"empty", true},
	"editable": {"editable", false}, "read-only": {"editable", true}, "read only": {"editable", true}, "readonly": {"editable", true},
	"required": {"required", false}, "mandatory": {"required", false}, "optional": {"required", true},
	"bold": {"bold", false}, "in bold": {"bold", false}, "underlined": {"underlined", false},
	"italic": {"italic", false}, "in italic": {"italic", false}, "in italics": {"italic", false},
	"invalid": {"invalid", false}, "marked invalid": {"invalid", false}, "marked as invalid": {"invalid", false},
}

var (
	numberWords  = strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty")
	ordinalWords = strings.Fields("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth")
	ordinalDigit = regexp.MustCompile(`^([1-9]\d{0,5})(st|nd|rd|th)$`)
)

// ordinal returns the position that a word gives, or 0.
func ordinal(t token) int {
	text := strings.ToLower(t.text)
	if digits := ordinalDigit.FindStringSubmatch(text); digits != nil && t.kind != quoted {
		n, _ := strconv.Atoi(digits[1])
		return n
	}
	if t.is("last", "final") {
		return -1
	}
	return slices.Index(ordinalWords, t.lower) + 1
}
