package attempt

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/english/say"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
)

const mostRewordings = 3

// offerRewordings puts into a stop's remedy the wordings of its own sentence that work on the page as it is.
// Those that keep what the step expects are given as data too, since they may be written to its file.
func (a *attempt) offerRewordings(ctx context.Context, s english.Sentence, stop *replay.Error) {
	texts := rewordingsOf(s, stop)
	// A sentence that was not read has not waited for the page, which may still be loading.
	if len(texts) > 0 && len(stop.Instead) == 0 && a.player.Settle(ctx, replay.ActionHorizon) != nil {
		return
	}
	var working []string
	for _, text := range texts {
		offer := "`" + strings.ReplaceAll(text, "\n", "` and then the step `") + "`"
		if len(working) < mostRewordings && text != s.Text && !slices.Contains(working, offer) && a.wouldWork(ctx, s.Reworded(text)) {
			working = append(working, offer)
			if s.Keeps(text) == nil {
				stop.Rewordings = append(stop.Rewordings, text)
			}
		}
	}
	if len(working) == 0 {
		return
	}
	stop.Try = "writing " + strings.Join(working, "\nor ") // a line each, so that a terminal breaks as few as it can
	if stop.Status() == event.Failed {
		stop.Try += ", if the page is right"
	}
}

// rewordingsOf mends the word that was not understood, or else puts each lookalike in the place of the part that matched nothing.
func rewordingsOf(s english.Sentence, stop *replay.Error) (texts []string) {
	readings, err := english.Read(s)
	if unread, ok := errors.AsType[*english.NotUnderstoodError](err); ok {
		return unread.Rewordings()
	}
	// A lookalike would get a new picture, and pass unseen.
	if err == nil && readings[0].HasPicture() && stop.Kind != replay.Ambiguous {
		return nil
	}
	written := writtenAs(stop.Unbound, readings)
	for _, instead := range stop.Instead {
		texts = append(texts, withThing(s, written, instead))
	}
	return texts
}

// withThing returns a sentence with a thing in the place of some of its words. It stays as it is if it lacks those.
func withThing(s english.Sentence, written string, thing *meaning.Query) string {
	at := strings.LastIndex(s.Text, written)
	if written == "" || at < 0 {
		return s.Text
	}
	return s.Text[:at] + say.Thing(thing) + s.Text[at+len(written):]
}

// writtenAs returns the sentence's own words for a query.
func writtenAs(q *meaning.Query, readings []meaning.Fragment) string {
	if q == nil {
		return ""
	}
	for _, a := range slices.Concat(readings...) {
		for _, worded := range meaning.Queries(a) {
			if slices.ContainsFunc(worded.Readings(), func(r *meaning.Query) bool { return r.Called == q.Title() && (r.Called != "" || r.Noun == q.Noun) }) {
				return worded.Written
			}
		}
	}
	return q.Written
}

// wouldWork touches nothing. Every action must bind on the page as it is, and a check must hold there,
// unless it follows a gesture that may bring it about.
func (a *attempt) wouldWork(ctx context.Context, steps []english.Sentence) bool {
	afterGesture := false
	for _, s := range steps {
		readings, err := english.Read(s)
		if err != nil {
			return false
		}
		for len(readings[0]) > 0 {
			choice, err := a.player.BindNow(ctx, readings)
			if err != nil {
				return false
			}
			_, isCheck := choice.Now.(meaning.Check)
			// To try a picture would use up its turn, and prove nothing where it is new.
			_, isPicture := choice.Now.(*meaning.Picture)
			if afterGesture = afterGesture || !isCheck; !afterGesture && !isPicture {
				if holds, _ := a.player.Holds(ctx, meaning.Fragment{choice.Now}); !holds { // nor does one that cannot be told
					return false
				}
			}
			choice.Then = nil // it needs what the gesture would bring up
			readings = bind.Rest(readings, choice)
		}
	}
	return true
}
