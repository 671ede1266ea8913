package config

import (
	"fmt"
	"math"
	"reflect"
	"strconv"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
)

// decoder fills a value from YAML. The library's own would drop or bend what does
// not fit, and speaks of Go types in its errors.
type decoder struct {
	path    string
	anchors map[string]ast.Node
}

// decode leaves into as it is for an empty value. name is for messages.
func (d decoder) decode(node ast.Node, into reflect.Value, name string) error {
	node, err := d.resolve(node)
	if err != nil || node.Type() == ast.NullType {
		return err
	}
	switch into.Kind() {
	case reflect.Pointer:
		into.Set(reflect.New(into.Type().Elem()))
		return d.decode(node, into.Elem(), name)
	case reflect.Struct, reflect.Map:
		return d.mapping(node, into, name)
	case reflect.Slice:
		return d.list(node, into, name)
	case reflect.Float64:
		return d.amount(node, into, name)
	}
	if _, single := node.(ast.ScalarNode); !single {
		return d.at(node, name+" must be a single value", "Write it after the colon, in quotes if it holds brackets.")
	}
	if yaml.NodeToValue(node, into.Addr().Interface()) != nil {
		return d.at(node, name+" cannot take this value", fmt.Sprintf("Give a value of type %s.", into.Kind()))
	}
	return nil
}

func (d decoder) resolve(node ast.Node) (ast.Node, error) {
	switch n := node.(type) {
	case *ast.AnchorNode:
		d.anchors[n.Name.String()] = n.Value
		return n.Value, nil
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
		if item.Type() == ast.NullType {
			return d.at(item, name+" has an empty item", "Fill it in or remove it.")
		}
		if err := d.decode(item, into.Index(i), "an item of "+name); err != nil {
			return err
		}
	}
	return nil
}

func (d decoder) amount(node ast.Node, into reflect.Value, name string) error {
	number, err := strconv.ParseFloat(node.GetToken().Value, 64)
	if err != nil || number < 0 || math.IsNaN(number) || math.IsInf(number, 0) {
		return d.at(node, name+" must be a number, 0 or more", "Write it with no unit, such as 2.50.")
	}
	into.SetFloat(number)
	return nil
}

func (d decoder) at(node ast.Node, cause, remedy string) *Error {
	return &Error{d.path, node.GetToken().Position.Line, cause, remedy}
}
