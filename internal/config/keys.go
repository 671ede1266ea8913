package config

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
)

func (d decoder) mapping(node ast.Node, into reflect.Value, name string) error {
	if into.Kind() == reflect.Struct {
		if line := into.FieldByName("Line"); line.IsValid() {
			line.SetInt(int64(node.GetToken().Position.Line))
		}
		if _, single := textOf(node); single && into.Type().Field(0).Tag.Get("short") != "" {
			return d.decode(node, into.Field(0), name)
		}
	}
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
		if _, plain := pair.Key.(ast.ScalarNode); !plain || pair.Key.IsMergeKey() || strings.ContainsAny(pair.Key.String()[:1], "&*!?") {
			return d.at(pair.Key, "a key of "+name+" is not a plain name", "Write the keys out, with no << and no alias.")
		}
		if isPlain(pair.Key) && isCurly(key) {
			return d.curly(pair.Key, "a key of "+name)
		}
		if pair.Value.Type() == ast.NullType && !holdsData(into) {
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
	fields := KeysOf(into.Type())
	for _, field := range fields {
		keys = append(keys, field.Tag.Get("yaml"))
	}
	given := map[string]bool{}
	for _, pair := range mapping.Values {
		key := pair.Key.GetToken().Value
		i := slices.Index(keys, key)
		if i < 0 {
			return d.at(pair.Key, fmt.Sprintf("unknown key %q", key),
				fmt.Sprintf("The nearest is %q. The keys here are %s.", Nearest(key, keys), strings.Join(keys, ", ")))
		}
		given[key] = pair.Value.Type() != ast.NullType
		if err := d.decode(pair.Value, into.FieldByIndex(fields[i].Index), key); err != nil {
			return err
		}
		words := strings.Fields(fields[i].Tag.Get("oneof"))
		if value := into.FieldByIndex(fields[i].Index); given[key] && len(words) > 0 {
			at := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, value.String()) })
			if at < 0 {
				return d.at(pair.Value, fmt.Sprintf("%s cannot be %q", key, value.String()), "Use one of "+strings.Join(words, ", ")+".")
			}
			value.SetString(words[at])
		}
	}
	for i, key := range keys {
		if fields[i].Tag.Get("required") != "" && !given[key] {
			return d.at(mapping, name+" has no "+key, "Give it one.")
		}
	}
	return nil
}

// KeysOf returns the fields of a struct that a file may set, with those of the structs that it embeds.
func KeysOf(t reflect.Type) []reflect.StructField {
	return slices.DeleteFunc(reflect.VisibleFields(t), func(field reflect.StructField) bool {
		return field.Anonymous || field.Tag.Get("yaml") == "-"
	})
}

// Nearest returns the one of some names that is spelled most like another.
func Nearest(key string, keys []string) string {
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
