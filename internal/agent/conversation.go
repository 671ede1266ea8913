package agent

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/model"
)

// maxReplyTokens is roomy because thinking counts against it.
const maxReplyTokens = 8192

const notRun = "Not run, because an earlier call of this turn went wrong."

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
	c.request = model.Request{System: agent.redact(task.System), MaxTokens: cmp.Or(task.MaxReplyTokens, maxReplyTokens)}
	for _, tool := range task.Tools {
		tool.Description = agent.redact(tool.Description)
		c.request.Tools = append(c.request.Tools, tool.Tool)
	}
	c.say(task.Prompt)
	return c
}

func (c *conversation) run(ctx context.Context) error {
	for range c.task.MaxTurns {
		reply, err := c.agent.complete(ctx, c.request, &c.usage)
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
