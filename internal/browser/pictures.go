package browser

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/comparison"
	"github.com/rote-dev/rote/internal/browser/launch"
)

// What is read for these is kept in the page until EndSitting: as the subject of a picture, or as left out of it.
const (
	WantSubject Want = "subject"
	WantLeftOut Want = "left out"
)

// Look is what one try at a picture has given.
type Look struct {
	PNG []byte
	// Variant names the browser, its platform and its screen, each of which has pictures of its own.
	Variant string
	// Unfit says why it must not be stored, if so.
	Unfit string
	// Fault says why there is no PNG, and MayPass that waiting could help.
	Fault, Remedy string
	MayPass       bool
}

// Look holds the page still, and photographs the subject that has been read in a frame, or else the whole page. EndSitting must follow.
// The export's helper makes the same calls.
func (s *Session) Look(ctx context.Context, subject *Match, keepsMouse bool) (Look, error) {
	s.LearnSecrets(ctx)
	if err := s.draw(ctx); err != nil {
		return Look{}, err
	}
	tab := s.tab()
	for _, frame := range s.currentFrames() {
		spans, err := s.secretSpans(ctx, frame)
		if err == nil {
			err = s.ask(ctx, frame, 0, "holdStill", map[string]any{"secrets": spans, "keepsMouse": keepsMouse}, nil)
		}
		if err != nil {
			return movedOr(err)
		}
	}
	frame := tab.MainFrame()
	if subject != nil {
		frame = s.frames.known[subject.Frame]
	}
	var pose struct {
		Look
		Box playwright.Rect
	}
	if err := s.ask(ctx, frame, time.Second, "poseSubject", map[string]any{"status": s.statusOf(tab), "keepsMouse": keepsMouse}, &pose); err != nil {
		return movedOr(err)
	} else if pose.Fault != "" {
		return pose.Look, nil
	}
	origin, err := s.originOfFrame(ctx, frame)
	var view struct {
		Clip     playwright.Rect
		FullPage bool
		Screen   string
	}
	if err == nil {
		err = s.ask(ctx, tab.MainFrame(), 0, "clipOf", map[string]any{"box": pose.Box, "origin": origin}, &view)
	}
	if err != nil {
		return movedOr(err)
	}
	pose.Variant = s.variant(view.Screen)
	pose.PNG, err = call(ctx, s, s.patienceForPicture(), func() ([]byte, error) {
		return tab.Screenshot(playwright.PageScreenshotOptions{
			Clip: &view.Clip, FullPage: &view.FullPage, Scale: playwright.ScreenshotScaleCss, Caret: playwright.ScreenshotCaretInitial, Timeout: new(milliseconds(s.patienceForPicture())),
		})
	})
	return pose.Look, err
}

// patienceForPicture allows for a long page on a busy machine.
func (s *Session) patienceForPicture() time.Duration { return max(s.timeout, 3*grace) }

// movedOr takes a document that has gone for a reason to try again.
func movedOr(err error) (Look, error) {
	if errors.Is(err, errNavigated) {
		return Look{Fault: "the page is still navigating", MayPass: true}, nil
	}
	return Look{}, err
}

// originOfFrame returns where a child frame's root element is in the window, and nil for the main frame.
func (s *Session) originOfFrame(ctx context.Context, frame playwright.Frame) (*playwright.Rect, error) {
	if frame.ParentFrame() == nil {
		return nil, nil
	}
	return call(ctx, s, s.timeout, func() (*playwright.Rect, error) { return frame.Locator(":root").BoundingBox() })
}

func (s *Session) variant(screen string) string {
	platform := runtime.GOOS
	if s.Server() != "" {
		platform = "remote"
	}
	size := cmp.Or(s.tab().ViewportSize(), &playwright.Size{})
	variant := fmt.Sprintf("%s-%s-%dx%d%s", cmp.Or(s.browser.options.Engine, launch.Chromium), platform, size.Width, size.Height, screen)
	return strings.ToLower(strings.TrimSuffix(variant+"-"+s.in.Locale, "-"))
}

// EndSitting puts the page back, even if the time is up. It reports whether the page has held still.
func (s *Session) EndSitting(ctx context.Context) bool {
	patient, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	all := true
	for _, frame := range s.currentFrames() {
		var heldStill bool
		all = s.ask(patient, frame, 0, "endSitting", nil, &heldStill) == nil && heldStill && all
	}
	return all
}

// Compare returns nil for two PNGs that look the same.
func (s *Session) Compare(ctx context.Context, before, after []byte) (*comparison.Difference, error) {
	return comparison.Of(ctx, s.link.Node, s.link.PackageDir, before, after)
}
