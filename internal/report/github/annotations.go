package github

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

// The runner keeps so many annotations of each level for a step, and so much of a message. It drops the rest in silence.
const (
	mostAnnotations = 10
	longestMessage  = 4096
)

func (j Job) annotations(remarks []remark) string {
	var commands strings.Builder
	for _, level := range []string{"error", "warning"} {
		shown := slices.DeleteFunc(slices.Clone(remarks), func(r remark) bool { return r.level != level })
		var rest []remark
		if len(shown) > mostAnnotations {
			shown, rest = shown[:mostAnnotations-1], shown[mostAnnotations-1:]
		}
		for _, r := range shown {
			place := ""
			if r.scenario.File != "" {
				place = fmt.Sprintf("file=%s,line=%d,", property(j.fromRoot(r.scenario.File)), r.line)
			}
			fmt.Fprintf(&commands, "::%s %stitle=%s::%s\n", level, place, property(r.title()), message(r.detail))
		}
		if len(rest) > 0 {
			fmt.Fprintf(&commands, "::%s title=And %d more::%s\n", level, len(rest), message(j.list(rest)))
		}
	}
	return commands.String()
}

func (r remark) title() string { return string(r.status) + ": " + failure.Title(r.scenario) }

// list names as many remarks as one message holds.
func (j Job) list(remarks []remark) string {
	const elsewhere = "The job's summary and the step's log say more."
	var lines string
	for _, r := range remarks {
		line := guarded(fmt.Sprintf("%s %s\n", r.place(j.fromRoot(r.scenario.File)), layout.Cut(r.title())))
		if len(lines+line+elsewhere) > longestMessage {
			break
		}
		lines += line
	}
	return lines + elsewhere
}

var (
	inMessage  = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	inProperty = strings.NewReplacer(":", "%3A", ",", "%2C")
)

func message(text string) string { return inMessage.Replace(guarded(text)) }

func property(text string) string { return inProperty.Replace(message(text)) }

// fromRoot gives a path from the top of the repository, which is what an annotation takes.
func (j Job) fromRoot(path string) string {
	whole, _ := filepath.Abs(path)
	if near, err := filepath.Rel(j.Workspace, whole); err == nil && filepath.IsLocal(near) {
		path = near
	}
	return layout.Line(filepath.ToSlash(path))
}
