package maintain

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/maintain/guard"
	"github.com/rote-dev/rote/internal/pwtest"
	"github.com/rote-dev/rote/internal/workspace"
)

// watch puts each change of a repair before the guard, ahead of its being written.
type watch struct {
	*job
	imported
	guard   *guard.Guard
	changed map[string]guard.Script
	verdict guard.Verdict
	refused bool
}

// drivesPage tells a page object from the app's own code, which a test may import too.
var drivesPage = regexp.MustCompile(`['"]@playwright/test['"]|[pP]age\.(locator|getBy[A-Z]\w+|click|fill)\(`)

func (j *job) watchOver(ctx context.Context, specs []string) (*watch, error) {
	found, err := j.withImports(ctx, append(specs, j.playwrightConfigs()...))
	if _, syntax := errors.AsType[*syntaxError](err); syntax && !j.AllowExpectationChanges {
		return nil, badInput("%w\n  So no repair can be compared with it. Fix that line, or add --allow-expectation-changes", err)
	} else if err != nil && !syntax {
		return nil, err
	}
	for _, name := range found.names {
		if content, _ := j.files.Read(name); drivesPage.MatchString(content) || slices.Contains(specs, name) {
			j.files.CountAsTest(name)
		}
	}
	w := &watch{job: j, imported: found, guard: guard.New(found.scripts), changed: map[string]guard.Script{}}
	names, err := j.files.List(".")
	for _, name := range names {
		if workspace.IsSource(name) && !j.files.IsTest(name) {
			content, _ := j.files.Read(name) // one that cannot be read has no markup
			w.guard.LearnMarkup(name, content)
		}
	}
	return w, err
}

func (j *job) playwrightConfigs() []string {
	names := strings.Fields("playwright.config.ts playwright.config.js playwright.config.mts playwright.config.mjs playwright.config.cts playwright.config.cjs")
	return slices.DeleteFunc(names, func(name string) bool { return !j.files.Has(name) })
}

func (w *watch) learn(ran *specRun) {
	for _, fault := range ran.faults() {
		w.guard.Learn(string(fault.Message))
	}
}

func (w *watch) vet(ctx context.Context, change workspace.Change) error {
	objection, err := w.objectTo(ctx, change)
	if _, syntax := errors.AsType[*syntaxError](err); syntax {
		return told(err)
	} else if err != nil || w.AllowExpectationChanges {
		return err
	}
	w.refused = w.refused || objection != nil
	return objection
}

// objectTo notes a change that will be written.
func (w *watch) objectTo(ctx context.Context, change workspace.Change) (objection, err error) {
	switch {
	case workspace.IsSetup(change.Path):
		return agent.Mistakef("%s decides which tests run and how, so a repair leaves it alone.", change.Path), nil
	case !w.files.IsTest(change.Path) && !slices.Contains(w.names, change.Path):
		return refuseShadow(change, w.names), nil
	case change.New:
		return agent.Mistakef("A repair adds no test file, such as %s.", change.Path), nil
	case !workspace.IsScript(change.Path):
		return agent.Mistakef("%s may hold expected values, so a repair leaves it alone.", change.Path), nil
	}
	scripts, err := w.parse(ctx, pwtest.Source{Path: change.Path, Text: change.After})
	if err != nil {
		return nil, err
	}
	changed := maps.Clone(w.changed)
	changed[change.Path] = scripts[0]
	verdict := w.guard.Check(slices.SortedFunc(maps.Values(changed), func(a, b guard.Script) int { return strings.Compare(a.Path, b.Path) }))
	if len(verdict.Objections) == 0 || w.AllowExpectationChanges {
		w.changed, w.verdict = changed, verdict
	}
	return refuse(verdict.Objections), nil
}

// whole refuses a repair that is half made, or whose files are not the ones that the guard has seen.
func (w *watch) whole() error {
	if w.AllowExpectationChanges {
		return nil
	}
	for _, script := range w.scripts {
		if now, changed := w.changed[script.Path]; changed {
			script = now
		}
		if content, _ := w.files.Read(script.Path); content != script.Text {
			return fmt.Errorf("%s was changed by something else during the repair\n  Run rote fix again", script.Path)
		}
	}
	return refuse(w.verdict.Unfinished)
}

// show lists what a reviewer should look at.
func (w *watch) show() {
	for _, m := range w.verdict.Moves {
		w.row("Moved", fmt.Sprintf("%s:%d", m.Path, m.Line))
		w.row("  from", m.Was)
		w.row("  to", m.Now)
	}
	for _, o := range slices.Concat(w.verdict.Objections, w.verdict.Unfinished) {
		w.row("Check", o.String())
	}
}
