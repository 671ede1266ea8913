// Oracle puts generated claims of known truth to rote, and counts its wrong verdicts.
// docs/oracle.md has the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/rote-dev/rote/internal/oracle/laws"
)

func main() {
	o := laws.Options{Laws: laws.All, NodeModules: "node_modules"}
	flag.Uint64Var(&o.Seed, "seed", 1, "the seed of the first page")
	flag.IntVar(&o.Claims, "claims", 3000, "add pages until there are this many claims; 1 tries one page")
	flag.StringVar(&o.Kind, "kind", "", "a regular expression for the kinds of claim to try")
	flag.StringVar(&o.Style, "style", "", "a regular expression for the styles of page to try")
	flag.Func("laws", fmt.Sprint("some of ", laws.All, ", with commas between"), func(names string) (err error) {
		o.Laws, err = lawsOf(names)
		return err
	})
	flag.IntVar(&o.Exports, "exports", 20, "claims that Playwright Test runs too")
	flag.IntVar(&o.Workers, "workers", 2, "pages at a time")
	flag.StringVar(&o.Keep, "keep", "", "a folder for the pages with faults")
	examples := flag.Int("examples", 1, "examples for each group of faults")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := measure(ctx, o, *examples)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func lawsOf(names string) (chosen []laws.Law, err error) {
	for name := range strings.SplitSeq(strings.ToLower(names), ",") {
		if !slices.Contains(laws.All, laws.Law(name)) {
			return nil, fmt.Errorf("there is no law %q", name)
		}
		chosen = append(chosen, laws.Law(name))
	}
	return chosen, nil
}

func measure(ctx context.Context, o laws.Options, examples int) error {
	if o.Claims < 1 || o.Workers < 1 || o.Exports < 0 || examples < 0 {
		return errors.New("-claims and -workers take at least 1, and -exports and -examples at least 0")
	}
	started := time.Now()
	report, err := laws.Run(ctx, o)
	if report == nil {
		return err
	}
	report.Print(os.Stdout, examples)
	fmt.Printf("\nFrom seed %d, in %s\n", o.Seed, time.Since(started).Round(time.Second))
	if broken := report.Broken(); len(broken) > 0 {
		err = errors.Join(err, fmt.Errorf("these laws do not hold: %v", broken))
	}
	return err
}
