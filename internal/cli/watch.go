package cli

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/report/terminal"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/watch"
)

// notWithWatch gives the reason why each of these flags cannot go with --watch.
var notWithWatch = [][2]string{
	{"pause-on-failure", "both wait for what you type, and a pause writes to the files that are watched"},
	{"shard", "an edit would move scenarios from one shard to another"},
	{"timings", "it only balances shards"},
	{"recompile", "each save would compile its scenarios again. Run that once, and then watch"},
	{"update-pictures", "each save would accept whatever the page then looks like. Run that once, and then watch"},
	{"app-id", "only rote's own browser can stay open between runs"},
}

// watchWith returns an error only for a bad flag.
func (c *command) watchWith(ctx context.Context, f *runFlags, flags *pflag.FlagSet) error {
	for _, refused := range notWithWatch {
		if flag := flags.Lookup(refused[0]); flag.Changed && flag.Value.String() != "false" {
			return fmt.Errorf("--watch cannot be used with --%s: %s", refused[0], refused[1])
		}
	}
	if f.runner != "" && f.runner != runner.Rote {
		return fmt.Errorf("--watch cannot be used with --target %s: only rote's own browser can stay open between runs", f.runner)
	}
	files, err := c.openReports(f.reports)
	if err != nil {
		return err
	}
	err = watch.Run(ctx, watch.Options{
		Given:   c.here(f.Options),
		Resolve: func() (settings.Settings, error) { return c.resolve(f) },
		Reporter: func(s settings.Settings) event.Reporter {
			return report.All(terminal.New(c.Stdout, c.displayOf(f, s)), files)
		},
		Keys: c.Stdin, Out: c.Stdout, Errors: c.Stderr, Look: c.look(),
	})
	c.finish(event.Run{Interrupted: err == nil}, err)
	return nil
}
