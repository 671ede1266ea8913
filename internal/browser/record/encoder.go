package record

import (
	"bytes"
	"context"
	"fmt"
	"image/jpeg"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

const (
	videoName = "video.webm"
	// lastFrameHold keeps the final state on screen long enough to be seen.
	lastFrameHold = time.Second
	// backlog is how many frames may wait for ffmpeg, which is slow to start.
	backlog = 2 * mostWaiting
	// drainLimit is how long ffmpeg may take over that backlog at the end.
	drainLimit = 10 * time.Second
)

// encoder is an ffmpeg that turns JPEG frames into a WebM file in a temporary folder.
type encoder struct {
	process *exec.Cmd
	kill    context.CancelFunc
	stderr  bytes.Buffer
	tempDir string
	// stream takes no frame while it is full, so a slow ffmpeg costs frames and never holds up the test.
	stream chan []byte
	last   frame
}

func startEncoder(ffmpeg string, firstFrame []byte) (*encoder, error) {
	picture, err := jpeg.DecodeConfig(bytes.NewReader(firstFrame))
	if err != nil {
		return nil, err
	}
	tempDir, err := os.MkdirTemp("", "rote-video-")
	if err != nil {
		return nil, err
	}
	ctx, kill := context.WithCancel(context.Background())
	e := &encoder{kill: kill, tempDir: tempDir, stream: make(chan []byte, backlog)}
	e.process = exec.CommandContext(ctx, ffmpeg, ffmpegArgs(picture.Width, picture.Height, filepath.Join(tempDir, videoName))...)
	e.process.Stderr, e.process.SysProcAttr, e.process.WaitDelay = &e.stderr, ownProcessGroup(), time.Second
	input, err := e.process.StdinPipe()
	if err == nil {
		err = e.process.Start()
	}
	if err != nil {
		e.release()
		return nil, err
	}
	e.stream <- matroskaHeader(picture.Width, picture.Height)
	go feed(input, e.stream)
	return e, nil
}

// ffmpegArgs keeps to what Playwright's cut-down build has: Matroska in, libvpx out.
func ffmpegArgs(width, height int, output string) []string {
	width, height = width+width%2, height+height%2
	// Tabs and viewports differ in shape, and a video has one size.
	fit := fmt.Sprintf("scale=%[1]d:%[2]d:force_original_aspect_ratio=decrease,pad=%[1]d:%[2]d:-1:-1:gray", width, height)
	return []string{
		"-loglevel", "error", "-f", "matroska", "-probesize", "32", "-i", "pipe:0",
		"-vf", fit, "-pix_fmt", "yuv420p", "-deadline", "realtime", "-cpu-used", "8", "-crf", "24", "-b:v", "2M",
		output,
	}
}

// add is for one goroutine at a time.
func (e *encoder) add(f frame) {
	if e.last.jpeg != nil {
		f.at = max(f.at, e.last.at+frameGap) // ffmpeg drops a frame that comes sooner
	}
	e.last = f
	select {
	case e.stream <- matroskaFrame(f.at, f.jpeg):
	default:
	}
}

// feed ignores write errors: they mean that ffmpeg has ended, and Wait says why.
func feed(input io.WriteCloser, stream <-chan []byte) {
	defer input.Close()
	for data := range stream {
		_, _ = input.Write(data)
	}
}

func (e *encoder) finish(dir string, length time.Duration) (string, error) {
	defer e.release()
	defer time.AfterFunc(drainLimit, e.kill).Stop()
	e.stream <- matroskaFrame(max(length, e.last.at)+lastFrameHold, e.last.jpeg)
	if err := e.wait(); err != nil {
		reason, _, _ := strings.Cut(e.stderr.String(), "\n")
		return "", fmt.Errorf("%s failed (%w): %s", e.process.Path, err, reason)
	}
	file, err := os.Open(filepath.Join(e.tempDir, videoName))
	if err != nil {
		return "", err
	}
	defer file.Close()
	return store(dir, videoName, file)
}

func (e *encoder) abandon() {
	e.kill()
	_ = e.wait()
	e.release()
}

func (e *encoder) wait() error {
	close(e.stream)
	return e.process.Wait() // closes the pipe, which ends feed
}

func (e *encoder) release() {
	e.kill()
	_ = os.RemoveAll(e.tempDir)
}
