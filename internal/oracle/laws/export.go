package laws

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/rote-dev/rote/internal/oracle/claim"
	"github.com/rote-dev/rote/internal/oracle/world"
)

const sampleFeature = "sample.feature"

// sample is a claim that was true and green, with a change that makes it false.
type sample struct {
	page     page
	sentence claim.Sentence
	change   world.Change
}

// compareExport compiles some claims, makes every other one false, and runs them frozen and as exported specs.
func compareExport(ctx context.Context, o Options, site *site, report *Report) (err error) {
	slices.SortStableFunc(report.samples, func(a, b sample) int { return cmp.Compare(a.page.Seed, b.page.Seed) })
	samples := world.Some(world.NewDice(o.Seed, "export"), report.samples, o.Exports)
	if len(samples) == 0 {
		return nil
	}
	pathOf := func(i int) string { return fmt.Sprintf("/sample-%d.html", i) }
	feature := "Feature: Sample\n"
	for i, s := range samples {
		site.pages.Store(pathOf(i), s.page.style.Page(s.page.World))
		feature += scenarioOf(fmt.Sprint("Claim ", i), pathOf(i), s.sentence)
	}
	leave, err := enterProject(o.NodeModules, feature)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, leave()) }()
	if _, err := runFeature(ctx, sampleFeature, site.base, false, false); err != nil {
		return err
	}
	faults := make([]fault, len(samples))
	for i, s := range samples {
		if faults[i] = (fault{page: s.page, sentence: s.sentence}); i%2 == 1 {
			site.pages.Store(pathOf(i), s.page.style.Page(s.change.World))
			faults[i].changed, faults[i].detail = s.change.World, "once "+s.change.What+", "
		}
	}
	frozen, err := runFeature(ctx, sampleFeature, site.base, true, false)
	if err != nil {
		return err
	}
	exported, err := runFeature(ctx, sampleFeature, site.base, true, true)
	if err != nil {
		return err
	}
	if len(frozen) != len(samples) || len(exported) != len(samples) {
		return fmt.Errorf("of %d scenarios, %d ran frozen and %d as specs", len(samples), len(frozen), len(exported))
	}
	for i, f := range faults {
		f.detail += fmt.Sprintf("frozen is %s; the export is %s", frozen[i], exported[i])
		// Playwright Test has no status for blocked.
		report.count(ExportDiffers, (frozen[i].status == green) != (exported[i].status == green), f)
	}
	return nil
}

// enterProject makes a project with one feature the working folder, since that is where rote works.
func enterProject(nodeModules, feature string) (leave func() error, err error) {
	home, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	if !filepath.IsAbs(nodeModules) {
		nodeModules = filepath.Join(home, nodeModules)
	}
	if _, err := os.Stat(filepath.Join(nodeModules, "@playwright", "test")); err != nil {
		return nil, fmt.Errorf("the export cannot be run, since Playwright Test is not in %s\n  Run npm ci", nodeModules)
	}
	dir, err := os.MkdirTemp("", "rote-oracle-")
	if err != nil {
		return nil, err
	}
	leave = func() error { return errors.Join(os.Chdir(home), os.RemoveAll(dir)) }
	err = errors.Join(
		os.Symlink(nodeModules, filepath.Join(dir, "node_modules")),
		os.WriteFile(filepath.Join(dir, sampleFeature), []byte(feature), 0o644),
		os.Chdir(dir),
	)
	if err != nil {
		return nil, errors.Join(err, leave())
	}
	return leave, nil
}
