package run

import (
	"errors"
	"fmt"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/settings"
)

// Outcome is the verdict on a run together with its error. A green run whose report or
// lock file could not be written has not done what it was asked.
func Outcome(result event.Run, err error) (status event.Status, exitCode int) {
	status, exitCode = result.Status(), result.ExitCode()
	if err != nil && status.Green() {
		status, exitCode = event.Blocked, event.ExitBlocked
	}
	if _, input := errors.AsType[*settings.InputError](err); input {
		exitCode = event.ExitUsage
	}
	return status, exitCode
}

// WithRemedy returns a run's error as a user is to read it. A *launch.SetupError keeps its remedy apart until then.
func WithRemedy(err error) error {
	if setup, ok := errors.AsType[*launch.SetupError](err); ok {
		return fmt.Errorf("%w\n  %s", err, setup.Remedy)
	}
	return err
}
