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
	"strings"

	"github.com/rote-dev/rote/bench/apps"
)

const pairs = 3

// speed times the compiled scenarios against the reference specs. Memory is read in runs of its own, since reading it takes time.
func (s *suite) speed(ctx context.Context) error {
	var names []string
	for _, one := range s.first.Scenarios {
		if one.Status.Green() {
			names = append(names, regexp.QuoteMeta(one.Name))
		}
	}
	address, stop, err := apps.Serve(ctx, s.dir, "base")
	if err != nil {
		return err
	}
	defer stop()
	shell, _ := exec.LookPath("chromium-headless-shell")
	whole, _ := exec.LookPath("chromium")
	browser, chosen := cmp.Or(os.Getenv("ROTE_BROWSER_PATH"), shell, whole), "("+strings.Join(names, "|")+")$"
	both := func() [2]*exec.Cmd {
		ours := s.command(ctx, s.compiled, "run", "--base-url", address.String(), "--frozen", "--workers", "2", "--trace", "off", "--name", "^"+chosen)
		theirs := exec.CommandContext(ctx, filepath.Join(s.dir, "node_modules", ".bin", "playwright"), "test", "--workers", "2", "--fully-parallel", "--trace", "off", "--reporter", "dot", "--grep", " "+chosen)
		theirs.Dir, theirs.Env = s.dir, append(os.Environ(), "BASE_URL="+address.String(), "VARIANT=base", "CHROMIUM="+browser, "ROTE_BROWSER_PATH="+browser)
		ours.Env = theirs.Env
		return [2]*exec.Cmd{ours, theirs}
	}
	var ratios []float64
	var times []string
	for range pairs {
		costs, err := costsOf(both(), false)
		if err != nil {
			return err
		}
		ratios, times = append(ratios, costs[0].seconds/costs[1].seconds), append(times, fmt.Sprintf("%.1f/%.1f", costs[0].seconds, costs[1].seconds))
	}
	slices.Sort(ratios)
	say("speed", "%.2f of Playwright Test's time on %d scenarios; seconds: %s", ratios[pairs/2], len(names), strings.Join(times, ", "))
	costs, err := costsOf(both(), true)
	if err == nil {
		say("memory", "%d MB at the peak, where Playwright Test has %d MB", costs[0].treeMB, costs[1].treeMB)
	}
	return err
}

func costsOf(commands [2]*exec.Cmd, weigh bool) (costs [2]cost, err error) {
	for i, command := range commands {
		if err == nil {
			costs[i], err = costOf(command, weigh)
		}
	}
	return costs, err
}
