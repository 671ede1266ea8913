package attempt

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/secret"
)

// stop records why a step went no further, with what the browser can add.
func (a *attempt) stop(ctx context.Context, i int, err error) {
	result, first := &a.result.Steps[i], a.result.Stopped() < 0
	result.Status, result.Failure, a.why = event.Blocked, &event.Failure{Cause: err.Error()}, nil
	if ctx.Err() != nil {
		result.Failure.Cause = event.InterruptedCause
		return
	}
	if stop, ok := errors.AsType[*replay.Error](err); ok {
		result.Status, result.Failure, a.broken = stop.Status(), new(stop.Failure), stop.Kind == replay.Broken
		a.timedOut, a.why = stop.TimedOut, stop
	}
	a.doubtAfterBlocked(i)
	if first && result.Status == event.Blocked && a.player != nil && a.player.Session.IsLost() {
		a.lost, a.broken, result.Failure = true, true, lossOf(a.player.Session)
		return
	}
	if a.player != nil {
		a.adviseSettings(result)
		a.adviseOfEmptyVariables(result.Failure)
		if !slices.ContainsFunc(a.job.Shown[i].Units, func(u project.Unit) bool { return u.Doubt != "" }) {
			result.Failure.Person = whose(a.player)
		}
	}
	if a.player != nil && a.keepsEvidence() && result.Failure.Screenshot == "" {
		a.gatherEvidence(ctx, i, err)
	}
	if a.player != nil {
		a.maskEvidence(ctx, result.Failure)
	}
}

// keepsEvidence is false of an attempt that no report will show.
func (a *attempt) keepsEvidence() bool { return !a.options.NoEvidence && !a.kit.Policy.guess }

// adviseSettings names the keys of rote.yaml that the pages have called for. Where the browser was not let in, the app is not to blame.
func (a *attempt) adviseSettings(result *event.Step) {
	advice, barred := a.player.Session.Advice()
	if barred {
		result.Status = event.Blocked
	} else if result.Failure.Try != "" && (!a.broken || len(advice) == 0) {
		advice = append(advice, result.Failure.Try)
	}
	result.Failure.Try = strings.Join(advice, "\nor ")
}

// adviseOfEmptyVariables names what CI gives for a secret that was never added. Masked, it looks like any other value.
func (a *attempt) adviseOfEmptyVariables(failure *event.Failure) {
	for _, name := range a.player.EmptyVariables() {
		// The failure of a login may have said so already.
		if advice := "giving ${" + name + "} a value. It is set, but empty"; !strings.Contains(failure.Try, advice) {
			failure.Try = strings.TrimPrefix(failure.Try+"\nor "+advice, "\nor ")
		}
	}
}

// lossOf explains a step whose browser has gone. What the step itself saw last would mislead.
func lossOf(session *browser.Session) *event.Failure {
	if server := session.Server(); server != "" {
		return &event.Failure{Cause: "The connection to the browser at " + server + " was lost."}
	}
	return &event.Failure{Cause: "The browser or its driver has crashed, or does not answer.", Try: "--retries, and fewer --workers if memory is short"}
}

// evidenceTime keeps a hung page from holding up its own failure.
const evidenceTime = 4 * time.Second

func (a *attempt) gatherEvidence(ctx context.Context, i int, err error) {
	ctx, cancel := context.WithTimeout(ctx, evidenceTime)
	defer cancel()
	session, failure := a.player.Session, a.result.Steps[i].Failure
	failure.Console, failure.Network = session.ConsoleErrors(), session.NetworkErrors()
	stop, _ := errors.AsType[*replay.Error](err)
	if session.IsBlank() || stop != nil && stop.Kind == replay.Broken {
		return
	}
	failure.Page = session.URL()
	if stop != nil && stop.Kind == replay.Missing && stop.Target != nil && len(failure.Candidates) == 0 {
		failure.Candidates = a.player.Nearby(ctx, stop.Target)
	}
	// There is no picture of a page behind a native dialog.
	if png, err := screenshotOf(ctx, session, stop); err == nil {
		if failure.Screenshot, err = a.kit.Artifacts.Save(a.folder(), fmt.Sprintf("step-%d.png", i+1), png); err != nil {
			a.note("The screenshot was not saved: " + err.Error())
		}
	}
}

// screenshotOf shows the thing at fault, wherever on the page that is.
func screenshotOf(ctx context.Context, session *browser.Session, stop *replay.Error) ([]byte, error) {
	if stop != nil && stop.About() != nil {
		return session.ScreenshotOf(ctx, stop.About())
	}
	return session.Screenshot(ctx)
}

// maskEvidence takes the app's own secrets out of a failure, and makes them known to the whole run.
func (a *attempt) maskEvidence(ctx context.Context, failure *event.Failure) {
	a.player.Session.LearnSecrets(ctx)
	*failure = event.Redact(*failure, func(text string) string {
		a.kit.Secrets.Learn(text)
		return secret.MaskFields(text)
	})
}

// Blocked returns the error of a step that rote cannot tell about.
func Blocked(cause, try string) *replay.Error {
	return &replay.Error{Kind: replay.Unclear, Final: true, Failure: event.Failure{Cause: cause, Try: try}}
}
