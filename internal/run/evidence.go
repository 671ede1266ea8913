package run

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/rote-dev/rote/internal/compile"
	"github.com/rote-dev/rote/internal/replay"
)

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
		failure.Candidates = compile.Near(ctx, a.player, stop.Target)
	}
	// There is no picture of a page behind a native dialog.
	if png, err := session.Screenshot(ctx); err == nil {
		if failure.Screenshot, err = a.artifacts.save(a.folder(), fmt.Sprintf("step-%d.png", i+1), png); err != nil {
			a.note("The screenshot was not saved: " + err.Error())
		}
	}
}
