package compile

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/replay"
)

//go:embed prompt.md
var instructions string

func systemPrompt() string { return fmt.Sprintf(instructions, strings.Join(replay.Generated(), ", ")) }

type schema = map[string]any

func object(properties schema, required ...string) schema {
	return schema{"type": "object", "properties": properties, "required": append([]string{}, required...), "additionalProperties": false}
}

func field(kind, description string) schema { return schema{"type": kind, "description": description} }

func choice(description string, words ...string) schema {
	return schema{"type": "string", "description": description, "enum": words}
}

func tool(name, description string, arguments schema) model.Tool {
	encoded, _ := json.Marshal(arguments) // maps of texts always encode
	return model.Tool{Name: name, Description: description, Schema: encoded}
}

func moveSchema() schema {
	var names, help []string
	for _, v := range verbs {
		if names = append(names, v.name); v.help != "" {
			help = append(help, v.name+": "+v.help)
		}
	}
	return object(schema{
		"do":       choice(strings.Join(help, ". "), names...),
		"element":  field("string", "A reference from the outline. With name or item, the container to look in."),
		"name":     field("string", "The exact name, label, caption or column header of something, in place of a reference."),
		"kind":     choice("What the name is of, if that could be in doubt.", kindNames()...),
		"item":     field("string", "The whole text of something in a row or list item. Alone it means that item; with name, the thing in it."),
		"position": field("integer", "Only if the step gives one: which of several like items the element is in. 1 is the first, -1 the last."),
		"value":    field("string", "The text, key, option, address or number."),
		"values":   schema{"type": "array", "items": schema{"type": "string"}},
		"to":       field("string", "The reference to drag onto."),
		"test": choice("How a check compares.", strings.Fields(
			"contains is starts ends exactly at_least at_most more_than less_than equals includes only all ascending descending")...),
		"not":  field("boolean", "Turns a check round."),
		"part": choice("For a step with a condition or a table.", string(condition), string(thenPart), string(elsePart), string(rowPart)),
	}, "do")
}

// tools are the same for every step, so that providers can cache them.
func (g *goal) tools() []agent.Tool {
	reason := object(schema{"reason": field("string", "One sentence for the tester.")}, "reason")
	return []agent.Tool{
		{Run: g.act, Tool: tool("act", "Run moves in order.", object(schema{
			"moves": schema{"type": "array", "items": moveSchema()},
			"table": choice("How the step's table is laid out: a header and rows, rows alone, or a name and a value in each row.", string(headed), string(bare), string(paired)),
			"done":  field("boolean", "These moves finish the step."),
		}, "moves", "done"))},
		{Run: g.look, Tool: tool("look", "See more of the page, when the outline leaves out what you need.", object(schema{
			"find":       field("string", "Words to look for, also in long lists and closed menus."),
			"element":    field("string", "A reference, to see all that is in it."),
			"screenshot": field("boolean", "Add a picture."),
		}))},
		{Run: g.deny, Tool: tool("does_not_hold", "Say that what a Then step claims is not so. The test fails.", reason)},
		{Run: g.giveUp, Tool: tool("give_up", "Say that the step is unclear, or cannot be done on this page.", reason)},
	}
}
