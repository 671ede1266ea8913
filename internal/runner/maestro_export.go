package runner

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"slices"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/export"
	flows "github.com/rote-dev/rote/internal/export/maestro"
	"github.com/rote-dev/rote/internal/settings"
)

// noted keeps the notices of an export, which has no other events.
type noted struct{ lines []string }

func (n *noted) Report(e event.Event) error {
	if notice, ok := e.(event.Notice); ok {
		n.add(notice.Text)
	}
	return nil
}

func (n *noted) add(line string) {
	if !slices.Contains(n.lines, line) {
		n.lines = append(n.lines, line)
	}
}

// ExportMaestro writes each selected scenario as a flow in a folder. It compiles what the lock file lacks,
// and stores none of that, since nothing has run. If any step is refused it writes nothing, and its error
// is a *settings.InputError.
func ExportMaestro(ctx context.Context, s settings.Settings, dir string) (Exported, error) {
	notes := &noted{}
	p, err := loadPhone(s, notes)
	if err == nil {
		err = p.askModel(ctx)
	}
	if err != nil {
		return Exported{}, err
	}
	p.writeFlows()
	files := map[string][]byte{}
	refusals := &noted{}
	for _, t := range p.trips {
		if t.stopped {
			refusals.add(p.Redact(refusalOf(t.result).Error()))
			continue
		}
		path := filepath.Join(dir, t.flow.Name+".yaml")
		if old, err := s.Dir.ReadFile(path); err == nil && !bytes.HasPrefix(bytes.TrimPrefix(old, []byte("\ufeff")), []byte(flows.Heading)) {
			refusals.add(path + " is there already, and rote did not write it\n  Move it, or name another folder with --out")
		}
		files[filepath.Base(path)] = t.flow.YAML
		t.note(notes)
	}
	if len(refusals.lines) > 0 {
		var faults []error
		for _, line := range refusals.lines {
			faults = append(faults, errors.New(line))
		}
		return Exported{}, &settings.InputError{Err: errors.Join(faults...)}
	}
	written, err := save(s.Dir, files, dir)
	return Exported{Files: written, Notes: event.Redact(append(notes.lines, p.Omissions...), p.Redact)}, err
}

func refusalOf(s event.Scenario) *export.Error {
	step := s.Steps[s.Stopped()]
	refusal := &export.Error{File: s.File, Line: step.Line, Cause: step.Keyword + " " + step.Text, Remedy: step.Failure.Cause}
	if step.Failure.Try != "" {
		refusal.Remedy += "\n  Try " + step.Failure.Try
	}
	return refusal
}

// note says what a person must know to run an exported flow.
func (t *trip) note(notes *noted) {
	at := func(step int) string { return fmt.Sprintf("%s:%d", t.Result.File, t.Steps[step].Line) }
	for _, v := range t.flow.Variables {
		if v.From != "" {
			notes.add(fmt.Sprintf("Set %s to the value of ${%s}.", v.Name, v.From))
		} else {
			notes.add(fmt.Sprintf("Set %s to the secret at %s.", v.Name, at(v.Step)))
		}
	}
	for _, u := range t.uses {
		if u.source == event.FromModel {
			notes.add(at(u.step) + ": a model worked this step out, and it has not run. Review it.")
		}
	}

}

func hasPassword(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && parsed.User != nil
}
