package terminal

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDetectFindsNoTerminalInAFileOrBuffer(t *testing.T) {
	file, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = file.Close() })
	for _, out := range []io.Writer{file, &strings.Builder{}} {
		if got := Detect(out, func(string) string { return "" }); got != (Options{Width: 80}) {
			t.Errorf("%T: got %+v", out, got)
		}
	}
}

func TestOptionsForATerminal(t *testing.T) {
	for _, c := range []struct {
		width int
		env   map[string]string
		want  Options
	}{
		{120, nil, Options{Live: true, Color: true, Width: 120}},
		{0, nil, Options{Live: true, Color: true, Width: 80}},
		{60, map[string]string{"NO_COLOR": "1"}, Options{Live: true, Width: 60}},
		{60, map[string]string{"TERM": "dumb"}, Options{Width: 60}},
	} {
		if got := forTerminal(c.width, func(name string) string { return c.env[name] }); got != c.want {
			t.Errorf("width %d, %v: got %+v, want %+v", c.width, c.env, got, c.want)
		}
	}
}
