package replay

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/browser/comparison"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/picture"
)

// Pictures is what a player needs to compare looks.
type Pictures struct {
	// Album is nil where there is no scenario for a picture to belong to.
	Album *picture.Album
	// LeftOut holds the parts that every picture goes without.
	LeftOut []*meaning.Query
	// Variables names those whose values are covered, whether or not this run uses them.
	Variables func() []string
	// FrozenBy is the flag for which none may be stored, if any. Update replaces those that differ.
	FrozenBy string
	Update   bool
}

// Compared is what a step has made of a picture, with the PNGs that show it.
type Compared struct {
	Path                string
	Outcome             event.PictureOutcome
	Before, After, Diff []byte
}

// TakeCompared hands over those since the last call.
func (p *Player) TakeCompared() []Compared {
	compared := p.compared
	p.compared = nil
	return compared
}

// labelOf has a step's own values in place, but no variable's.
func (p *Player) labelOf(stored *meaning.Picture) string {
	filled := lock.Hit{Entry: lock.Entry{Do: meaning.Fragment{stored}}, Slots: p.inputs.Slots}.Filled()
	return meaning.LabelOf(filled[0].(*meaning.Picture).Target)
}

// sitting is one step's tries at its picture.
type sitting struct {
	*Player
	check *meaning.Picture
	// last is the latest comparison, which is not made twice.
	last struct {
		before, after []byte
		difference    *comparison.Difference
	}
	// result is that of the latest try, and stray the file that it has taken for its own.
	result *Compared
	look   []byte
	stray  string
}

// checkPicture waits as for an absence, since a page on which nothing has happened yet looks as before too.
func (p *Player) checkPicture(ctx context.Context, c *meaning.Picture) error {
	if p.Pictures.Album == nil {
		return unclear("Baseline pictures belong to scenarios, so a login or a before_run or after_run hook cannot compare one.", "moving the step into a feature")
	}
	for _, name := range p.Pictures.Variables() {
		if value, set := p.Env(name); set {
			p.Secrets.AddVariable(name, value)
		}
	}
	s := &sitting{Player: p, check: c}
	subject := (&meaning.Picture{Target: c.Target, Without: c.Without}).String()
	looksBack := c.Not || c.Still && p.looks[subject] != nil
	try := func() error {
		if s.result, s.stray = nil, ""; looksBack {
			return s.lookBack(ctx, p.looks[subject])
		}
		return s.affirmed(ctx)
	}
	err := p.Until(ctx, AbsenceHorizon, func() error {
		compared := s.last.after
		err := try()
		// To find a difference may take all the time that the page had to come right.
		if err != nil && !bytes.Equal(compared, s.last.after) {
			err = try()
		}
		if err != nil {
			return err
		}
		return p.doubtWhileUnanswered(ctx, c)
	})
	stop, _ := errors.AsType[*Error](err)
	isAnswer := p.hurried && stop != nil && stop.Status() == event.Failed
	if s.result != nil && !isAnswer && (err == nil || stop != nil && !stop.TimedOut) {
		p.compared = append(p.compared, *s.result)
	}
	if !looksBack && (err == nil || isAnswer) {
		p.Pictures.Album.Turn(c.Label)
	}
	if !looksBack && err == nil {
		if p.looks[subject] = s.look; s.result.Outcome != event.PictureSame || s.stray != "" {
			p.Pictures.Album.Keep(s.result.Path, s.look, s.stray)
		}
	}
	return err
}

func (s *sitting) compare(ctx context.Context, before, after []byte) (_ *comparison.Difference, err error) {
	if !bytes.Equal(s.last.before, before) || !comparison.Indistinct(s.last.after, after) {
		if s.last.difference, err = s.Session.Compare(ctx, before, after); err != nil {
			return nil, err
		}
		s.last.before, s.last.after = before, after
	}
	return s.last.difference, nil
}

// lookBack compares with what an earlier step has seen. A denial's own picture could only be one that the thing must never look like.
func (s *sitting) lookBack(ctx context.Context, before []byte) error {
	if before == nil {
		return unclear(sentence("no earlier step took a picture of %s with the same parts left out, so there is nothing to compare with", the(s.check.Target)), "checking that it looks as before, ahead of the step that changes it")
	}
	look, err := s.steadyLook(ctx, s.check, func(browser.Look) []byte { return before })
	if err != nil {
		return err
	}
	difference, err := s.compare(ctx, before, look.PNG)
	switch {
	case err != nil:
		return err
	case !s.check.Not && difference == nil:
		return nil
	case !s.check.Not:
		// With no path, there is nothing to accept.
		s.look, s.result = look.PNG, &Compared{}
		s.differs(before, difference)
		return untrue(sentence("%s does not look as it did earlier in this scenario", the(s.check.Target)), "", difference.Seen)
	case difference == nil:
		return untrue(sentence("%s looks as before", the(s.check.Target)), "another look", "no difference")
	case look.Unfit != "":
		return &Error{Kind: Unclear, Failure: event.Failure{Cause: sentence("%s looks different, but that proves nothing, because %s", the(s.check.Target), look.Unfit)}}
	}
	return nil
}

func (s *sitting) affirmed(ctx context.Context) error {
	album := s.Pictures.Album
	look, err := s.steadyLook(ctx, s.check, func(look browser.Look) []byte {
		stored, _ := s.WorkDir.ReadFile(album.Path(s.check.Label, look.Variant)) // what is wrong with it is told below
		return stored
	})
	if err != nil {
		return err
	}
	// The condition of an if only asks.
	updates := s.Pictures.Update && !s.hurried
	s.look, s.result = look.PNG, &Compared{Path: album.Path(s.check.Label, look.Variant), Outcome: event.PictureSame}
	before, unread := album.Read(s.result.Path)
	switch {
	case errors.Is(unread, picture.ErrDamaged) && updates:
		return s.takeAsNew(look)
	case unread != nil:
		s.result = nil
		return unreadable(unread)
	case before == nil:
		return s.withoutPicture(ctx, look)
	}
	difference, err := s.compare(ctx, before, look.PNG)
	if err != nil || difference == nil {
		return err
	}
	s.differs(before, difference)
	if updates {
		return s.takeAsNew(look)
	}
	stop := untrue(sentence("%s does not look as before", the(s.check.Target)), "the baseline picture "+s.result.Path, difference.Seen)
	stop.Try = "--update-pictures, if the change is intended"
	if s.Pictures.FrozenBy != "" {
		stop.Try = "--update-pictures instead of " + s.Pictures.FrozenBy + ", if the change is intended"
	}
	return stop
}

func (s *sitting) differs(before []byte, difference *comparison.Difference) {
	s.result.Outcome, s.result.Before, s.result.After, s.result.Diff = event.PictureDifferent, before, s.look, difference.Diff
}

func unreadable(err error) *Error {
	try := "restoring the file from version control, or --update-pictures"
	if errors.Is(err, picture.ErrPointer) {
		try = "git lfs pull"
	}
	return unclear(fmt.Sprintf("The picture cannot be read: %v.", err), try)
}

// withoutPicture does not let a new name be a way round the picture that a scenario had under its old one.
func (s *sitting) withoutPicture(ctx context.Context, look browser.Look) error {
	if flag := s.Pictures.FrozenBy; flag != "" {
		if s.result.Outcome = event.PictureMissing; look.Unfit == "" {
			s.result.After = look.PNG
		}
		return unclear(sentence("there is no baseline picture of %s for this browser and platform, and %s does not save one", the(s.check.Target), flag), "running once without "+flag+", and committing "+s.result.Path)
	}
	strays := s.Pictures.Album.Strays(s.result.Path)
	for _, stray := range strays {
		before, err := s.Pictures.Album.Read(stray)
		if err != nil || before == nil {
			continue
		}
		difference, err := s.compare(ctx, before, look.PNG)
		if err != nil || difference == nil {
			s.stray, s.result = stray, &Compared{Path: s.result.Path, Outcome: event.PictureSame}
			return err
		}
		if s.result.Before == nil {
			s.differs(before, difference)
		}
	}
	if len(strays) == 0 || s.Pictures.Update {
		s.result.Before, s.result.Diff = nil, nil
		return s.takeAsNew(look)
	}
	return &Error{Kind: Unclear, Failure: event.Failure{
		Cause: sentence("this scenario has no baseline picture of %s, and the page differs from one left by a renamed or removed scenario", the(s.check.Target)),
		Seen:  strays[0], Try: "--update-pictures if the page looks right, and deleting that file",
	}}
}

func (s *sitting) takeAsNew(look browser.Look) error {
	if look.Unfit != "" {
		s.result = nil
		return &Error{Kind: Unclear, Failure: event.Failure{
			Cause: sentence("no picture of %s is stored, since %s", the(s.check.Target), look.Unfit), Try: "adding a check before it that waits for the content, or leaving out a loading indicator that never goes away",
		}}
	}
	s.result.Outcome, s.result.After = event.PictureUnstored, look.PNG
	return nil
}
