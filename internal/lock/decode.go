package lock

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"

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

var phased = regexp.MustCompile(`^(Given|When|Then|\*) `)

// tooDeep spares the parser, whose time grows with the square of the depth. It finds openings with no closing between them.
var tooDeep = regexp.MustCompile(`(?:[\[{][^\]}"'\n\[{]*){101}|(?:- ){101}`)

func isTooDeep(line []byte) bool {
	return bytes.Count(line, []byte("["))+bytes.Count(line, []byte("{"))+bytes.Count(line, []byte("- ")) > 100 && tooDeep.Match(line)
}

func isConflictMarker(line []byte) bool { return bytes.HasPrefix(line, []byte("<<<<<<< ")) }

// firstLine returns the number of the first that passes, or 0.
func firstLine(data []byte, passes func(line []byte) bool) int {
	return 1 + slices.IndexFunc(bytes.Split(data, []byte("\n")), passes)
}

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
	if line := firstLine(data, isConflictMarker); line > 0 {
		return contents{}, &Error{path, line, "it has an unresolved merge conflict", "Keep either side, or both. A step that is left without an entry is compiled again."}
	}
	if line := firstLine(data, isTooDeep); line > 0 {
		return contents{}, fail(line, "values are nested more than 100 deep")
	}
	// The parser drops the comments, and finding them takes a good part of its time again.
	tokens := sync.OnceValue(func() token.Tokens { return lexer.Tokenize(string(data)) })
	go func() {
		defer survive(new(error)) // readComments meets it too
		tokens()
	}()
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
	faults := decodeItems(head.Steps, items)
	for i, node := range head.Steps {
		if node == nil {
			return contents{}, fail(0, fmt.Sprintf("entry %d is empty", i+1))
		}
		if starts[i] = node.GetToken().Position.Line; faults[i] != nil {
			line, cause := explain(faults[i])
			return contents{}, fail(max(line, starts[i]), cause)
		}
	}
	comments, around, line, err := readComments(string(data), tokens, starts)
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

// decodeItems uses all cores, since an editor waits for it.
func decodeItems(nodes []ast.Node, items []item) (faults []error) {
	faults = make([]error, len(nodes))
	cores := runtime.GOMAXPROCS(0)
	var group sync.WaitGroup
	for first := range cores {
		group.Go(func() {
			for i := first; i < len(nodes); i += cores {
				items[i], faults[i] = decodeItem(nodes[i])
			}
		})
	}
	group.Wait()
	return faults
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
