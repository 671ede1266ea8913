package record

import (
	"context"
	"net/url"
	"regexp"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/english/say"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
)

const (
	mostOffers = 3
	// longestBusy is how long a page may keep working before it is looked at anyway.
	longestBusy = 3 * time.Second
)

// looks are the times after a deed at which the page is asked for its news. The later ones find what came late, and drop what has gone.
var looks = []time.Duration{0, 1500 * time.Millisecond, 4 * time.Second}

// advisor words checks, and keeps only those that hold on the page as it is.
type advisor struct {
	player  *replay.Player
	witness *browser.Witness
	offers  []step
	looked  int
	// path is the page's before the last deed, and seenPath the latest since.
	path, seenPath string
}

// forget starts over, after a deed.
func (a *advisor) forget() {
	if a.seenPath != "" {
		a.path = a.seenPath
	}
	a.offers, a.looked, a.seenPath = nil, 0, ""
}

// advise offers checks of what the last deed has changed, once the page has finished with it.
func (a *advisor) advise(ctx context.Context, since time.Duration) {
	if a.looked == len(looks) || since < looks[a.looked] {
		return
	}
	if busy, err := a.player.Session.Settle(ctx, replay.CheckHorizon, 0); err != nil || len(busy) > 0 && since < longestBusy {
		return
	}
	a.looked, a.offers = a.looked+1, nil
	for _, ways := range a.news(ctx) {
		if len(a.offers) == mostOffers {
			break
		}
		if offer, ok := a.firstTrue(ctx, ways); ok && !slices.ContainsFunc(a.offers, func(other step) bool { return other.Text == offer.Text }) {
			a.offers = append(a.offers, offer)
		}
	}
}

// numbered fits an address with an id in it, which the next run will not be at.
var numbered = regexp.MustCompile(`\d`)

// news returns the wordings of each change.
func (a *advisor) news(ctx context.Context) (news [][]meaning.Action) {
	session := a.player.Session
	for _, dialog := range session.RecentDialogs() {
		if dialog.Type == "alert" {
			news = append(news, []meaning.Action{&meaning.DialogText{Match: meaning.Contains, Value: meaning.Literal(dialog.Message)}})
		}
	}
	for _, name := range session.Downloading() {
		news = append(news, []meaning.Action{&meaning.Download{Name: meaning.Literal(name)}})
	}
	for _, claims := range a.witness.News(ctx) {
		news = append(news, asActions(claims))
	}
	if a.seenPath = pathOf(session.URL()); a.seenPath != a.path && isAt(a.player.BaseURL, session.URL()) && !numbered.MatchString(a.seenPath) {
		there := &meaning.URL{Expectation: meaning.Expectation{Match: meaning.Is, Value: meaning.Literal(a.seenPath)}, PathOnly: true}
		news = slices.Insert(news, min(len(news), mostOffers-1), []meaning.Action{there})
	}
	return news
}

func pathOf(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return u.EscapedPath()
}

func asActions(claims []*meaning.Claim) (actions []meaning.Action) {
	for _, claim := range claims {
		actions = append(actions, claim)
	}
	return actions
}

// firstTrue returns the first of some wordings of a check that holds.
func (a *advisor) firstTrue(ctx context.Context, ways []meaning.Action) (step, bool) {
	for _, worded := range ways {
		if check, holds := a.check(ctx, worded); holds {
			return check, true
		}
	}
	return step{}, false
}

// check says a check, reads that back and has it judged. One that would show a secret of the project's is not made.
func (a *advisor) check(ctx context.Context, worded meaning.Action) (step, bool) {
	sentence, ok := say.Exactly(worded)
	if !ok || a.player.Secrets.HoldsDistinct([]byte(sentence.Text)) {
		return step{}, false
	}
	readings, _ := english.Read(sentence) // it has just been read
	a.player.Begin(replay.Inputs{})
	a.player.Forgive()
	choice, err := a.player.BindNow(ctx, readings)
	if err != nil || len(choice.Then) > 0 {
		return step{}, false
	}
	do := meaning.Fragment{choice.Now}
	holds, _ := a.player.Holds(ctx, do) // nor does one that cannot be told
	return step{Observed: interactive.Observed{Sentence: sentence, Do: do}, worded: worded}, holds
}
