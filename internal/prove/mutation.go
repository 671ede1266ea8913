package prove

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"sync"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/heal"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
)

// mutation follows one run of a scenario. With a target it makes that break, and with none it
// lists the breaks that could be made.
type mutation struct {
	chosen *Mutant
	player *replay.Player

	// mu guards what follows, which the interceptor reads on other goroutines.
	mu   sync.Mutex
	step int
	// playing is the action at hand, and acting the last one that has touched the app.
	playing, acting Mutant
	found           []Mutant
	made            bool
}

func (m *mutation) Attach(ctx context.Context, player *replay.Player) error {
	m.player = player
	session, base := player.Session, player.BaseURL
	_, err := session.Intercept(ctx, func(r browser.Outgoing) *browser.Reply { return m.intercept(ctx, session, base, r) })
	return err
}

func (m *mutation) Begin(step int) { m.with(func() { m.step = step }) }

func (m *mutation) with(change func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	change()
}

func (m *mutation) mutants() (found []Mutant) {
	m.with(func() { found = slices.Clone(m.found) })
	return found
}

func (m *mutation) wasMade() (made bool) {
	m.with(func() { made = m.made })
	return made
}

// changesApp reports whether an action is meant to change something that a check could notice.
func (m *mutation) changesApp(a meaning.Action) bool {
	switch a.(type) {
	case meaning.Check, *meaning.Remember, *meaning.Wait, *meaning.Screenshot, *meaning.Fail, *meaning.Viewport, *meaning.Scroll, *meaning.Hover, *meaning.People, *meaning.Stub:
		return false
	case *meaning.GoTo:
		// With no page at all, any scenario stops.
		return !m.player.Session.IsBlank()
	}
	return !meaning.Fragment{a}.Checks()
}

func (m *mutation) Skips(stored meaning.Action) (skip bool) {
	if !m.changesApp(stored) {
		return false
	}
	words := meaning.Rewrite(stored, func(v meaning.Value) meaning.Value {
		text, _ := m.player.Expand(v) // the player reports a value that is missing
		return meaning.Value(text)
	}).String()
	m.with(func() {
		m.playing = Mutant{Step: m.step, Action: words, action: m.playing.action + 1}
		m.found = append(m.found, m.playing)
		skip = m.chosen != nil && m.chosen.Write == "" && m.chosen.action == m.playing.action
		m.made = m.made || skip
	})
	return skip
}

func (m *mutation) Acting() { m.with(func() { m.acting = m.playing }) }

// intercept answers with a server error, which an app is more likely to overlook than a dropped
// connection. It fails the app's retries of that write too.
func (m *mutation) intercept(ctx context.Context, session *browser.Session, base *url.URL, r browser.Outgoing) (reply *browser.Reply) {
	if !r.IsWrite() || r.Beacon {
		return nil
	}
	var by Mutant
	var cleaning bool
	m.with(func() { by, cleaning = m.acting, m.step < 0 })
	write, own := heal.NameWrite(base, session.URL(), r)
	if by.Write = write; !own || cleaning || by.action == 0 || session.IsHeartbeat(ctx, r) {
		return nil
	}
	m.with(func() {
		if !slices.Contains(m.found, by) {
			m.found = append(m.found, by)
		}
		if m.chosen != nil && m.chosen.action == by.action && m.chosen.Write == by.Write {
			m.made, reply = true, &browser.Reply{Status: http.StatusInternalServerError, Body: `{"error":"failed by rote prove"}`, ContentType: "application/json"}
		}
	})
	return reply
}
