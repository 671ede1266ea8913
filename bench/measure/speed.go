package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/bench/apps"
)

const pairs = 3

// contestant makes the command of one tool, for an app at an address.
type contestant func(address string) *exec.Cmd

// speed times the compiled scenarios against the reference specs, with no traces and with each tool keeping those of failures.
func (s *suite) speed(ctx context.Context) error {
	if err := s.race(ctx, "speed", s.contestants(ctx, "off", "off")); err != nil {
		return err
	}
	return s.race(ctx, "traced", s.contestants(ctx, "on-failure", "retain-on-failure"))
}

func (s *suite) contestants(ctx context.Context, ourTrace, theirTrace string) [2]contestant {
	var names []string
	for _, one := range s.first.Scenarios {
		if one.Status.Green() {
			names = append(names, regexp.QuoteMeta(one.Name))
		}
	}
	shell, _ := exec.LookPath("chromium-headless-shell")
	whole, _ := exec.LookPath("chromium")
	browser, chosen, workers := cmp.Or(os.Getenv("ROTE_BROWSER_PATH"), shell, whole), "("+strings.Join(names, "|")+")$", strconv.Itoa(s.workers)
	ours := func(address string) *exec.Cmd {
		command := s.command(ctx, s.compiled, "run", "--base-url", address, "--frozen", "--workers", workers, "--trace", ourTrace, "--name", "^"+chosen)
		command.Env = append(os.Environ(), "ROTE_BROWSER_PATH="+browser)
		return command
	}
	theirs := func(address string) *exec.Cmd {
		command := exec.CommandContext(ctx, filepath.Join(s.dir, "node_modules", ".bin", "playwright"), "test", "--workers", workers, "--fully-parallel", "--trace", theirTrace, "--reporter", "dot", "--grep", " "+chosen)
		command.Dir, command.Env = s.dir, append(os.Environ(), "BASE_URL="+address, "VARIANT=base", "CHROMIUM="+browser)
		return command
	}
	return [2]contestant{ours, theirs}
}

// race reports the median pair. Memory is read in a pair of its own, since reading it takes time.
func (s *suite) race(ctx context.Context, stage string, both [2]contestant) error {
	var timed [][2]cost
	var times []string
	for range pairs {
		costs, err := s.costsOf(ctx, both, false)
		if err != nil {
			return err
		}
		timed, times = append(timed, costs), append(times, fmt.Sprintf("%.1f/%.1f", costs[0].seconds, costs[1].seconds))
	}
	share := func(costs [2]cost) float64 { return costs[0].seconds / costs[1].seconds }
	slices.SortFunc(timed, func(a, b [2]cost) int { return cmp.Compare(share(a), share(b)) })
	median := timed[pairs/2]
	say(stage, "%.2f of Playwright Test's time; seconds: %s", share(median), strings.Join(times, ", "))
	weighed, err := s.costsOf(ctx, both, true)
	if err == nil {
		say("", "%.1f/%.1f processor seconds; %d/%d MB at the peak", median[0].busySeconds, median[1].busySeconds, weighed[0].treeMB, weighed[1].treeMB)
	}
	return err
}

// costsOf gives each run a new server, since scenarios change an app's data.
func (s *suite) costsOf(ctx context.Context, both [2]contestant, weigh bool) (costs [2]cost, err error) {
	for i, command := range both {
		address, stop, err := apps.Serve(ctx, s.dir, "base")
		if err != nil {
			return costs, err
		}
		costs[i], err = costOf(command(address.String()), weigh)
		if stop(); err != nil {
			return costs, err
		}
	}
	return costs, nil
}
