package run

import (
	"errors"
	"sync"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/secret"
)

// journal reports events in order and redacted, and keeps what the run's result must repeat. It is safe for concurrent use.
type journal struct {
	reporter event.Reporter
	secrets  *secret.Set

	mu     sync.Mutex
	faults []error
	// warned holds the warnings as they were before masking, since a later step may show more of them to be secret.
	warned []string
}

func (j *journal) emit(e event.Event) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if notice, ok := e.(event.Notice); ok && notice.Warning {
		j.warned = append(j.warned, notice.Text)
	}
	if err := j.reporter.Report(event.Redact(e, j.secrets.Redact)); err != nil {
		j.faults = append(j.faults, err)
	}
}

func (j *journal) notify(text string) { j.emit(event.Notice{Text: text}) }

func (j *journal) warn(text string) { j.emit(event.Notice{Warning: true, Text: text}) }

func (j *journal) fault(err error) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.faults = append(j.faults, err)
}

func (j *journal) err() error {
	j.mu.Lock()
	defer j.mu.Unlock()
	return errors.Join(j.faults...)
}
