package lock

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
)

// Version is the format that this release writes, and the newest that it reads.
const Version = 2

type storedEntry struct {
	Step     string       `yaml:"step"`
	Table    [][]string   `yaml:"table"`
	AnyRows  bool         `yaml:"any_rows"`
	Doc      *string      `yaml:"doc"`
	By       event.Source `yaml:"by"`
	Inferred bool         `yaml:"inferred"`
	OnlyHere bool         `yaml:"only_here"`
	Runner   Runner       `yaml:"target"`
	In       []string     `yaml:"in"`
	Do       any          `yaml:"do"`
	Seen     any          `yaml:"seen"`
}

var (
	conflictMarker = regexp.MustCompile(`(?m)^<{7} `)
	phased         = regexp.MustCompile(`^(Given|When|Then|\*) `)
)

// tooDeep spares the parser, whose time grows with the square of the depth. It finds openings with no closing between them.
var tooDeep = regexp.MustCompile(`(?:[\[{][^\]}"'\n\[{]*){101}|(?:- ){101}`)

// contents are a file's entries in today's format, and the version that the file has.
type contents struct {
	records []record
	margins margins
	version int
}

func decode(path string, data []byte) (contents, error) {
	fail := func(line int, cause string) error { return &Error{path, line, cause, rebuild} }
	data = bytes.ReplaceAll(bytes.TrimPrefix(data, []byte("\ufeff")), []byte("\r\n"), []byte("\n"))
	if !utf8.Valid(data) {
		return contents{}, &Error{path, 0, "it is not UTF-8 text", "Save it as UTF-8."}
	}
	if at := conflictMarker.FindIndex(data); at != nil {
		return contents{}, &Error{path, 1 + bytes.Count(data[:at[0]], []byte("\n")), "it has an unresolved merge conflict", "Keep either side, or both. A step that is left without an entry is compiled again."}
	}
	if at := tooDeep.FindIndex(data); at != nil {
		return contents{}, fail(1+bytes.Count(data[:at[0]], []byte("\n")), "values are nested more than 100 deep")
	}
	var head struct {
		Version int        `yaml:"version"`
		Steps   []ast.Node `yaml:"steps"`
	}
	if err := unmarshal(data, &head); err != nil {
		if line, cause := explain(err); strings.Contains(cause, "already defined") {
			return contents{}, &Error{path, line, cause, keepOne}
		}
		return contents{}, fail(explain(err))
	}
	switch {
	case head.Version > Version:
		return contents{}, &Error{path, 0, fmt.Sprintf("it has format version %d, and this rote reads up to %d", head.Version, Version), "Upgrade rote."}
	case head.Version < 1 && len(bytes.TrimSpace(data)) > 0:
		return contents{}, fail(0, `it has no "version"`)
	}
	items, starts := make([]item, len(head.Steps)), make([]int, len(head.Steps))
	for i, node := range head.Steps {
		if node == nil {
			return contents{}, fail(0, fmt.Sprintf("entry %d is empty", i+1))
		}
		var err error
		starts[i] = node.GetToken().Position.Line
		if items[i], err = decodeItem(node); err != nil {
			line, cause := explain(err)
			return contents{}, fail(max(line, starts[i]), cause)
		}
	}
	comments, around, line, err := readComments(string(data), starts)
	if err != nil {
		return contents{}, &Error{path, line, err.Error(), keepOne}
	}
	for i := range items {
		items[i].line, items[i].comments = starts[i], comments[i]
	}
	return contents{recordsOf(items), around, head.Version}, nil
}

const keepOne = "If a merge has left the lines of both branches, keep those of one. Or delete the entry, to compile its step again."

// survive turns a panic of the YAML library, which some broken files cause, into an error.
func survive(err *error) {
	if recover() != nil {
		*err = errors.New("it is not valid YAML")
	}
}

func unmarshal(data []byte, into any) (err error) {
	defer survive(&err)
	return yaml.Unmarshal(data, into)
}

func explain(err error) (line int, cause string) {
	if yamlErr, ok := errors.AsType[yaml.Error](err); ok && yamlErr.GetToken() != nil {
		return yamlErr.GetToken().Position.Line, yamlErr.GetMessage()
	}
	return 0, strings.ReplaceAll(err.Error(), "json: ", "")
}

func decodeItem(node ast.Node) (_ item, err error) {
	defer survive(&err)
	if mapping, ok := node.(*ast.MappingNode); ok && slices.ContainsFunc(mapping.Values, func(v *ast.MappingValueNode) bool { return v.Key.GetToken().Value == "scenario" }) {
		var h heading
		if err := yaml.NodeToValue(node, &h, yaml.Strict()); err != nil {
			return item{}, err
		}
		return item{heading: &h}, nil
	}
	var stored storedEntry
	if err := yaml.NodeToValue(node, &stored, yaml.Strict()); err != nil {
		return item{}, err
	}
	if !phased.MatchString(stored.Step) {
		return item{}, errors.New(`"step" must start with Given, When, Then or *`)
	}
	if !slices.Contains([]event.Source{event.FromGrammar, event.FromModel, byHand, ""}, stored.By) {
		return item{}, errors.New(`"by" must be grammar, model or hand`)
	}
	if err := upgrade(stored.Do); err != nil {
		return item{}, err
	}
	var do meaning.Fragment
	if err := convert(stored.Do, &do); err != nil {
		return item{}, err
	}
	if err := attachSeen(do, stored.Seen); err != nil {
		return item{}, fmt.Errorf("seen: %w", err)
	}
	entry := Entry{Step: stored.Step, Table: stored.Table, AnyRows: stored.AnyRows, Doc: stored.Doc, By: stored.By,
		Inferred: stored.Inferred, OnlyHere: stored.OnlyHere, Runner: stored.Runner, Do: do}
	return item{entry: entry, in: stored.In}, entry.validate()
}

func attachSeen(do meaning.Fragment, stored any) error {
	var list []struct {
		Gesture int `json:"gesture"`
		meaning.Seen
	}
	if err := convert(stored, &list); err != nil {
		return err
	}
	gestures := do.Gestures()
	for _, item := range list {
		if item.Gesture < 1 || item.Gesture > len(gestures) {
			return fmt.Errorf("the entry has no gesture %d", item.Gesture)
		}
		item.Seal()
		gestures[item.Gesture-1].Remembers().Seen = &item.Seen
	}
	return nil
}

// byHand marks an entry that a person wrote.
const byHand event.Source = "hand"
