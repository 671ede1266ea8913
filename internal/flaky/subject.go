package flaky

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/browser/launch"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/vary"
)

// subject is what is known of the scenario before it has run.
type subject struct {
	timeout time.Duration
	// actionLines are those of the steps, but the first, that act on the page.
	actionLines []int
	now         time.Time
	// zone is the pages' own. ownZone and ownClock say that the project sets those.
	zone              *time.Location
	ownZone, ownClock bool
	canSlowDown       bool
	// others are the scenarios that could run first, the likeliest first. earlier are those above it in its file, in order.
	others, earlier []string
	redact          func(string) string
}

func subjectOf(j lineup.Job, s settings.Settings) subject {
	around := j.Profile.Surroundings
	subject := subject{
		timeout: j.Profile.Timeout, now: time.Now(), zone: time.Local, ownZone: around.TimeZone != "", ownClock: !around.Clock.IsZero(),
		canSlowDown: s.Browser.Engine == launch.Chromium,
	}
	if zone, err := time.LoadLocation(around.TimeZone); subject.ownZone && err == nil {
		subject.zone = zone
	}
	for i, step := range j.Steps {
		if reading, err := english.ReadBest(step.Sentence); i > 0 && (err == nil && !reading.Checks() || err != nil && step.Phase != english.Then) {
			subject.actionLines = append(subject.actionLines, step.Line)
		}
	}
	return subject
}

// findOthers takes the project's features, or else the nearest folder or file that has no mistake. Any may run first, given workers and shards.
func (e *experiment) findOthers(options settings.Options, job lineup.Job, s settings.Settings) {
	file := s.Dir.Rel(job.Feature.Path)
	places := []string{filepath.Dir(job.Feature.Path), job.Feature.Path}
	if strings.HasPrefix(file, s.Dir.Rel(s.Features)+string(filepath.Separator)) {
		places[0] = s.Features
	}
	for _, place := range places {
		options.Paths = []string{place}
		l, err := lineUp(options, vary.Variation{})
		if err == nil {
			err = l.Mistakes
		}
		if err != nil {
			cause, _, _ := strings.Cut(err.Error(), "\n")
			e.note("The other scenarios of %s were not tried before it: %s", place, cause)
			continue
		}
		var later, elsewhere []string
		for _, j := range selectedIn(l) {
			switch {
			case j.IsUnwritten():
			case s.Dir.Rel(j.Feature.Path) != file:
				elsewhere = append(elsewhere, placeOf(j))
			case j.Line < job.Line:
				e.earlier = append(e.earlier, placeOf(j))
			case j.Line > job.Line:
				later = append(later, placeOf(j))
			}
		}
		e.others = slices.Clone(e.earlier)
		slices.Reverse(e.others)
		e.others = slices.Concat(e.others, later, elsewhere)
		return
	}
}
