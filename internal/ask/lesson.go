package ask

import (
	"context"
	"fmt"
	"math"
	"sync/atomic"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/provider"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
)

// lesson is a run of one scenario whose model is the agent. It waits between the agent's calls.
// So the agent's moves meet every guard that a model's do, and only what has run is stored.
type lesson struct {
	file, hash string
	hashes     []string
	// step is the index of the step that is running.
	step      atomic.Int64
	requests  chan model.Request
	calls     chan model.Call
	interrupt context.CancelFunc
	// ended is closed once outcome is set.
	ended   chan struct{}
	outcome outcome

	// asked is the hash of the step that request is about. It is empty once the run has ended.
	asked   string
	request model.Request
	taught  []string
}

func startLesson(ctx context.Context, options settings.Options, u use) *lesson {
	l := &lesson{file: u.scenario.Result.File, hash: u.hash, hashes: u.hashes, requests: make(chan model.Request), calls: make(chan model.Call), ended: make(chan struct{})}
	ctx, l.interrupt = context.WithCancel(ctx)
	options.Heal, options.Retries = settings.HealOff, new(0)
	options.Model.Name, options.Model.Given, options.Model.Budget = "agent", &provider.Model{Client: l, Local: true}, agent.NewBudget(math.Inf(1))
	go func() {
		defer close(l.ended)
		defer l.interrupt()
		l.outcome = start(ctx, runner.Rote, options, l)
	}()
	return l
}

// Report follows the run.
func (l *lesson) Report(e event.Event) error {
	if started, ok := e.(event.StepStarted); ok {
		l.step.Store(int64(started.Step))
	}
	return nil
}

// Complete hands the compiler's request to the agent, and waits for its call.
func (l *lesson) Complete(ctx context.Context, request model.Request, _ func(string)) (model.Reply, error) {
	select {
	case l.requests <- request:
	case <-ctx.Done():
		return model.Reply{}, ctx.Err()
	}
	select {
	case call := <-l.calls:
		return model.Reply{Message: model.Message{Role: model.Assistant, Calls: []model.Call{call}}}, nil
	case <-ctx.Done():
		return model.Reply{}, ctx.Err()
	}
}

// wait returns when the run asks again or has ended. It ends the run if ctx ends first.
func (l *lesson) wait(ctx context.Context) {
	l.asked = ""
	select {
	case l.request = <-l.requests:
		// The feature may have gained steps since its hashes were taken.
		l.asked = l.hashes[min(int(l.step.Load()), len(l.hashes)-1)]
	case <-l.ended:
	case <-ctx.Done():
		l.stop()
	}
}

func (l *lesson) answer(ctx context.Context, call model.Call) {
	l.taught = append(l.taught, l.asked)
	select {
	case l.calls <- call:
	case <-l.ended:
	case <-ctx.Done():
	}
	l.wait(ctx)
}

func (l *lesson) stop() {
	l.interrupt()
	<-l.ended
}

func (l *lesson) hasEnded() bool {
	select {
	case <-l.ended:
		return true
	default:
		return false
	}
}

// question is what a model would have been sent since its last turn.
func (l *lesson) question() string {
	text := fmt.Sprintf("The run waits for the step with hash %s. Nothing is stored yet. Call persist_compiled_step with that hash.\n\n", l.asked)
	if len(l.taught) == 0 {
		text += "These rules are for the step. Where they speak of the tools act, look, give_up and does_not_hold, " +
			"use the arguments moves, find, give_up and does_not_hold.\n\n" + l.request.System + "\n"
	}
	last := l.request.Messages[len(l.request.Messages)-1]
	text += last.Text
	for _, result := range last.Results {
		text += result.Text
	}
	return text
}
