package shell

import (
	"bufio"
	"os"
	"path/filepath"
	"time"
)

// openLog returns a pipe whose lines reach the log masked, so a run that is killed leaves no secret there.
// It is a file and not a writer, since exec would close a writer's pipe under an app that runs in the background.
func (a App) openLog() (input *os.File, finish func(), err error) {
	if err := os.MkdirAll(filepath.Dir(a.Log), 0o700); err != nil {
		return nil, nil, err
	}
	log, err := os.OpenFile(a.Log, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return nil, nil, err
	}
	output, input, err := os.Pipe()
	if err != nil {
		_ = log.Close()
		return nil, nil, err
	}
	own, copied := a.secrets(), make(chan struct{})
	go func() {
		defer close(copied)
		lines := bufio.NewReader(output)
		for err := error(nil); err == nil; {
			var line string
			line, err = lines.ReadString('\n')
			_, _ = log.WriteString(own.RedactData(a.Redact(line))) // a full disk must not hold up the app
		}
	}()
	return input, func() {
		select {
		case <-copied:
		case <-time.After(time.Second): // a process that has left the app's group still holds the pipe
		}
		_, _ = output.Close(), log.Close()
		if printed, err := os.ReadFile(a.Log); err == nil {
			_ = os.WriteFile(a.Log, []byte(own.Redact(a.Redact(string(printed)))), 0o600) // only its owner can read it anyway
		}
	}, nil
}
