package config

import (
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/rote-dev/rote/internal/workdir"
)

// Load reads a settings file, which need not exist. Its errors are of type *Error.
func Load(dir workdir.Dir, path string) (Settings, error) {
	settings := Settings{}
	if _, err := dir.Stat(path); err != nil {
		// Passing over it in silence would run the tests with no hooks and no logins.
		near := strings.TrimSuffix(path, ".yaml") + ".yml"
		if _, err := dir.Stat(near); err == nil {
			return settings, &Error{near, 0, "rote does not read this file", "Rename it to " + filepath.Base(path) + "."}
		}
	}
	err := read(dir, path, &settings)
	return settings, err
}

func read(dir workdir.Dir, path string, into any) error {
	data, err := readText(dir, path)
	if err != nil {
		return err
	}
	return parseText(path, string(data), into)
}

// Parse is Load for a text that is not saved yet.
func Parse(path, text string) (Settings, error) {
	settings := Settings{}
	err := parseText(path, text, &settings)
	return settings, err
}

func parseText(path, text string, into any) error {
	data, err := decodeText(path, []byte(text))
	if err != nil {
		return err
	}
	err = parse(path, data, into)
	lines := strings.Split(string(data), "\n")
	if fault, ok := errors.AsType[*Error](err); ok && fault.Line >= 1 && fault.Line <= len(lines) {
		// Neither shows in an editor, and the parser's own words do not name them.
		for blank, name := range map[string]string{"\t": "a tab", "\u00a0": "a no-break space"} {
			if line := lines[fault.Line-1]; strings.HasPrefix(strings.TrimLeft(line, " -"), blank) || strings.Contains(line, ":"+blank) && blank != "\t" {
				fault.Cause, fault.Remedy = "the line is indented or spaced with "+name, "YAML takes only plain spaces there."
			}
		}
	}
	return err
}

func parse(path string, data []byte, into any) error {
	tokens := lexer.Tokenize(string(data))
	if err := checkNesting(path, tokens); err != nil {
		return err
	}
	file, err := parser.Parse(tokens, 0)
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

// mostNested is checked ahead of the parser, whose time and memory grow with the square of the depth.
const mostNested = 100

func checkNesting(path string, tokens token.Tokens) error {
	brackets, dashes := 0, 0
	for _, t := range tokens {
		switch t.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets--
		case token.SequenceEntryType:
			dashes++
		default:
			dashes = 0
		}
		if brackets+dashes > mostNested {
			return &Error{path, t.Position.Line, fmt.Sprintf("values are nested more than %d deep", mostNested), "Move such data into a file of its own."}
		}
	}
	return nil
}

func syntaxError(path string, err error) *Error {
	broken := &Error{path, 0, "it is not valid YAML", "Check the line's indentation, quotes and brackets."}
	if cause, ok := errors.AsType[yaml.Error](err); ok && cause.GetToken() != nil {
		broken.Line = cause.GetToken().Position.Line
		broken.Cause += ": " + cause.GetMessage()
	}
	return broken
}
