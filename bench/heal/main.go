// Heal measures healing with no model on the corpus apps: how often a control that has
// changed harmlessly is found again, and how often one that is gone is "found".
// docs/measurements.md has the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"regexp"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/rote-dev/rote/bench/apps"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
)

type options struct {
	corpus, words, only, kind string
	seed                      uint64
	each, workers             int
	verbose                   bool
}

func main() {
	var o options
	flag.StringVar(&o.corpus, "corpus", "bench/corpus", "the installed corpus")
	flag.StringVar(&o.words, "words", "first", "the set of renames in bench/heal/words")
	flag.StringVar(&o.only, "only", "", "a regular expression for the apps, kinds or keys of the controls to try")
	flag.StringVar(&o.kind, "kind", "both", "changed, removed or both")
	flag.Uint64Var(&o.seed, "seed", 1, "the seed of the cases")
	flag.IntVar(&o.each, "each", 5, "harmless changes for each control")
	flag.IntVar(&o.workers, "workers", 2, "controls at a time")
	flag.BoolVar(&o.verbose, "v", false, "print every case, and not only the misses and the wrong heals")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := measure(ctx, o)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func selectControls(o options) ([]*control, error) {
	if !slices.Contains([]string{"changed", "removed", "both"}, o.kind) || o.each < 1 || o.workers < 1 {
		return nil, errors.New("-kind takes changed, removed or both, and -each and -workers at least 1")
	}
	only, err := regexp.Compile(o.only)
	if err != nil {
		return nil, err
	}
	controls, err := loadControls(o.words)
	controls = slices.DeleteFunc(controls, func(c *control) bool {
		return !slices.ContainsFunc([]string{c.app(), c.Kind, c.Key}, only.MatchString)
	})
	if err == nil && len(controls) == 0 {
		err = fmt.Errorf("no control matches %q", o.only)
	}
	return controls, err
}

func measure(ctx context.Context, o options) error {
	started := time.Now()
	controls, err := selectControls(o)
	if err != nil {
		return err
	}
	corpus, stop, err := apps.Serve(ctx, o.corpus, "base")
	if err != nil {
		return err
	}
	defer stop()
	chromium, err := browser.Start(ctx, browser.Options{})
	if err != nil {
		return err
	}
	defer chromium.Close()

	queue := make(chan *control, len(controls))
	for _, c := range controls {
		queue <- c
	}
	close(queue)
	var mu sync.Mutex
	var results []result
	var faults []error
	var group sync.WaitGroup
	for range o.workers {
		group.Go(func() {
			w := &worker{browser: chromium, site: newSite(corpus), setups: map[*scene]meaning.Fragment{}}
			defer w.site.Close()
			defer w.closeSession()
			for c := range queue {
				own, err := w.run(ctx, c, o)
				if ctx.Err() != nil {
					return
				}
				mu.Lock()
				results, faults = append(results, own...), append(faults, err)
				for _, r := range own {
					if o.verbose || !r.isAsHoped() {
						fmt.Println(r)
					}
				}
				mu.Unlock()
			}
		})
	}
	group.Wait()
	if wrong := summarise(os.Stdout, results); wrong > 0 {
		faults = append(faults, fmt.Errorf("%d actions reached a wrong element", wrong))
	}
	fmt.Printf("\n%d controls, words %q, seed %d, %s\n", len(controls), o.words, o.seed, time.Since(started).Round(time.Second))
	return errors.Join(append(faults, ctx.Err())...)
}
