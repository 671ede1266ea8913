package project

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

func count(conditions ...bool) (n int) {
	for _, holds := range conditions {
		if holds {
			n++
		}
	}
	return n
}

func (p *Project) checkTask(t config.Task) error {
	switch {
	case count(len(t.Steps) > 0, t.Request != nil, t.Shell != "", t.Script != "") != 1:
		return p.fault(t.Line, "it needs exactly one of steps, request, shell and script", "Give it one, or split it in two.")
	case t.Request != nil && count(t.Request.JSON != nil, len(t.Request.Form) > 0, t.Request.Body != "") > 1:
		return p.fault(t.Line, "the request has more than one of json, form and body", "Keep one.")
	case len(t.Steps) > 0 && len(t.Returns) > 0:
		return p.fault(t.Line, "returns works only with request, shell or script, not with steps", `Add a step such as: I remember the "Order number" as order.`)
	}
	for name := range t.Returns {
		if !meaning.IsVariable(name) {
			return p.fault(t.Line, fmt.Sprintf("%q cannot be the name of a value", name), "Use letters, digits and underscores.")
		}
	}
	return nil
}

// wholeArgs is a script's use of args in another way than args.name.
var wholeArgs = regexp.MustCompile(`\bargs\b\s*([^.\s]|$)`)

// uses reports whether a task could make use of a value, and how it would spell it. One that it
// cannot use would be dropped from its step. A command may leave it to a program that it starts.
func (p *Project) uses(t config.Task, name string) (spelling string, used bool) {
	switch {
	case t.Shell != "":
		return "$" + name, true
	case t.Script != "":
		code, _, err := p.scriptOf(t) // its step reports a file that cannot be read
		return "args." + name, err != nil || wholeArgs.MatchString(code) || regexp.MustCompile(`\.`+name+`\b`).MatchString(code)
	}
	spelling = "${" + name + "}"
	return spelling, strings.Contains(encode(t), spelling)
}

// tableName and docName are the values that hold a step's table, as JSON, and its doc string.
const tableName, docName = meaning.TableName, "doc"

// withAttachment adds a step's table or its doc string. Neither may be dropped.
func (p *Project) withAttachment(d *definition, s english.Sentence, arguments []argument) ([]argument, error) {
	var attached argument
	switch {
	case len(s.Table) > 0:
		attached = argument{tableName, encode(s.Table)}
	case s.DocString != nil:
		attached = argument{docName, *s.DocString}
	default:
		return arguments, nil
	}
	if slices.ContainsFunc(arguments, func(a argument) bool { return a.name == attached.name }) {
		return nil, p.fault(d.Line, fmt.Sprintf("a step gives %q a %s, which has the name of its parameter", d.Phrase, attached.name), "Rename the parameter.")
	}
	if spelling, used := p.uses(d.Task, attached.name); !used {
		return nil, p.fault(d.Line, fmt.Sprintf("a step gives %q a %s, which it does not use", d.Phrase, attached.name), "Use "+spelling+" in it, or remove that from the step.")
	}
	return append(arguments, attached), nil
}

func encode(value any) string {
	if value == nil {
		return ""
	}
	encoded, _ := json.Marshal(value) // it came from YAML
	return string(encoded)
}

var scriptFile = regexp.MustCompile(`^[^\n;(){}=]+\.[cm]?js$`)

func (p *Project) actionOf(t config.Task, s english.Sentence, arguments []argument) (meaning.Action, error) {
	errand := meaning.Errand{Returns: t.Returns, Timeout: t.Timeout, Judges: s.Phase == english.Then}
	for _, a := range arguments {
		if a.name == tableName && len(s.Table) > 0 {
			errand.Table = meaning.WrittenTable(s.Table)
			continue
		}
		errand.With = append(errand.With, meaning.Argument{Name: a.name, Value: meaning.Written(a.value)})
	}
	switch r := t.Request; {
	case r != nil:
		method := http.MethodGet
		if r.JSON != nil || len(r.Form) > 0 || r.Body != "" {
			method = http.MethodPost
		}
		return &meaning.Call{Method: cmp.Or(r.Method, method), URL: r.URL, Headers: r.Headers, Form: r.Form, JSON: encode(r.JSON), Body: r.Body, Status: r.Status, Errand: errand}, nil
	case t.Shell != "":
		return &meaning.Shell{Command: t.Shell, Errand: errand}, nil
	}
	code, file, err := p.scriptOf(t)
	return &meaning.Script{Code: code, File: file, Errand: errand}, err
}

func (p *Project) scriptOf(t config.Task) (code, file string, err error) {
	if file = strings.TrimSpace(t.Script); !scriptFile.MatchString(file) {
		return t.Script, "", nil
	}
	data, err := p.dir.ReadFile(file)
	if err != nil {
		return "", file, p.fault(t.Line, "the script "+file+" cannot be read", "Give its path from the project's folder.")
	}
	return string(data), file, nil
}
