// Package record keeps the trace and the video of one browser context.
package record

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/secret"
)

// Options says what to record. The zero value records nothing.
type Options struct {
	Trace, Video Mode
	// Title names the trace in the viewer.
	Title string
	// Secrets are scrubbed from the trace, as they stand at Finish, and get those that it holds. It may be nil.
	Secrets *secret.Set
}

// NeedsFrames reports whether what the browser paints is recorded.
func (o Options) NeedsFrames() bool { return o.Trace == On || o.Video.records() }

// Result holds the paths of what was kept, and says why anything that was due is missing.
type Result struct {
	Trace, Video string
	Notes        []string
}

// Recording records one context. Nothing in it fails a test: trouble becomes a note.
// It is for one goroutine at a time, and not for use inside a Playwright event handler.
type Recording struct {
	opts  Options
	trace *trace
	video *video
}

// Start begins recording. Call it before the context has loaded anything.
func Start(context playwright.BrowserContext, opts Options) *Recording {
	r := &Recording{opts: opts}
	if opts.Trace.records() {
		r.trace = startTrace(context.Tracing(), opts)
	}
	if opts.Video.records() {
		r.video = startVideo(opts.Secrets)
	}
	return r
}

// Show says that page is now the active tab, which the video follows.
func (r *Recording) Show(page playwright.Page) {
	if r.video != nil {
		r.video.follow(page)
	}
}

// Step groups what follows under title in the trace.
func (r *Recording) Step(title string) {
	if r.trace != nil {
		r.trace.group(title)
	}
}

// Entered says that a secret has been typed into a field, which then held another text.
func (r *Recording) Entered(text, held string) {
	if r.trace != nil {
		r.trace.entered = append(r.trace.entered, strings.TrimSpace(text), strings.TrimSpace(held))
	}
}

// Films reports whether a video is being made. Its frames wait until Pass or Cut decides on them.
func (r *Recording) Films() bool { return r.video != nil && r.video.ffmpeg != "" }

// Pass lets the frames that wait into the video.
func (r *Recording) Pass() {
	if r.video != nil {
		r.video.pass()
	}
}

// Cut drops the frames that wait, and shows a PNG in their place, if it is given one.
func (r *Recording) Cut(still []byte) {
	if r.video != nil {
		r.video.cut(still)
	}
}

// Finish ends the recording, and must come before the context closes. It makes dir only
// when it keeps something there. A second call does nothing.
func (r *Recording) Finish(dir string, failed bool) Result {
	var result Result
	if r.trace != nil {
		result.Trace = r.conclude(r.trace, r.opts.Trace.keeps(failed), dir, "trace", &result.Notes)
	}
	if r.video != nil {
		result.Video = r.conclude(r.video, r.opts.Video.keeps(failed), dir, "video", &result.Notes)
	}
	r.trace, r.video = nil, nil
	return result
}

type recorder interface {
	save(dir string) (path string, err error)
	discard()
}

func (r *Recording) conclude(part recorder, keep bool, dir, name string, notes *[]string) string {
	if !keep {
		part.discard()
		return ""
	}
	path, err := part.save(dir)
	if err != nil {
		note := fmt.Sprintf("no %s: %v", name, err)
		if setup, ok := errors.AsType[*launch.SetupError](err); ok {
			note += "; " + setup.Remedy
		}
		*notes = append(*notes, r.opts.Secrets.Redact(note))
	}
	return path
}

// store writes content to dir/name, and leaves no half of it.
func store(dir, name string, content io.Reader) (string, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	path := filepath.Join(dir, name)
	file, err := os.Create(path)
	if err != nil {
		return "", err
	}
	_, err = io.Copy(file, content)
	if err := errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path)
		return "", err
	}
	return path, nil
}
