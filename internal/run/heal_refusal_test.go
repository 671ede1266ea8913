package run_test

import (
	"fmt"
	"testing"
)

// swapped is a button that looks renamed, and now does something else.
func swapped(old, now string) string {
	return fmt.Sprintf(`<button onclick="«%s|%s»">«Save|Save changes»</button>`, old, now)
}

const (
	saves   = `send('POST', '/api/save')`
	deletes = `send('DELETE', '/api/notes/4')`
	stopped = "rote stopped that request before it reached the app"
)

func (p *driftProject) wantNoHealSaved() {
	p.t.Helper()
	if _, compiled := p.release(healTimeout); p.lock() != compiled {
		p.t.Errorf("scenarios that failed changed the lock file from\n%s\nto\n%s", compiled, p.lock())
	}
}

func TestAWrongHealNeverWritesToTheApp(t *testing.T) {
	const confirmed = `When I click "Save"` + "\n" + `And I click "OK"` + "\n" + `Then I should see "Done"`
	newDriftProject(t, []drift{
		{name: "a DELETE", page: swapped(saves, deletes), steps: clickSave, refused: "tried to send DELETE /api/notes/*, where POST /api/save was recorded. " + stopped},
		{name: "where no data-changing request was recorded", page: swapped("done()", deletes), steps: clickSave, refused: "where no data-changing request was recorded"},
		{name: "after the recorded write", page: swapped(saves, saves+".then(() => "+deletes+")"), steps: clickSave, refused: stopped, gets: "POST /api/save"},
		{name: "put off by a timer", page: swapped("done()", "done(); setTimeout(() => "+deletes+", 1300)"), steps: clickSave, refused: stopped},
		{name: "on another host of the app", page: swapped("done()", `send('DELETE', 'OTHER/api/notes/4')`), steps: clickSave, refused: stopped},
		{
			name:  "through a service worker",
			page:  `<p hidden id=ready>` + swapped(saves, deletes) + `</p><script>navigator.serviceWorker.register('/worker.js'); navigator.serviceWorker.oncontrollerchange = () => { ready.hidden = false; }</script>`,
			steps: `Then I should see "Help"` + "\n" + `And I should see text matching /Save/` + "\n" + clickSave, refused: stopped,
		},
		{
			name:  "by a form",
			page:  `<form method=post action=/notes/4><button «|name=_method value=delete»>«Save|Save changes»</button></form>`,
			steps: clickSave, refused: "tried to send DELETE /notes/* _method=delete",
		},
		{
			name:  "behind a native dialog",
			page:  swapped("confirm('Sure?') && "+saves, "confirm('Sure?') && "+deletes),
			steps: `When I click "Save"` + "\n" + `And I accept the confirmation dialog` + "\n" + `Then I should see "Done"`, refused: stopped,
		},
		{
			name:  "behind the page's own dialog",
			page:  swapped("d.showModal()", "d.showModal()") + `<dialog id=d><button onclick="d.close(); «` + saves + `|` + deletes + `»">OK</button></dialog>`,
			steps: confirmed, refused: "a later action tried to send DELETE",
		},
		{
			name:  "a POST behind the page's own dialog",
			page:  swapped("d.showModal()", "d.showModal()") + `<dialog id=d><button onclick="d.close(); send('POST', '/api/«save|purge»')">OK</button></dialog>`,
			steps: confirmed, refused: "a later action tried to send POST /api/purge",
		},
		{
			name:  "a wrong field and then a save",
			page:  `<label>«Email|Email address» <input id=e></label><button onclick="send('POST', '/api/save', {«own|boss»: e.value, «boss|own»: ''})">Save</button>`,
			steps: `When I type "a@b.no" into "Email"` + "\n" + clickSave, refused: "a later action tried to send POST /api/save boss=*&own=",
		},
		{
			name: "another state", page: swapped(`send('PATCH', '/api/notes/4', {state: 'kept'})`, `send('PATCH', '/api/notes/4', {state: 'binned'})`),
			steps: clickSave, refused: "tried to send PATCH /api/notes/* state=binned",
		},
		{
			name:  "at the address of a heartbeat",
			page:  `<script>setInterval(() => post('POST', '/api/rpc', {op: 'beat'}), 150)</script>` + swapped(`send('POST', '/api/rpc', {op: 'save'})`, `send('POST', '/api/rpc', {op: 'purge'})`),
			steps: clickSave, refused: "tried to send POST /api/rpc op=purge",
		},
		{
			name: "every record for one", page: swapped(deletes, deletes+`.then(() => send('DELETE', '/api/notes/5'))`),
			steps: clickSave, refused: "for a second record", gets: "DELETE /api/notes/4",
		},
	}).wantNoHealSaved()
}

func TestABrokenAppNeverHeals(t *testing.T) {
	const standIn = `«|<button onclick="` + saves + `">Save changes</button>»`
	beside := func(attributes string) string {
		return `<button onclick="` + saves + `" «|` + attributes + `»>Save</button>` + standIn
	}
	newDriftProject(t, []drift{
		{name: "the write does not recur", page: swapped(saves, "done()"), steps: clickSave, refused: "did not send POST /api/save"},
		{name: "it leads elsewhere", page: swapped("done()", "location = '/elsewhere'"), steps: clickSave, refused: "made the page go to /elsewhere"},
		{name: "a later check fails", page: swapped("done()", ""), steps: clickSave, refused: `"Done"`},
		{name: "disabled", page: beside("disabled"), steps: clickSave, refused: "it is disabled. the element is still on the page"},
		{name: "hidden", page: beside("hidden"), steps: clickSave, refused: "still on the page, but hidden"},
		{
			name:  "covered",
			page:  `<p style="position: relative"><button onclick="` + saves + `">Save</button>«|<b style="position: absolute; inset: 0">Offer</b>»</p>` + standIn,
			steps: clickSave, refused: "it is covered",
		},
		{name: "a spinner that stays", page: lookAlike + `«<script>real()</script>|<p aria-busy=true>One moment</p>»`, steps: clickSave, refused: "the page shows that it is loading"},
		{name: "a request that stays", page: lookAlike + `<script>«real()|fetch('/data?delay=60000').then(real)»</script>`, steps: clickSave, unsure: true, refused: "still waiting for GET /data"},
		{
			name:  "the row is gone",
			page:  `<table><tr><td>«Ida Berg|Ida Berg junior»<td><button onclick="` + deletes + `">Delete</button><tr><td>Bo<td><button onclick="` + deletes + `">Delete</button></table>`,
			steps: `When I click "Delete" in the row for "Ida Berg"` + "\n" + `Then I should see "Done"`, unsure: true, refused: `"Ida Berg junior", which is more than "Ida Berg"`,
		},
		{
			name:  "a check's container has other words",
			page:  `<section aria-label="«Basket|Saved»"><p>2 items</p></section>`,
			steps: `Then the "Basket" section shows "2 items"`, refused: "is not on the page",
		},
		{
			name:  "the container of an absence",
			page:  `«<section aria-label=Basket>|<div><h2>Basket</h2>»<p>2 items</p>«</section>|</div>»<div><h2>Saved</h2><p>5 items</p></div>`,
			steps: `Then I should not see "Tea" in the "Basket" section`, refused: "is not on the page",
		},
		{name: "an expected control", page: renamed, steps: `Then the "Save" button is visible`, refused: `"Save"`},
	}).wantNoHealSaved()
}
