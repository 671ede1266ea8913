package lineup

import (
	"cmp"
	"errors"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// Survey is Check for one feature that is being written. Its Mistakes are those beyond the Text's own.
type Survey struct {
	*Lineup
	Text suite.Survey
}

// SurveyFeature looks at a text in the place of the file at path. It starts nothing, asks no server and writes no file.
// It has no jobs if rote.yaml or a lock file cannot be used. The sentences of the last survey, if that is
// not nil, are not read again.
func SurveyFeature(s settings.Settings, path, text string, last *Survey) *Survey {
	s.LockCache = cmp.Or(s.LockCache, &lock.Cache{})
	s.File.BaseURL = cmp.Or(s.File.BaseURL, standInBaseURL)
	l := &Lineup{Settings: s, checking: true, surveying: true}
	if last != nil {
		l.readings.earlier = last.readings.now
	}
	survey := &Survey{Lineup: l, Text: suite.SurveyText(path, text)}
	err := l.openProject()
	if err == nil {
		l.readAhead(survey.Text.Feature)
		err = l.addOwn()
	}
	var f *Feature
	if err == nil {
		f, err = l.featureOf(survey.Text.Feature)
	}
	if err != nil {
		l.Mistakes = err
		return survey
	}
	for _, j := range f.jobs {
		j.Profile = l.Usual
		l.Jobs = append(l.Jobs, j)
	}
	l.Mistakes = errors.Join(l.Mistakes, l.review())
	l.complete()
	return survey
}

// SurveyRefused is SurveyFeature where the settings cannot be had. It has no jobs, and that error for its Mistakes.
func SurveyRefused(err error, path, text string) *Survey {
	return &Survey{Lineup: &Lineup{Mistakes: err, Secrets: &secret.Set{}}, Text: suite.SurveyText(path, text)}
}

// Doubts returns the warnings about scenarios, each with its place.
func (s *Survey) Doubts() []*suite.Error { return s.doubts }

// Standing is what a run would make of one unit of a job, as far as that can be said with no page.
type Standing struct {
	// Hit is its entry, if Locked.
	Hit    lock.Hit
	Locked bool
	// Lapse is set for an entry that says less than its sentence.
	Lapse *Lapse
	// Unread is set if there is no entry and the grammar does not read it. Unless it NeedsPhone or CanAdopt, it takes a model.
	Unread               *english.NotUnderstoodError
	NeedsPhone, CanAdopt bool
}

// NeedsModel reports whether nothing else could carry the unit out.
func (s Standing) NeedsModel() bool { return s.Unread != nil && !s.NeedsPhone && !s.CanAdopt }

// StandingOf is for a lineup that has been checked or surveyed. All that it asks of a selected job has been read by then,
// so it is safe for concurrent use.
func (l *Lineup) StandingOf(j Job, unit int) (s Standing) {
	u := j.Units[unit]
	if s.Hit, s.Locked = j.Lookup(unit); s.Locked || u.Do != nil {
		s.Lapse = weakness(s.Hit, func() ([]meaning.Fragment, error) { return l.readings.reader(u.Sentence).every() })
		return s
	}
	reading := l.readings.of(u.Sentence)
	if s.Unread, _ = errors.AsType[*english.NotUnderstoodError](reading.err); s.Unread != nil {
		s.NeedsPhone = reading.needsPhone()
		s.CanAdopt = !s.NeedsPhone && len(l.Library.Offers(u.Sentence)) > 0
	}
	return s
}
