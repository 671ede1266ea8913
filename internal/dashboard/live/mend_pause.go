package live

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/report/layout"
)

// Stop is a step that has stopped, with its page as it was last looked at.
type Stop struct {
	interactive.Offer
	Step event.Step
	// Turn numbers the look. First is the turn at which the step stopped.
	Turn, First int
	Screenshot  []byte
	Elements    []interactive.Listed
	// Busy says that an order is being carried out.
	Busy bool
}

// Order is one thing to do at a Stop.
type Order struct {
	// Turn is that of the picture which the person has seen.
	Turn int `json:"turn"`
	// Rewording counts from 1.
	Rewording int    `json:"rewording"`
	At        *Point `json:"at"`
	Element   string `json:"element"`
	Scroll    string `json:"scroll"`
	// Leave lets the step stay as it is.
	Leave bool `json:"leave"`
}

// Point is in the pixels of a picture.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Answer is what has come of an Order.
type Answer struct {
	Mended  bool   `json:"mended"`
	Message string `json:"message"`
}

// ErrOutOfTurn refuses an order for a page that is not, or no longer, as the person has seen it.
var ErrOutOfTurn = errors.New("the page has changed since it was shown\n  Look at it again")

// pause is a page that is kept. Only the run's own goroutine touches that, so orders go there.
type pause struct {
	Stop
	orders chan order
	over   chan struct{}
}

type order struct {
	Order
	answer chan Answer
}

// Give returns once an order has been carried out.
func (m *Mend) Give(given Order) (Answer, error) {
	m.mu.Lock()
	p := m.pause
	inTurn := p != nil && !p.Busy && p.Turn == given.Turn
	if inTurn {
		p.Busy = true
	}
	m.mu.Unlock()
	if !inTurn {
		return Answer{}, ErrOutOfTurn
	}
	o := order{given, make(chan Answer, 1)}
	select {
	case p.orders <- o:
		return <-o.answer, nil
	case <-p.over:
		return Answer{}, ErrOutOfTurn
	}
}

// Screenshot returns the PNG of the page that is kept, or nil.
func (m *Mend) Screenshot() []byte {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.pause == nil {
		return nil
	}
	return m.pause.Screenshot
}

// keep holds a stopped scenario's page until its step is mended or left, or nobody is there.
func (m *Mend) keep(ctx context.Context, stopped event.Scenario, page *interactive.Page) {
	if offer := page.Offer(ctx); offer.Final {
		m.letGo(Remark{event.Blocked, "This step cannot be fixed here: " + offer.Reason()})
		return
	}
	p := &pause{Stop: Stop{Step: stopped.Steps[stopped.Stopped()], First: m.turns + 1}, orders: make(chan order), over: make(chan struct{})}
	defer close(p.over)
	for m.look(ctx, p, page, m.view.Remark); ; {
		select {
		case <-ctx.Done():
			m.letGo(Remark{})
			return
		case <-time.After(m.Patience):
			m.letGo(Remark{event.Blocked, fmt.Sprintf("Nothing was done for %s, so the page was closed.", layout.Duration(m.Patience))})
			return
		case o := <-p.orders:
			remark := carryOut(ctx, page, p.Offer, o.Order)
			answer := Answer{remark.Tone == event.Passed, remark.Text}
			if answer.Mended || o.Leave {
				m.letGo(remark)
				o.answer <- answer
				return
			}
			m.look(ctx, p, page, remark)
			o.answer <- answer
		}
	}
}

// look shows the page as it is now, and waits for the next order.
func (m *Mend) look(ctx context.Context, p *pause, page *interactive.Page, remark Remark) {
	picture, _ := page.Screenshot(ctx) // there is none behind a native dialog
	offer, elements := page.Offer(ctx), page.List(ctx)
	m.mu.Lock()
	defer m.mu.Unlock()
	m.turns++
	p.Turn, p.Screenshot, p.Offer, p.Elements, p.Busy = m.turns, picture, offer, elements, false
	m.pause, m.view.Remark = p, remark
	m.feed.Add("paused", Fields{"turn": p.Turn, "step": m.Format.Step(p.Step), "rewordings": append([]string{}, offer.Rewordings...), "unfound": offer.Unfound, "message": offer.Reason()})
}

func (m *Mend) letGo(remark Remark) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.pause, m.view.Remark = nil, remark
	m.feed.Add("resumed", Fields{"message": remark.Text})
}

// carryOut returns a remark whose tone is Passed if the step is mended.
func carryOut(ctx context.Context, page *interactive.Page, offer interactive.Offer, o Order) Remark {
	var element *browser.Element
	var err error
	switch {
	case o.Leave:
		return Remark{}
	case o.Rewording != 0:
		return remarkOn(page.Take(ctx, o.Rewording))
	case o.Scroll != "":
		return remarkOn(interactive.Retry{}, page.Scroll(ctx, o.Scroll))
	case o.At != nil:
		element, err = page.At(ctx, o.At.X, o.At.Y)
	default:
		element, err = page.Listed(ctx, o.Element)
	}
	if err != nil {
		return remarkOn(interactive.Retry{}, err)
	}
	if offer.Refusal == nil {
		return remarkOn(page.Point(ctx, element))
	}
	name, err := page.Name(ctx, element)
	if err != nil {
		return remarkOn(interactive.Retry{}, err)
	}
	return Remark{Text: "rote calls that " + name + "."}
}

func remarkOn(retry interactive.Retry, err error) Remark {
	var sentences []string
	for _, step := range retry.Steps {
		sentences = append(sentences, step.Text)
	}
	wording := strings.Join(sentences, "\n")
	switch {
	case err != nil:
		return Remark{event.Blocked, "Nothing was changed: " + interactive.Offer{Refusal: err}.Reason()}
	case retry.Mended:
		return Remark{event.Passed, fmt.Sprintf("Line %d was: %s\nIt is now: %s\n%s", retry.Line, retry.Was, wording, retry.Sequel())}
	case retry.Further:
		return Remark{Text: "So far: " + wording + "\nIt names another element that rote cannot find."}
	case len(retry.Steps) > 0:
		last := retry.Steps[len(retry.Steps)-1]
		return Remark{last.Status, fmt.Sprintf("Nothing was changed, since this does not pass: %s\n%s", wording, strings.TrimSpace(last.Failure.Cause+" "+seenIn(last.Failure)))}
	}
	return Remark{}
}

func seenIn(failure *event.Failure) string {
	if failure.Seen == "" {
		return ""
	}
	return "Seen: " + failure.Seen
}
