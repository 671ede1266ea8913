package agent

import (
	"encoding/json"

	"github.com/rote-dev/rote/internal/model"
)

// Schema is JSON Schema, in the subset that every provider takes.
type Schema = map[string]any

// Object takes these properties and no others.
func Object(properties Schema, required ...string) Schema {
	return Schema{"type": "object", "properties": properties, "required": append([]string{}, required...), "additionalProperties": false}
}

// Field is of a plain type, such as "string".
func Field(kind, description string) Schema { return Schema{"type": kind, "description": description} }

// Choice takes one of some words.
func Choice(description string, words ...string) Schema {
	return Schema{"type": "string", "description": description, "enum": words}
}

// List takes any number of items.
func List(item Schema) Schema { return Schema{"type": "array", "items": item} }

// Define returns a tool as a model is told of it.
func Define(name, description string, arguments Schema) model.Tool {
	encoded, _ := json.Marshal(arguments) // maps of texts always encode
	return model.Tool{Name: name, Description: description, Schema: encoded}
}
