// Package schema describes rote.yaml and plans to editors, from the struct tags that the decoder reads.
package schema

//go:generate go run ./write ../../../docs/schemas

import (
	"encoding/json"
	"reflect"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/config"
)

// The file names of the schemas.
const (
	SettingsName = "rote.schema.json"
	PlanName     = "rote.plan.schema.json"
)

// File is one JSON Schema.
type File struct {
	Name string
	Data []byte
}

// Files returns the schemas of rote.yaml and of a plan.
func Files() []File {
	// A file that holds only comments is null, which suits settings and no plan.
	return []File{
		{SettingsName, encode("rote.yaml", orNull(of(reflect.TypeFor[config.Settings]())))},
		{PlanName, encode("A rote plan", of(reflect.TypeFor[config.Plan]()))},
	}
}

// node is the part of draft 7 that the settings need. Editors support that draft best.
type node struct {
	Schema      string           `json:"$schema,omitempty"`
	Title       string           `json:"title,omitempty"`
	Description string           `json:"description,omitempty"`
	Type        []string         `json:"type,omitempty"`
	Enum        []any            `json:"enum,omitempty"`
	Pattern     string           `json:"pattern,omitempty"`
	Format      string           `json:"format,omitempty"`
	Minimum     *int             `json:"minimum,omitempty"`
	Maximum     *int             `json:"maximum,omitempty"`
	Required    []string         `json:"required,omitempty"`
	Items       *node            `json:"items,omitempty"`
	Properties  map[string]*node `json:"properties,omitempty"`
	// Others is false, or the schema of a map's values.
	Others any `json:"additionalProperties,omitempty"`
}

func encode(title string, root *node) []byte {
	root.Schema, root.Title = "http://json-schema.org/draft-07/schema#", title
	data, _ := json.MarshalIndent(root, "", "  ") // a node always encodes
	return append(data, '\n')
}

const durationPattern = `^((\d+\.?\d*|\.\d+)(ns|us|µs|ms|s|m|h))+$`

func of(t reflect.Type) *node {
	switch t {
	case reflect.TypeFor[time.Duration]():
		return &node{Type: []string{"string"}, Pattern: durationPattern}
	case reflect.TypeFor[time.Time]():
		return &node{Type: []string{"string"}, Format: "date-time"}
	case reflect.TypeFor[config.Latitude]():
		return &node{Type: []string{"number"}, Minimum: new(-90), Maximum: new(90)}
	case reflect.TypeFor[config.Longitude]():
		return &node{Type: []string{"number"}, Minimum: new(-180), Maximum: new(180)}
	case reflect.TypeFor[config.Permission]():
		return oneOf(config.Permissions)
	case reflect.TypeFor[config.AccessibilityRule]():
		return oneOf(config.AccessibilityRules)
	case reflect.TypeFor[config.Sentence]():
		return &node{Type: []string{"string"}}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return of(t.Elem())
	case reflect.Struct:
		return ofStruct(t)
	case reflect.Map:
		return &node{Type: []string{"object"}, Others: of(t.Elem())}
	case reflect.Slice:
		return &node{Type: []string{"array"}, Items: of(t.Elem())}
	case reflect.String:
		// The decoder takes any single value as the text that was written.
		return &node{Type: []string{"string", "number", "boolean"}}
	case reflect.Bool:
		return &node{Type: []string{"boolean"}}
	case reflect.Int:
		return &node{Type: []string{"integer"}, Minimum: new(0)}
	case reflect.Float64:
		return &node{Type: []string{"number"}, Minimum: new(0)}
	case reflect.Interface:
		return &node{}
	}
	panic("schema: no rule for the type " + t.String())
}

func ofStruct(t reflect.Type) *node {
	object := &node{Type: []string{"object"}, Properties: map[string]*node{}, Others: false}
	for _, field := range config.KeysOf(t) {
		key, value := field.Tag.Get("yaml"), of(field.Type)
		value.Description = field.Tag.Get("doc")
		for word := range strings.FieldsSeq(field.Tag.Get("oneof")) {
			// The decoder takes any case, and people write both POST and post.
			if value.Type, value.Enum = nil, append(value.Enum, word); word != strings.ToLower(word) {
				value.Enum = append(value.Enum, strings.ToLower(word))
			}
		}
		if field.Tag.Get("short") != "" {
			object.Type = append(object.Type, "string")
		}
		if field.Tag.Get("required") != "" {
			object.Required = append(object.Required, key)
		} else {
			value = orNull(value)
		}
		object.Properties[key] = value
	}
	return object
}

// orNull allows a key with no value, which the decoder takes as not set.
func orNull(n *node) *node {
	if n.Type != nil {
		n.Type = append(n.Type, "null")
	}
	if n.Enum != nil {
		n.Enum = append(n.Enum, nil)
	}
	return n
}

func oneOf(names []string) *node {
	choice := &node{}
	for _, name := range names {
		choice.Enum = append(choice.Enum, name)
	}
	return choice
}
