package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/history"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/report/layout"
	"github.com/rote-dev/rote/internal/report/ledger"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
)

func (c *command) historyCommand() *cobra.Command {
	var page history.Page
	cmd := &cobra.Command{
		Use:     "history [FEATURE]",
		Short:   "List, show and prune past runs",
		Long:    "List past runs, the newest first: all, or those that ran a feature.",
		Example: "  rote history\n  rote history features/cart.feature --status failed\n  rote history show 42\n  rote history prune --keep 100",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if page.File = strings.Join(args, ""); page.File != "" && !strings.Contains(page.File, ".") {
				return fmt.Errorf("%q is not the path of a feature. For one run, use: rote history show NUMBER", page.File)
			}
			c.listRuns(page)
			return nil
		},
	}
	cmd.Flags().Var(countFlag{func(n int) { page.Limit = n }, 1}, "limit", "how many runs to list (default 20)")
	cmd.Flags().Var(countFlag{func(n int) { page.Before = int64(n) }, 1}, "before", "list the runs before this one")
	cmd.Flags().Var(oneOf(&page.Status, history.Statuses...), "status", "list only the runs with this status")
	cmd.AddCommand(c.historyShowCommand(), c.historyPruneCommand())
	return cmd
}

// withHistory gives use no store if there is no history yet. It reports any error as bad input.
func (c *command) withHistory(use func(*history.Store) error) {
	var store *history.Store
	s, err := importer.ResolveProject(c.here(settings.Options{}))
	if err == nil {
		store, err = runner.OpenHistory(s)
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = use(nil)
	} else if err == nil {
		if store.Notice != "" {
			_, _ = fmt.Fprintln(c.Stderr, store.Notice)
		}
		err = errors.Join(use(store), store.Close())
	}
	if err != nil {
		c.finish(event.Run{}, &settings.InputError{Err: err})
	}
}

func (c *command) listRuns(page history.Page) {
	c.withHistory(func(store *history.Store) (err error) {
		var runs []history.Summary
		if store != nil {
			runs, err = store.List(page)
		}
		switch {
		case len(runs) > 0:
			_, err = fmt.Fprint(c.Stdout, ledger.List(runs, c.display()))
		case err == nil && page == history.Page{Limit: page.Limit}:
			_, err = fmt.Fprintln(c.Stdout, "No run is in history yet.")
		case err == nil:
			_, err = fmt.Fprintln(c.Stdout, "No such run is in history.")
		}
		return err
	})
}

func (c *command) historyShowCommand() *cobra.Command {
	var f outputFlags
	cmd := &cobra.Command{
		Use:     "show [RUN]",
		Short:   "Show a run, or write its reports again",
		Long:    "Show a run by its number, or with none the last one.",
		Example: "  rote history show 42 --verbose\n  rote history show --report html=report.html",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			id, err := runNumber(args)
			if err != nil {
				return err
			}
			files, err := c.openReports(f.reports)
			if err != nil {
				return err
			}
			display := c.display()
			display.Verbose, display.Code = f.verbose || f.code, f.code
			past, err := c.recall(id)
			if err == nil {
				_, err = fmt.Fprint(c.Stdout, ledger.Show(past, display))
			}
			if err == nil && len(f.reports) > 0 {
				err = runner.Retell(past, files)
			}
			if err != nil {
				c.finish(event.Run{}, &settings.InputError{Err: err})
			}
			return nil
		},
	}
	f.addReportFlag(cmd.Flags())
	f.addDetailFlags(cmd.Flags())
	return cmd
}

func (c *command) recall(id int64) (history.Run, error) {
	s, err := importer.ResolveProject(c.here(settings.Options{}))
	if err != nil {
		return history.Run{}, err
	}
	return runner.Recall(s, id)
}

// runNumber returns 0 for the last run.
func runNumber(args []string) (int64, error) {
	if len(args) == 0 || strings.EqualFold(args[0], "last") {
		return 0, nil
	}
	id, err := strconv.ParseInt(strings.TrimPrefix(args[0], "#"), 10, 64)
	if err != nil || id < 1 {
		return 0, fmt.Errorf("%q is not the number of a run, which rote history lists", args[0])
	}
	return id, nil
}

func (c *command) historyPruneCommand() *cobra.Command {
	var keep history.Keep
	cmd := &cobra.Command{
		Use:     "prune --keep N | --keep-days N",
		Short:   "Remove old runs, with their screenshots, traces and videos",
		Long:    "Remove old runs, with their screenshots, traces and videos. With both flags, a\nrun stays if either keeps it.",
		Example: "  rote history prune --keep 100\n  rote history prune --keep-days 30",
		Args:    cobra.NoArgs,
		Run: func(*cobra.Command, []string) {
			c.withHistory(func(store *history.Store) (err error) {
				removed := 0
				if store != nil {
					removed, err = store.Prune(keep)
				}
				_, _ = fmt.Fprintf(c.Stdout, "Removed %s.\n", layout.Count(removed, "run"))
				return err
			})
		},
	}
	cmd.Flags().Var(countFlag{func(n int) { keep.Last = n }, 0}, "keep", "keep this many of the latest runs")
	cmd.Flags().Var(countFlag{func(n int) { keep.Since = time.Now().AddDate(0, 0, -min(n, 1e5)) }, 1}, "keep-days", "keep runs from this many recent days")
	cmd.MarkFlagsOneRequired("keep", "keep-days")
	return cmd
}
