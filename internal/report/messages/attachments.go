package messages

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	cucumber "github.com/cucumber/messages/go/v34"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
)

// attachments are those of one step.
type attachments []*cucumber.Attachment

// attachmentsOf has what the protocol has no field for.
func attachmentsOf(attempt event.Scenario, i int) (a attachments) {
	step := attempt.Steps[i]
	a.embed(step.Screenshots...)
	for _, heal := range step.Heals {
		a.log("heal: ", failure.Moved(heal, attempt.Status().Green()))
		a.embed(heal.Screenshot)
	}
	for _, picture := range step.Pictures {
		a.log("", picture.Remark())
		a.embed(picture.Images()...)
	}
	if step.Failure != nil {
		a.embed(step.Failure.Screenshot)
	}
	if i == closingStep(attempt) {
		a.logWhole(attempt)
	}
	return a
}

// closingStep is the one that bears what is said of the whole scenario: the stop, or else the last that is no hook.
func closingStep(attempt event.Scenario) int {
	if stop, stopped := failure.Find(attempt); stopped {
		return stop.Step
	}
	i := len(attempt.Steps) - 1
	for i > 0 && isHook(attempt.Steps[i]) {
		i--
	}
	return i
}

func (a *attachments) logWhole(attempt event.Scenario) {
	// Some tools show only the last attempt.
	for n, earlier := range attempt.Earlier {
		stop, _ := failure.Find(earlier)
		a.log(fmt.Sprintf("attempt %d: ", n+1), layout.Cut(stop.Cause))
	}
	for _, note := range attempt.Notes {
		a.log("note: ", note)
	}
	a.log("trace: ", attempt.Trace)
	a.log("video: ", attempt.Video)
}

func (a *attachments) log(label, text string) {
	if text != "" {
		*a = append(*a, &cucumber.Attachment{
			Body: label + layout.Line(text), ContentEncoding: cucumber.AttachmentContentEncoding_IDENTITY, MediaType: "text/x.cucumber.log+plain",
		})
	}
}

// embed leaves out a picture that cannot be read, and any other file that a merged report names.
func (a *attachments) embed(paths ...string) {
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		if kind := http.DetectContentType(data); strings.HasPrefix(kind, "image/") {
			*a = append(*a, &cucumber.Attachment{
				Body: base64.StdEncoding.EncodeToString(data), ContentEncoding: cucumber.AttachmentContentEncoding_BASE64, MediaType: kind, FileName: filepath.Base(path),
			})
		}
	}
}
