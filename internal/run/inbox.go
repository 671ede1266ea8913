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

// postOffice holds a rig's inboxes by place.
type postOffice struct {
	inboxes  map[string]*inbox.Inbox
	releases []func()
}

// lastEnded has the time at which each sender's last attempt ended. It outlasts a rig, as late mail does from one run of a watch to the next.
var lastEnded sync.Map

// sender is a scenario that may send mail to an inbox, or with no path any scenario.
type sender struct {
	inbox, path string
	line        int
}

func sendersOf(j lineup.Job) map[lineup.Addressing]sender {
	place := j.Profile.Inbox.Place()
	return map[lineup.Addressing]sender{lineup.OwnAddress: {place, j.Feature.Path, j.Line}, lineup.SharedAddress: {inbox: place}}
}

// open must come before the app starts, which may send mail or look for its server as it does.
func (o *postOffice) open(ctx context.Context, l *lineup.Lineup) error {
	o.inboxes = map[string]*inbox.Inbox{}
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

func noteEnd(j lineup.Job) {
	if j.Profile.Inbox != nil {
		for _, one := range sendersOf(j) {
			lastEnded.Store(one, time.Now())
		}
	}
}

// postFor starts a job's mail, once all has come that earlier attempts may have sent to its addresses. It is nil with no inbox.
func (o *postOffice) postFor(ctx context.Context, j lineup.Job, sharded bool) *replay.Post {
	options := j.Profile.Inbox
	if options == nil || o.inboxes[options.Place()] == nil {
		return nil
	}
	if ended, ok := lastEnded.Load(sendersOf(j)[j.Addressing]); ok {
		select {
		case <-time.After(time.Until(ended.(time.Time).Add(cmp.Or(options.Wait, j.Profile.Timeout)))):
		case <-ctx.Done():
		}
	}
	return &replay.Post{
		Options: *options, Mailbox: o.inboxes[options.Place()].Mailbox(ctx),
		Crowded: sharded && options.Mailpit != nil && !options.Exclusive && j.Addressing == lineup.SharedAddress,
	}
}
