package event

// PictureOutcome says what has come of a step's look at its picture.
type PictureOutcome string

// The outcomes. Only with PictureSame has a step passed by a comparison.
const (
	PictureSame      PictureOutcome = "same"
	PictureDifferent PictureOutcome = "different"
	PictureMissing   PictureOutcome = "missing"  // there is none, and the run may store none
	PictureStored    PictureOutcome = "stored"   // there was none
	PictureUpdated   PictureOutcome = "updated"  // it differed, and was replaced
	PictureUnstored  PictureOutcome = "unstored" // it is new, but only a green scenario of a run stores one
)

// Picture is the stored look of a thing, as one step has met it.
type Picture struct {
	// Path is that of its file beside the feature. It is empty if another runner has compared it, or for an earlier step's look.
	Path    string
	Outcome PictureOutcome
	// Before, After and Diff are paths among the run's files. A picture that is the same has none.
	Before, After, Diff string
}

// Remark tells of a picture with which its step has passed unproven. It is empty for any other.
func (p Picture) Remark() string {
	switch p.Outcome {
	case PictureStored:
		return "There was no baseline picture, so nothing was compared. This one is now the baseline: review it and commit it."
	case PictureUpdated:
		return "The baseline picture differed and was replaced: review it and commit it."
	case PictureUnstored:
		return "There is no baseline picture yet, so nothing was compared. rote saves one only when the scenario passes."
	}
	return ""
}

// IsWritten reports whether the run has given its file a new look.
func (p Picture) IsWritten() bool { return p.Outcome == PictureStored || p.Outcome == PictureUpdated }

// Images returns those of before, after and diff that there are.
func (p Picture) Images() (paths []string) {
	for _, path := range []string{p.Before, p.After, p.Diff} {
		if path != "" {
			paths = append(paths, path)
		}
	}
	return paths
}

// CountPictures returns how many have had the outcome, in the last attempt of each scenario.
func (r Run) CountPictures(outcome PictureOutcome) (n int) {
	for _, scenario := range r.Scenarios {
		for _, step := range scenario.Steps {
			for _, picture := range step.Pictures {
				if picture.Outcome == outcome {
					n++
				}
			}
		}
	}
	return n
}

// StoppingPicture returns the picture that has stopped the step, or else the zero value.
func (s Step) StoppingPicture() Picture {
	if n := len(s.Pictures); n > 0 && (s.Pictures[n-1].Outcome == PictureDifferent || s.Pictures[n-1].Outcome == PictureMissing) {
		return s.Pictures[n-1]
	}
	return Picture{}
}
