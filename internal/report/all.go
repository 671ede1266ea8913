package report

import (
	"errors"

	"github.com/rote-dev/rote/internal/event"
)

// All returns a reporter that hands each event to every one of reporters, in
// order. One that fails does not keep the event from the others.
func All(reporters ...event.Reporter) event.Reporter { return all(reporters) }

type all []event.Reporter

func (a all) Report(e event.Event) error {
	var errs []error
	for _, reporter := range a {
		errs = append(errs, reporter.Report(e))
	}
	return errors.Join(errs...)
}

// NoticesOnly returns a reporter that hands on notices, and no other event.
func NoticesOnly(reporter event.Reporter) event.Reporter { return noticesOnly{reporter} }

type noticesOnly struct{ next event.Reporter }

func (n noticesOnly) Report(e event.Event) error {
	if _, ok := e.(event.Notice); ok {
		return n.next.Report(e)
	}
	return nil
}
