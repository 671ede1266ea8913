package config

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
)

// Load reads a settings file, which need not exist. Its errors are of type *Error.
func Load(path string) (Settings, error) {
	settings := Settings{}
	if _, err := os.Stat(path); err != nil {
		// Passing over it in silence would run the tests with no hooks and no logins.
		near := strings.TrimSuffix(path, ".yaml") + ".yml"
		if _, err := os.Stat(near); err == nil {
			return settings, &Error{near, 0, "rote does not read this file", "Rename it to " + filepath.Base(path) + "."}
		}
	}
	err := read(path, &settings)
	return settings, err
}

func read(path string, into any) error {
	data, err := readText(path)
	if err != nil {
		return err
	}
	err = parse(path, data, into)
	lines := strings.Split(string(data), "\n")
	if fault, ok := errors.AsType[*Error](err); ok && fault.Line >= 1 && fault.Line <= len(lines) {
		// Neither shows in an editor, and the parser's own words do not name them.
		for blank, name := range map[string]string{"\t": "a tab", "\u00a0": "a no-break space"} {
			if line := lines[fault.Line-1]; strings.HasPrefix(strings.TrimLeft(line, " -"), blank) || strings.Contains(line, ":"+blank) && blank != "\t" {
				fault.Cause, fault.Remedy = "the line is laid out with "+name, "YAML takes only plain spaces there."
			}
		}
	}
	return err
}

func parse(path string, data []byte, into any) error {
	file, err := parser.ParseBytes(data, 0)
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
