package author

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// errInterrupted is Ctrl-C at the prompt, where the terminal sends it as a key.
var errInterrupted = errors.New("interrupted")

// console reads lines: with editing and history on a terminal, and as they come from a pipe.
type console struct {
	piped *bufio.Reader
	// editor and what follows are set on a terminal.
	editor *term.Terminal
	keys   *keys
	screen screenFile
	// held is a line that was read too soon.
	held  *string
	ended bool
}

type screenFile interface {
	io.Writer
	Fd() uintptr
}

func newConsole(in io.Reader, out io.Writer, capable bool) *console {
	keyboard, typed := in.(*os.File)
	screen, shown := out.(screenFile)
	if !typed || !shown || !capable || !term.IsTerminal(int(keyboard.Fd())) {
		return &console{piped: bufio.NewReader(in)}
	}
	c := &console{keys: &keys{keyboard: keyboard, Writer: out}, screen: screen}
	c.editor = term.NewTerminal(c.keys, "")
	return c
}

// keys tells Ctrl-C from Ctrl-D, which the editor reports alike.
type keys struct {
	io.Writer
	keyboard    *os.File
	interrupted bool
}

func (k *keys) Read(buffer []byte) (int, error) {
	n, err := k.keyboard.Read(buffer)
	k.interrupted = k.interrupted || bytes.IndexByte(buffer[:n], 3) >= 0
	return n, err
}

// line returns io.EOF, errInterrupted or the context's error when no more will come.
func (c *console) line(ctx context.Context, prompt string) (string, error) {
	if held := c.held; held != nil {
		c.held = nil
		return *held, nil
	}
	if c.ended || ctx.Err() != nil {
		return "", errors.Join(io.EOF, ctx.Err())
	}
	read := c.readPiped
	if c.editor != nil {
		// Only while it reads, so that Ctrl-C during a step is a signal as in any run.
		cooked, err := term.MakeRaw(int(c.keys.keyboard.Fd()))
		if err != nil {
			return "", err
		}
		defer func() { _ = term.Restore(int(c.keys.keyboard.Fd()), cooked) }()
		if width, height, err := term.GetSize(int(c.screen.Fd())); err == nil && width > 0 {
			_ = c.editor.SetSize(width, height) // it only redraws
		}
		c.editor.SetPrompt(prompt)
		read = c.readTyped
	}
	type answer struct {
		text string
		err  error
	}
	answered := make(chan answer, 1)
	go func() {
		text, err := read()
		answered <- answer{text, err}
	}()
	select {
	case a := <-answered:
		return a.text, a.err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func (c *console) readPiped() (string, error) {
	text, err := c.piped.ReadString('\n')
	if c.ended = err != nil; text != "" {
		err = nil
	}
	return strings.TrimPrefix(strings.TrimRight(text, "\r\n"), "\ufeff"), err
}

func (c *console) readTyped() (string, error) {
	text, err := c.editor.ReadLine()
	if err != nil {
		_, _ = io.WriteString(c.screen, "\r\n")
		// The editor would come back to the key that ended it.
		c.editor = term.NewTerminal(c.keys, "")
	}
	if err != nil && c.keys.interrupted {
		err = errInterrupted
	}
	return text, err
}

// step returns a line, and after a sentence that ends with a colon, the table or doc string under it.
func (c *console) step(ctx context.Context, prompt string) (string, error) {
	text, err := c.line(ctx, prompt)
	first := strings.TrimSpace(text)
	if err != nil || !strings.HasSuffix(first, ":") || strings.ContainsAny(first[:1], ":#") {
		return first, err
	}
	for delimiter := ""; ; {
		line, err := c.line(ctx, "  ... ")
		trimmed := strings.TrimSpace(line)
		switch {
		case errors.Is(err, io.EOF) && ctx.Err() == nil:
			return text, nil
		case err != nil:
			return "", err
		case delimiter != "" && trimmed == delimiter:
			return text + "\n" + line, nil
		case delimiter != "", strings.HasPrefix(trimmed, "|"):
		case strings.HasPrefix(trimmed, `"""`), strings.HasPrefix(trimmed, "```"):
			delimiter = trimmed[:3]
		case trimmed == "":
			return text, nil
		default:
			c.held = &line
			return text, nil
		}
		text += "\n" + line
	}
}
