package pack

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/workdir"
)

// document is a JSON file, and what has been found wrong or doubtful in it.
type document struct {
	path, text string
	root       gjson.Result
	faults     []error
	warnings   []string
	unknown    []string
}

func readDocument(root workdir.Dir, path string) (*document, error) {
	if !isFile(root, path) {
		return nil, &suite.Error{File: path, Cause: "no such file", Remedy: "Check the path, which is from the working folder."}
	}
	text, err := suite.ReadText(root, path)
	if err != nil {
		return nil, err
	}
	d := &document{path: path, text: text}
	if syntax, broken := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage))); broken {
		return nil, &suite.Error{
			File: path, Line: d.lineAt(max(int(syntax.Offset)-1, 0)), Cause: "it is not valid JSON: " + syntax.Error(),
			Remedy: "Check the commas, quotes and brackets up to here. JSON has no comments, and no comma after the last item.",
		}
	}
	if d.root = gjson.Parse(text); !d.root.IsObject() {
		return nil, &suite.Error{File: path, Line: d.line(d.root), Cause: "it is not a JSON object", Remedy: stepsExample}
	}
	return d, nil
}

const stepsExample = `Write it as {"steps": [{"sub_prompt": "Click the login button"}]}.`

func (d *document) lineAt(offset int) int { return 1 + strings.Count(d.text[:offset], "\n") }

func (d *document) line(v gjson.Result) int { return d.lineAt(v.Index) }

func (d *document) refuse(v gjson.Result, cause, remedy string) {
	d.faults = append(d.faults, &suite.Error{File: d.path, Line: d.line(v), Cause: cause, Remedy: remedy})
}

// fields returns an object's values that are not null. Users keep notes in keys of their own,
// so only a key that may be a misspelt check is refused.
func (d *document) fields(object gjson.Result, name string, known ...string) map[string]gjson.Result {
	values, seen := map[string]gjson.Result{}, map[string]bool{}
	if !object.IsObject() {
		if object.Exists() {
			d.refuse(object, name+" must be an object", "Write it in braces.")
		}
		return values
	}
	object.ForEach(func(key, value gjson.Result) bool {
		switch isKnown := slices.Contains(known, key.Str); {
		case seen[key.Str]:
			d.refuse(value, fmt.Sprintf("%s has %q twice", name, key.Str), "Keep one.")
		case !isKnown && strings.Contains(strings.ToLower(key.Str), "expect"):
			d.refuse(value, fmt.Sprintf("%q is not a key of %s, so nothing would check it", key.Str, name),
				`Write "expectations" in a step, or "global_expectations" under "execution" in the settings.`)
		case !isKnown && !slices.Contains(d.unknown, key.Str):
			d.unknown = append(d.unknown, key.Str)
			d.warnings = append(d.warnings, fmt.Sprintf("%s:%d: %q is not read. The keys of %s are %s.", d.path, d.line(value), key.Str, name, strings.Join(known, ", ")))
		case value.Type != gjson.Null:
			values[key.Str] = value
		}
		seen[key.Str] = true
		return true
	})
	return values
}

func (d *document) string(v gjson.Result, name string) string {
	if v.Exists() && v.Type != gjson.String {
		d.refuse(v, name+" must be a text", "Put it in quotes.")
	}
	return v.Str
}

// amount takes a number with or without quotes.
func (d *document) amount(v gjson.Result, name, example string) (amount float64, given bool) {
	if !v.Exists() || v.Type == gjson.String && v.Str == "" {
		return 0, false
	}
	amount, err := strconv.ParseFloat(strings.TrimSpace(v.String()), 64)
	if err != nil || !(amount >= 0) || math.IsInf(amount, 0) {
		d.refuse(v, name+" must be a number, and not below 0", "Write it as "+example+".")
		return 0, false
	}
	return amount, true
}
