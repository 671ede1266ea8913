package interactive

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page/likeness"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/secret"
)

// stop is a step that has stopped, on the page where it did.
type stop struct {
	// step is as it was written. Every new wording is held against it.
	step project.Step
	// draft has the things that were pointed at so far, in a sentence with several. why says how that has stopped.
	draft english.Sentence
	why   *replay.Error
}

func newStop(step project.Step, why *replay.Error) *stop {
	if why == nil {
		why = &replay.Error{Kind: replay.Broken}
	}
	return &stop{step, step.Sentence, why}
}

// Retry is what has come of a new wording. Its texts are redacted.
type Retry struct {
	// Steps are those that have run. A rewording may be several.
	Steps []event.Step
	// Was is the step as it was written.
	Was string
	// Mended says that all have passed, and are now kept or in the feature.
	Mended bool
	// Further says that the wording has stopped at another thing, which may be mended in its turn.
	Further bool
	// The rest is for a paused scenario that is mended. Sharers counts the other scenarios that have
	// the line. Anew says why the scenario starts again, if it does not go on from here.
	Path          string
	Line, Sharers int
	Anew          string
}

// Sequel says what follows from the mending of a paused scenario.
func (r Retry) Sequel() string {
	sequel := "The scenario goes on."
	if r.Anew != "" {
		sequel = "The scenario starts again, since " + r.Anew + "."
	}
	if r.Sharers > 0 {
		sequel = fmt.Sprintf("The line is shared with %s. %s", layout.Count(r.Sharers, "other scenario"), sequel)
	}
	return sequel
}

// Offer is what a person can do about the step that has stopped. Its texts are redacted.
type Offer struct {
	// Rewordings work on the page. A line break parts two steps.
	Rewordings []string
	// Unfound is the sentence's words for the thing to point at. If there is none, Refusal says why.
	Unfound string
	Refusal error
	// Final says that the step has not stopped for a name, so that learning one would be no help either.
	Final bool
}

// Reason is the Refusal as the end of a sentence, followed by its remedy. It is empty if there is none.
func (o Offer) Reason() string {
	if o.Refusal == nil {
		return ""
	}
	return strings.ReplaceAll(o.Refusal.Error(), "\n  ", ". ") + "."
}

var errNothingStopped = errors.New("no step has stopped, so there is nothing to fix")

// refusal says why no wording at all can mend the step.
func (p *Page) refusal() error {
	switch {
	case p.stop == nil:
		return errNothingStopped
	case p.paused != nil:
		return p.paused.refusal
	case p.stop.step.Own:
		return errOwnStep
	}
	return nil
}

// Offer touches nothing.
func (p *Page) Offer(ctx context.Context) Offer {
	thing, err := p.unfound(ctx)
	if err != nil {
		err = p.redacted(err)
	}
	offer := Offer{Rewordings: event.Redact(p.rewordings(), p.lineup.Secrets.Redact), Unfound: p.lineup.Secrets.Redact(thing.words()), Refusal: err}
	offer.Final = len(offer.Rewordings) == 0 && (p.stop == nil || !slices.Contains([]replay.Kind{replay.Missing, replay.Ambiguous, replay.Unclear}, p.stop.why.Kind))
	return offer
}

func (p *Page) rewordings() []string {
	if p.refusal() != nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(p.stop.why.Rewordings), func(text string) bool { return p.judge(text) != nil })
}

// judge refuses a wording that may not take the step's place. An offered one has been held to more: it renames nothing in a check.
func (p *Page) judge(rewording string) error {
	was := p.stop.step.Sentence
	secretsIn := func(text string) int { return strings.Count(p.lineup.Secrets.RedactDistinct(text), secret.Mask) }
	if _, kept := was.FilledIn(rewording); !kept {
		return errors.New("it would lose a placeholder that the Examples fill in")
	}
	for _, name := range meaning.Written(was.Text).Refs() {
		if !slices.Contains(meaning.Written(rewording).Refs(), name) {
			return fmt.Errorf("it would lose ${%s}", name)
		}
	}
	if secretsIn(rewording) > secretsIn(was.Text) {
		return errors.New("it would write a secret into the file")
	}
	return was.KeepsRenamed(rewording, mayRename)
}

var errAnotherThing = errors.New("so it is a different element, and the missing one may be a bug" + byHand)

// mayRename refuses the names of which the page's is likelier to show a bug than to be another word for the step's.
func mayRename(old, now string) error {
	switch {
	case likeness.Opposes(old, now):
		return fmt.Errorf("%q contradicts %q, %w", now, old, errAnotherThing)
	case likeness.AreTwins(old, now):
		return fmt.Errorf("%q differs from %q by a word, %w", now, old, errAnotherThing)
	}
	return nil
}

// Take tries the offered rewording of that number, from 1.
func (p *Page) Take(ctx context.Context, number int) (Retry, error) {
	if err := p.refusal(); err != nil {
		return Retry{}, p.redacted(err)
	}
	offered := p.rewordings()
	if number < 1 || number > len(offered) {
		return Retry{}, p.redacted(fmt.Errorf("no rewording has the number %d", number))
	}
	return p.retry(ctx, offered[number-1])
}

// retry runs a wording that has been judged. If that does not pass, the step can be mended another way.
func (p *Page) retry(ctx context.Context, rewording string) (retry Retry, err error) {
	s, acted := p.stop, p.live.Player.Actions()
	if p.paused != nil {
		retry, err = p.retryLine(ctx, rewording)
	} else {
		retry, err = p.retryTyped(ctx, rewording)
	}
	retry.Was = p.lineup.Secrets.Redact(s.step.Text)
	switch {
	case retry.Mended:
		p.stop = nil
	case err != nil:
		return retry, p.redacted(err)
	case len(retry.Steps) == 1 && !strings.Contains(rewording, "\n") && p.live.Player.Actions() == acted:
		p.stop = newStop(s.step, p.live.Why)
		p.stop.draft = s.step.Reworded(rewording)[0]
		if _, refused := p.unfound(ctx); refused != nil {
			p.stop = s
		}
		retry.Further = p.stop != s
	}
	return retry, nil
}

// retryTyped keeps each step of a new wording that passes.
func (p *Page) retryTyped(ctx context.Context, rewording string) (retry Retry, err error) {
	s, step := p.stop, p.stop.step.Step
	for i, sentence := range s.step.Reworded(rewording) {
		step.Sentence = sentence
		result, err := p.do(ctx, step)
		if err != nil {
			return retry, err
		}
		if retry.Steps = append(retry.Steps, result); !result.Status.Green() {
			if i == 0 {
				p.stop = s
			}
			return retry, nil
		}
	}
	retry.Mended = true
	return retry, nil
}
