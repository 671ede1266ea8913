package goal

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/replay"
)

func anyWord(pattern string) string { return `(?i)(^|[^\pL\pN])(` + pattern + `)([^\pL\pN]|$)` }

// A model could make any step pass with a condition or a position of its own, so the step must have a word for one.
var (
	conditionWords = regexp.MustCompile(anyWord(`if|unless|should there|in case|otherwise|si|s'il|caso|wenn|falls|sofern|indien|hvis|jos|jeśli|jeżeli|pokud|eğer|если|якщо`) + `|如果|若|もし|場合|たら|면`)
	// These are as often part of a plain claim: "I do not see any error", "se muestra".
	weakConditionWords = regexp.MustCompile(anyWord(`when|whenever|any|se|als|om`))
	positionWords      = regexp.MustCompile(anyWord(`\d+\pL{0,4}|first|second|third|(four|fif|six|seven|eigh|nin|ten|eleven|twelf|\pL+teen|\pL+tie)th|last|top(most)?|bottom(most)?|`+
		`latest|newest|oldest|primei?r[oa]?|prim[oa]|premi(er|ère)|segund[oa]|second[eoa]|terce\pL+|terz[oa]|[cq]uart[oa]|quint[oa]|[uú]ltim[oa]|derni(er|ère)|\pL+ième|`+
		`(erst|zweit|dritt|viert|fünft|letzt)e[nrsm]?`) + `|[^\PL\p{Latin}]`)
	pictureWords = regexp.MustCompile(`(?i)screen|picture|captur|photo|foto|image|bild|[^\PL\p{Latin}]`)
)

// says reports whether the step's own words match. A value counts only if it is such a word and no more.
func (g *goal) says(pattern *regexp.Regexp) bool {
	own, at := "", 0
	for _, slot := range english.Slots(g.Sentence) {
		if slot.Quoted && pattern.FindString(slot.Text) != slot.Text {
			own, at = own+g.Text[at:slot.Start], slot.End
		}
	}
	return pattern.MatchString(own + g.Text[at:])
}

// permit refuses what the step gives no ground for.
func (p *resolver) permit(a meaning.Action, part part) error {
	_, isCheck := a.(meaning.Check)
	switch {
	case part == condition && !isCheck:
		return agent.Mistakef(`Only checks can have the part "if".`)
	case part == condition && !p.says(conditionWords) && (p.Phase == english.Then || !p.says(weakConditionWords)):
		return agent.Mistakef("The step has no condition.")
	case isCheck && (part == thenPart || part == elsePart) && !p.isGrounded(a):
		return agent.Mistakef("A check under a condition must expect a value that the step gives.")
	case p.onlyChecks() && !isCheck && !isPassive(a):
		return agent.Mistakef("A Then step only checks. It cannot %s.", a)
	}
	switch a := a.(type) {
	case *meaning.GoTo:
		return p.permitAddress(a.URL)
	case *meaning.Upload:
		if !p.namesFiles(a) {
			return agent.Mistakef(unnamedFile)
		}
	case *meaning.Wait:
		if !slices.Contains(words.Numbers(p.Text), a.Seconds) {
			return agent.Mistakef("Wait only for the seconds that the step gives. Every move waits for the page by itself.")
		}
	case *meaning.NoConsoleErrors:
		if !strings.Contains(strings.ToLower(p.Text), "onsol") {
			return agent.Mistakef("The step does not speak of the console.")
		}
	case *meaning.Screenshot:
		if !p.says(pictureWords) {
			return agent.Mistakef("The step asks for no screenshot. To see the page yourself, call look.")
		}
	case *meaning.Remember:
		// Were the move not to run, the name would read the environment.
		if _, taken := p.player.Env(a.As); taken || !meaning.IsVariable(a.As) || a.Target == nil {
			return agent.Mistakef("remember needs an element, and a new name of letters and underscores.")
		}
	}
	return nil
}

// isPassive reports whether an action that is no check leaves the app as it is.
func isPassive(a meaning.Action) bool {
	switch a.(type) {
	case *meaning.Remember, *meaning.SwitchTab, *meaning.Fail, *meaning.Screenshot:
		return true
	}
	return false
}

const unnamedFile = "Only a file that the step names can be uploaded."

func (g *goal) namesFiles(a *meaning.Upload) bool {
	return !slices.ContainsFunc(a.Files, func(file meaning.Value) bool {
		given := slices.ContainsFunc(g.values, func(own *value) bool { return own.written() == file })
		return !given && !slices.Contains(strings.Fields(g.Text), string(file))
	})
}

func (p *resolver) permitAddress(address meaning.Value) error {
	text, err := p.player.Expand(address)
	if err != nil {
		return err
	}
	if resolved, err := p.player.Resolve(text); err != nil || !p.origins.allow(resolved.String()) {
		return agent.Mistakef("That address is outside the app.")
	}
	return nil
}

// lastWord sees each action as it is about to run. By then a fill may have become an
// upload, and a redirect may have led to another site.
func (g *goal) lastWord(a meaning.Action) error {
	if upload, ok := a.(*meaning.Upload); ok && !g.namesFiles(upload) {
		return stopped(replay.Unclear, unnamedFile, "")
	}
	return g.origins.outside()
}
