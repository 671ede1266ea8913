// Command trial runs the features of bench/trials against their real apps, with no lock file.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/event"
)

func main() {
	rote := flag.String("rote", "bin/rote", "the binary")
	only := flag.String("only", "", "the trials, with commas between them; all by default")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := runAll(ctx, *rote, strings.FieldsFunc(*only, func(sign rune) bool { return sign == ',' }))
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runAll(ctx context.Context, rote string, names []string) error {
	if len(names) == 0 {
		scripts, _ := filepath.Glob("bench/trials/*/start.sh") // the pattern is well formed
		for _, script := range scripts {
			names = append(names, filepath.Base(filepath.Dir(script)))
		}
	}
	rote, err := filepath.Abs(rote)
	if err != nil {
		return err
	}
	falseGreens := 0
	for _, name := range names {
		scenarios, err := runTrial(ctx, rote, filepath.Join("bench/trials", name))
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		falseGreens += tally(name, scenarios)
	}
	if falseGreens > 0 {
		return fmt.Errorf("%d false scenarios were green", falseGreens)
	}
	return nil
}

type scenario struct {
	Name   string
	Tags   []string
	Status event.Status
}

func runTrial(ctx context.Context, rote, dir string) ([]scenario, error) {
	project, err := os.MkdirTemp("", "rote-trial-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(project)
	if err := os.CopyFS(filepath.Join(project, "features"), os.DirFS(filepath.Join(dir, "features"))); err != nil {
		return nil, err
	}
	address, stop, err := serve(ctx, dir)
	if err != nil {
		return nil, err
	}
	defer stop()
	run := exec.CommandContext(ctx, rote, slices.Concat([]string{"run", "--base-url", address, "--workers", "2", "--trace", "off", "--no-history", "--report", "json=report.json"}, flag.Args())...)
	run.Dir = project
	printed, _ := run.CombinedOutput() // the false scenarios make it exit with 1
	written, err := os.ReadFile(filepath.Join(project, "report.json"))
	if err != nil {
		return nil, fmt.Errorf("%s\nrote wrote no report: %w", printed, err)
	}
	var report struct{ Scenarios []scenario }
	err = json.Unmarshal(written, &report)
	return report.Scenarios, err
}

// tally prints a trial's figures and its wrong verdicts, and returns the number of false greens.
func tally(name string, scenarios []scenario) (falseGreens int) {
	var trues, passed, failed int
	for _, s := range scenarios {
		isTrue := slices.Contains(s.Tags, "@green")
		switch {
		case isTrue && s.Status.Green():
			trues, passed = trues+1, passed+1
			continue
		case isTrue && s.Status == event.Failed:
			trues, failed = trues+1, failed+1
		case isTrue:
			trues++
		case s.Status.Green():
			falseGreens++
		default:
			continue
		}
		fmt.Printf("  %-8s %s\n", s.Status, s.Name)
	}
	fmt.Printf("%s: %d of %d true scenarios pass and %d fail; %d of %d false ones are green\n", name, passed, trues, failed, falseGreens, len(scenarios)-trues)
	return falseGreens
}
