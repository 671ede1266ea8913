package github

import (
	"io"
	"strings"
	"sync"
	"unicode/utf8"
)

// Guard returns a writer through which no text can give GitHub's runner a command. The runner takes
// for one a line that starts with "::" after any white space, and a line with "##[" anywhere in it.
// Those come out as `:\:` and `##\[`. It is for any output, as a job may run rote in a container
// that has none of the job's variables, and may give it a terminal.
func Guard(out io.Writer) io.Writer {
	g := &guard{out: out}
	if file, ok := out.(descriptor); ok {
		return guardedFile{g, file}
	}
	return g
}

type descriptor interface{ Fd() uintptr }

// guardedFile can still be known for a terminal.
type guardedFile struct {
	*guard
	descriptor
}

// guard holds nothing back, so a prompt shows at once, and it remembers the line across writes.
type guard struct {
	mu  sync.Mutex
	out io.Writer
	// begun says that the line has more than what may be white space, and colon that this is one colon.
	begun, colon bool
	// hashes counts those that the line ends with.
	hashes int
}

func (g *guard) Write(text []byte) (int, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	safe := make([]byte, 0, len(text))
	for _, b := range text {
		if b == ':' && g.colon || b == '[' && g.hashes >= 2 {
			safe = append(safe, '\\')
		}
		safe = append(safe, b)
		g.note(b)
	}
	if _, err := g.out.Write(safe); err != nil {
		return 0, err
	}
	return len(text), nil
}

func (g *guard) note(b byte) {
	g.colon = b == ':' && !g.begun
	// Which bytes beyond ASCII are white space depends on the runner's code page.
	g.begun = b != '\n' && b != '\r' && (g.begun || b > ' ' && b < utf8.RuneSelf)
	if g.hashes++; b != '#' {
		g.hashes = 0
	}
}

// guarded is for the text within a command, which the runner writes to the log as it is.
func guarded(text string) string {
	var safe strings.Builder
	_, _ = io.WriteString(Guard(&safe), text) // a Builder never fails
	return safe.String()
}
