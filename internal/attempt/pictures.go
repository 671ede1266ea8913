package attempt

import (
	"fmt"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/picture"
)

// notePictures gives step i what it has made of its pictures, with before, after and diff among the run's files.
func (a *attempt) notePictures(i int) {
	step := &a.result.Steps[i]
	for _, compared := range a.player.TakeCompared() {
		save := func(which string, png []byte) string {
			if png == nil || !a.keepsEvidence() {
				return ""
			}
			path, err := a.kit.Artifacts.Save(a.folder(), fmt.Sprintf("step-%d-picture-%d-%s.png", i+1, len(step.Pictures)+1, which), png)
			if err != nil {
				a.note("An image from the picture comparison was not saved: " + err.Error())
			}
			return path
		}
		step.Pictures = append(step.Pictures, event.Picture{
			Path: compared.Path, Outcome: compared.Outcome, Before: save("before", compared.Before), After: save("after", compared.After), Diff: save("diff", compared.Diff),
		})
	}
}

// concludePictures stores the new ones of a green scenario, and offers for review those that differ.
func (a *attempt) concludePictures(review *picture.Review) {
	if review == nil {
		return
	}
	// What a person has done in a pause may be in the picture.
	stores := a.result.Status().Green() && !a.options.Attended && !a.kit.Policy.Suggest
	for i := range a.result.Steps {
		step := &a.result.Steps[i]
		for n := range step.Pictures {
			p := &step.Pictures[n]
			if p.Path == "" {
				continue
			}
			if stores {
				a.storePicture(step, p)
			}
			if err := review.Note(*p); err != nil {
				a.note("The dashboard cannot offer the new picture for review: " + err.Error())
			}
		}
	}
}

func (a *attempt) storePicture(step *event.Step, p *event.Picture) {
	switch err := a.player.Pictures.Album.Store(p.Path); {
	case err != nil:
		step.Status, step.Failure = event.Blocked, &event.Failure{Cause: fmt.Sprintf("The picture could not be stored: %v.", err)}
	case p.Outcome == event.PictureUnstored && p.Before != "":
		p.Outcome = event.PictureUpdated
	case p.Outcome == event.PictureUnstored:
		p.Outcome = event.PictureStored
	}
}
