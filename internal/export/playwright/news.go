package playwright

import (
	"slices"

	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/meaning"
)

// foreseeNews ties each inferred check to the actions that may be the last before it, since it must not hold ahead of those.
func (w *writer) foreseeNews(steps []export.Step) {
	var last []*meaning.Action
	for _, step := range steps {
		for _, unit := range step.Units {
			last = lastActions(unit.Do, last)
			for _, i := range unit.News {
				switch check := unit.Do[i].(type) {
				case *meaning.Claim, *meaning.URL, *meaning.Title: // any other is about what the last action has brought
					w.isNews[&unit.Do[i]] = true
					for _, action := range last {
						w.news[action] = append(w.news[action], check.(meaning.Check))
					}
				}
			}
		}
	}
}

// lastActions returns the places of those that may have acted last, once a fragment has run.
func lastActions(f meaning.Fragment, last []*meaning.Action) []*meaning.Action {
	for i, a := range f {
		switch a := a.(type) {
		case *meaning.EachRow:
			last = lastActions(a.Do, last)
		case *meaning.If:
			then, otherwise := lastActions(a.Then, last), slices.Clone(lastActions(a.Else, last))
			last = slices.Concat(then, slices.DeleteFunc(otherwise, func(one *meaning.Action) bool { return slices.Contains(then, one) }))
		case *meaning.AnswerDialog, *meaning.SwitchTab, *meaning.Stub:
			// These leave the page to the action before them.
		default:
			if meaning.Acts(a) {
				last = []*meaning.Action{&f[i]}
			}
		}
	}
	return last
}

// lookAhead notes, before an action, which of the inferred checks that follow it hold already.
func (w *writer) lookAhead(action *meaning.Action) (lines []string) {
	for _, check := range w.news[action] {
		lines = append(lines, await(call("ui.noteWhether", literal(check.String()), "() => "+w.check(check)))...)
	}
	return lines
}

func (w *writer) confirmNews(check *meaning.Action) []string {
	if !w.isNews[check] {
		return nil
	}
	return []string{call("ui.confirmNews", literal((*check).String())) + ";"}
}
