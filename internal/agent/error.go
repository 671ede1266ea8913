package agent

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"github.com/rote-dev/rote/internal/model"
)

// Kind is the reason for an Error.
type Kind int

// The reasons.
const (
	ModelFailed Kind = iota // Err is the client's error
	OutOfTurns
	OutOfTime
	OverBudget
	UnknownCost     // a budget cannot be kept, as a call has no price
	TooManyMistakes // Err is the last *Mistake
)

// Error says why the loop gave up.
type Error struct {
	Kind Kind
	// Cause has no capital at its start, so that it can follow other words.
	Cause string
	// Remedy is what the user can try, if anything is known: "raising --max-cost".
	Remedy string
	Err    error
}

func (e *Error) Error() string { return e.Cause }

func (e *Error) Unwrap() error { return e.Err }

const askForLess = "asking for less in one step, or a more capable model"

func outOfTurns(turns int) *Error {
	return &Error{Kind: OutOfTurns, Cause: fmt.Sprintf("the model had not finished by turn %d, the last allowed", turns), Remedy: askForLess}
}

func outOfTime(limit time.Duration) *Error {
	return &Error{Kind: OutOfTime, Cause: fmt.Sprintf("the model had not finished after %s", limit), Remedy: "asking for less in one step, or a faster model"}
}

func tooManyMistakes(count int, last *Mistake) *Error {
	cause := fmt.Sprintf("the model made %d mistakes; rote last told it: %s", count, last.Text)
	if count == 1 {
		cause = "the model made a mistake; rote told it: " + last.Text
	}
	return &Error{Kind: TooManyMistakes, Cause: cause, Remedy: askForLess, Err: last}
}

// modelFailed wraps a client's error under a heading.
func modelFailed(heading string, err error) *Error {
	failed := &Error{Kind: ModelFailed, Cause: heading + ": " + err.Error(), Err: err}
	if cause, ok := errors.AsType[*model.Error](err); ok {
		failed.Remedy = cause.Remedy
		if cause.Temporary() {
			failed.Remedy = cmp.Or(cause.Remedy, "running again later")
		}
	}
	return failed
}

// modelsFault returns the client's error for which a call has failed, or nil if it has not, or a limit of the run is why.
func modelsFault(err error) *model.Error {
	if failed, ok := errors.AsType[*Error](err); !ok || failed.Kind != ModelFailed {
		return nil
	}
	cause, _ := errors.AsType[*model.Error](err)
	return cause
}
