package laws

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Print writes the totals, and then the faults by breach, kind of claim and style, with some examples of each.
func (r *Report) Print(out io.Writer, examples int) {
	fmt.Fprintf(out, "%d claims on %d pages\n", r.Claims, r.Pages)
	for _, b := range Breaches {
		if r.Tried[b] > 0 {
			fmt.Fprintf(out, "%-10s  %-22s %6d of %d %s\n", b.Law, b.Name, r.Found[b], r.Tried[b], b.Of)
		}
	}
	if r.Tried[NotGreen] > 0 {
		fmt.Fprintf(out, "%.1f%% of true sentences are green; %d more cannot be told from what is drawn\n", 100*r.GreenShare(), r.Undecidable)
	}
	for _, b := range Breaches {
		for _, ofKind := range grouped(r.faults[b], func(f fault) string { return f.sentence.Kind }) {
			fmt.Fprintf(out, "\n%s: %s: %s: %d\n", b.Law, b.Name, ofKind[0].sentence.Kind, len(ofKind))
			printStyles(out, grouped(ofKind, func(f fault) string { return f.page.style.Name }), examples)
		}
	}
}

// mostStyles is how many styles get examples for one kind. A fault of wording is the same in them all.
const mostStyles = 4

func printStyles(out io.Writer, styles [][]fault, examples int) {
	var others []string
	for i, faults := range styles {
		heading := fmt.Sprintf("%s %d", faults[0].page.style.Name, len(faults))
		if i >= mostStyles*examples {
			others = append(others, heading)
			continue
		}
		fmt.Fprintf(out, "  %s\n", heading)
		for _, f := range faults[:min(examples, len(faults))] {
			fmt.Fprintf(out, "    seed %d: %s\n      %s\n", f.page.Seed, strings.Join(gherkinOf(f.sentence), " ⏎ "), f.detail)
		}
	}
	if len(others) > 0 {
		fmt.Fprintf(out, "  %s\n", strings.Join(others, ", "))
	}
}

// grouped returns the largest group first, and each in the order of its seeds.
func grouped(faults []fault, key func(fault) string) [][]fault {
	groups := map[string][]fault{}
	for _, f := range slices.SortedStableFunc(slices.Values(faults), func(a, b fault) int { return cmp.Compare(a.page.Seed, b.page.Seed) }) {
		groups[key(f)] = append(groups[key(f)], f)
	}
	return slices.SortedFunc(maps.Values(groups), func(a, b []fault) int { return cmp.Or(len(b)-len(a), cmp.Compare(key(a[0]), key(b[0]))) })
}

// keep saves each page that has a fault as SEED.html, with its faults as the scenarios of SEED.feature.
func (r *Report) keep(dir string) error {
	files := map[string]string{}
	for _, b := range Breaches {
		for i, f := range r.faults[b] {
			name := fmt.Sprint(f.page.Seed)
			files[name+".html"] = f.page.style.Page(f.page.World)
			title := fmt.Sprintf("%s %d", b.Name, i+1)
			feature := cmp.Or(files[name+".feature"], "Feature: "+f.page.style.Name+"\n") + scenarioOf(title, "/"+name+".html", f.sentence) + "    # " + f.detail + "\n"
			if f.changed != nil {
				changed := name + "-" + strings.ReplaceAll(title, " ", "-") + ".html"
				files[changed] = f.page.style.Page(f.changed)
				feature += "    # The changed page is " + changed + "\n"
			}
			files[name+".feature"] = feature
		}
	}
	err := os.MkdirAll(dir, 0o755)
	for name, content := range files {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o644))
	}
	return err
}
