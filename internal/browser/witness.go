package browser

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/browser/inpage"
	"github.com/rote-dev/rote/internal/meaning"
)

// Witness follows what a person does in a session's current tab, and in the tabs that are opened from there.
type Witness struct {
	session *Session
	// frameWays names each frame that has been used, since it may be gone by the time that its last deed is read.
	frameWays map[playwright.Frame]*bind.Way

	// The session's lock guards what follows.
	tabs  []*witnessedTab
	heard []testimony
	bar   Bar
}

// testimony is one message of a page.
type testimony struct {
	Deed
	At      float64        `json:"at"`
	Kind    string         `json:"kind"`
	Fields  map[string]any `json:"action"`
	Address string         `json:"address"`

	tab   *witnessedTab
	frame playwright.Frame
	// request is the tab's last for a document, as the message came.
	request playwright.Request
}

// overtaking is how long a message may trail one that was sent after it.
const overtaking = 25 * time.Millisecond

// Witness starts to follow a person, and leaves native dialogs to them. The surroundings must be Witnessed.
func (s *Session) Witness(ctx context.Context) (*Witness, error) {
	w := &Witness{session: s, frameWays: map[playwright.Frame]*bind.Way{}}
	w.adoptTabs()
	s.update(func() { s.witness, s.dialogs.scripted = w, true })
	return w, s.draw(ctx)
}

// listenForDeeds must come before the pages' script is added, since that calls the binding as it loads.
func (s *Session) listenForDeeds() error {
	if !s.in.Witnessed {
		return nil
	}
	return s.context.ExposeBinding(inpage.WitnessBinding, func(source *playwright.BindingSource, args ...any) any {
		if w := locked(s, func() *Witness { return s.witness }); w != nil {
			return w.hear(source, args...)
		}
		return nil
	})
}

// hear answers a page that says hello with the bar, if it is one to be followed.
func (w *Witness) hear(source *playwright.BindingSource, args ...any) (answer any) {
	t := testimony{frame: source.Frame}
	if text, _ := append(args, nil)[0].(string); json.Unmarshal([]byte(text), &t) != nil {
		return nil
	}
	w.session.update(func() {
		if t.tab = w.tabOf(source.Page); t.tab == nil {
			return
		}
		t.request = t.tab.request
		if w.heard = append(w.heard, t); t.Kind == "hello" {
			state, _ := json.Marshal(w.bar) // texts always encode
			answer = string(state)
		} else if slices.Contains(byHand, t.Kind) {
			w.session.traffic.downloads, w.session.dialogs.recent = downloads{}, nil
		}
	})
	return answer
}

// Deeds waits up to limit, and returns what the person has done since the last call.
func (w *Witness) Deeds(ctx context.Context, limit time.Duration) (deeds []Deed) {
	s := w.session
	hasHeard := func() bool { return len(w.heard) > 0 }
	for deadline := time.Now().Add(limit); !locked(s, hasHeard) && ctx.Err() == nil && time.Now().Before(deadline); {
		s.AwaitEvent(ctx, time.Until(deadline))
	}
	time.Sleep(overtaking)
	var heard []testimony
	s.update(func() { heard, w.heard = w.heard, nil })
	slices.SortStableFunc(heard, func(a, b testimony) int { return cmp.Compare(a.At, b.At) })
	for _, t := range heard {
		deeds = append(deeds, w.deedsOf(ctx, t)...)
	}
	return deeds
}

func (w *Witness) deedsOf(ctx context.Context, t testimony) []Deed {
	switch command := Command(t.Kind); command {
	case "hello", "leaving", "closing":
		return w.travels(ctx, t)
	case Undo, Save, Take, Contents:
		t.Command = command
		return []Deed{t.Deed}
	case Pick:
		t.Command = command
		return append(w.turnTo(t.tab), t.Deed)
	}
	if t.Fields == nil {
		t.Fields = map[string]any{}
	}
	if t.What != "" {
		t.Fields["target"] = struct{}{}
	}
	if t.Kind == "drag" {
		t.Fields["to"] = struct{}{}
	}
	turns := w.turnTo(t.tab)
	t.Action = actionOf(t.Kind, t.Fields)
	t.Ways, t.To = w.onPage(ctx, t.Ways, t.frame), w.onPage(ctx, t.To, t.frame)
	return append(turns, t.Deed)
}

// onPage keeps the ways that hold for the whole page, of which a frame knows only its own part.
func (w *Witness) onPage(ctx context.Context, ways []bind.Way, frame playwright.Frame) []bind.Way {
	s := w.session
	ways = slices.DeleteFunc(ways, func(way bind.Way) bool { return way.Target == nil || len(way.Sighted) == 0 })
	if len(ways) == 0 {
		return nil
	}
	ways = s.placed(ways, frame, w.wayToFrame(ctx, frame))
	if frame.ParentFrame() != nil || len(s.currentFrames()) == 1 {
		return ways
	}
	return slices.DeleteFunc(ways, func(way bind.Way) bool {
		own := way.Sighted[0].Thing
		survey, _ := s.Survey(ctx, way.Target, meaning.ToLook) // a page that has gone has no twins left to tell of
		return slices.ContainsFunc(survey.Things, func(t bind.Thing) bool { return t.Frame != own.Frame && t.Doubt == "" && t.Rank >= own.Rank })
	})
}

func (w *Witness) wayToFrame(ctx context.Context, frame playwright.Frame) *bind.Way {
	if w.frameWays[frame] == nil && !frame.IsDetached() {
		w.frameWays[frame], _ = w.session.wayToFrame(ctx, frame) // its things are then named without it
	}
	return w.frameWays[frame]
}

// Show puts the bar on each tab.
func (w *Witness) Show(ctx context.Context, bar Bar) {
	bar.Steps, bar.Offers = append([]string{}, bar.Steps...), append([]string{}, bar.Offers...)
	w.session.update(func() { w.bar = bar })
	w.tellFrames(ctx, &bar)
}

// End takes the bar away, and has the pages tell what they still had to. Deeds then has that.
func (w *Witness) End(ctx context.Context) {
	w.session.EndPicking(ctx)
	w.tellFrames(ctx, nil)
	time.Sleep(overtaking)
	w.session.update(func() { w.session.witness, w.session.dialogs.scripted = nil, w.session.borrowed })
}

func (w *Witness) tellFrames(ctx context.Context, bar *Bar) {
	s := w.session
	for _, tab := range w.openTabs() {
		frames := locked(s, func() []playwright.Frame { return append(slices.Clone(s.frames.loaded), tab.page.MainFrame()) })
		for _, frame := range slices.Backward(frames) {
			if frame.Page() == tab.page {
				_ = s.ask(ctx, frame, 0, "witnessWith", bar, nil) // the next document asks for itself
			}
		}
	}
}

// Checks returns the claims that could be made of a picked element, the best first.
func (e Element) Checks(ctx context.Context) (claims []*meaning.Claim) {
	ref, _ := strconv.Atoi(e.key)                                       // any other key is no picked element
	_ = e.session.ask(ctx, e.frame, 0, "checksOfPointed", ref, &claims) // one that has gone has none
	return literalClaims(claims)
}

// News returns the claims that could be made of each thing that the last deed has changed.
func (w *Witness) News(ctx context.Context) (news [][]*meaning.Claim) {
	for _, frame := range w.session.currentFrames() {
		var own [][]*meaning.Claim
		_ = w.session.ask(ctx, frame, 0, "news", nil, &own) // a page that is being left has none
		for _, claims := range own {
			news = append(news, literalClaims(claims))
		}
	}
	return news
}

func literalClaims(claims []*meaning.Claim) []*meaning.Claim {
	for i, claim := range claims {
		claims[i] = literally(claim)
	}
	return claims
}
