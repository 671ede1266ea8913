// Package playwright writes compiled steps as TypeScript for Playwright Test.
package playwright

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/meaning"
)

// writer writes the actions of one scenario.
type writer struct {
	// dir is the feature's folder, from the project's.
	dir string
	// album is the folder of the scenario's pictures.
	album string
	// remembered names what earlier steps have kept. Any other name is of the environment.
	remembered map[string]bool
	// days names those of them that are marked days, and plainDays says that the action at hand takes none.
	days      map[string]bool
	plainDays bool
	// arguments holds the code for the parameters of the project action at hand.
	arguments map[string]string
	table     [][]string
	opened    bool
	// touched says that a gesture has used the page, and mayStay that a dialog is to be dismissed.
	touched, mayStay bool
	// answers holds, for an action that opens a native dialog, the answers that must be given ahead of it.
	// Its key is the action's place, since two actions with no fields may have one address.
	answers map[*meaning.Action][]*meaning.AnswerDialog
	// news holds, for an action, the inferred checks that must not hold ahead of it. isNews has their own places.
	news   map[*meaning.Action][]meaning.Check
	isNews map[*meaning.Action]bool
	logins map[string]bool
	// person is whose turn it is, once company says that there are several.
	person  string
	company bool
	// plain prefers Playwright's own locators, which no spec can: they see and wait otherwise than replay.
	plain bool
}

func newWriter(dir string) *writer {
	return &writer{
		dir: dir, remembered: map[string]bool{}, days: map[string]bool{}, answers: map[*meaning.Action][]*meaning.AnswerDialog{},
		news: map[*meaning.Action][]meaning.Check{}, isNews: map[*meaning.Action]bool{}, logins: map[string]bool{},
	}
}

// Code returns one unit as lines of code for a person to read or to borrow. remembered names the values that earlier steps have kept.
func Code(unit export.Unit, remembered ...string) []string {
	w := newWriter(".")
	w.plain = true
	for _, name := range remembered {
		w.remembered[name] = true
	}
	return w.unit(unit)
}

func (w *writer) unit(unit export.Unit) []string {
	if unit.Doubt != "" && !w.plain {
		return []string{call("throw new Error", literal("Blocked: "+unit.Doubt)) + ";"}
	}
	w.table = unit.Sentence.Table
	turn := w.turnTo(unit)
	if unit.Timeout > 0 {
		return slices.Concat(turn, []string{fmt.Sprintf("ui.setTimeout(%d);", unit.Timeout.Milliseconds())}, w.fragment(unit.Do), []string{"ui.setTimeout();"})
	}
	return append(turn, w.fragment(unit.Do)...)
}

func (w *writer) fragment(f meaning.Fragment) []string {
	var lines []string
	for i, a := range f {
		lines = append(lines, w.lookAhead(&f[i])...)
		for _, answer := range w.answers[&f[i]] {
			lines = append(lines, w.answer(answer))
		}
		lines = slices.Concat(lines, w.action(a), w.confirmNews(&f[i]))
	}
	return lines
}

// foresee ties each answer to the action before it, since Playwright's click does not return until its dialog is answered.
func (w *writer) foresee(f meaning.Fragment, last *meaning.Action) *meaning.Action {
	for i, a := range f {
		switch a := a.(type) {
		case *meaning.AnswerDialog:
			if !a.Next && last != nil {
				w.answers[last] = append(w.answers[last], a)
			}
		case *meaning.EachRow:
			last = w.foresee(a.Do, last)
		case *meaning.If:
			last = cmp.Or(w.foresee(a.Then, last), w.foresee(a.Else, last))
		default:
			if meaning.Acts(a) {
				last = &f[i]
			}
		}
	}
	return last
}

func (w *writer) answer(a *meaning.AnswerDialog) string {
	w.mayStay = w.mayStay || !a.Accept
	return call("ui.answerNextDialog", strconv.FormatBool(a.Accept), object("text", w.optional(a.Text), "question", when(a.Question, "true"))) + ";"
}

func await(codes ...string) []string {
	lines := make([]string, len(codes))
	for i, code := range codes {
		lines[i] = "await " + code + ";"
	}
	return lines
}

func (w *writer) action(a meaning.Action) []string {
	_, hasRows := a.(*meaning.EachRow)
	w.plainDays = !meaning.TakesDates(a) && !hasRows
	if meaning.AboutMail(a) != nil {
		return w.emailAction(a)
	}
	switch a := a.(type) {
	case meaning.Check:
		return await(w.check(a))
	case meaning.Gesture:
		w.touched = w.touched || len(meaning.Targets(a)) > 0
		if native := w.native(a); w.plain && native != nil {
			return native
		}
		return append(recordedAnswers(a), await(w.gesture(a))...)
	case *meaning.EachRow:
		return block("for (const row of "+w.rows(a.Header)+") {", w.fragment(a.Do), "}")
	case *meaning.If:
		condition := block("if (await ui.holds(async () => {", w.fragment(a.Check), "})) {")
		if len(a.Check) == 1 {
			condition = []string{"if (await ui.holds(() => " + w.check(a.Check[0].(meaning.Check)) + ")) {"}
		}
		lines := slices.Concat(condition, indented(w.fragment(a.Then)))
		if len(a.Else) > 0 {
			lines = append(append(lines, "} else {"), indented(w.fragment(a.Else))...)
		}
		return append(lines, "}")
	}
	return append(w.command(a), w.projectAction(a)...)
}

// recordedAnswers lets the helper fail a write that used to succeed.
func recordedAnswers(a meaning.Gesture) []string {
	seen := a.Remembers().Seen
	if seen == nil {
		return nil
	}
	var fields []string
	for name, status := range seen.Statuses() {
		fields = append(fields, fmt.Sprintf("%s: %d", literal(name), status))
	}
	if slices.Sort(fields); fields == nil {
		return nil
	}
	return []string{"ui.expectAnswers({ " + strings.Join(fields, ", ") + " });"}
}

func (w *writer) rows(header bool) string {
	var rows []string
	for i, cells := range meaning.WrittenTable(w.table) {
		var pairs []string
		for column, cell := range cells {
			if name := w.table[0][column]; header && meaning.IsVariable(name) && !slices.Contains(w.table[0][column+1:], name) {
				pairs = append(pairs, name, w.value(cell))
			}
			pairs = append(pairs, strconv.Itoa(column+1), w.value(cell))
		}
		if i > 0 || !header {
			rows = append(rows, object(pairs...))
		}
	}
	return array(rows)
}

func (w *writer) gesture(a meaning.Gesture) string {
	switch a := a.(type) {
	case *meaning.Click:
		return call("ui.click", w.target(a.Target), object("clickCount", when(a.Double, "2"), "button", when(a.Right, "'right'"), "modifiers", when(a.Holding != "", array([]string{literal(a.Holding)})), "arrives", when(a.Arrives, "true"), "finds", when(a.Finds, "true")))
	case *meaning.Hover:
		return call("ui.hover", w.target(a.Target))
	case *meaning.Fill:
		return call("ui.fill", w.target(a.Target), w.value(a.Value), object("keys", when(a.Keys, "true")))
	case *meaning.EnterCode:
		return call("ui.enterCode", w.value(a.Key), w.target(a.Target))
	case *meaning.Clear:
		return call("ui.fill", w.target(a.Target), "''")
	case *meaning.Blur:
		return call("ui.blur", w.target(a.Target))
	case *meaning.Type:
		return call("ui.type", w.value(a.Value), w.target(a.Target))
	case *meaning.Press:
		return call("ui.press", w.value(a.Key), w.target(a.Target))
	case *meaning.Select:
		return call("ui.select", append([]string{w.target(a.Target)}, w.values(a.Options)...)...)
	case *meaning.Deselect:
		return call("ui.deselect", append([]string{w.target(a.Target)}, w.values(a.Options)...)...)
	case *meaning.SetChecked:
		return call("ui.setChecked", w.target(a.Target), strconv.FormatBool(a.Checked), object("only", when(a.Only, "true")))
	case *meaning.SetExpanded:
		return call("ui.setExpanded", w.target(a.Target), strconv.FormatBool(a.Expanded))
	case *meaning.Scroll:
		return call("ui.scroll", optional(a.Direction), w.target(a.Target))
	case *meaning.Drag:
		return call("ui.drag", w.target(a.Target), w.target(a.To))
	case *meaning.Upload:
		arguments := []string{w.target(a.Target)}
		for _, file := range a.Files {
			arguments = append(arguments, call("projectFile", literal(filepath.ToSlash(w.dir)), w.value(file)))
		}
		return call("ui.upload", arguments...)
	}
	panic("the export does not know the gesture " + meaning.NameOf(a))
}

func (w *writer) command(a meaning.Action) []string {
	const ready = "ui.ready()"
	switch a := a.(type) {
	case *meaning.GoTo:
		lines := await(ready, w.leaving(w.goTo(a.URL)))
		if !w.opened {
			lines, w.opened = lines[1:], true
		}
		return lines
	case *meaning.Back:
		return await(w.leaving("ui.go('back')"))
	case *meaning.Forward:
		return await(w.leaving("ui.go('forward')"))
	case *meaning.Reload:
		return await(ready, w.leaving(call("page.reload", when(!w.plain, "{ waitUntil: 'commit' }"))))
	case *meaning.Viewport:
		return await(ready, fmt.Sprintf("page.setViewportSize({ width: %d, height: %d })", a.Width, a.Height))
	case *meaning.AnswerDialog:
		if a.Next {
			return []string{w.answer(a)}
		}
		return await("expect(page).toHaveAnsweredDialog()")
	case *meaning.SwitchTab:
		if a.PDF {
			return []string{"page = await ui.switchToPdf();"}
		}
		to := map[string]string{"nth": strconv.Itoa(a.Nth), "titled": object("title", w.value(a.Title))}[a.To]
		return []string{"page = await " + call("ui.switchTab", cmp.Or(to, literal(a.To))) + ";"}
	case *meaning.CloseTab:
		return []string{"page = await ui.closeTab();"}
	case *meaning.Wait:
		return await(fmt.Sprintf("page.waitForTimeout(%.0f)", a.Seconds*1000))
	case *meaning.PassTime:
		return await(w.passTime(a))
	case *meaning.Remember:
		value := cmp.Or(when(a.Target != nil, "await "+call("ui.textOf", w.target(a.Target))), w.value(a.Value))
		w.remembered[a.As] = true
		w.remembersDay(a)
		return []string{member("ui.values", a.As) + " = " + value + ";"}
	case *meaning.Copy:
		if a.Assumed && w.touched {
			return await(call("ui.assumeCopied", w.value(a.Value)))
		}
		return await(call("ui.copy", w.value(a.Value)))
	case *meaning.Screenshot:
		return await(call("test.info().attach", w.value(cmp.Or(a.Name, "screenshot")), "{ body: await page.screenshot(), contentType: 'image/png' }"))
	case *meaning.Request:
		return await(call("ui.request", literal(a.Method), w.value(a.URL), w.optional(a.Body)))
	case *meaning.Fail:
		return []string{call("throw new Error", w.value(a.Message)) + ";"}
	}
	return nil
}

// leaving lets a navigation come to nothing, once a step may have dismissed its leave warning.
func (w *writer) leaving(code string) string {
	if w.mayStay {
		return call("ui.unlessStaying", code)
	}
	return code
}

// goTo leaves a spec's address to the helper, since page.goto waits for every picture and tracker.
// So it does any that may hold a login, or be a file.
func (w *writer) goTo(address meaning.Value) string {
	if !w.plain || len(address.Refs()) > 0 || strings.Contains(string(address), "@") || strings.Contains(strings.ToLower(string(address)), "pdf") {
		return call("ui.open", w.value(address))
	}
	return call("page.goto", w.value(address))
}
