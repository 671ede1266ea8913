// Command measure prints rote's figures. It runs a rote binary as a user would.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
)

// bench is what every stage needs.
type bench struct {
	// rote is the binary, and work a folder that goes at the end.
	rote, work string
	// flags are more for each run whose verdicts are counted, such as a model.
	flags []string
	// workers is how many each tool gets when it is timed.
	workers int
}

var (
	suiteStages = []string{"compile", "replay", "drift", "bug", "fresh-bug", "speed"}
	ownStages   = map[string]func(bench, context.Context) error{"scale": bench.scale, "check": bench.check, "table": bench.table, "kills": bench.kills}
)

func main() {
	rote := flag.String("rote", "bin/rote", "the binary")
	suites := flag.String("suites", "bench/corpus,bench/traps", "the folders of apps and features")
	only := flag.String("only", strings.Join(suiteStages, ","), "the stages; also scale, check, table and kills")
	workers := flag.Int("workers", 2, "how many each tool gets in the stage speed")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := measure(ctx, bench{rote: *rote, flags: flag.Args(), workers: *workers}, strings.Split(*suites, ","), strings.Split(*only, ","))
	if stop(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func measure(ctx context.Context, b bench, suites, stages []string) (err error) {
	if b.rote, err = filepath.Abs(b.rote); err != nil {
		return err
	}
	if b.work, err = os.MkdirTemp("", "rote-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.work)
	for _, stage := range stages {
		if ownStages[stage] == nil && !slices.Contains(suiteStages, stage) {
			return fmt.Errorf("there is no stage %q", stage)
		}
	}
	if slices.ContainsFunc(stages, func(stage string) bool { return ownStages[stage] == nil }) {
		for _, dir := range suites {
			if err := b.score(ctx, dir, stages); err != nil {
				return err
			}
		}
	}
	for _, stage := range stages {
		if run := ownStages[stage]; run != nil && err == nil {
			err = run(b, ctx)
		}
	}
	return err
}

// project makes a folder with these files.
func (b bench) project(files map[string]string) (string, error) {
	dir, err := os.MkdirTemp(b.work, "project-")
	for name, content := range files {
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644)
		}
	}
	return dir, err
}

func say(stage, format string, args ...any) {
	fmt.Printf("  %-10s "+format+"\n", append([]any{stage}, args...)...)
}
