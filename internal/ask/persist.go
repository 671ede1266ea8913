package ask

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/goal"
	"github.com/rote-dev/rote/internal/model"
)

// teaching is an agent's word on one step.
type teaching struct {
	Hash        string            `json:"hash"`
	BaseURL     string            `json:"base_url"`
	Replace     bool              `json:"replace"`
	Moves       []json.RawMessage `json:"moves"`
	Table       string            `json:"table"`
	Done        bool              `json:"done"`
	Find        string            `json:"find"`
	GiveUp      string            `json:"give_up"`
	DoesNotHold string            `json:"does_not_hold"`
}

func (b *Toolbox) persistTool() Tool {
	return define(b, "persist_compiled_step", "Compile a step that states a goal, with you as the model. Call it first with only the hash: "+
		"rote runs the scenario up to the step, and shows you the page and the rules. Then call it with moves. They run at once, "+
		"and are stored only if the scenario passes or a check after them holds.", agent.Object(agent.Schema{
		"hash":          hashField,
		"base_url":      baseURLField,
		"replace":       agent.Field("boolean", "Work the whole scenario out again. Its entries are replaced only if it then passes."),
		"moves":         goal.MovesSchema(),
		"table":         agent.Field("string", "How the step's table is laid out: header, rows or pairs."),
		"done":          agent.Field("boolean", "These moves finish the step."),
		"find":          agent.Field("string", "In place of moves: words to look for on the page."),
		"give_up":       agent.Field("string", "In place of moves: why the step cannot be done."),
		"does_not_hold": agent.Field("string", "In place of moves: why what a Then step claims is not so."),
	}, "hash"), b.persist)
}

// call returns the teaching as a call of one of the compiler's tools, if it says anything yet.
func (t teaching) call() (call model.Call, given bool) {
	var arguments map[string]any
	switch {
	case t.GiveUp != "":
		call.Name, arguments = "give_up", map[string]any{"reason": t.GiveUp}
	case t.DoesNotHold != "":
		call.Name, arguments = "does_not_hold", map[string]any{"reason": t.DoesNotHold}
	case len(t.Moves) > 0 || t.Done:
		call.Name, arguments = "act", map[string]any{"moves": t.Moves, "table": t.Table, "done": t.Done}
	case t.Find != "":
		call.Name, arguments = "look", map[string]any{"find": t.Find}
	}
	call.Arguments, _ = json.Marshal(arguments) // the moves were decoded from JSON
	return call, call.Name != ""
}

// persist never writes a lock file itself. A run does, by its own rules.
func (b *Toolbox) persist(ctx context.Context, t teaching) (agent.Output, error) {
	if b.lesson == nil || !slices.Contains(b.lesson.hashes, t.Hash) || b.lesson.hasEnded() {
		if err := b.beginLesson(t); err != nil {
			return agent.Output{}, err
		}
		b.lesson.wait(ctx)
	}
	l, unused := b.lesson, ""
	if call, given := t.call(); given && l.asked == t.Hash {
		l.answer(ctx, call)
	} else if given {
		unused = "What you gave was not used, since rote has not asked for that step.\n"
	}
	if l.asked != "" {
		return agent.Say("%s%s", unused, l.question())
	}
	b.lesson = nil
	output, err := b.conclude(l.outcome)
	output.Text = unused + b.storedIn(l) + "\n" + output.Text
	return output, err
}

func (b *Toolbox) beginLesson(t teaching) error {
	byHash, err := b.usesByHash()
	u, known := byHash[t.Hash]
	switch {
	case err != nil:
		return err
	case !known:
		return errors.New(unknownHash)
	case u.IsCompiled() && !t.Replace:
		return fmt.Errorf("the step is compiled already. To work it out again, set replace.\n%s", u.describe())
	}
	options, err := b.optionsFor(choice{Feature: u.scenario.Result.File, Line: u.scenario.Result.Line, BaseURL: t.BaseURL})
	if err != nil {
		return err
	}
	options.Recompile = t.Replace
	b.dropLesson()
	b.lesson = startLesson(b.life, options, u)
	return nil
}

func (b *Toolbox) dropLesson() {
	if l := b.lesson; l != nil {
		b.lesson = nil
		l.stop()
		b.tally.add(l.outcome)
	}
}

// storedIn reads the lock file back.
func (b *Toolbox) storedIn(l *lesson) string {
	text := "The lock file now has:\n"
	uses, _ := b.usesIn(l.file) // the run tells of a fault
	for _, u := range uses {
		if u.hash == l.hash || slices.Contains(l.taught, u.hash) {
			text += u.describe()
		}
	}
	return text
}
