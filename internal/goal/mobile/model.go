package mobile

import (
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/maestro"
	"github.com/rote-dev/rote/internal/model"
)

//go:embed prompt.md
var instructions string

// mostElements bounds what a model is shown of a screen.
const mostElements = 300

// Model works out what the grammar cannot.
type Model struct {
	Agent *agent.Agent
	// IsSecret tells the values that it must not be shown.
	IsSecret func(string) bool
}

// Goal is a step for a model, with the sentences of its scenario.
type Goal struct {
	Scenario []english.Sentence
	Step     int
}

// Answer is a goal's entry, or else an *Error.
type Answer struct {
	Entry lock.Entry
	Err   error
}

type reply struct {
	Steps []struct {
		Step   int    `json:"step"`
		Moves  []move `json:"moves"`
		Cannot string `json:"cannot"`
	} `json:"steps"`
}

// Compile asks once for all the goals of a feature. Goals that differ only in their values are
// one question. The screen, which may be nil, is what the device shows now.
func (m *Model) Compile(ctx context.Context, goals []Goal, screen *maestro.Node) ([]Answer, event.Usage) {
	var questions []*question
	asked := make([]*question, len(goals))
	for i, goal := range goals {
		q := m.question(goal)
		at := slices.IndexFunc(questions, func(other *question) bool { _, fits := other.entry.Bind(q.sentence); return fits })
		if at < 0 {
			at, questions = len(questions), append(questions, q)
		}
		asked[i] = questions[at]
	}
	var prompt strings.Builder
	for i, q := range questions {
		fmt.Fprintf(&prompt, "STEP %d\n%s\n", i+1, q.text)
	}
	usage, err := m.Agent.Run(ctx, agent.Task{System: instructions, Prompt: prompt.String() + describe(screen), Tools: []agent.Tool{{
		Tool: model.Tool{Name: "compile", Description: "Give the moves of every step.", Schema: compileSchema},
		Run: func(_ context.Context, arguments json.RawMessage) (agent.Output, error) {
			return agent.Output{Done: true}, take(arguments, questions)
		},
	}}})
	answers := make([]Answer, len(goals))
	for i, q := range asked {
		if answers[i] = (Answer{q.entry, q.refusal}); !q.answered {
			answers[i].Err = unanswered(err)
		}
	}
	return answers, usage
}

// take keeps the answers that are sound, so that one bad step does not cost the others.
func take(arguments json.RawMessage, questions []*question) error {
	var given reply
	if err := agent.Decode(arguments, &given); err != nil {
		return err
	}
	faults := map[int]error{}
	for _, step := range given.Steps {
		if step.Step >= 1 && step.Step <= len(questions) && !questions[step.Step-1].answered {
			faults[step.Step] = questions[step.Step-1].answer(step.Moves, step.Cannot)
		}
	}
	var mistakes []string
	for i, q := range questions {
		if err := faults[i+1]; !q.answered && err != nil {
			mistakes = append(mistakes, fmt.Sprintf("Step %d: %v", i+1, err))
		} else if !q.answered {
			mistakes = append(mistakes, fmt.Sprintf("Step %d has no answer.", i+1))
		}
	}
	if len(mistakes) > 0 {
		return &agent.Mistake{Text: strings.Join(mistakes, "\n")}
	}
	return nil
}

func unanswered(err error) *Error {
	failure := &Error{Cause: fmt.Sprintf("The step was not worked out: %v.", strings.TrimSuffix(fmt.Sprint(err), "."))}
	if gaveUp, ok := errors.AsType[*agent.Error](err); ok {
		failure.Try = gaveUp.Remedy
	}
	return failure
}

// describe lists a screen's elements. JSON keeps a text from passing for a line of the prompt.
func describe(screen *maestro.Node) string {
	elements := screen.Elements()
	if len(elements) == 0 {
		return "No screen is available.\n"
	}
	var out strings.Builder
	out.WriteString("<screen>\n")
	for _, e := range elements[:min(len(elements), mostElements)] {
		line, _ := json.Marshal(struct { // texts always encode
			Texts    []string `json:"texts,omitempty"`
			ID       string   `json:"id,omitempty"`
			Tappable bool     `json:"tappable,omitempty"`
			Bounds   string   `json:"-"`
		}(e))
		fmt.Fprintf(&out, "%s\n", line)
	}
	return out.String() + "</screen>\n"
}
