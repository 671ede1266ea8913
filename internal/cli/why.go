package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/flaky"
	"github.com/rote-dev/rote/internal/settings"
)

// whyFlags are those of flaky --why.
type whyFlags struct {
	given bool
	kinds []flaky.Kind
	// own holds the flags that mean nothing without --why.
	own *pflag.FlagSet
}

func (w *whyFlags) add(flags *pflag.FlagSet, o *settings.Options) {
	flags.BoolVar(&w.given, "why", false, "experiment on the scenario at FILE:LINE")
	w.own = pflag.NewFlagSet("why", pflag.ContinueOnError)
	w.own.SortFlags = false
	w.own.Func("vary", "only `kinds` of responses,processor,clock,order", func(text string) error {
		for word := range strings.SplitSeq(text, ",") {
			var kind flaky.Kind
			if err := oneOf(&kind, flaky.Kinds...).Set(strings.TrimSpace(word)); err != nil {
				return err
			}
			w.kinds = append(w.kinds, kind)
		}
		return nil
	})
	w.own.StringVar(&o.Tags, "tags", "", "run only those with this `expression` before it")
	addTimeoutFlag(w.own, o)
	addHeadedFlag(w.own, o)
	addBrowserChoice(w.own, o)
	flags.AddFlagSet(w.own)
}

// check refuses a flag of the other form of the command, which would be ignored.
func (w *whyFlags) check(flags *pflag.FlagSet) (err error) {
	flags.Visit(func(flag *pflag.Flag) {
		switch isOwn := w.own.Lookup(flag.Name) != nil; {
		case isOwn && !w.given:
			err = fmt.Errorf("--%s can only be used with --why", flag.Name)
		case w.given && !isOwn && !slices.Contains([]string{"why", "base-url", "env", "no-model"}, flag.Name):
			err = fmt.Errorf("--why experiments on one scenario and asks no model, so it cannot be used with --%s", flag.Name)
		}
	})
	return err
}

// why returns an error only for bad arguments.
func (c *command) why(cmd *cobra.Command, w *whyFlags, o settings.Options, args []string) error {
	if len(args) != 1 {
		return errors.New("--why needs one scenario, as in features/cart.feature:12")
	}
	if w.kinds == nil {
		w.kinds = flaky.Kinds
	}
	o.Paths, o.Rerun = args, rerunWith(cmd.Flags())
	look := c.look()
	printer := flaky.Printer{Out: c.Stdout, Width: look.Width, Palette: look.Palette}
	result, err := flaky.Why(cmd.Context(), c.here(o), w.kinds, printer)
	if result.Runs > 0 || result.Interrupted {
		printer.Summary(result)
	}
	if c.exitCode = result.ExitCode(); err != nil {
		c.finish(event.Run{}, err)
	}
	return nil
}
