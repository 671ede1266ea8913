package watch_test

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

const shop = "features/shop.feature"

func TestOnlyWhatHasChangedRunsAgain(t *testing.T) {
	t.Parallel()
	w := startWatch(t, map[string]string{
		shop:                     "Feature: Shop\n  Background:\n    Given I open \"/a\"\n" + scenario("A", "Tea") + scenario("B", "Milk"),
		"features/other.feature": "Feature: Other\n" + scenario("C", "Tea"),
	}, settings.Options{})
	w.next("C passed, A passed, B passed")

	w.edit(shop, "  Scenario: A", "\n  # Lines move.\n  Scenario: A")
	w.appendInPlace(shop, "    And I should see \"Shop\"\n")
	w.next("B passed")

	w.edit(shop, `"/a"`, `"/b"`)
	w.next("A passed, B passed")

	w.edit(shop+".lock", "value: Milk", "value: Shop")
	w.next("B passed")

	w.write("features/new/deep/more.feature", "Feature: More\n"+scenario("D", "Tea"))
	w.next("D passed")

	w.edit("features/new/deep/more.feature", "Feature:", "Faeture:")
	w.next("mistake in features/new/deep/more.feature:1")
	w.edit("features/other.feature", `"Tea"`, `"Milk"`)
	select {
	case said := <-w.reminded:
		if !strings.Contains(said, "more.feature:1") {
			t.Errorf("it said %q", said)
		}
	case <-time.After(patience):
		t.Fatal("nothing was said of a save while another file is broken")
	}
	w.must(os.RemoveAll(filepath.Join(w.dir, "features", "new")))
	w.next("C passed")

	_, _ = io.WriteString(w.keys, "\n")
	w.next("C passed, A passed, B passed")
}

func TestSettingsAreResolvedAnewAndRunAll(t *testing.T) {
	t.Parallel()
	w := startWatch(t, map[string]string{
		shop:        "Feature: Shop\n" + scenario("A", "${DRINK}") + "  @slow\n" + scenario("B", "Milk"),
		"rote.yaml": "nonsense: [",
	}, settings.Options{Selection: suite.Selection{Tags: "not @slow"}})
	w.next("mistake in rote.yaml:1")
	w.write("rote.yaml", "timeout: 1s\n")
	w.next("mistake in features/shop.feature:4")
	w.write(".env", "DRINK=Cocoa\n")
	w.next("A failed")
	w.edit(shop, `"Milk"`, `"Tea"`)
	w.write(".env", "DRINK=Milk\n")
	w.next("A passed")
	w.edit(shop, "@slow", "@quick")
	w.next("B passed")
}

func TestAPlanIsWatchedWithWhatItNames(t *testing.T) {
	t.Parallel()
	w := startWatch(t, map[string]string{
		"plans/smoke.plan.yaml": "tests:\n  - path: one/a.feature\n",
		"one/a.feature":         "Feature: A\n" + scenario("A", "Tea"),
		"two/b.feature":         "Feature: B\n" + scenario("B", "Tea"),
	}, settings.Options{Selection: suite.Selection{Paths: []string{"plans/smoke.plan.yaml"}}})
	w.next("A passed")
	w.appendInPlace("plans/smoke.plan.yaml", "  - path: two\n")
	w.next("A passed, B passed")
	w.edit("two/b.feature", "Tea", "Milk")
	w.next("B passed")
}

func TestAChangeDuringARunIsNotLost(t *testing.T) {
	t.Parallel()
	w := startWatch(t, map[string]string{shop: "Feature: Shop\n" + scenario("A", "Tea") + scenario("B", "Milk") + scenario("C", "Shop")}, settings.Options{})
	w.next("A passed, B passed, C passed")
	w.edit(shop, `"/"`, `"/held"`)
	<-w.held
	w.appendInPlace(shop, "    And I should see \"Tea\"\n")
	// The run then writes the same lock file, for A.
	w.edit(shop+".lock", "value: Milk", "value: Shop")
	<-w.held
	w.next("A passed")
	w.next("B passed, C passed")
}

func TestALineSelectsItsScenarioWhereverThatGoes(t *testing.T) {
	t.Parallel()
	const outline = "  Scenario Outline: See <it>\n    Given I open \"/\"\n    Then I should see \"<it>\"\n    Examples:\n      | it |\n      | Tea |\n"
	w := startWatch(t, map[string]string{shop: "Feature: Shop\n" + scenario("A", "Tea") + scenario("B", "Milk") + outline},
		settings.Options{Selection: suite.Selection{Paths: []string{shop + ":5:8"}}})
	w.next("B passed, See Tea passed")
	w.edit(shop, scenario("A", "Tea"), scenario("New", "Tea")+scenario("A", "Shop"))
	w.edit(shop, scenario("B", "Milk"), scenario("Renamed", "Tea"))
	w.next("Renamed passed")
	w.appendInPlace(shop, "      | Milk |\n")
	w.next("See Milk passed")
}

// BenchmarkRerun measures from the save of a feature to the first step of its rerun, with 51 scenarios under watch and history on.
func BenchmarkRerun(b *testing.B) {
	files := map[string]string{}
	for file := range 5 {
		text := "Feature: Shop\n"
		for i := range 10 {
			text += scenario(fmt.Sprintf("S%d", i), "Tea")
		}
		files[fmt.Sprintf("features/%d.feature", file)] = text
	}
	files[shop] = "Feature: Shop\n" + scenario("Edited", "Tea")
	w := startWatch(b, files, settings.Options{History: filepath.Join(b.TempDir(), "history.db")})
	if first := <-w.told; strings.Count(first, "passed") != 51 {
		b.Fatal(first)
	}
	<-w.began
	var waits []time.Duration
	for texts := []string{"Tea", "Milk"}; b.Loop(); slices.Reverse(texts) {
		saved := time.Now()
		w.write(shop, strings.Replace(files[shop], "Tea", texts[1], 1))
		w.next("Edited passed")
		waits = append(waits, (<-w.began).Sub(saved))
	}
	slices.Sort(waits)
	b.ReportMetric(float64(waits[len(waits)/2].Milliseconds()), "median-ms-to-first-step")
	b.ReportMetric(float64(waits[len(waits)-1].Milliseconds()), "worst-ms-to-first-step")
}
