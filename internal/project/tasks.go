package project

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/phrase"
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
		return p.fault(t.Line, "sentences have no result for returns to take from", `Add a sentence such as: I remember the "Order number" as order.`)
	}
	for name := range t.Returns {
		if !action.IsVariable(name) {
			return p.fault(t.Line, fmt.Sprintf("%q cannot be the name of a value", name), "Use letters, digits and underscores.")
		}
	}
	return nil
}

// withAttachment adds a step's table, as JSON, or its doc string. Neither may be dropped.
func (p *Project) withAttachment(d *definition, s phrase.Sentence, arguments []argument) ([]argument, error) {
	var attached argument
	switch {
	case len(s.Table) > 0:
		rows, _ := json.Marshal(s.Table) // texts always encode
		attached = argument{"table", string(rows)}
	case s.DocString != nil:
		attached = argument{"doc", *s.DocString}
	default:
		return arguments, nil
	}
	written, _ := json.Marshal(d.Task) // it came from YAML
	if d.Shell == "" && d.Script == "" && !strings.Contains(string(written), "${"+attached.name+"}") {
		return nil, p.fault(d.Line, fmt.Sprintf("a step gives %q a %s, which it does not use", d.Phrase, attached.name), fmt.Sprintf("Use ${%s} in it, or take that from the step.", attached.name))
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

func (p *Project) deedOf(t config.Task, phase phrase.Phase, arguments []argument) (action.Action, error) {
	errand := action.Errand{Returns: t.Returns, Timeout: t.Timeout, Judges: phase == phrase.Then}
	for _, a := range arguments {
		errand.With = append(errand.With, action.Argument{Name: a.name, Value: action.Written(a.value)})
	}
	switch r := t.Request; {
	case r != nil:
		method := http.MethodGet
		if r.JSON != nil || len(r.Form) > 0 || r.Body != "" {
			method = http.MethodPost
		}
		return &action.Call{Method: cmp.Or(r.Method, method), URL: r.URL, Headers: r.Headers, Form: r.Form, JSON: encode(r.JSON), Body: r.Body, Status: r.Status, Errand: errand}, nil
	case t.Shell != "":
		return &action.Shell{Command: t.Shell, Errand: errand}, nil
	case !scriptFile.MatchString(strings.TrimSpace(t.Script)):
		return &action.Script{Code: t.Script, Errand: errand}, nil
	}
	file := strings.TrimSpace(t.Script)
	code, err := os.ReadFile(file)
	if err != nil {
		return nil, p.fault(t.Line, "the script "+file+" cannot be read", "Give its path from the project's folder.")
	}
	return &action.Script{Code: string(code), File: file, Errand: errand}, nil
}
