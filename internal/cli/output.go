package cli

import (
	"github.com/spf13/pflag"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/report/github"
	"github.com/rote-dev/rote/internal/report/terminal"
)

// outputFlags say how a run is shown, and which reports are written of it.
type outputFlags struct {
	reports       []string
	verbose, code bool
}

func (f *outputFlags) addReportFlag(flags *pflag.FlagSet) {
	flags.StringArrayVar(&f.reports, "report", nil, "html|json|junit|cucumber|messages=`FILE`, github")
}

func (f *outputFlags) addDetailFlags(flags *pflag.FlagSet) {
	flags.BoolVarP(&f.verbose, "verbose", "v", false, "list each step and what it compiled to")
	flags.BoolVar(&f.code, "code", false, "list each step with its Playwright code")
}

func (c *command) openReports(specs []string) (event.Reporter, error) {
	return report.Open(specs, github.Job{Out: c.verbatim, Summary: c.getenv("GITHUB_STEP_SUMMARY"), Workspace: c.getenv("GITHUB_WORKSPACE")})
}

func (c *command) display() terminal.Options { return terminal.Detect(c.Stdout, c.getenv) }

func (c *command) look() failure.Options {
	display := c.display()
	return failure.Options{Width: display.Width, Palette: display.Palette()}
}
