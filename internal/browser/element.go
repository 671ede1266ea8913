package browser

import (
	"context"
	"strconv"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
)

// Need is what an action needs of its element.
type Need string

// The needs. All but NeedPresence want the element uncovered.
const (
	NeedPointer   Need = "pointer"   // enabled; the element is whatever is drawn in its place
	NeedUnfolding Need = "unfolding" // the same, but the arrow of a tree's node
	NeedHover     Need = "hover"
	NeedTyping    Need = "typing" // enabled and not read-only
	NeedChoice    Need = "choice" // enabled
	NeedEnabled   Need = "enabled"
	NeedPresence  Need = "presence"
)

// Obstacle is what keeps an element from meeting a need.
type Obstacle string

// The obstacles. With Unhovered, the element is the one to hover over.
const (
	Hidden    Obstacle = "hidden"
	Unhovered Obstacle = "unhovered"
	Covered   Obstacle = "covered"
	Disabled  Obstacle = "disabled"
	ReadOnly  Obstacle = "read-only"
	Doubtful  Obstacle = "doubtful"   // only something that may be the thing is there
	InTheWay  Obstacle = "in the way" // the job MakeWay can clear it
)

// Element is something to operate. All input is real input.
type Element struct {
	session *Session
	frame   playwright.Frame
	// key is what the frame has kept it under.
	key     string
	locator playwright.Locator
	spot    *playwright.Position
}

// Reach looks once for the element of an action. The element is usable when the
// reading has one match and no obstacle.
func (s *Session) Reach(ctx context.Context, t *meaning.Query, need Need) (Element, Reading, error) {
	return s.reach(ctx, frameQuestion{Question: Question{Target: t}, Key: t.String(), Need: need})
}

// Approach is Reach that also tells of what is InTheWay.
func (s *Session) Approach(ctx context.Context, t *meaning.Query, need Need) (Element, Reading, error) {
	return s.reach(ctx, frameQuestion{Question: Question{Target: t}, Key: t.String(), Need: need, MayMakeWay: true})
}

func (s *Session) reach(ctx context.Context, q frameQuestion) (Element, Reading, error) {
	reading, err := steadily(ctx, s, func() (Reading, error) { return s.search(ctx, s.tab().MainFrame(), "reach", q) })
	if err != nil {
		return Element{}, reading, err
	}
	return s.keptElement(reading.frame, q.Key, reading.Spot), reading, nil
}

// ReachID is Reach for an element that was found already.
func (s *Session) ReachID(ctx context.Context, id page.ID, need Need) (Element, Reading, error) {
	const key = "element"
	var reading Reading
	frame := s.frames.known[id.Frame]
	err := s.ask(ctx, frame, 0, "reach", map[string]any{"ref": id.Ref, "key": key, "need": need}, &reading)
	return s.keptElement(frame, key, reading.Spot), reading, err
}

// Element returns an element that was found already, whether it can be seen or not.
func (s *Session) Element(id page.ID) Element {
	return s.keptElement(s.frames.known[id.Frame], strconv.Itoa(id.Ref), nil)
}

func (s *Session) keptElement(frame playwright.Frame, key string, spot *playwright.Position) Element {
	return Element{s, frame, key, frame.Locator(selector(key)), spot}
}

func (e Element) ask(ctx context.Context, name string, answer any) error {
	return e.session.ask(ctx, e.frame, 0, name, e.key, answer)
}

func (e Element) act(ctx context.Context, fn func() error) error {
	return e.session.act(ctx, e.session.timeout, fn)
}

// Hover moves the mouse over the element.
func (e Element) Hover(ctx context.Context) error {
	return e.act(ctx, func() error { return e.locator.Hover() })
}

// Fill replaces the content at once. Filling sends no key events, so a harmless key
// follows for the pages that act on keyup.
func (e Element) Fill(ctx context.Context, text string) error {
	var selected bool
	_ = e.ask(ctx, "selectField", &selected) // what stands in the way shows below
	keyboard := e.session.tab().Keyboard()
	return e.act(ctx, func() (err error) {
		switch {
		case !selected:
			err = e.locator.Fill(text)
		case text == "":
			err = keyboard.Press("Delete")
		default:
			err = keyboard.InsertText(text)
		}
		if err != nil {
			return err
		}
		return keyboard.Press("Shift")
	})
}

// Focus gives the element the keyboard, with the caret at the end unless it has the focus already.
func (e Element) Focus(ctx context.Context) error {
	var focused bool
	if e.ask(ctx, "focusAtEnd", &focused) == nil && focused {
		return nil
	}
	return e.act(ctx, func() error { return e.locator.Focus() })
}

// TakesKeys is false for inputs such as colours, which take a value only at once.
func (e Element) TakesKeys(ctx context.Context) (takes bool, err error) {
	err = e.ask(ctx, "takesKeys", &takes)
	return takes, err
}

// Blur takes the focus away.
func (e Element) Blur(ctx context.Context) error {
	return e.act(ctx, func() error { return e.locator.Blur() })
}

// Select chooses options of a native dropdown by their places.
func (e Element) Select(ctx context.Context, indexes []int) error {
	return e.act(ctx, func() error {
		_, err := e.locator.SelectOption(playwright.SelectOptionValues{Indexes: &indexes})
		return err
	})
}

// ScrollIntoView scrolls until the element can be seen.
func (e Element) ScrollIntoView(ctx context.Context) error {
	return e.act(ctx, func() error { return e.locator.ScrollIntoViewIfNeeded() })
}

// DragTo drags in several moves, since sortable lists ignore a single jump.
func (e Element) DragTo(ctx context.Context, to Element) error {
	if e.frame != to.frame && e.session.browser.installedFirefox {
		return errDragBetweenFrames
	}
	return e.act(ctx, func() error {
		if err := e.locator.Hover(); err != nil {
			return err
		}
		mouse := e.session.tab().Mouse()
		if err := mouse.Down(); err != nil {
			return err
		}
		// The drag must begin before a scroll puts something else under the mouse.
		if from, err := e.locator.BoundingBox(); err == nil && from != nil {
			if err := mouse.Move(from.X+from.Width/2+6, from.Y+from.Height/2); err != nil {
				return err
			}
		}
		if err := to.locator.ScrollIntoViewIfNeeded(); err != nil {
			return err
		}
		box, err := to.locator.BoundingBox()
		if err != nil || box == nil {
			return err
		}
		for _, steps := range []int{12, 2} {
			if err := mouse.Move(box.X+box.Width/2+float64(steps%3), box.Y+box.Height/2, playwright.MouseMoveOptions{Steps: &steps}); err != nil {
				return err
			}
		}
		return mouse.Up()
	})
}

// SetFiles gives files to a file field.
func (e Element) SetFiles(ctx context.Context, paths []string) error {
	return e.act(ctx, func() error { return e.locator.SetInputFiles(paths) })
}

// ChooseFiles clicks the element, and gives files to the chooser that opens.
func (e Element) ChooseFiles(ctx context.Context, paths []string) error {
	return e.act(ctx, func() error {
		chooser, err := e.session.tab().ExpectFileChooser(func() error { return e.locator.Click() })
		if err != nil {
			return err
		}
		return chooser.SetFiles(paths)
	})
}
