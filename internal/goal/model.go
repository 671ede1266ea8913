// Package goal has a model work out the steps that the grammar cannot. Its answers are data
// from a closed set of moves, which are bound and played as any other reading is.
package goal

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/page/outline"
	"github.com/rote-dev/rote/internal/replay"
)

// Model compiles the steps that the grammar cannot read, bind or carry out. It is safe for concurrent use.
type Model struct {
	Agent *agent.Agent
	// Attempts is how often the model may go wrong in one step.
	Attempts int
	// Origins are where it may go besides the app's own.
	Origins []string
	Shape   outline.Shape
}

// Worker carries out moves, and records what healing will need to know of them.
type Worker interface {
	// Work binds and plays the best of some readings. It returns what has run, also when it stops.
	// vet sees each action once that is bound, and may refuse it.
	Work(ctx context.Context, readings []meaning.Fragment, vet func(meaning.Action) error) (done meaning.Fragment, err error)
	// Play runs what is bound already.
	Play(ctx context.Context, f meaning.Fragment) error
}

// Step is a sentence among its neighbours.
type Step struct {
	english.Sentence
	Before, After []english.Sentence
	// First is nil for a step that the grammar cannot read.
	First *FirstReading
	// Saw, if set, is told of each page that the model is shown, without and with its Shape.
	Saw func(whole, shaped string)
}

// Compiled is what a model made of a step. Fragment is what has run, also when the step stopped.
type Compiled struct {
	Fragment meaning.Fragment
	// Slots are the step's values that the fragment would work for any other of.
	Slots []string
	// Inferred says that the model chose what a check expects.
	Inferred bool
	// OnlyHere says that it rests on the steps before it, so no other scenario may adopt it.
	OnlyHere bool
	Usage    event.Usage
}

const (
	mostTurns = 12
	// longestCompile leaves room for a local model on a laptop.
	longestCompile = 15 * time.Minute
)

// Compile has the model work a step out against the live page, and runs it.
func (m *Model) Compile(ctx context.Context, player *replay.Player, worker Worker, step Step) (Compiled, error) {
	g := &goal{player: player, worker: worker, Step: step, origins: newOrigins(player, step.Sentence, m.Origins), rowStart: -1, shape: m.Shape}
	g.vet, g.earlier = g.lastWord, player.Remembered()
	defer g.origins.lift()
	view, err := g.view(ctx, Look{})
	if err != nil {
		return Compiled{}, replay.Explain(ctx, reading{}, err)
	}
	g.values = valuesOf(step.Sentence, g.tree, player)
	g.takeOver()
	usage, err := m.Agent.Run(ctx, agent.Task{
		System: systemPrompt(), Prompt: g.prompt() + g.firstReport() + view, Tools: g.tools(),
		MaxTurns: mostTurns, MaxMistakes: m.Attempts, MaxTime: longestCompile,
	})
	return Compiled{
		Fragment: g.done, Slots: g.slots(), Inferred: g.inferred, OnlyHere: g.borrows(), Usage: usage,
	}, gaveUp(err)
}

// slots leaves out a value that also stands for a state or for an element, which another value would not.
// Where the grammar had plain words, another value is for the grammar to try first.
func (g *goal) slots() []string {
	return slices.DeleteFunc(g.values.slots(g.done), func(text string) bool {
		return slices.ContainsFunc(g.values, func(v *value) bool {
			isAlias := slices.ContainsFunc(g.aliases, func(one alias) bool { return one.name == v })
			return v.text == text && !v.hidden && (isAlias || g.First != nil && g.First.isExact() || g.isStated(v, g.done))
		})
	})
}

type reading struct{}

func (reading) String() string { return "read the page" }

// gaveUp makes a blocked step of whatever went wrong with the model itself.
func gaveUp(err error) error {
	failed, ok := errors.AsType[*agent.Error](err)
	if !ok {
		return err
	}
	cause, _, _ := strings.Cut(failed.Cause, "\n")
	return stopped(replay.Unclear, strings.ToUpper(cause[:1])+strings.TrimSuffix(cause[1:], ".")+".", failed.Remedy)
}

func stopped(kind replay.Kind, cause, try string) *replay.Error {
	return &replay.Error{Kind: kind, Final: true, Failure: event.Failure{Cause: cause, Try: try}}
}

// goal is one step that a model is working out.
type goal struct {
	Step
	player *replay.Player
	worker Worker
	vet    func(meaning.Action) error
	// done holds what has run, as it is stored.
	done   meaning.Fragment
	values values
	shape  outline.Shape
	// earlier is what had been remembered or made up when the step began.
	earlier map[string]string
	origins *origins
	// tree is the page as the model last saw it. It is nil while there is none to read.
	tree *page.Tree
	// asked holds the moves that have run, as the model meant them.
	asked meaning.Fragment
	// owed is a move that went wrong, until another has taken its place.
	owed     meaning.Action
	aliases  []alias
	inferred bool
	layout   tableLayout
	// rowStart is where in done the moves for a table's first row begin, or -1.
	rowStart int
	repeated bool
	// journalled says that the model hears of toasts in another way.
	journalled bool
}

func (g *goal) run(ctx context.Context, a meaning.Action) error {
	done, err := g.worker.Work(ctx, []meaning.Fragment{{a}}, g.vet)
	g.done = append(g.done, done...)
	return err
}

type verdict struct {
	Reason string `json:"reason"`
}

func (g *goal) giveUp(_ context.Context, arguments json.RawMessage) (agent.Output, error) {
	var v verdict
	if err := agent.Decode(arguments, &v); err != nil {
		return agent.Output{}, err
	}
	return agent.Output{}, stopped(replay.Unclear, "The model could not work the step out. In its words: "+v.short(), "smaller steps that name what is on screen")
}

func (g *goal) deny(ctx context.Context, arguments json.RawMessage) (agent.Output, error) {
	var v verdict
	if err := agent.Decode(arguments, &v); err != nil || g.Phase == english.Given || g.Phase == english.When {
		return g.giveUp(ctx, arguments)
	}
	return agent.Output{}, stopped(replay.False, "In the model's opinion this check fails: "+v.short(), "naming what the page should show, so that the check does not depend on a model")
}

func (v verdict) short() string {
	text := []rune(strings.Join(strings.Fields(v.Reason), " "))
	return string(text[:min(len(text), 400)])
}

// borrows reports whether the fragment has taken a value from an earlier step, as "I delete it" does.
func (g *goal) borrows() bool {
	for _, earlier := range g.Before {
		for _, v := range valuesOf(earlier, nil, g.player) {
			if g.values.named(v.plain) == nil && v.isIn(g.done) {
				return true
			}
		}
	}
	return false
}
