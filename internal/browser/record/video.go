package record

import (
	"cmp"
	"errors"
	"sync"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/launch"
)

var errNoFrames = errors.New("no page was drawn")

// The largest picture asked of the browser, which keeps the viewport's shape within it.
const maxVideoSide = 1280

// video feeds the active tab's screencast to an encoder. Playwright's own recording makes
// one file a tab, and fails the page when its ffmpeg is missing.
type video struct {
	ffmpeg string
	// startErr is why a screencast did not start, or why there is no ffmpeg.
	startErr error
	casting  playwright.Page

	mu sync.Mutex // frames arrive on the library's goroutines
	// source is the page whose frames are wanted: late ones still come from the last tab.
	source     playwright.Page
	encoder    *encoder
	encoderErr error
	firstFrame chan struct{}
}

func startVideo() *video {
	ffmpeg, err := launch.FindFFmpeg()
	return &video{ffmpeg: ffmpeg, startErr: err, firstFrame: make(chan struct{})}
}

func (v *video) follow(page playwright.Page) {
	if v.ffmpeg == "" || page == v.casting {
		return
	}
	v.switchTo(page)
	screencast, err := page.Screencast()
	if err == nil {
		err = screencast.Start(playwright.ScreencastStartOptions{
			Size:    sizeOf(page),
			OnFrame: func(frame playwright.OnFrame) { v.add(page, frame.Data) },
		})
	}
	v.startErr = cmp.Or(v.startErr, err)
}

func sizeOf(page playwright.Page) *playwright.Size {
	size := page.ViewportSize()
	if size == nil || size.Width == 0 {
		return nil
	}
	return &playwright.Size{Width: min(size.Width, maxVideoSide), Height: min(size.Height, maxVideoSide)}
}

// switchTo stops the current screencast, and accepts frames only from page, which may be nil.
func (v *video) switchTo(page playwright.Page) {
	if v.casting != nil {
		if screencast, err := v.casting.Screencast(); err == nil {
			_ = screencast.Stop() // fails when the tab has closed
		}
	}
	v.casting = page
	v.mu.Lock()
	defer v.mu.Unlock()
	v.source = page
}

func (v *video) add(page playwright.Page, jpeg []byte) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if page != v.source || v.encoderErr != nil {
		return
	}
	if v.encoder == nil {
		defer close(v.firstFrame)
		if v.encoder, v.encoderErr = startEncoder(v.ffmpeg, jpeg); v.encoderErr != nil {
			return
		}
	}
	v.encoder.add(jpeg)
}

func (v *video) discard() {
	v.switchTo(nil)
	if v.encoder != nil {
		v.encoder.abandon()
	}
}

func (v *video) save(dir string) (string, error) {
	if v.casting != nil && v.startErr == nil {
		v.awaitPaint()
	}
	v.switchTo(nil)
	if v.encoder == nil {
		return "", cmp.Or(v.startErr, v.encoderErr, errNoFrames)
	}
	return v.encoder.finish(dir)
}

// awaitPaint lets the page's last state arrive, which is the one that a failure is about.
// The browser sends frames only on a change, so nothing says that the last has come.
func (v *video) awaitPaint() {
	select {
	case <-v.firstFrame:
		time.Sleep(100 * time.Millisecond)
	case <-time.After(time.Second):
	}
}
