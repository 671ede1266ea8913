package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/rote-dev/rote/bench/apps"
	"github.com/rote-dev/rote/internal/event"
)

// suite is the corpus or the traps.
type suite struct {
	bench
	dir string
	// expected has the verdict by file, scenario and variant.
	expected map[string]map[string]map[string]event.Status
	// compiled is the project with lock files, and first what its first run gave.
	compiled string
	first    report
}

type scenario struct {
	File, Name string
	Tags       []string
	Status     event.Status
}

type report struct {
	Scenarios []scenario
	Usage     struct {
		Calls int `json:"model_calls"`
	}
}

func readJSON(path string, into any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

func (b bench) score(ctx context.Context, dir string, stages []string) (err error) {
	fmt.Println(dir)
	s := &suite{bench: b}
	if s.dir, err = filepath.Abs(dir); err != nil {
		return err
	}
	if err = errors.Join(readJSON(filepath.Join(dir, "expected.json"), &s.expected), s.compile(ctx)); err != nil {
		return err
	}
	for _, stage := range []struct {
		name string
		run  func() error
	}{
		{"replay", func() error { return s.replay(ctx) }}, {"drift", func() error { return s.drift(ctx) }},
		{"bug", func() error { return s.bug(ctx, "bug", s.compiled) }}, {"fresh-bug", func() error { return s.bug(ctx, "fresh-bug", s.dir) }},
		{"speed", func() error { return s.speed(ctx) }},
	} {
		if err == nil && slices.Contains(stages, stage.name) {
			err = stage.run()
		}
	}
	return err
}

// run takes a copy of a folder's features to a variant on a new port.
func (s *suite) run(ctx context.Context, from, variant string, flags ...string) (r report, project string, err error) {
	if project, err = s.project(nil); err == nil {
		err = os.CopyFS(filepath.Join(project, "features"), os.DirFS(filepath.Join(from, "features")))
	}
	if err != nil {
		return r, "", err
	}
	address, stop, err := apps.Serve(ctx, s.dir, variant)
	if err != nil {
		return r, "", err
	}
	defer stop()
	printed, _ := s.command(ctx, project, slices.Concat([]string{"run", "--base-url", address.String(), "--report", "json=report.json"}, flags, s.flags)...).CombinedOutput()
	if err := readJSON(filepath.Join(project, "report.json"), &r); err != nil {
		return r, "", fmt.Errorf("%s\nrote wrote no report: %w", printed, err)
	}
	return r, project, nil
}

func (s *suite) due(one scenario, variant string) event.Status {
	for file, scenarios := range s.expected {
		if filepath.Base(file) == filepath.Base(one.File) {
			return scenarios[one.Name][variant]
		}
	}
	return ""
}

// count also lists those that it counts, if it has a word for them. Every run has the scenarios in one order.
func (s *suite) count(r report, word string, counts func(one scenario, compiled bool) bool) (n int) {
	for i, one := range r.Scenarios {
		if counts(one, s.first.Scenarios[i].Status.Green()) {
			if n++; word != "" {
				say("", "%s: %s (%s)", word, one.Name, one.Status)
			}
		}
	}
	return n
}

func (s *suite) compile(ctx context.Context) (err error) {
	if s.first, s.compiled, err = s.run(ctx, s.dir, "base"); err != nil {
		return err
	}
	literal := func(one scenario) bool { return slices.Contains(one.Tags, "@literal") }
	say("compile", "%d of %d green; %d of %d literal ones; %d false red; %d model calls",
		s.count(s.first, "", func(_ scenario, green bool) bool { return green }), len(s.first.Scenarios),
		s.count(s.first, "", func(one scenario, green bool) bool { return green && literal(one) }), s.count(s.first, "", func(one scenario, _ bool) bool { return literal(one) }),
		s.count(s.first, "false red", func(one scenario, _ bool) bool { return one.Status == event.Failed }), s.first.Usage.Calls)
	return nil
}

func (s *suite) replay(ctx context.Context) error {
	r, project, err := s.run(ctx, s.compiled, "base", "--frozen")
	if err != nil {
		return err
	}
	changed := s.count(r, "changed", func(one scenario, compiled bool) bool { return compiled && one.Status != event.Passed })
	say("replay", "%d verdicts changed; %d model calls; files touched: %t", changed, r.Usage.Calls, !maps.Equal(featuresIn(project), featuresIn(s.compiled)))
	return nil
}

func featuresIn(project string) map[string]string {
	files := map[string]string{}
	paths, _ := filepath.Glob(filepath.Join(project, "features", "*")) // the pattern is sound
	for _, path := range paths {
		data, _ := os.ReadFile(path) // one that cannot be read differs
		files[filepath.Base(path)] = string(data)
	}
	return files
}

func (s *suite) drift(ctx context.Context) error {
	r, _, err := s.run(ctx, s.compiled, "drift")
	if err != nil {
		return err
	}
	valid := func(one scenario, compiled bool) bool { return compiled && s.due(one, "drift") == event.Passed }
	all, lost := s.count(r, "", valid), s.count(r, "lost", func(one scenario, compiled bool) bool { return valid(one, compiled) && !one.Status.Green() })
	healed := s.count(r, "", func(one scenario, compiled bool) bool { return valid(one, compiled) && one.Status == event.Healed })
	say("drift", "%d of %d stay green, %d of them healed; %d model calls", all-lost, all, healed, r.Usage.Calls)
	return nil
}

func (s *suite) bug(ctx context.Context, stage, from string) error {
	r, _, err := s.run(ctx, from, "bug")
	if err != nil {
		return err
	}
	broken := func(one scenario, _ bool) bool { return s.due(one, "bug") == event.Failed }
	say(stage, "%d false green of %d; %d caught; %d false alarms",
		s.count(r, "FALSE GREEN", func(one scenario, _ bool) bool { return broken(one, true) && one.Status.Green() }), s.count(r, "", broken),
		s.count(r, "", func(one scenario, _ bool) bool { return broken(one, true) && one.Status == event.Failed }),
		s.count(r, "false alarm", func(one scenario, compiled bool) bool { return compiled && !broken(one, true) && !one.Status.Green() }))
	return nil
}
