package run_test

import (
	"os"
	"strings"
	"testing"
	"time"
)

const (
	clickSave = `When I click "Save"` + "\n" + `Then I should see "Done"`
	// renamed is a button whose new name means the same.
	renamed = `<button onclick="send('POST', '/api/save')">«Save|Save changes»</button>`
	// healTimeout is waited out by a page with a timer and by a refusal, and must still do for a click on a busy machine.
	healTimeout = 4 * time.Second
)

func TestHarmlessChangesHeal(t *testing.T) {
	p := newDriftProject(t, []drift{
		{name: "renamed", page: renamed, steps: clickSave, tiers: "likeness", gets: "POST /api/save"},
		{
			name: "ids, tokens, times and typed values",
			page: `<label>Title <input id=t></label> <label>PIN <input id=p type=password></label>
				<button onclick="send('PUT', '/api/notes/«17|94»?csrf=' + crypto.randomUUID(), {title: t.value, code: p.value, sent: Date.now(), kind: 'memo'})">«Save|Save changes»</button>`,
			steps: `When I type "${random.word}" into "Title"` + "\n" + `And I type "plum-Canary" into "PIN"` + "\n" + clickSave,
			tiers: "likeness", gets: "PUT /api/notes/94",
		},
		{
			name:  "a button that sends its label",
			page:  `<form method=post action=/notes/4><input type=submit name=op value="«Save|Save changes»"></form>`,
			steps: clickSave, tiers: "likeness", gets: "POST /notes/4",
		},
		{
			name:  "a heartbeat from an interval",
			page:  `<script>setInterval(() => post('POST', '/api/rpc', {op: 'beat', key: crypto.randomUUID()}), 120)</script>` + strings.ReplaceAll(renamed, "/api/save", "/api/save?delay=300"),
			steps: clickSave, tiers: "likeness", gets: "POST /api/save",
		},
		{
			name:  "a heartbeat from a chain of timers",
			page:  `<script>(function loop() { setTimeout(() => { fetch(new Request('/api/rpc', {method: 'POST', body: 'beat ' + Date.now()})); loop(); }, 600); })()</script>` + strings.ReplaceAll(renamed, "/api/save", "/api/save?delay=700"),
			steps: `When I click "Save"` + "\n" + `And I hover over "Help"` + "\n" + `Then I should see "Done"`, tiers: "likeness", gets: "POST /api/save",
		},
		{
			name:  "beside a number field that is called a spinner",
			page:  `<span class=spinner><input aria-label=Seats role=spinbutton class=spinner-input><a class=spinner-up>▲</a></span>` + renamed,
			steps: clickSave, tiers: "likeness", gets: "POST /api/save",
		},
		{
			name:  "behind a native dialog",
			page:  `<button onclick="confirm('Sure?') && send('DELETE', '/api/notes/4')">«Delete|Remove»</button>`,
			steps: `When I click "Delete"` + "\n" + `And I accept the confirmation dialog` + "\n" + `Then I should see "Done"`, tiers: "likeness", gets: "DELETE /api/notes/4",
		},
		{
			name:  "a later action sends one more write",
			page:  `<label>«Email|Email address» <input></label><button onclick="«|post('POST', '/stats');»send('POST', '/api/save')">Save</button>`,
			steps: `When I type "a@b.no" into "Email"` + "\n" + clickSave, tiers: "likeness", gets: "POST /api/save, POST /stats",
		},
		{
			name:  "several records, as before",
			page:  `<button onclick="«|post('DELETE', '/api/notes/3');»post('DELETE', '/api/notes/1'); send('DELETE', '/api/notes/2')">«Delete|Remove» all</button>`,
			steps: `When I click "Delete all"` + "\n" + `Then I should see "Done"`, tiers: "likeness", gets: "DELETE /api/notes/1, DELETE /api/notes/2, DELETE /api/notes/3",
		},
		{
			name:  "a body that the browser keeps to itself",
			page:  `<button onclick="fetch(new Request('/api/save', {method: 'POST', body: '{}'}).clone()).then(done)">«Save|Save changes»</button>`,
			steps: clickSave, tiers: "likeness", gets: "POST /api/save",
		},
		{
			name:  "a control by its place",
			page:  `<«button|a href=#» onclick="send('POST', '/api/ann')">Edit</«button|a»> <«button|a href=#» onclick="send('POST', '/api/bo')">Edit</«button|a»>`,
			steps: `When I click the second "Edit"` + "\n" + `Then I should see "Done"`, tiers: "sentence", gets: "POST /api/bo",
		},
		{
			name:  "a check's container",
			page:  `«<section aria-label=Basket>|<div><h2>Basket</h2>»<p>2 items</p>«</section>|</div>»<div><h2>Saved</h2><p>5 items</p></div>`,
			steps: `Then the "Basket" section shows "2 items"`, tiers: "sentence",
		},
		{name: "the other use of the sentence", page: strings.ReplaceAll(renamed, "Save changes", "Save"), steps: clickSave, gets: "POST /api/save"},
		{
			name:  "the real control comes by a timer",
			page:  lookAlike + `<script>«real()|setTimeout(real, 1100)»</script>`,
			steps: clickSave, gets: "POST /api/save",
		},
		{
			name:  "the real control comes by a request",
			page:  lookAlike + `<script>«real()|fetch('/data?delay=800').then(real)»</script>`,
			steps: clickSave, gets: "POST /api/save",
		},
		{
			name:  "the real control comes by polling",
			page:  lookAlike + `<script>«real()|let n = 0; setInterval(() => ++n === 3 && fetch('/data?delay=200').then(real), 250)»</script>`,
			steps: clickSave, gets: "POST /api/save",
		},
	})
	results, compiled := p.release(healTimeout)
	healed := p.lock()
	p.wantPassed()
	if again := p.lock(); again != healed {
		t.Errorf("the run after the heals changed the lock file from\n%s\nto\n%s", healed, again)
	}
	if *only != "" {
		return
	}

	wantIn(t, "the lock file", compiled, "PUT /api/notes/* ?csrf=*&code=*&kind=~19ed&sent=*&title=*")
	if strings.Contains(compiled+healed, "plum-Canary") || strings.Contains(compiled, "/api/rpc") {
		t.Errorf("a password or a heartbeat is in the lock file:\n%s", compiled)
	}
	heal := results["renamed"].Steps[1].Heals[0]
	if heal.Was != `button "Save"` || heal.Now != `button "Save changes"` || heal.Wording != `I click "Save changes"` {
		t.Errorf("the heal is %+v", heal)
	}
	if png, err := os.ReadFile(heal.Screenshot); err != nil || !strings.HasPrefix(string(png), "\x89PNG") {
		t.Errorf("the heal has no picture: %v", err)
	}
}

// lookAlike stands in until real is called. It would pass every guard, but for the wait.
const lookAlike = `«|<p id=fake><button onclick="send('POST', '/api/save')">Save changes</button></p>»
<script>const real = () => { window.fake?.remove(); show('<button onclick="send(\'POST\', \'/api/save\')">Save</button>'); }</script>`

func TestAModelHealsUnderTheSameGuards(t *testing.T) {
	p := newDriftProject(t, []drift{
		{
			name:  "a right pick",
			page:  `<label>PIN <input type=password></label>«<button onclick="send('POST', '/api/save')">Save</button>|»<button>Print</button>«|<button onclick="send('POST', '/api/save')">Keep it</button>»<button>Share</button>`,
			steps: `When I type "plum-Canary" into "PIN"` + "\n" + clickSave, picks: "Keep it", tiers: "model", gets: "POST /api/save",
		},
		{
			name:  "a pick that would delete",
			page:  `«<button onclick="send('POST', '/api/save')">Save</button>|»<button>Print</button>«|<button onclick="send('DELETE', '/api/notes/4')">Tidy</button>»`,
			steps: clickSave, picks: "Tidy", refused: "tried to send DELETE /api/notes/*, where POST /api/save was recorded",
		},
		{
			name:  "a pick that means the opposite",
			page:  `«<button onclick="done()">Approve</button>|<button onclick="done()">Reject</button><button>Tidy</button>»`,
			steps: `When I click "Approve"` + "\n" + `Then I should see "Done"`, picks: "Reject", refused: `the model's pick button "Reject" was rejected: its name means something else`,
		},
		{
			name:  "a pick that was there before",
			page:  `«<button onclick="done()">Save</button>|»<button onclick="done()">Keep it</button>«|<button>Tidy</button>»`,
			steps: clickSave, picks: "Keep it", refused: "it was already on the page with the old element",
		},
		{
			name:  "a pick from another row",
			page:  `<ul><li>Ann «<button onclick="done()">Save</button>|<button>Tidy</button>»<li>Bo <button onclick="done()">«Save|Keep it»</button></ul>`,
			steps: `When I click "Save" in the row for "Ann"` + "\n" + `Then I should see "Done"`, picks: "Keep it", refused: "in another part of the page",
		},
		{name: "no pick", page: `<button onclick="done()">«Save|Tidy»</button>`, steps: clickSave, refused: "in the model's opinion it is gone: It was taken out."},
		{
			name:     "a slot",
			page:     `<ul><li><b>Ann</b> <button onclick="send('POST', '/api/ann')">«Delete|Remove»</button><li><b>Bo</b> <button onclick="send('POST', '/api/bo')">«Delete|Remove»</button></ul>`,
			steps:    `When I get rid of "Bo"` + "\n" + `Then I should see "Done"`,
			compiles: finish(clickOn("Bo", `button "Delete"`)), tiers: "likeness", gets: "POST /api/bo",
		},
		{
			name:     "each row",
			page:     `<label>Guest <input id=g></label><button onclick="send('POST', '/api/guests', {name: g.value})">«Add|Add item»</button>`,
			steps:    "When I bring these people along:\n| Ann |\n| Bo |\n" + `Then I should see "Done"`,
			compiles: finishTable("rows", inPart("each_row", fillIn(`"Guest"`, "Ann")), inPart("each_row", clickOn(`button "Add"`))), tiers: "likeness", gets: "POST /api/guests, POST /api/guests",
		},
		{
			name:     "a control that goes after the first row",
			page:     `<label>Guest <input></label><button onclick="«|this.textContent = 'Add item';»done()">Add</button>`,
			steps:    "When I sign up these friends:\n| Ann |\n| Bo |\n" + `Then I should see "Done"`,
			compiles: finishTable("rows", inPart("each_row", fillIn(`"Guest"`, "Ann")), inPart("each_row", clickOn(`button "Add"`))), refused: `The button "Add" is not on the page`,
		},
	}).withModel()
	p.options.Retries = new(1)
	results, _ := p.release(healTimeout)
	for _, d := range p.drifts {
		if s := results[d.name]; d.compiles == nil && (len(s.Earlier) > 0 || s.Steps[len(s.Steps)-2].Usage.ModelCalls != 1) {
			t.Errorf("%s: the model must be asked once, whatever --retries says: %+v", d.name, s)
		}
	}
	for _, r := range p.model.Requests() {
		if strings.Contains(string(r.Body), "plum-Canary") {
			t.Errorf("a password went to the model:\n%s", r.Prompt)
		}
	}
	if *only == "" {
		wantIn(t, "the lock file", p.lock(), "name: Keep it", `name: Remove, within: {role: item, has: "${1}"}`, "any_rows: true", `value: "${row.1}"}}, {click: {target: {role: button, name: Add item}`)
	}
}
