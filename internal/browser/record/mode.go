package record

// Mode says when a trace or a video is kept. The empty Mode is Off.
type Mode string

// The values of --trace and --video.
const (
	Off       Mode = "off"
	On        Mode = "on"
	OnFailure Mode = "on-failure"
)

func (m Mode) records() bool          { return m == On || m == OnFailure }
func (m Mode) keeps(failed bool) bool { return m == On || (m == OnFailure && failed) }
