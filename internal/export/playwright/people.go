package playwright

import "github.com/rote-dev/rote/internal/export"

// turnTo makes ui and page those of a unit's person.
func (w *writer) turnTo(unit export.Unit) (lines []string) {
	if w.company && unit.Person != w.person {
		w.person, lines = unit.Person, []string{"[ui, page] = await " + call("ui.turnTo", optional(unit.Person)) + ";"}
	}
	if w.company && unit.Sentence.SaysUnchanged() && unit.Do.Checks() {
		lines = append(lines, await("ui.awaitOthers(true)")...)
	}
	return lines
}

// turnToCleanUp gives a hook the scenario's own browser, after whichever step it has stopped.
func (w *writer) turnToCleanUp(step export.Step) []string {
	if !w.company || !step.CleansUp {
		return nil
	}
	w.person = ""
	return []string{"[ui, page] = ui.cleanUp();"}
}
