package goal

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/replay"
)

//go:embed prompt.md
var instructions string

func systemPrompt() string { return fmt.Sprintf(instructions, strings.Join(replay.Generated(), ", ")) }

func moveSchema() agent.Schema {
	var names, help []string
	for _, v := range verbs {
		if names = append(names, v.name); v.help != "" {
			help = append(help, v.name+": "+v.help)
		}
	}
	return agent.Object(agent.Schema{
		"do":       agent.Choice(strings.Join(help, ". "), names...),
		"element":  agent.Field("string", "A reference from the outline. With name or item, the container to look in."),
		"name":     agent.Field("string", "The exact name, label, caption or column header of something, in place of a reference."),
		"called":   agent.Field("string", "With element: the step's quoted name for it, where the outline shows it with none, or a field with a longer one."),
		"kind":     agent.Choice("What the name is of, if that could be in doubt.", kindNames()...),
		"item":     agent.Field("string", "The whole text of something in a row or list item. Alone it means that item; with name, the thing in it."),
		"position": agent.Field("integer", "Only if the step gives one: which of several like items the element is in. 1 is the first, -1 the last."),
		"value":    agent.Field("string", "The text, key, option, address or number."),
		"values":   agent.List(agent.Schema{"type": "string"}),
		"to":       agent.Field("string", "The reference to drag onto."),
		"test": agent.Choice("How a check compares.", strings.Fields(
			"contains is starts ends exactly at_least at_most more_than less_than equals includes only all ascending descending")...),
		"not":  agent.Field("boolean", "Turns a check round."),
		"part": agent.Choice("For a step with a condition or a table.", string(condition), string(thenPart), string(elsePart), string(rowPart)),
	}, "do")
}

// tools are the same for every step, so that providers can cache them.
func (g *goal) tools() []agent.Tool {
	reason := agent.Object(agent.Schema{"reason": agent.Field("string", "One sentence for the tester.")}, "reason")
	return []agent.Tool{
		{Run: g.act, Tool: agent.Define("act", "Run moves in order.", agent.Object(agent.Schema{
			"moves": agent.List(moveSchema()),
			"table": agent.Choice("How the step's table is laid out: a header and rows, rows alone, or a name and a value in each row.", string(headed), string(bare), string(paired)),
			"done":  agent.Field("boolean", "These moves finish the step."),
		}, "moves", "done"))},
		{Run: g.look, Tool: agent.Define("look", "See more of the page, when the outline leaves out what you need.", agent.Object(agent.Schema{
			"find":       agent.Field("string", "Words to look for, also in long lists and closed menus."),
			"element":    agent.Field("string", "A reference, to see all that is in it."),
			"screenshot": agent.Field("boolean", "Add a picture."),
		}))},
		{Run: g.deny, Tool: agent.Define("does_not_hold", "Say that what a Then step claims is not so. The test fails.", reason)},
		{Run: g.giveUp, Tool: agent.Define("give_up", "Say that the step is unclear, or cannot be done on this page.", reason)},
	}
}
