// Package watch runs scenarios, and then runs again those that change, on an app and a browser that stay up.
package watch

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"maps"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
)

// Options say what to watch, and whom to tell.
type Options struct {
	// Given has the project's folder and the paths. Resolve makes settings of it, anew for each run.
	Given   settings.Options
	Resolve func() (settings.Settings, error)
	// Reporter returns the reporter of one run.
	Reporter func(settings.Settings) event.Reporter
	// Keys may be nil. Each line of it runs all the scenarios.
	Keys io.Reader
	// Out gets what is said between runs, and Errors the mistakes.
	Out, Errors io.Writer
	Look        failure.Options
}

// session is one watch, from its first run to its interrupt.
type session struct {
	Options
	files *files
	warm  run.Warm
	pins  pins

	// seen is the selection as it was last read, and ran each scenario as it was when it last ran.
	seen, ran prints
	// notGreen holds the scenarios that were so when they last ran.
	notGreen map[scenarioID]bool
	// mistake is the one that was last printed, while the files cannot be read.
	mistake string
}

// Run watches until ctx is cancelled. A mistake in the project's files is printed, and the watch goes on.
// Its error says that it cannot watch at all.
func Run(ctx context.Context, options Options) error {
	if err := options.Given.CheckFilters(); err != nil {
		return &settings.InputError{Err: err}
	}
	files, err := watchFiles(options.Given.Dir)
	if err != nil {
		return err
	}
	defer files.close()
	s := &session{Options: options, files: files, ran: prints{}, notGreen: map[scenarioID]bool{}}
	defer s.warm.Close()
	enter := linesOf(options.Keys)
	for all := true; ctx.Err() == nil; {
		if err := s.runChanged(ctx, all); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
		case <-files.changed:
			all = false
		case <-enter:
			all = true
		}
	}
	return nil
}

// linesOf tells of each line, and of several as one while nobody listens. The end of the input ends no watch.
func linesOf(keys io.Reader) <-chan struct{} {
	lines := make(chan struct{}, 1)
	if keys != nil {
		go func() {
			for scanner := bufio.NewScanner(keys); scanner.Scan(); {
				signal(lines)
			}
		}()
	}
	return lines
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// runChanged reads the project, and runs what is due. Files are watched before they are read, so that no change is lost.
func (s *session) runChanged(ctx context.Context, all bool) error {
	if err := s.files.follow(settingsFiles(s.Given), s.Given.Paths); err != nil {
		return err
	}
	common := contentsOf(s.Given.Dir, settingsFiles(s.Given))
	resolved, err := s.Resolve()
	if err != nil {
		s.tellMistake(err, all)
		return nil
	}
	if err := s.files.follow(settingsFiles(resolved.Options), rootsOf(resolved)); err != nil {
		return err
	}
	// The variables of a steps file are found only with it.
	common += contentsOf(resolved.Dir, resolved.EnvFiles)

	var now prints
	l, err := lineup.Choosing(s.pins.loosen(resolved), func(l *lineup.Lineup) {
		s.pins.apply(l)
		now = printsOf(l, common)
		if !all {
			s.keepChanged(l, now)
		}
	})
	if err != nil {
		s.tellMistake(err, all)
		return nil
	}
	mended := s.mistake != ""
	s.seen, s.mistake = now, ""
	switch {
	case l.Selected() > 0:
		s.runLineup(ctx, l)
	case all:
		s.say("None of the scenarios that were selected is there any more.")
	case mended:
		s.say("The mistake is fixed, and no scenario has changed.")
	default:
		return nil
	}
	if ctx.Err() == nil {
		s.tellWaiting()
	}
	return nil
}

// keepChanged leaves out the scenarios that have run as they are. Those that could not run are tried again only
// once something has changed, since an app that fails to start may itself touch the folders.
func (s *session) keepChanged(l *lineup.Lineup, now prints) {
	same := maps.Equal(now, s.seen)
	// A row of an Outline takes another's key when one is put in above it, so a result goes by its fingerprint.
	wasNotGreen := map[fingerprint]bool{}
	for id, was := range s.ran {
		wasNotGreen[was] = wasNotGreen[was] || s.notGreen[id]
	}
	for _, j := range l.Jobs {
		id := idOf(j)
		if notGreen, ran := wasNotGreen[now[id]]; ran && j.Selected {
			if s.ran[id] != now[id] {
				s.ran[id], s.notGreen[id] = now[id], notGreen
			}
			j.Selected = false
		}
		j.Selected = j.Selected && !same
	}
}

func (s *session) runLineup(ctx context.Context, l *lineup.Lineup) {
	s.warm.Saving = func(save func()) {
		before := entriesOnDisk(l)
		save()
		after := entriesOnDisk(l)
		s.seen.takeOwnWrite(before, after)
		s.ran.takeOwnWrite(before, after)
	}
	if len(s.ran) > 0 {
		s.say("")
	}
	result, err := runner.Warmly(ctx, &s.warm, l, s.Reporter(l.Settings))
	for i, scenario := range result.Scenarios {
		if j := l.Jobs[i]; j.Selected && scenario.Status() != event.Skipped {
			s.ran[idOf(j)], s.notGreen[idOf(j)] = s.seen[idOf(j)], !scenario.Status().Green()
		}
	}
	if err != nil {
		_, _ = fmt.Fprintln(s.Errors, run.WithRemedy(err))
	}
}

// tellMistake says the same one in full again only when it is asked to run.
func (s *session) tellMistake(err error, asked bool) {
	if text := run.WithRemedy(err).Error(); asked || text != s.mistake {
		s.mistake = text
		_, _ = fmt.Fprintln(s.Errors, text)
		s.tellWaiting()
	} else {
		first, _, _ := strings.Cut(text, "\n")
		s.say("Nothing runs until this is fixed: " + first)
	}
}

// tellWaiting counts over all runs, so that a green rerun of one scenario does not pass for a green suite.
func (s *session) tellWaiting() {
	var green, notGreen int
	for id, now := range s.seen {
		switch {
		case s.ran[id] != now:
		case s.notGreen[id]:
			notGreen++
		default:
			green++
		}
	}
	var counts []string
	for _, c := range []struct {
		n     int
		words string
		style failure.Style
	}{{notGreen, "not green", s.Look.Palette.Failed}, {len(s.seen) - green - notGreen, "not run", s.Look.Palette.Warning}, {green, "green", s.Look.Palette.Passed}} {
		if c.n > 0 {
			counts = append(counts, c.style.Apply(fmt.Sprintf("%d %s", c.n, c.words)))
		}
	}
	state := "Watching."
	if len(counts) > 0 && s.mistake == "" {
		state = fmt.Sprintf("Watching %s: %s.", layout.Count(len(s.seen), "scenario"), strings.Join(counts, ", "))
	}
	s.say("\n" + state + "\n" + s.Look.Palette.Faint.Apply("Save a file to rerun what has changed. Enter runs all, and Ctrl-C ends."))
}

func (s *session) say(text string) { _, _ = fmt.Fprintln(s.Out, text) }
