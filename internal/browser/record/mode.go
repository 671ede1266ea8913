package record

import "fmt"

// Mode says when a trace or a video is kept. The empty Mode is Off.
type Mode string

// The values of --trace and --video.
const (
	Off       Mode = "off"
	On        Mode = "on"
	OnFailure Mode = "on-failure"
)

// ModeError reports a word that is not a Mode.
type ModeError struct{ Text string }

func (e *ModeError) Error() string {
	return fmt.Sprintf("%q is not one of %s, %s or %s", e.Text, Off, On, OnFailure)
}

// ParseMode reads a flag's value. The error is a *ModeError.
func ParseMode(text string) (Mode, error) {
	if mode := Mode(text); mode == Off || mode.records() {
		return mode, nil
	}
	return "", &ModeError{Text: text}
}

func (m Mode) records() bool          { return m == On || m == OnFailure }
func (m Mode) keeps(failed bool) bool { return m == On || (m == OnFailure && failed) }
