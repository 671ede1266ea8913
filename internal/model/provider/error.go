package provider

// Problem is the cause of a SetupError.
type Problem int

// The causes.
const (
	UnknownProvider Problem = iota
	NoName
	NoKey
	NoURL
	BadURL
	BadSetting
	NoTools // the model cannot, or did not, call a tool
)

// SetupError says why the chosen model cannot be used.
type SetupError struct {
	Problem Problem
	Cause   string
	// Remedy is what the user can do about it. Error does not include it.
	Remedy string
}

func (e *SetupError) Error() string { return e.Cause }
