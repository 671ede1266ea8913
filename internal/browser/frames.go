package browser

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/inpage"
	"github.com/rote-dev/rote/internal/page"
)

const engineName = "rote"

type frames struct {
	// known gives each frame its number in a page.ID.
	known []playwright.Frame
	// loaded holds the child frames that have a document. A call into any other would hang.
	loaded []playwright.Frame
}

func (s *Session) listenToFrames() {
	drop := func(frame playwright.Frame) {
		s.frames.loaded = slices.DeleteFunc(s.frames.loaded, func(f playwright.Frame) bool { return f == frame })
	}
	s.context.OnFrameNavigated(func(frame playwright.Frame) {
		if s.browser.installedFirefox && frame.ParentFrame() == nil {
			go s.notePDFOfThePage(frame.Page())
		}
		s.update(func() {
			s.traffic.started++
			if drop(frame); frame.ParentFrame() != nil {
				s.frames.loaded = append(s.frames.loaded, frame)
			}
		})
	})
	s.context.OnFrameDetached(func(frame playwright.Frame) {
		s.update(func() {
			drop(frame)
			s.traffic.dropLoads(func(l load) bool { return l.frame == frame })
		})
	})
}

// currentFrames returns the current tab's main frame, and then its loaded child frames.
func (s *Session) currentFrames() []playwright.Frame {
	tab := s.tab()
	return locked(s, func() []playwright.Frame {
		all := []playwright.Frame{tab.MainFrame()}
		for _, frame := range s.frames.loaded {
			if frame.Page() == tab {
				all = append(all, frame)
			}
		}
		return all
	})
}

func (s *Session) numberOf(frame playwright.Frame) int {
	if !slices.Contains(s.frames.known, frame) {
		s.frames.known = append(s.frames.known, frame)
	}
	return slices.Index(s.frames.known, frame)
}

func selector(key string) string {
	quoted, _ := json.Marshal(key) // a string always encodes
	return engineName + "=" + string(quoted)
}

func (s *Session) locatorOf(id page.ID) playwright.Locator {
	return s.frames.known[id.Frame].Locator(selector(strconv.Itoa(id.Ref)))
}

// frameIn returns the frame that an iframe element shows, or nil while it has none.
func (s *Session) frameIn(ctx context.Context, parent playwright.Frame, ref int) (playwright.Frame, error) {
	frame, err := call(ctx, s, s.timeout, func() (playwright.Frame, error) {
		elements, err := parent.Locator(selector(strconv.Itoa(ref))).ElementHandles() //nolint:staticcheck // only a handle gives the Frame, and this call does not wait
		if err != nil || len(elements) == 0 {
			return nil, err
		}
		defer func() { _ = elements[0].Dispose() }() // it goes with its document anyway
		return elements[0].ContentFrame()
	})
	if err != nil || frame == nil || frame.URL() == "" {
		return nil, err
	}
	return frame, nil
}

// readingCalls would take the empty document in the place of a PDF for what a person sees.
var readingCalls = []string{"judge", "read", "reach", "unfitForAudit"}

// busyFactor is how many timeouts a page may spend on its own scripts, as in drawing a chart, before it counts as hung.
const busyFactor = 4

// ask calls the in-page script of a frame. wait is how long the call itself may take.
func (s *Session) ask(ctx context.Context, frame playwright.Frame, wait time.Duration, name string, argument, answer any) error {
	if slices.Contains(readingCalls, name) && s.ShowsPDF() {
		return ErrPDF
	}
	encoded, err := json.Marshal(argument)
	if err != nil {
		return fmt.Errorf("encode a call to the page: %w", err)
	}
	if locked(s, func() bool { return len(s.frames.loaded) > 0 }) {
		_ = s.draw(ctx) // the call below meets the same error
	}
	evaluate, expression := s.evaluator(frame), inpage.Call(name, encoded)
	reply, err := call(ctx, s, wait+busyFactor*s.timeout, func() (any, error) {
		reply, err := evaluate(expression)
		if err == nil && reply == nil {
			// Error pages and documents that a script wrote get no init script.
			if _, err = frame.Evaluate(s.in.script()); err == nil {
				return evaluate(expression)
			}
		}
		return reply, err
	})
	if errors.Is(err, ErrClosed) && (frame.ParentFrame() != nil || frame != s.tab().MainFrame()) {
		return errNavigated
	}
	text, ok := reply.(string)
	if err == nil && !ok {
		return errNavigated
	}
	if err != nil || answer == nil {
		return err
	}
	return json.Unmarshal([]byte(text), answer)
}

// steadily repeats a look at the page that a navigation has cut short.
func steadily[T any](ctx context.Context, s *Session, look func() (T, error)) (T, error) {
	deadline := time.Now().Add(s.navigationTimeout())
	for {
		value, err := look()
		if !errors.Is(err, errNavigated) || time.Now().After(deadline) {
			return value, err
		}
		s.AwaitEvent(ctx, 20*time.Millisecond)
	}
}
