package laws_test

import (
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/oracle/draw"
	"github.com/rote-dev/rote/internal/oracle/laws"
)

// Seed 25 has a dialog open. The next 15 have none, and give each style in turn.
func TestTheLawsHoldOnASlice(t *testing.T) {
	report, err := laws.Run(t.Context(), laws.Options{Seed: 25, Pages: 1 + len(draw.Styles), PerPage: 4, Laws: laws.All, Workers: 2, Exports: 2, NodeModules: "../../../node_modules"})
	if err != nil {
		t.Fatal(err)
	}
	for _, breach := range laws.Breaches {
		if report.Tried[breach] == 0 {
			t.Errorf("nothing was tried for %q", breach.Name)
		}
	}
	if broken := report.Broken(); len(broken) > 0 {
		var faults strings.Builder
		report.Print(&faults, 1)
		t.Errorf("these laws do not hold: %v\n%s", broken, &faults)
	}
}
