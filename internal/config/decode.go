package config

import (
	"fmt"
	"reflect"
	"time"

	"github.com/goccy/go-yaml/ast"
)

// decoder fills a value from YAML. The library's own would drop or bend what does
// not fit, and speaks of Go types in its errors.
type decoder struct {
	path    string
	anchors map[string]ast.Node
	// depth is counted because an alias inside its own anchor never ends.
	depth int
}

const deepest = 200

// decode leaves into as it is for an empty value. name is for messages.
func (d decoder) decode(node ast.Node, into reflect.Value, name string) error {
	node, err := d.resolve(node)
	if err != nil || node.Type() == ast.NullType {
		return err
	}
	if d.depth++; d.depth > deepest {
		return d.at(node, "the value contains itself", "Do not use an alias inside its own anchor.")
	}
	switch kind := into.Kind(); {
	case into.Type() == reflect.TypeFor[Sentence](), into.Type() == reflect.TypeFor[time.Time]():
	case kind == reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return d.decode(node, into.Elem(), name)
	case kind == reflect.Struct, kind == reflect.Map:
		return d.mapping(node, into, name)
	case kind == reflect.Slice:
		return d.list(node, into, name)
	case kind == reflect.Interface:
		return d.data(node, into, name)
	}
	return d.scalar(node, into, name)
}

func (d decoder) resolve(node ast.Node) (ast.Node, error) {
	switch n := node.(type) {
	case *ast.AnchorNode:
		value, err := d.resolve(n.Value)
		d.anchors[n.Name.String()] = value
		return value, err
	case *ast.TagNode:
		return nil, d.at(n, "YAML reads the ! here as a tag", "Put a value that starts with ! in quotes.")
	case *ast.AliasNode:
		if value, ok := d.anchors[n.Value.String()]; ok {
			return value, nil
		}
		return nil, d.at(n, fmt.Sprintf("%s refers to no anchor", n), "Put a value that starts with * in quotes.")
	}
	return node, nil
}

func (d decoder) list(node ast.Node, into reflect.Value, name string) error {
	items, ok := node.(*ast.SequenceNode)
	if !ok {
		return d.at(node, name+" must be a list", "Write it as [first, second].")
	}
	into.Set(reflect.MakeSlice(into.Type(), len(items.Values), len(items.Values)))
	for i, item := range items.Values {
		if item.Type() == ast.NullType && !holdsData(into) {
			return d.at(item, name+" has an empty item", "Fill it in or remove it.")
		}
		if err := d.decode(item, into.Index(i), "an item of "+name); err != nil {
			return err
		}
	}
	return nil
}

func (d decoder) at(node ast.Node, cause, remedy string) *Error {
	return &Error{d.path, node.GetToken().Position.Line, cause, remedy}
}
