package config

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
)

func (d decoder) mapping(node ast.Node, into reflect.Value, name string) error {
	mapping, ok := node.(*ast.MappingNode)
	if !ok {
		return d.at(node, name+" must hold keys with values", `Write each as "key: value", with a space after the colon.`)
	}
	if into.Kind() == reflect.Struct {
		return d.fields(mapping, into, name)
	}
	into.Set(reflect.MakeMap(into.Type()))
	for _, pair := range mapping.Values {
		key, value := pair.Key.GetToken().Value, reflect.New(into.Type().Elem()).Elem()
		if pair.Value.Type() == ast.NullType {
			return d.at(pair.Key, key+" has no value", "Indent its value below it, or remove it.")
		}
		if err := d.decode(pair.Value, value, key); err != nil {
			return err
		}
		into.SetMapIndex(reflect.ValueOf(key), value)
	}
	return nil
}

func (d decoder) fields(mapping *ast.MappingNode, into reflect.Value, name string) error {
	var keys []string
	for field := range into.Type().Fields() {
		keys = append(keys, field.Tag.Get("yaml"))
	}
	given := map[string]bool{}
	for _, pair := range mapping.Values {
		key := pair.Key.GetToken().Value
		i := slices.Index(keys, key)
		if i < 0 {
			return d.at(pair.Key, fmt.Sprintf("unknown key %q", key),
				fmt.Sprintf("The nearest is %q. The keys here are %s.", nearest(key, keys), strings.Join(keys, ", ")))
		}
		given[key] = pair.Value.Type() != ast.NullType
		if err := d.decode(pair.Value, into.Field(i), key); err != nil {
			return err
		}
		words := strings.Fields(into.Type().Field(i).Tag.Get("oneof"))
		if word := into.Field(i).String(); given[key] && len(words) > 0 && !slices.Contains(words, word) {
			return d.at(pair.Value, fmt.Sprintf("%s cannot be %q", key, word), "Use one of "+strings.Join(words, ", ")+".")
		}
	}
	for i, key := range keys {
		if into.Type().Field(i).Tag.Get("required") != "" && !given[key] {
			return d.at(mapping, name+" has no "+key, "Give it one.")
		}
	}
	return nil
}

func nearest(key string, keys []string) string {
	key = strings.ToLower(key)
	return slices.MinFunc(keys, func(a, b string) int { return editDistance(key, a) - editDistance(key, b) })
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0]++
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal = 1 + min(diagonal, row[j], row[j+1])
			}
			diagonal, row[j+1] = row[j+1], diagonal
		}
	}
	return row[len(b)]
}
