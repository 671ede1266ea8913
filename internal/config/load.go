package config

import (
	"errors"
	"reflect"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
)

// Load reads a settings file, which need not exist. Its errors are of type *Error.
func Load(path string) (Settings, error) {
	settings := Settings{}
	err := read(path, &settings)
	return settings, err
}

func read(path string, into any) error {
	data, err := readText(path)
	if err != nil {
		return err
	}
	// The parser counts a CRLF after a comment as two lines.
	file, err := parser.ParseBytes([]byte(strings.ReplaceAll(string(data), "\r\n", "\n")), 0)
	if err != nil {
		return syntaxError(path, err)
	}
	d := decoder{path: path, anchors: map[string]ast.Node{}}
	var bodies []ast.Node
	for _, document := range file.Docs {
		if document.Body != nil && document.Body.Type() != ast.DirectiveType {
			bodies = append(bodies, document.Body)
		}
	}
	switch len(bodies) {
	case 0:
		return nil
	case 1:
		return d.decode(bodies[0], reflect.ValueOf(into).Elem(), "the file")
	}
	return d.at(bodies[1], "a second YAML document starts here", `Remove the "---" above it.`)
}

func syntaxError(path string, err error) *Error {
	broken := &Error{path, 0, "it is not valid YAML", "Check the line's indentation, quotes and brackets."}
	if cause, ok := errors.AsType[yaml.Error](err); ok && cause.GetToken() != nil {
		broken.Line = cause.GetToken().Position.Line
		broken.Cause += ": " + cause.GetMessage()
	}
	return broken
}
