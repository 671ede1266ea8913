package runner

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	flows "github.com/rote-dev/rote/internal/export/maestro"
	"github.com/rote-dev/rote/internal/maestro"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// ambiguity returns why a step proves nothing if one of its taps had several elements to choose from. Maestro takes
// one that is clickable, so a title beside its button is no doubt, where the platform says which is which.
func (p *phone) ambiguity(t *trip, block flows.Block, ran *maestro.Command) *event.Failure {
	for _, warned := range ran.Warnings() {
		at := slices.IndexFunc(block.Parts, func(part flows.Part) bool { return part.Label == warned.Label && part.Sole != nil })
		if at < 0 {
			return &event.Failure{Cause: "Maestro did not carry out the whole of this step."}
		}
		target := block.Parts[at].Sole
		matches := warned.Screen.Innermost(func(e maestro.Element) bool { return p.fits(e, target) })
		tappable := slices.DeleteFunc(slices.Clone(matches), func(e maestro.Element) bool { return !e.Tappable })
		inOnePlace := len(matches) > 1 && !slices.ContainsFunc(matches, func(e maestro.Element) bool { return e.Bounds != matches[0].Bounds })
		if len(tappable) != 1 && !inOnePlace {
			return &event.Failure{
				Cause: fmt.Sprintf("The screen has more than one %s, so Maestro may have taken the wrong one.", target), Seen: textsOf(warned.Screen),
				Try: `an id, or a position from the top, as in: the second "Add" button`, Screenshot: p.keep(t, fmt.Sprintf("run-%d-failure.png", t.runs), warned.Screenshot),
			}
		}
	}
	return nil
}

func (p *phone) fits(e maestro.Element, target *meaning.Query) bool {
	filled := func(v meaning.Value) string {
		return v.Expand(func(name string) string {
			value, _ := p.Variable(name)
			return value
		})
	}
	id := filled(target.TestID)
	return (id == "" || strings.EqualFold(e.ID, id[strings.LastIndex(id, "/")+1:])) && (target.Name+target.Mentions == "" || slices.ContainsFunc(e.Texts, func(text string) bool {
		if target.Mentions != "" {
			return words.Contains(text, filled(target.Mentions))
		}
		return words.Equal(strings.TrimRight(text, " :*"), strings.TrimRight(filled(target.Name), " :*"))
	}))
}

// crashed fails a scenario in which the app has crashed, since every text is then absent. Maestro does not say at which step.
func crashed(s event.Scenario, report string) event.Scenario {
	if !s.Status().Green() {
		s.Notes = append(slices.Clip(s.Notes), "The app has crashed: "+report)
		return s
	}
	return stoppedAt(s, len(s.Steps)-1, event.Failed, &event.Failure{Cause: "The app has crashed during this scenario.", Seen: report})
}
