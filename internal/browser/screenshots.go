package browser

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"slices"
	"unicode/utf16"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/page"
)

// Screenshot returns a PNG of what the current tab shows, with its secrets covered.
func (s *Session) Screenshot(ctx context.Context) ([]byte, error) {
	shot, _, err := s.shoot(ctx, playwright.PageScreenshotOptions{})
	return shot, err
}

// MarkedScreenshot is Screenshot with one element marked.
func (s *Session) MarkedScreenshot(ctx context.Context, id page.ID) ([]byte, error) {
	shot, _, err := s.shoot(ctx, playwright.PageScreenshotOptions{Mask: []playwright.Locator{s.locatorOf(id)}, MaskColor: new("rgba(255, 0, 170, 0.35)")})
	return shot, err
}

// shoot draws the covers on the PNG, so the page stays as it is. They are measured before and after, since it may move.
func (s *Session) shoot(ctx context.Context, options playwright.PageScreenshotOptions) (shot []byte, covered bool, err error) {
	s.LearnSecrets(ctx)
	if err := s.draw(ctx); err != nil {
		return nil, false, err
	}
	before, err := s.covers(ctx)
	if err != nil {
		return nil, false, err
	}
	options.Scale, options.Caret = playwright.ScreenshotScaleCss, playwright.ScreenshotCaretInitial
	if shot, err = call(ctx, s, s.timeout, func() ([]byte, error) { return s.tab().Screenshot(options) }); err != nil {
		return nil, false, err
	}
	after, err := s.covers(ctx)
	if err != nil {
		return nil, false, err
	}
	covers := slices.Concat(before, after)
	for i := range min(len(before), len(after)) {
		covers = append(covers, before[i].Union(after[i]))
	}
	if len(covers) == 0 {
		return shot, false, nil
	}
	shot, err = paintOver(shot, covers)
	return shot, true, err
}

// places is where a frame shows secrets, in its own pixels. Left, Top and Scale say what of it is in view.
type places struct {
	Boxes                   []playwright.Rect
	Left, Top, Scale, Width float64
}

// covers returns the parts of a screenshot in which the current tab shows a secret.
func (s *Session) covers(ctx context.Context) ([]image.Rectangle, error) {
	if s.secrets.IsEmpty() {
		return nil, nil
	}
	return steadily(ctx, s, func() (covers []image.Rectangle, err error) {
		frames := s.currentFrames()
		top, err := s.placesIn(ctx, frames[0])
		if err != nil {
			return nil, err
		}
		for _, frame := range frames[1:] {
			boxes, err := s.boxesOfFrame(ctx, frame)
			if err != nil && !frame.IsDetached() {
				return nil, err
			}
			top.Boxes = append(top.Boxes, boxes...)
		}
		for _, box := range top.Boxes {
			x, y := (box.X-top.Left)*top.Scale, (box.Y-top.Top)*top.Scale
			covers = append(covers, image.Rect(int(x), int(y), int(math.Ceil(x+box.Width*top.Scale)), int(math.Ceil(y+box.Height*top.Scale))).Inset(-1))
		}
		return covers, nil
	})
}

func (s *Session) placesIn(ctx context.Context, frame playwright.Frame) (found places, err error) {
	spans, err := s.secretSpans(ctx, frame)
	if err == nil {
		err = s.ask(ctx, frame, 0, "placesOfSecrets", spans, &found)
	}
	return found, err
}

// secretSpans looks for the secrets here and not in the page, whose scripts must not come to know them.
func (s *Session) secretSpans(ctx context.Context, frame playwright.Frame) (spans [][2]int, err error) {
	var text string
	if err := s.ask(ctx, frame, 0, "shownTexts", nil, &text); err != nil {
		return nil, err
	}
	s.secrets.Learn(text)
	units := func(end int) int { return len(utf16.Encode([]rune(text[:end]))) }
	for _, span := range s.secrets.Spans(text) {
		spans = append(spans, [2]int{units(span.Start), units(span.End)})
	}
	return spans, nil
}

// widestFrameEdge is how much of an iframe element's width may be border and padding.
const widestFrameEdge = 8

// boxesOfFrame are in the tab's pixels. A frame that is scaled or does not answer is covered whole.
func (s *Session) boxesOfFrame(ctx context.Context, frame playwright.Frame) ([]playwright.Rect, error) {
	inner, unread := s.placesIn(ctx, frame)
	if unread == nil && len(inner.Boxes) == 0 {
		return nil, nil
	}
	outer, err := call(ctx, s, s.timeout, func() (*playwright.Rect, error) {
		element, err := frame.FrameElement()
		if err != nil {
			return nil, err
		}
		defer func() { _ = element.Dispose() }() // it goes with its document anyway
		return element.BoundingBox()
	})
	if err != nil || outer == nil {
		return nil, err
	}
	edges := outer.Width - inner.Width
	if unread != nil || edges < -1 || edges > widestFrameEdge {
		return []playwright.Rect{*outer}, nil
	}
	for i, box := range inner.Boxes {
		inner.Boxes[i] = playwright.Rect{X: outer.X + box.X, Y: outer.Y + box.Y, Width: box.Width + edges, Height: box.Height + edges}
	}
	return inner.Boxes, nil
}

var coverColour = color.RGBA{R: 64, G: 64, B: 64, A: 255}

func paintOver(shot []byte, covers []image.Rectangle) ([]byte, error) {
	plain, err := png.Decode(bytes.NewReader(shot))
	if err != nil {
		return nil, err
	}
	canvas := image.NewRGBA(plain.Bounds())
	draw.Draw(canvas, canvas.Bounds(), plain, image.Point{}, draw.Src)
	for _, cover := range covers {
		draw.Draw(canvas, cover, image.NewUniform(coverColour), image.Point{}, draw.Src)
	}
	var out bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, canvas)
	return out.Bytes(), err
}

// VetVideo lets the frames since the last call into the video, unless the page has shown a secret
// then or shows one now. A covered screenshot takes their place. It is for a page at rest, and does nothing with no video.
func (s *Session) VetVideo(ctx context.Context) {
	if !s.filming {
		return
	}
	s.LearnSecrets(ctx)
	covers, err := s.covers(ctx)
	if _, asking := errors.AsType[*DialogOpenError](err); asking {
		return // the frames wait until the page can be asked
	}
	if err == nil && len(covers) == 0 && !s.exposed {
		s.record(grace, s.recording.Pass)
		return
	}
	s.cutVideo(ctx)
}

func (s *Session) cutVideo(ctx context.Context) {
	still, covered, err := s.shoot(ctx, playwright.PageScreenshotOptions{})
	s.exposed = covered || err != nil
	s.record(grace, func() { s.recording.Cut(still) })
}

// endVideo shows the last state as a screenshot, since nothing would vet the frames that are still to come.
func (s *Session) endVideo() {
	ctx, cancel := context.WithTimeout(context.Background(), grace)
	defer cancel()
	if s.VetVideo(ctx); s.filming && !s.secrets.IsEmpty() {
		s.cutVideo(ctx)
	}
}
