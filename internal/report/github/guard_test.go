package github_test

import (
	"io"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/report/github"
)

// commandsIn finds the lines that the runner would try to parse, in either of its two forms.
func commandsIn(log string) (commands []string) {
	for _, line := range strings.FieldsFunc(log, func(r rune) bool { return r == '\n' || r == '\r' }) {
		if strings.HasPrefix(strings.TrimSpace(line), "::") || strings.Contains(line, "##[") {
			commands = append(commands, line)
		}
	}
	return commands
}

func TestNoCommandPassesTheGuardHoweverItIsWritten(t *testing.T) {
	pieces := rapid.SampledFrom([]string{":", "::", "#", "##", "[", "error", "]", " ", "\t", "\v", "\u0085", "\u00a0", "\u3000", "\n", "\r", "é"})
	for seed := range 2000 {
		text := strings.Join(rapid.SliceOf(pieces).Example(seed), "")
		var log strings.Builder
		guard, size := github.Guard(&log), 1+seed%7
		for rest := text; rest != ""; rest = rest[min(size, len(rest)):] {
			if n, err := io.WriteString(guard, rest[:min(size, len(rest))]); err != nil || n != min(size, len(rest)) {
				t.Fatalf("wrote %d bytes of %q: %v", n, rest, err)
			}
		}
		if len(commandsIn(log.String())) > 0 || strings.ReplaceAll(log.String(), `\`, "") != text {
			t.Fatalf("%q came out as %q", text, log.String())
		}
	}
}

func TestTheGuardLeavesOtherTextAlone(t *testing.T) {
	const text = "http://[::1]:3000/#[a]\n  a::before ## [b]\n: :\n"
	var log strings.Builder
	if _, err := io.WriteString(github.Guard(&log), text); err != nil || log.String() != text {
		t.Errorf("got %q, %v", log.String(), err)
	}
}

func TestAGuardedFileKeepsItsDescriptor(t *testing.T) {
	if file, ok := github.Guard(os.Stderr).(interface{ Fd() uintptr }); !ok || file.Fd() != os.Stderr.Fd() {
		t.Error("a terminal would be taken for a pipe")
	}
}
