package browser

import (
	"errors"
	"regexp"
	"strings"

	"github.com/mxschmitt/playwright-go"
)

var (
	// ErrClosed says that the tab or the browser is gone.
	ErrClosed = errors.New("the page or the browser has closed or crashed")
	// ErrHung says that the page does not answer.
	ErrHung = errors.New("the page does not respond")
	// errNavigated says that the document went away during a call.
	errNavigated = errors.New("the page navigated")
)

func isDeath(err error) bool { return errors.Is(err, ErrClosed) || errors.Is(err, ErrHung) }

// DialogOpenError says that a native dialog waits for an answer. Until it gets
// one, the page can be neither read nor operated.
type DialogOpenError struct{ Dialog Dialog }

func (e *DialogOpenError) Error() string {
	return "a native " + e.Dialog.Type + " dialog is open"
}

// TimeoutError says that an action was given up.
type TimeoutError struct {
	// Obstacle is the last thing that stood in the way.
	Obstacle string
	// stage is the last line of Playwright's log.
	stage string
}

// NotReady is the obstacle where none is known.
const NotReady = "the browser timed out"

func (e *TimeoutError) Error() string { return "timed out: " + e.Obstacle }

var (
	// Playwright gives these no types of their own.
	navigatedAway = regexp.MustCompile(`(?i)execution context was destroyed|frame (was|has been) detached|frame got detached|cannot find context|because of a navigation|promise was collected|target navigated|cannot find default execution context`)
	gone          = regexp.MustCompile(`(?i)connection closed|crashed|has been closed|could not send message|broken pipe|file already closed`)
	obstacle      = regexp.MustCompile(`element is (not \w+|outside of the viewport)|<.*intercepts pointer events|waiting for scheduled navigations to finish`)
	// An installed Firefox gives the cause on the next line.
	bidiPreamble = regexp.MustCompile(`Protocol error \(\S+\): unknown error\nMessage: (Error: )?`)
	colour       = regexp.MustCompile("\x1b\\[[0-9;]*m")
)

// typed turns Playwright's errors into this package's.
func typed(err error) error {
	if err == nil {
		return nil
	}
	message := bidiPreamble.ReplaceAllString(colour.ReplaceAllString(err.Error(), ""), "")
	first, _, _ := strings.Cut(message, "\n")
	switch {
	case errors.Is(err, playwright.ErrTimeout):
		obstacles := append([]string{NotReady}, obstacle.FindAllString(message, -1)...)
		log := strings.TrimSpace(message)
		return &TimeoutError{Obstacle: obstacles[len(obstacles)-1], stage: strings.TrimLeft(log[strings.LastIndex(log, "\n")+1:], "- ")}
	case navigatedAway.MatchString(first):
		return errNavigated
	case errors.Is(err, playwright.ErrTargetClosed), gone.MatchString(first):
		return ErrClosed
	}
	return errors.New(strings.TrimPrefix(strings.TrimPrefix(first[max(strings.LastIndex(first, "playwright: "), 0):], "playwright: "), "Error: "))
}
