package config

import (
	"errors"
	"reflect"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
)

// Settings is a project's rote.yaml. What is not set is zero.
//
// A new key needs only a field. The tag oneof lists the words that it takes, and
// required says that it must be given.
type Settings struct {
	BaseURL      string           `yaml:"base_url"`
	Model        string           `yaml:"model"`
	ModelURL     string           `yaml:"model_url"`
	Strength     string           `yaml:"strength" oneof:"onlycache medium high"`
	MaxCost      *float64         `yaml:"max_cost"` // 0 is a limit too
	AllowOrigins []string         `yaml:"allow_origins"`
	Prices       map[string]Price `yaml:"prices"`
}

// Price is a model's rates in dollars per million tokens. A nil rate is unknown.
type Price struct {
	Input      float64  `yaml:"input" required:"true"`
	CacheRead  *float64 `yaml:"cache_read"`
	CacheWrite *float64 `yaml:"cache_write"`
	Output     float64  `yaml:"output" required:"true"`
}

// Load reads a settings file, which need not exist. Its errors are of type *Error.
func Load(path string) (Settings, error) {
	data, err := readText(path)
	if err != nil {
		return Settings{}, err
	}
	// The parser counts a CRLF after a comment as two lines.
	file, err := parser.ParseBytes([]byte(strings.ReplaceAll(string(data), "\r\n", "\n")), 0)
	if err != nil {
		return Settings{}, syntaxError(path, err)
	}
	d := decoder{path: path, anchors: map[string]ast.Node{}}
	var bodies []ast.Node
	for _, document := range file.Docs {
		if document.Body != nil && document.Body.Type() != ast.DirectiveType {
			bodies = append(bodies, document.Body)
		}
	}
	var settings Settings
	switch len(bodies) {
	case 0:
		return settings, nil
	case 1:
		err = d.decode(bodies[0], reflect.ValueOf(&settings).Elem(), "the file")
		return settings, err
	}
	return settings, d.at(bodies[1], "a second YAML document starts here", `Remove the "---" above it.`)
}

func syntaxError(path string, err error) *Error {
	broken := &Error{path, 0, "it is not valid YAML", "Check the line's indentation, quotes and brackets."}
	if cause, ok := errors.AsType[yaml.Error](err); ok && cause.GetToken() != nil {
		broken.Line = cause.GetToken().Position.Line
		broken.Cause += ": " + cause.GetMessage()
	}
	return broken
}
