package browser

import (
	"context"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/meaning"
)

// ScreenshotOf is Screenshot with the thing in view that makes a claim false, whose values must be expanded.
// The page is scrolled back afterwards. Where there is no such thing, it shows the page as it is.
func (s *Session) ScreenshotOf(ctx context.Context, claim *meaning.Claim) ([]byte, error) {
	if err := s.draw(ctx); err != nil {
		return nil, err
	}
	var asked []playwright.Frame
	defer func() {
		// It is put back even if the time for the screenshot has run out.
		patient, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
		defer cancel()
		for _, frame := range asked {
			_ = s.ask(patient, frame, 0, "scrollBack", nil, new(any)) // a frame that has gone has nothing to put back
		}
	}()
	s.showCulprit(ctx, s.tab().MainFrame(), *claim, &asked)
	shot, covered, err := s.shoot(ctx, playwright.PageScreenshotOptions{})
	// The video has seen the same, and the page at rest will no longer tell of it.
	s.exposed = s.exposed || covered || err != nil
	return shot, err
}

// showCulprit passes over a frame that does not answer, since any screenshot is better than none.
func (s *Session) showCulprit(ctx context.Context, frame playwright.Frame, claim meaning.Claim, asked *[]playwright.Frame) bool {
	*asked = append(*asked, frame)
	var answer struct {
		Shown  bool
		Frames []struct{ Frame, Links int }
	}
	if s.ask(ctx, frame, 0, "showCulprit", map[string]any{"claim": &claim}, &answer) != nil || len(answer.Frames) == 0 {
		return answer.Shown
	}
	for _, next := range answer.Frames {
		inner := claim
		inner.Target = innerLinks(claim.Target, next.Links)
		if child, _ := s.frameIn(ctx, frame, next.Frame); child != nil && s.showCulprit(ctx, child, inner, asked) {
			return true
		}
	}
	return s.ask(ctx, frame, 0, "showCulprit", map[string]any{"claim": &claim, "isLastResort": true}, &answer) == nil && answer.Shown
}
