package browser

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/meaning"
)

// filePatience is how long a large file may take to be copied, or to be judged.
const filePatience = time.Minute

// Download is a file that has come through, or has failed to.
type Download struct {
	Name   string
	Failed bool
	file   playwright.Download
}

// Downloads waits for the downloads since the last action.
func (s *Session) Downloads(ctx context.Context) ([]Download, error) {
	return call(ctx, s, s.navigationTimeout(), func() (all []Download, _ error) {
		for _, d := range locked(s, func() []playwright.Download { return slices.Clone(s.traffic.downloads.begun) }) {
			all = append(all, Download{d.SuggestedFilename(), d.Failure() != nil, d})
		}
		return all, nil
	})
}

// Downloading returns the names of those downloads, whether they have come through or not.
func (s *Session) Downloading() (names []string) {
	for _, d := range locked(s, func() []playwright.Download { return slices.Clone(s.traffic.downloads.begun) }) {
		names = append(names, d.SuggestedFilename())
	}
	return names
}

// EverDownloaded returns the names of the last downloads of any action.
func (s *Session) EverDownloaded() []string {
	return locked(s, func() []string { return slices.Clone(s.traffic.downloaded) })
}

// ReadDownload returns a download's bytes, as far as a limit.
func (s *Session) ReadDownload(ctx context.Context, d Download, limit int64) ([]byte, error) {
	return call(ctx, s, filePatience, func() (data []byte, err error) {
		// The browser's own copy may be on another machine.
		dir, err := os.MkdirTemp("", "rote-download-")
		if err != nil {
			return nil, err
		}
		defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
		path := filepath.Join(dir, "file")
		if err := d.file.SaveAs(path); err != nil {
			return nil, err
		}
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		return io.ReadAll(io.LimitReader(file, limit))
	})
}

// JudgeFile puts a claim about a file, as package document has read it, to the evaluator. The app's pages take no part.
func (s *Session) JudgeFile(ctx context.Context, file any, contents meaning.Contents) (j Judgement, err error) {
	encoded, err := json.Marshal(file)
	if err != nil {
		return j, err
	}
	apart, err := s.Inert(ctx, "")
	if err != nil {
		return j, err
	}
	err = apart.ask(ctx, apart.tab().MainFrame(), filePatience, "judgeFile", map[string]any{"json": string(encoded), "contents": contents}, &j)
	return j, err
}
