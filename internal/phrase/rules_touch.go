package phrase

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/rote-dev/rote/internal/action"
)

// The forms of these verbs are spelled out. In the lexicon they would change how names on a page are read.
const (
	swipeVerb   = "(swipe|swipes|swiped|flick|flicks|flicked)"
	restartVerb = "(relaunch|relaunches|relaunched|restart|restarts|restarted|reopen|reopens|reopened)"
	anyWay      = "(up|down|left|right)"
)

// TouchRules returns the rules that only a phone has. There they come before all others.
func TouchRules() Topic {
	return Topic{"Phones", "These are for `--target maestro`. In a browser, one that no other rule reads is blocked.", []Rule{
		rule("<I> (launch|open|start|"+restartVerb+") the (app|application) [afresh|from scratch|with a clean state]|the (app|application) is (launched|started)", launch,
			`I launch the app`, `I restart the app with a clean state`),
		rule("<I> (long-press|long-presses|long-pressed|long (press|tap)|(press|tap) and hold) [on] {thing}", longPress,
			`I long-press "Sencha"`, `she taps and holds the Record button`),
		rule("<I> "+swipeVerb+" [to the] "+anyWay+" [on {thing}]|<I> "+swipeVerb+" {thing} [to the] "+anyWay, swipe,
			`I swipe left`, `I swipe "Sencha" to the right`),
		rule("<I> scroll ["+anyWay+"] (until|till) (<see> {quote}|{quote} <be> <visible>|{quote} <do> appear)", scrollUntilSeen,
			`I scroll until I see "Rooibos"`, `I scroll up until "Sencha" is visible`),
		rule("<I> scroll "+anyWay+" to {thing}", scrollUntil,
			`I scroll up to "Sencha"`),
		rule("<I> (erase|delete) [the last] {number} (character|characters)", erase,
			`I erase 3 characters`),
		rule("<I> (press|tap|hit|push) the (device|phone|system|hardware) ['s] (back|home|lock|volume (up|down)) (button|key)", deviceKey,
			`I press the device's back button`, `I press the phone's volume up key`),
		rule("<I> (hide|hides|hid|close|dismiss) the keyboard", always(&action.HideKeyboard{}),
			`I hide the keyboard`),
		rule("<I> (open|follow|visit|go to) [the] [[deep] link] {quote}", deepLink,
			`I open the link "teashop://cart"`),
	}}
}

var touchGrammar = sync.OnceValue(func() *grammar {
	g, own := theGrammar(), TouchRules().Rules
	var patterns []pattern
	for _, rule := range own {
		patterns = append(patterns, parsePattern("("+rule.Pattern+")"+ending))
	}
	return &grammar{rules: slices.Concat(own, g.rules), patterns: slices.Concat(patterns, g.patterns), holes: g.holes, wordings: g.wordings}
})

// ReadForPhone is Read with the touch rules as well.
func ReadForPhone(s Sentence) ([]action.Fragment, error) { return read(s, touchGrammar()) }

// NeedsPhone reports whether a sentence can be read only as something that a browser cannot do.
func NeedsPhone(s Sentence) bool {
	if _, err := Read(s); err == nil {
		return false
	}
	readings, err := ReadForPhone(s)
	return err == nil && readings[0].NeedsPhone()
}

func launch(m match) action.Fragment {
	return when(m.Phase != Then || !m.said("is"), &action.Launch{Fresh: m.said("afresh", "scratch", "clean")})
}

func longPress(m match) action.Fragment { return do(&action.LongPress{Target: m.thing()}) }

func (m match) way() string {
	for _, way := range []string{"up", "left", "right"} {
		if m.said(way) {
			return way
		}
	}
	return "down"
}

func swipe(m match) action.Fragment { return do(&action.Swipe{Target: m.thing(), Direction: m.way()}) }

func scrollUntilSeen(m match) action.Fragment {
	return when(m.value() != "", &action.ScrollUntil{Target: &action.Target{Mentions: m.value()}, Direction: m.way()})
}

// scrollUntil leaves "I scroll down to the bottom" alone.
func scrollUntil(m match) action.Fragment {
	return when(!hasLowerWord(m.wrote("thing"), "top", "bottom", "end"), &action.ScrollUntil{Target: m.thing(), Direction: m.way()})
}

func erase(m match) action.Fragment {
	n, err := strconv.Atoi(string(m.value()))
	return when(err == nil && n > 0, &action.Erase{Characters: n})
}

func deviceKey(m match) action.Fragment {
	for _, key := range []string{"back", "home", "lock"} {
		if m.said(key) {
			return do(&action.DeviceKey{Key: key})
		}
	}
	return do(&action.DeviceKey{Key: "volume_" + m.way()})
}

var scheme = regexp.MustCompile(`^[a-z][a-z0-9+.-]*://`)

func deepLink(m match) action.Fragment {
	return when(!m.mayBeOutcome() && scheme.MatchString(strings.ToLower(string(m.value()))), &action.GoTo{URL: m.value()})
}
