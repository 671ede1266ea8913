package record

import (
	"bytes"
	"os"
	"path/filepath"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/secret"
)

type trace struct {
	tracing  playwright.Tracing
	secrets  *secret.Set
	entered  []string
	startErr error
	grouping bool
}

func startTrace(tracing playwright.Tracing, opts Options) *trace {
	err := tracing.Start(playwright.TracingStartOptions{
		Title:     &opts.Title,
		Snapshots: new(true),
		// The film strip adds more than half to the cost of tracing, which passing runs would pay for nothing.
		Screenshots: new(opts.Trace == On),
	})
	return &trace{tracing: tracing, secrets: opts.Secrets, startErr: err}
}

func (t *trace) group(title string) {
	if t.grouping {
		_ = t.tracing.GroupEnd()
	}
	t.grouping = t.startErr == nil && t.tracing.Group(title) == nil
}

func (t *trace) discard() {
	if t.startErr == nil {
		_ = t.tracing.StopChunk()
	}
}

func (t *trace) save(dir string) (string, error) {
	if t.startErr != nil {
		return "", t.startErr
	}
	raw, err := t.export()
	if err != nil {
		return "", err
	}
	clean, err := scrub(raw, t.secrets, t.entered)
	if err != nil {
		return "", err
	}
	return store(dir, "trace.zip", bytes.NewReader(clean))
}

// export returns the unscrubbed zip, which Playwright can hand over only as a file.
func (t *trace) export() ([]byte, error) {
	private, err := os.MkdirTemp("", "rote-trace-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(private) }()
	path := filepath.Join(private, "trace.zip")
	if err := t.tracing.StopChunk(path); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}
