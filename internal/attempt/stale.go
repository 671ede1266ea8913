package attempt

import (
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/replay"
)

// strayed finds an "it" that stands for another thing than when it was stored, as after a new step before it.
func (a *attempt) strayed(s english.Sentence, hit lock.Hit) *lineup.Lapse {
	stored, nouns := lineup.PronounsOf(s, hit)
	var things []string
	for _, noun := range nouns {
		if now := a.player.Touched(noun); now != nil {
			things = append(things, now.String())
		}
	}
	for _, q := range stored {
		if !slices.Contains(things, q.String()) {
			return &lineup.Lapse{Cause: "refers to an element that is not the last one used", Stored: q.String(), Meant: append(things, "nothing")[0]}
		}
	}
	return nil
}

// staleness says why an entry may not be replayed, or is nil. A run that may compile reads the
// step again, so it gets a note of the change. A frozen one stops with the error.
func (a *attempt) staleness(s english.Sentence, hit lock.Hit) *replay.Error {
	found := lineup.Weakness(s, hit)
	if found == nil {
		found = a.strayed(s, hit)
	}
	if found == nil {
		return nil
	}
	if !a.kit.Policy.Frozen {
		a.note(fmt.Sprintf("`%s` was compiled again, because its lock entry %s. %s", s.Text, found.Cause, found))
	}
	command, flag := "rote run", a.kit.Policy.FrozenBy
	if !a.job.IsOwn() {
		command += " " + a.job.Feature.Path
	}
	return &replay.Error{Kind: replay.Unclear, Final: true, Failure: event.Failure{
		Cause:    "The lock entry of this step " + found.Cause + ", so replaying it could give a wrong result.",
		Expected: found.Meant, Seen: found.Stored,
		Try: fmt.Sprintf("`%s` once without %s, and committing %s", command, flag, a.job.Feature.Lock.Path),
	}}
}
