package replay

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
)

func TestOnlyTheAppsFaultFailsAStep(t *testing.T) {
	click := &meaning.Click{Target: &meaning.Query{Role: "button", Name: "Pay"}}
	for _, c := range []struct {
		cause  error
		kind   Kind
		status event.Status
	}{
		{untrue("The total differs.", "17", "18"), False, event.Failed},
		{missing(click.Target, 1), Missing, event.Failed},
		{&browser.DialogOpenError{}, Obstructed, event.Failed},
		{ambiguous(click.Target, make([]browser.Match, 2)), Ambiguous, event.Blocked},
		{&browser.TimeoutError{Obstacle: browser.NotReady}, Unclear, event.Blocked},
		{errors.New("something unforeseen"), Unclear, event.Blocked},
		{browser.ErrClosed, Broken, event.Blocked},
		{browser.ErrHung, Broken, event.Blocked},
	} {
		if stop, ok := errors.AsType[*Error](Explain(t.Context(), click, c.cause)); !ok || stop.Kind != c.kind || stop.Status() != c.status {
			t.Errorf("%q gives %#v, want the kind %d and %s", c.cause, stop, c.kind, c.status)
		}
	}

	interrupted, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Explain(interrupted, click, missing(click.Target, 1)); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupted step has the verdict %v", err)
	}
}

func TestALongTextIsCutToWhatComesNearest(t *testing.T) {
	long := strings.Repeat("Some other line\n", 20) + "Order   total: 18\n"
	for text, want := range map[string]string{" \n": "no text", "Total:\n 18": `"Total: 18"`, long: `… "Order total: 18" …`} {
		if got := excerpt(text, "Order total: 17"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func wantStop(t *testing.T, err error, kind Kind, words string) {
	t.Helper()
	stop, ok := errors.AsType[*Error](err)
	if !ok || stop.Kind != kind || !strings.Contains(stop.Cause, words) {
		t.Errorf("got %#v, want the kind %d and %q", err, kind, words)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
