package browser

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/meaning"
)

// ErrNothingPicked says that a person has pressed Escape, or that there is no element at a point.
var ErrNothingPicked = errors.New("no element was picked")

// pickInterval is how often the frames are asked whether a person has picked.
const pickInterval = 50 * time.Millisecond

// Pick shows a hint, and waits until a person clicks an element of the current tab. The app does not get the click.
func (s *Session) Pick(ctx context.Context, hint string) (Element, error) {
	defer s.EndPicking(context.WithoutCancel(ctx))
	for {
		if e, done, err := s.Picked(ctx, hint); done {
			return e, err
		}
		s.AwaitEvent(ctx, pickInterval)
	}
}

// Picked is one look of Pick. EndPicking must follow.
func (s *Session) Picked(ctx context.Context, hint string) (e Element, done bool, err error) {
	if err := s.draw(ctx); err != nil {
		return e, true, err
	}
	for _, frame := range s.currentFrames() {
		var answer *struct{ Ref int }
		switch err := s.ask(ctx, frame, 0, "pickOn", hint, &answer); {
		case err != nil && !errors.Is(err, errNavigated):
			return e, true, err
		case answer != nil && answer.Ref == 0:
			return e, true, ErrNothingPicked
		case answer != nil:
			return s.keptElement(frame, strconv.Itoa(answer.Ref), nil), true, nil
		}
	}
	return e, false, nil
}

// EndPicking gives the mouse back to the app.
func (s *Session) EndPicking(ctx context.Context) {
	_ = s.tellFrames(ctx, "endPicking") // a page that cannot be told has gone
}

// ElementAt returns the element at a point of the viewport, in whichever frame that is.
func (s *Session) ElementAt(ctx context.Context, x, y float64) (Element, error) {
	frame, point := s.tab().MainFrame(), &playwright.Position{X: x, Y: y}
	for {
		var found struct {
			Ref   int
			Inner *playwright.Position
		}
		if err := s.ask(ctx, frame, 0, "elementAtPoint", point, &found); err != nil {
			return Element{}, err
		}
		if found.Ref == 0 {
			return Element{}, ErrNothingPicked
		}
		if found.Inner == nil {
			return s.keptElement(frame, strconv.Itoa(found.Ref), nil), nil
		}
		inner, err := s.frameIn(ctx, frame, found.Ref)
		if err != nil || inner == nil {
			return s.keptElement(frame, strconv.Itoa(found.Ref), nil), err
		}
		frame, point = inner, found.Inner
	}
}

// Ways returns the wordings that find what a person means by a picked element, and nothing else. The most natural is first.
func (e Element) Ways(ctx context.Context, purpose meaning.Purpose) ([]bind.Way, error) {
	ref, _ := strconv.Atoi(e.key) // any other key is no picked element, and has no ways
	ways, err := e.session.waysTo(ctx, e.frame, ref, purpose)
	if err != nil {
		return nil, err
	}
	frame, err := e.session.wayToFrame(ctx, e.frame)
	return e.session.placed(ways, e.frame, frame), err
}

func (s *Session) waysTo(ctx context.Context, frame playwright.Frame, ref int, purpose meaning.Purpose) (ways []bind.Way, err error) {
	return ways, s.ask(ctx, frame, 0, "waysToPointed", map[string]any{"ref": ref, "purpose": purpose}, &ways)
}

// placed readies the ways that a frame has given for use on the whole page. outer, if set, names that frame.
func (s *Session) placed(ways []bind.Way, frame playwright.Frame, outer *bind.Way) []bind.Way {
	all := make([]bind.Way, len(ways))
	for i, way := range ways {
		all[i] = way.InFrame(s.numberOf(frame), outer)
	}
	return all
}

// wayToFrame returns nil for a tab's own frame, and for one that cannot be named.
func (s *Session) wayToFrame(ctx context.Context, frame playwright.Frame) (*bind.Way, error) {
	parent := frame.ParentFrame()
	if parent == nil {
		return nil, nil
	}
	ref, err := call(ctx, s, s.timeout, func() (any, error) {
		element, err := frame.FrameElement()
		if err != nil {
			return nil, err
		}
		defer func() { _ = element.Dispose() }() // it goes with its document anyway
		return element.Evaluate(`el => window[Symbol.for('rote')].refOf(el)`)
	})
	number, _ := ref.(int)
	if err != nil {
		return nil, err
	}
	ways, err := s.waysTo(ctx, parent, number, meaning.ToScope)
	if err != nil || len(ways) == 0 {
		return nil, err
	}
	outer, err := s.wayToFrame(ctx, parent)
	return &s.placed(ways, parent, outer)[0], err
}
