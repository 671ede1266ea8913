package run_test

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/runner"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

var exportAll = flag.Bool("export-all", false, "compare the export on every scenario that passes, and not a sample")

// compareExport runs compiled scenarios as exported specs under real Playwright Test, and wants replay's verdicts.
func (p *project) compareExport(t *testing.T, green []scenario, working, broken string) {
	modules, err := filepath.Abs("../../node_modules")
	output := t.TempDir()
	if err == nil {
		err = os.Symlink(modules, filepath.Join(output, "node_modules"))
	}
	if err != nil {
		t.Fatal(err)
	}
	writeOwn(t, workdir.Dir(output), ".env", "TOWN=Bergen-by-the-sea\n")
	exported := func(baseURL string, timeout time.Duration, scenarios []scenario) []event.Scenario {
		options := settings.Options{BaseURL: baseURL, Timeout: timeout, Frozen: true, Workers: 2, Dir: workdir.Dir(output), Output: output}
		for _, s := range scenarios {
			options.Paths = append(options.Paths, fmt.Sprintf("%s:%d", s.file, s.Line))
		}
		result, err := runner.Run(t.Context(), runner.Playwright, resolved(t, options), silence{})
		if err != nil || len(result.Scenarios) != len(scenarios) {
			t.Fatalf("%d of %d scenarios came back: %v", len(result.Scenarios), len(scenarios), err)
		}
		return result.Scenarios
	}
	breaking := slices.DeleteFunc(slices.Clone(green), func(s scenario) bool { return !slices.Contains(s.Tags, "@breaks") })
	if len(breaking) > 0 {
		for _, result := range exported(broken, patient/4, breaking) {
			wantVerdict(t, result, event.Failed)
		}
	}
	for _, result := range exported(working, patient, p.sample(t, green)) {
		wantVerdict(t, result, event.Passed)
	}
	specs, _ := filepath.Glob(filepath.Join(output, "playwright", "*.ts"))
	tsc := exec.Command(filepath.Join(modules, ".bin", "tsc"), append([]string{"--ignoreConfig", "--noEmit", "--strict", "--skipLibCheck", "--types", "node", "--module", "preserve", "--target", "es2023"}, specs...)...)
	tsc.Dir = output
	if printed, err := tsc.CombinedOutput(); err != nil || len(specs) < 3 {
		t.Errorf("tsc --strict on %d files: %v\n%s", len(specs), err, printed)
	}
}

// sample keeps each scenario that has a kind of action which none before it has.
func (p *project) sample(t *testing.T, green []scenario) []scenario {
	covered := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(green), func(s scenario) bool {
		before := len(covered)
		for kind := range p.storedKinds(t, []scenario{s}) {
			covered[kind] = true
		}
		return len(covered) == before && !*exportAll
	})
}
