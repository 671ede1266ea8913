package agent

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/model"
)

const (
	notRun = "Not run, because an earlier call of this turn went wrong."
	// lostTurn stands for a turn that the provider has kept back. Many models' templates demand that the roles alternate.
	lostTurn = "(A tool call that could not be read.)"
)

// conversation is the state of one task. Its request only grows at the end: some
// providers bind a model's thinking to all that came before it.
type conversation struct {
	agent    *Agent
	task     Task
	request  model.Request
	usage    event.Usage
	mistakes int
}

func newConversation(agent *Agent, task Task) *conversation {
	c := &conversation{agent: agent, task: task}
	c.request = model.Request{System: agent.redact(task.System), MaxTokens: cmp.Or(task.MaxReplyTokens, firstRoom)}
	for _, tool := range task.Tools {
		tool.Description = agent.redact(tool.Description)
		c.request.Tools = append(c.request.Tools, tool.Tool)
	}
	c.say(task.Prompt)
	return c
}

func (c *conversation) run(ctx context.Context) error {
	for range c.task.MaxTurns {
		reply, err := c.agent.completeWhole(ctx, c.request, &c.usage)
		if cause := badCall(err); cause != nil {
			if err := c.sendBack(cause); err != nil {
				return err
			}
			continue
		}
		if err != nil {
			return err
		}
		c.add(reply.Message)
		if said := reply.Message; c.task.Answer != nil && len(said.Calls) == 0 && said.Text != "" {
			c.task.Answer(said.Text)
			return nil
		}
		if done, err := c.answer(ctx, reply.Message.Calls); done || err != nil {
			return err
		}
		if done, err := c.observe(ctx); done || err != nil {
			return err
		}
	}
	return outOfTurns(c.task.MaxTurns)
}

// badCall is the provider's complaint about a call, unless the task must stop for another reason too.
func badCall(err error) *model.Error {
	if cause := modelsFault(err); cause != nil && cause.Kind == model.BadCall {
		return cause
	}
	return nil
}

// sendBack tells the model of a call that its provider could not parse.
func (c *conversation) sendBack(cause *model.Error) error {
	mistake := &Mistake{"The tool call could not be read, so nothing was run: " + cause.Cause + "."}
	c.add(model.Message{Role: model.Assistant, Text: lostTurn})
	c.say(mistake.Text + " Call one of these, with arguments that follow its schema: " + toolNames(c.task.Tools) + ".")
	return c.count(mistake)
}

// answer runs a turn's calls in order, and adds their results to the conversation.
func (c *conversation) answer(ctx context.Context, calls []model.Call) (done bool, err error) {
	if len(calls) == 0 {
		mistake := &Mistake{"No tool was called. Answer by calling one of: " + toolNames(c.task.Tools) + "."}
		c.say(mistake.Text)
		return false, c.count(mistake)
	}
	results := make([]model.Result, len(calls))
	for i, call := range calls {
		results[i] = model.Result{ID: call.ID, Name: call.Name, Text: notRun, IsError: true}
	}
	var mistake *Mistake
	for i, call := range calls {
		output, err := runCall(ctx, c.task.Tools, call)
		if errors.As(err, &mistake) {
			results[i].Text = c.agent.redact(mistake.Text)
			break
		}
		if err != nil || output.Done {
			return err == nil, err
		}
		results[i].Text, results[i].Images, results[i].IsError = c.agent.redact(output.Text), output.Images, false
	}
	c.add(model.Message{Role: model.User, Results: results})
	return false, c.count(mistake)
}

// observe adds to the last message, which has not been sent yet.
func (c *conversation) observe(ctx context.Context) (done bool, err error) {
	if c.task.Observe == nil {
		return false, nil
	}
	seen, err := c.task.Observe(ctx)
	last := &c.request.Messages[len(c.request.Messages)-1]
	text := &last.Text
	if len(last.Results) > 0 {
		text = &last.Results[len(last.Results)-1].Text
	}
	*text += "\n\n" + c.agent.redact(seen.Text)
	return seen.Done, err
}

// count gives up at the last mistake that the task allows. A nil one does not count.
func (c *conversation) count(mistake *Mistake) error {
	if mistake == nil {
		return nil
	}
	c.mistakes++
	if c.mistakes < c.task.MaxMistakes {
		return nil
	}
	return tooManyMistakes(c.mistakes, &Mistake{c.agent.redact(mistake.Text)})
}

func (c *conversation) say(text string) {
	c.add(model.Message{Role: model.User, Text: c.agent.redact(text)})
}

// add leaves no spare capacity, so that a client may append to the messages it is given.
func (c *conversation) add(message model.Message) {
	c.request.Messages = slices.Clip(append(c.request.Messages, message))
}
