package event

// Suggestions are what a run with --suggest has found for its steps that stopped.
type Suggestions struct {
	// Patch is the path of the file that holds them. It is empty if there are none.
	Patch string
	// Bare says that lines with secrets are cut from round a change, so that git takes the patch only with --unidiff-zero.
	Bare bool
	// Made are in the patch, and LeftOut are not.
	Made, LeftOut []Suggestion
}

// Suggestion is a way to mend the step on a line.
type Suggestion struct {
	File string
	Line int
	// Wording is the new step with its keyword, in which a line break parts two. It is empty if only the lock file changes.
	Wording string
	// Note is what to know before taking it, or why it is left out.
	Note string
}
