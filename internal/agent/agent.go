// Package agent is the one tool-use loop: it lets a model call tools until one of
// them ends the task, within limits on turns, mistakes, time and cost.
package agent

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/model"
)

// The limits of a Task that leaves them at zero.
const (
	defaultMaxTurns    = 12
	defaultMaxMistakes = 3
	defaultMaxTime     = 5 * time.Minute
)

// Agent runs tasks on one model, any number at a time. Only Client is required.
// It must not be copied after its first use.
type Agent struct {
	Client model.Client
	// Price says what a reply cost. Without it no cost is known.
	Price func(model.Reply) (dollars float64, known bool)
	// Budget is shared by a whole run. Nil means no limit.
	Budget *Budget
	// Redact is applied to every text that is sent, but for tool names and schemas,
	// and the model's own turns, which providers want back unchanged.
	Redact func(string) string
	// Notify is told of each wait before it begins.
	Notify func(line string)
	// OnText is given the model's text as it comes.
	OnText func(string)

	outage outage
	// room is the limit on a reply's tokens that the model has been seen to need.
	room atomic.Int64
}

// Task is one job for a model. It succeeds only when a tool says that it is done.
type Task struct {
	System, Prompt string
	Tools          []Tool
	// Observe, if set, runs after each turn that has not ended the task. Its text follows the turn's results.
	Observe func(context.Context) (Output, error)
	// Answer, if set, is given the text of a turn that calls no tool, which then ends the task.
	Answer func(text string)
	// A limit of zero stands for a default. MaxTime covers tools and waits too.
	MaxTurns, MaxMistakes int
	MaxTime               time.Duration
	// MaxReplyTokens is the room that replies start with, for a task whose replies hold whole files.
	MaxReplyTokens int
}

// Run works on a task until it is done. It returns an *Error when it gives up, the
// context's error when that ends, and a tool's error as it is. The usage is always
// set, and includes calls that failed but were billed.
func (a *Agent) Run(ctx context.Context, task Task) (event.Usage, error) {
	task.MaxTurns = cmp.Or(task.MaxTurns, defaultMaxTurns)
	task.MaxMistakes = cmp.Or(task.MaxMistakes, defaultMaxMistakes)
	task.MaxTime = cmp.Or(task.MaxTime, defaultMaxTime)

	limited, cancel := context.WithTimeout(ctx, task.MaxTime)
	defer cancel()
	talk := newConversation(a, task)
	err := talk.run(limited)
	switch {
	case err != nil && ctx.Err() != nil:
		err = ctx.Err()
	case err != nil && limited.Err() != nil:
		// What a model or a tool reports on being cut off says nothing about the app.
		err = outOfTime(task.MaxTime)
	}
	return talk.usage, err
}

func (a *Agent) redact(text string) string {
	if a.Redact == nil {
		return text
	}
	return a.Redact(text)
}
