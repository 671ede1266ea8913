package run

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/inbox"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/replay"
)

// postOffice holds a rig's inboxes by place, and knows when mail may still be on its way.
type postOffice struct {
	inboxes  map[string]*inbox.Inbox
	releases []func()

	mu sync.Mutex
	// ended is when an attempt last ended, and endedOf that for each scenario.
	ended   time.Time
	endedOf map[scenarioPlace]time.Time
}

type scenarioPlace struct {
	path string
	line int
}

// open must come before the app starts, which may send mail or look for its server as it does.
func (o *postOffice) open(ctx context.Context, l *lineup.Lineup) error {
	o.inboxes, o.endedOf = map[string]*inbox.Inbox{}, map[scenarioPlace]time.Time{}
	for _, profile := range l.Profiles() {
		if profile.Inbox == nil {
			continue
		}
		in, release, err := inbox.Open(ctx, *profile.Inbox)
		if refused, ok := errors.AsType[*inbox.SetupError](err); ok {
			return &launch.SetupError{Err: refused, Remedy: refused.Remedy}
		} else if err != nil {
			return err
		}
		o.inboxes[profile.Inbox.Place()], o.releases = in, append(o.releases, release)
	}
	return nil
}

func (o *postOffice) close() {
	for _, release := range o.releases {
		release()
	}
}

func (o *postOffice) noteEnd(j lineup.Job) {
	if j.Profile.Inbox != nil {
		o.mu.Lock()
		defer o.mu.Unlock()
		o.ended = time.Now()
		o.endedOf[scenarioPlace{j.Feature.Path, j.Line}] = o.ended
	}
}

// postFor starts a job's mail, once all has come that earlier attempts may have sent to its addresses. It is nil with no inbox.
func (o *postOffice) postFor(ctx context.Context, j lineup.Job, sharded bool) *replay.Post {
	options := j.Profile.Inbox
	if options == nil || o.inboxes[options.Place()] == nil {
		return nil
	}
	o.mu.Lock()
	ended := map[lineup.Addressing]time.Time{lineup.OwnAddress: o.endedOf[scenarioPlace{j.Feature.Path, j.Line}], lineup.SharedAddress: o.ended}[j.Addressing]
	o.mu.Unlock()
	select {
	case <-time.After(time.Until(ended.Add(cmp.Or(options.Wait, j.Profile.Timeout)))):
	case <-ctx.Done():
	}
	return &replay.Post{
		Options: *options, Mailbox: o.inboxes[options.Place()].Mailbox(ctx),
		Crowded: sharded && options.Mailpit != nil && !options.Exclusive && j.Addressing == lineup.SharedAddress,
	}
}
