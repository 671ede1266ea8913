package config

import (
	"encoding/json"
	"reflect"

	"github.com/goccy/go-yaml/ast"
)

// data decodes a value that is to be sent as JSON. A number stays as it was written, and
// one that JSON has no such spelling for, such as the postcode 01234, is a text.
func (d decoder) data(node ast.Node, into reflect.Value, name string) error {
	var value reflect.Value
	switch node.(type) {
	case *ast.MappingNode:
		value = reflect.New(reflect.TypeFor[map[string]any]()).Elem()
	case *ast.SequenceNode:
		value = reflect.New(reflect.TypeFor[[]any]()).Elem()
	case *ast.BoolNode:
		value = reflect.New(reflect.TypeFor[bool]()).Elem()
	default:
		value = reflect.New(reflect.TypeFor[string]()).Elem()
	}
	if err := d.decode(node, value, name); err != nil {
		return err
	}
	into.Set(value)
	if text, ok := value.Interface().(string); ok && isPlain(node) && text != "" && json.Valid([]byte(text)) {
		into.Set(reflect.ValueOf(json.Number(text)))
	}
	return nil
}

func holdsData(container reflect.Value) bool {
	return container.Type().Elem().Kind() == reflect.Interface
}
