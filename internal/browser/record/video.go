package record

import (
	"bytes"
	"cmp"
	"errors"
	"image/jpeg"
	"image/png"
	"sync"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/secret"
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
	secrets  *secret.Set

	mu sync.Mutex // frames arrive on the library's goroutines
	// source is the page whose frames are wanted: late ones still come from the last tab.
	source     playwright.Page
	reel       reel
	encoder    *encoder
	encoderErr error
	firstFrame chan struct{}
}

func startVideo(secrets *secret.Set) *video {
	ffmpeg, err := launch.FindFFmpeg()
	return &video{ffmpeg: ffmpeg, startErr: err, secrets: secrets, firstFrame: make(chan struct{})}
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
			OnFrame: func(frame playwright.OnFrame) { v.add(page, frame) },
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

func (v *video) add(page playwright.Page, f playwright.OnFrame) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if page != v.source {
		return
	}
	if v.reel.start.IsZero() {
		close(v.firstFrame)
	}
	v.reel.add(f.Data, time.UnixMicro(int64(f.Timestamp*1000)), time.Now())
}

func (v *video) pass() {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.encode(v.reel.take())
}

func (v *video) cut(still []byte) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.reel.start.IsZero() {
		return
	}
	at := v.reel.cut(time.Now())
	var data bytes.Buffer
	// With no still, the last frame stays on.
	if picture, err := png.Decode(bytes.NewReader(still)); err == nil && jpeg.Encode(&data, picture, &jpeg.Options{Quality: 85}) == nil {
		v.encode([]frame{{at, data.Bytes()}})
	}
}

func (v *video) encode(frames []frame) {
	for _, f := range frames {
		if v.encoder == nil && v.encoderErr == nil {
			v.encoder, v.encoderErr = startEncoder(v.ffmpeg, f.jpeg)
		}
		if v.encoder != nil {
			v.encoder.add(f)
		}
	}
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
	if v.switchTo(nil); v.secrets.IsEmpty() {
		v.pass()
	}
	if v.encoder == nil {
		return "", cmp.Or(v.startErr, v.encoderErr, errNoFrames)
	}
	return v.encoder.finish(dir, time.Since(v.reel.start))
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
