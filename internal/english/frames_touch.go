package english

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

const anyWay = "(up|down|left|right)"

// touchFrames are those that only a phone has. There they come before all others.
func touchFrames() []frame {
	return []frame{
		{verb: "(launch|open|start|relaunch|restart|reopen) the (app|application) [afresh|from scratch|with a clean state]", means: launch},
		{verb: "(long-press|long (press|tap)|(press|tap) and hold) [on]", object: aThing, means: longPress},
		{verb: "(swipe|flick) [to the] " + anyWay, means: swipe},
		{verb: "(swipe|flick) [to the] " + anyWay + " on", object: aThing, means: swipe},
		{verb: "swipe|flick", object: aThing, end: "[to the] " + anyWay, means: swipe},
		{verb: "scroll [" + anyWay + "] (until|till)", object: anyWords, means: scrollUntilSeen},
		{verb: "scroll " + anyWay + " to", object: aThing, means: scrollUntil},
		{verb: "(erase|delete) [the last]", object: aNumber, end: "character|characters", means: erase},
		{verb: "(press|tap|hit|push) the (device|phone|system|hardware) ['s] (back|home|lock|volume (up|down)) (button|key)", means: deviceKey},
		{verb: "(hide|close|dismiss) the keyboard", means: always(&meaning.HideKeyboard{})},
		{verb: "(open|follow|visit|go to) [the] [[deep] link]", object: aQuote, means: deepLink},
	}
}

func launch(c call) meaning.Fragment {
	return do(&meaning.Launch{Fresh: c.verb.has("afresh|scratch|clean")})
}

func longPress(c call) meaning.Fragment { return do(&meaning.LongPress{Target: c.thing()}) }

func (c call) way() string {
	for _, way := range []string{"up", "left", "right"} {
		if c.verb.has(way) || c.end.has(way) {
			return way
		}
	}
	return "down"
}

func swipe(c call) meaning.Fragment {
	return do(&meaning.Swipe{Target: c.thing(), Direction: c.way()})
}

func scrollUntilSeen(c call) meaning.Fragment {
	for _, f := range c.check(c.parts[0]) {
		claim, ok := f[0].(*meaning.Claim)
		if ok && len(f) == 1 && claim.Target == nil && !claim.Not && claim.That[0].Match == meaning.Contains && claim.That[0].Value != "" {
			return do(&meaning.ScrollUntil{Target: &meaning.Query{Mentions: claim.That[0].Value}, Direction: c.way()})
		}
	}
	return nil
}

// scrollUntil leaves "I scroll down to the bottom" alone.
func scrollUntil(c call) meaning.Fragment {
	return when(!c.parts[0].hasLower("top", "bottom", "end"), &meaning.ScrollUntil{Target: c.thing(), Direction: c.way()})
}

func erase(c call) meaning.Fragment {
	n, err := strconv.Atoi(string(c.value()))
	return when(err == nil && n > 0, &meaning.Erase{Characters: n})
}

func deviceKey(c call) meaning.Fragment {
	for _, key := range []string{"back", "home", "lock"} {
		if c.verb.has(key) {
			return do(&meaning.DeviceKey{Key: key})
		}
	}
	return do(&meaning.DeviceKey{Key: "volume_" + c.way()})
}

var scheme = regexp.MustCompile(`^[a-z][a-z0-9+.-]*://`)

func deepLink(c call) meaning.Fragment {
	return when(!c.mayBeOutcome() && scheme.MatchString(strings.ToLower(string(c.value()))), &meaning.GoTo{URL: c.value()})
}
