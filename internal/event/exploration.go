package event

// Exploration is what a run of rote explore adds to its result. The run's one scenario is the way
// that was taken. It ends in a failed or blocked step unless the objective was reached.
type Exploration struct {
	Objective string
	// Summary is in the model's words.
	Summary string
	// Evidence lists the checks that support the objective.
	Evidence []string
	Sites    []Site
	Findings []Finding
	// FailOnFindings makes any finding cost the run its green exit code.
	FailOnFindings bool
	// File is the feature that has been saved, if any. Variables are those that it needs for passwords.
	File      string
	Variables []string
	// Unreplayed says why the saved way is not known to pass. It is empty if it has passed.
	Unreplayed string
}

// Site is one that an objective names. It is done once a check there has shown progress.
type Site struct {
	URL  string
	Done bool
}

// FindingKind says what is wrong.
type FindingKind string

// The kinds. Only WrongBehaviour rests on a model's judgement.
const (
	UncaughtError  FindingKind = "uncaught error"
	ServerError    FindingKind = "server error"
	BrokenResource FindingKind = "broken resource"
	WrongBehaviour FindingKind = "wrong behaviour"
)

// Finding is something wrong with the app.
type Finding struct {
	Kind                  FindingKind
	Title, Expected, Seen string
	Page                  string
	// Steps end in the check that fails because of it.
	Steps      []string
	Log        []string
	Screenshot string
	// Times counts the duplicates that were merged, and this one.
	Times int
	// Confirmed says that its steps failed in the same way in a new browser context. Doubt says why not.
	Confirmed bool
	Doubt     string
}

// Outcome words an exploration's status: reached, not reached or blocked.
func Outcome(status Status) string {
	switch {
	case status.Green():
		return "reached"
	case status == Failed:
		return "not reached"
	}
	return "blocked"
}
