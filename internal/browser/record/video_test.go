package record

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/launch"
)

// paint fills the page with colour, and keeps it moving for some frames.
func paint(t *testing.T, page playwright.Page, colour string) {
	t.Helper()
	must(t, page.SetContent(`<body style="background:`+colour+`">`))
	_, err := page.Evaluate(`async () => {
		for (let frame = 0; frame < 30; frame++) {
			document.body.textContent = frame;
			await new Promise(requestAnimationFrame);
		}
	}`)
	must(t, err)
}

// coloursOf names the colour at the centre of a video, ten times a second.
const coloursOf = `async () => {
	const video = document.querySelector('video'), pen = new OffscreenCanvas(1, 1).getContext('2d'), seen = [];
	if (!video.readyState) await new Promise(done => video.onloadedmetadata = done);
	for (let at = 0.01; at < video.duration; at += 0.1) {
		video.currentTime = at;
		await new Promise(done => video.onseeked = done);
		pen.drawImage(video, video.videoWidth / 2, video.videoHeight / 2, 1, 1, 0, 0, 1, 1);
		const [red, , blue] = pen.getImageData(0, 0, 1, 1).data;
		if (Math.abs(red - blue) > 200) seen.push(red > blue ? 'red' : 'blue');
	}
	return seen;
}`

func TestVideoFollowsTheActiveTab(t *testing.T) {
	if _, err := launch.FindFFmpeg(); err != nil {
		t.Skip(err)
	}
	recording, first, dir := begin(t, Options{Video: On})
	paint(t, first, "red")
	second, err := first.Context().NewPage()
	must(t, err)
	must(t, second.SetViewportSize(375, 667))
	recording.Show(second)
	paint(t, second, "blue")
	must(t, second.Close())
	recording.Show(first)
	paint(t, first, "red")
	result := recording.Finish(dir, false)
	if result.Video == "" {
		t.Fatalf("got %+v", result)
	}

	must(t, first.Route("http://player.test/**", func(route playwright.Route) {
		answer := playwright.RouteFulfillOptions{ContentType: new("text/html"), Body: `<video src="video.webm">`}
		if filepath.Ext(route.Request().URL()) == ".webm" {
			answer = playwright.RouteFulfillOptions{Path: &result.Video, Headers: map[string]string{"Accept-Ranges": "bytes"}}
		}
		_ = route.Fulfill(answer)
	}))
	_, err = first.Goto("http://player.test/")
	must(t, err)
	seen, err := first.Evaluate(coloursOf)
	must(t, err)
	if got := slices.Compact(seen.([]any)); !slices.Equal(got, []any{"red", "blue", "red"}) {
		t.Errorf("the video shows %v", seen)
	}
}

func TestMissingFFmpegGivesANote(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	t.Setenv("PLAYWRIGHT_BROWSERS_PATH", t.TempDir())
	recording, page, dir := begin(t, Options{Video: On})
	must(t, page.SetContent("still works"))
	wantOnlyNote(t, recording.Finish(dir, false), dir, "no video: ffmpeg was not found; put ffmpeg on PATH")
}

func TestPlaywrightsFFmpegComesFirstAndItsFailureIsANote(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs a shell script")
	}
	builds := t.TempDir()
	t.Setenv("PLAYWRIGHT_BROWSERS_PATH", builds)
	must(t, os.Mkdir(filepath.Join(builds, "ffmpeg-1011"), 0o700))
	must(t, os.WriteFile(filepath.Join(builds, "ffmpeg-1011", "ffmpeg-linux"), []byte("#!/bin/sh\necho Unknown encoder >&2; exit 1\n"), 0o700))
	recording, page, dir := begin(t, Options{Video: On})
	paint(t, page, "red")
	wantOnlyNote(t, recording.Finish(dir, false), dir, "Unknown encoder")
}
