package record_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/demo"
	"github.com/rote-dev/rote/internal/interactive"
	"github.com/rote-dev/rote/internal/settings"
)

// withLastingToasts keeps a toast from going before a busy machine has taken the check that is offered for it.
func withLastingToasts(shop http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, "/toast.js") {
			shop.ServeHTTP(w, r)
			return
		}
		script := httptest.NewRecorder()
		shop.ServeHTTP(script, r)
		w.Header().Set("Content-Type", "text/javascript")
		_, _ = w.Write([]byte(strings.Replace(script.Body.String(), "element.remove()", "{}", 1)))
	})
}

func TestTheBarAddsChecksUndoesAndSaves(t *testing.T) {
	d := newDesk(t, withLastingToasts(demo.Handler(demo.Options{})))
	d.record(interactive.Beginning{Address: "/", Feature: "buying-tea"})
	d.click(`article:has-text("Earl Grey") >> text=Add to cart`)
	d.useBar(`+ an "Added Earl Grey" toast should appear`)
	d.click(`a[href="/cart"]`, `tr:has-text("Earl Grey") >> [aria-label^=Increase]`)
	d.must(d.page.GetByText("€17.00").First().WaitFor())
	d.check("h1", `heading`)
	d.useBar("Undo")
	d.awaitLine(`- Then I should see`)
	d.check(`dd >> nth=-1`, `"Total" should be`)
	d.useBar("Save")
	d.must(<-d.finished)

	d.wantSteps("features/buying-tea.feature", `
		Given I open "/"
		When I click the "Add to cart" button in the "Earl Grey" card
		Then an "Added Earl Grey" toast should appear
		When I click the "Cart" link
		And I click the "Increase quantity" button in the "Earl Grey" row
		Then "Total" should be "€17.00"`)
	if count, err := d.at("rote-overlay").Count(); err != nil || count > 0 {
		t.Errorf("the person's tab has %d bars left, or is closed: %v", count, err)
	}
	recorded := d.file("features/buying-tea.feature.lock")
	d.replay(true)
	d.replay(false)
	first := d.file("features/buying-tea.feature.lock")
	if strings.Contains(recorded, "was:") || strings.Count(first, "was:") != 3 {
		t.Errorf("the first run has not taken the fingerprints:\n%s", first)
	}
	d.must(os.Remove(filepath.Join(d.dir, "features/buying-tea.feature.lock")))
	if d.replay(false); d.file("features/buying-tea.feature.lock") != first {
		t.Errorf("the sentences compile to\n%s\nbut were recorded as\n%s", d.file("features/buying-tea.feature.lock"), first)
	}
}

func TestAWidgetsClicksAndKeysAreOneStep(t *testing.T) {
	d := newDesk(t, pages(nil))
	d.record(interactive.Beginning{Address: "/widgets", Feature: "widgets"})
	d.must(d.at("#size").Focus())
	d.press("ArrowDown", "ArrowDown")
	d.click("#kind", "#Green")
	d.write("#town", "Lei")
	d.click("#Leith", ".chip i >> nth=0", "#tags")
	d.press("Backspace")
	d.click("#due", "#next", "td >> text=14", "#file", "#Export")
	d.awaitLine(`"File" menu`)
	d.must(d.at("#help").Hover())
	d.click("#Guide", "#gift", "#express")
	d.must(d.at("#strength").Focus())
	d.press("ArrowRight", "ArrowRight", "ArrowRight")
	d.write("#note", "Helo")
	d.press("Backspace", "l", "o", "Enter", "B", "o")
	d.must(d.at("text=Boil").Dblclick())
	d.must(d.at("text=Steep").Hover())
	d.click("#tasks button >> visible=true")
	d.must(d.at("#card").DragTo(d.at("#done")))
	d.check("#due", "should have the value")
	d.check("#log >> text=strength 5", "strength 5")
	d.interrupt()

	d.wantSteps("features/widgets.feature", `
		Given I open "/widgets"
		When I select "Large" from the "Size" dropdown
		And I select "Green" from the "Kind" dropdown
		And I select "Leith" from the "Town" dropdown
		And I deselect "mild" from the "Tags" field
		And I deselect "smoky" from the "Tags" field
		And I select "14 April 2031" from the "Due" field
		And I choose "Export" from the "File" menu
		And I hover over the "Help" link
		And I click the "Guide" menu item
		And I tick the "Gift wrap" checkbox
		And I select the "Express" radio button
		And I set the "Strength" slider to "5"
		And I type "Hello" into the "Note" editor
		And I press Enter
		And I type "Bo" into the "Note" editor
		And I double-click "Boil"
		And I click the "Drop" button in the "Steep" item
		And I drag "Order tins" to the "Done" section
		Then the "Due" field should have the value "2031-04-14"
		And I should see "strength 5"`)
	d.replay(true)
}

func TestFramesTabsDialogsUploadsAndHistory(t *testing.T) {
	other := serve(t, pages(map[string]string{"/pay": `<label>Holder <input id=holder></label> <button onclick="this.after('Paid by ' + holder.value)">Send</button>`})).URL
	d := newDesk(t, pages(map[string]string{
		"/": `<meta http-equiv="Content-Security-Policy" content="style-src 'none'; require-trusted-types-for 'script'"><h1>Desk</h1><button>Send</button>
			<iframe title="Payment" src="` + strings.Replace(other, "127.0.0.1", "localhost", 1) + `/pay"></iframe>
			<p><a href="/terms" target=_blank>Terms</a> <a href="/more">More</a> <button id=ask onclick="confirm('Sure?') && out.append(prompt('Who?') + ' has gone')">Remove</button>
			<button id=attach>Attach</button> <label>Photo <input type=file id=photo></label> <button onclick="box.showModal()">Edit</button><p id=out></p>
			<dialog id=box><h2>Edit the tin</h2><button onclick="box.close()">Done</button></dialog>
			<script>attach.onclick = () => {
				const input = Object.assign(document.createElement('input'), { type: 'file' });
				input.onchange = async () => out.append(' ' + await input.files[0].text());
				input.click();
			}</script>`,
		"/terms": `<title>Terms</title><button onclick="this.after('Agreed')">Agree</button>`,
		"/more":  `<h1>More</h1>`,
	}))
	answers := []string{"", "Ann"}
	d.page.OnDialog(func(dialog playwright.Dialog) {
		text := answers[0]
		answers = answers[1:]
		go func() { _ = dialog.Accept(text) }()
	})
	d.put("features/tea.png", "a picture")
	d.put("features/files/note.txt", "another note")
	d.record(interactive.Beginning{Address: "/", Feature: "desk", Name: "Does it all"})

	frame := d.page.FrameLocator("iframe")
	d.must(frame.Locator("#holder").Click())
	d.must(d.page.Keyboard().Type(`Ann "${HOME}"`))
	d.must(frame.Locator("button").Click())
	d.click("#ask")
	chooser, err := d.page.ExpectFileChooser(func() error { return d.at("#attach").Click() })
	d.must(err)
	d.must(chooser.SetFiles(playwright.InputFile{Name: "note.txt", MimeType: "text/plain", Buffer: []byte("my note")}))
	d.awaitLine("files/2/note.txt")
	d.must(d.at("#photo").SetInputFiles(playwright.InputFile{Name: "tea.png", MimeType: "image/png", Buffer: []byte("a picture")}))
	d.check("#out", "Ann has gone my note")
	d.click("text=Edit >> nth=0")
	d.check("dialog h2", "Edit the tin")
	d.click("text=Done")
	tab, err := d.page.ExpectPopup(func() error { return d.at("text=Terms").Click() })
	d.must(err)
	d.must(tab.Locator("button").Click())
	d.awaitLine("Agree")
	d.must(tab.Close())
	d.click("text=More")
	d.must(d.page.WaitForURL("**/more"))
	_, err = d.page.GoBack(playwright.PageGoBackOptions{WaitUntil: playwright.WaitUntilStateCommit})
	d.must(err)
	d.awaitLine("I go back")
	_, err = d.page.Goto(d.app.URL + "/more?from=bar")
	d.must(err)
	_, err = d.page.Reload()
	d.must(err)
	d.awaitLine("I reload")
	d.must(d.page.Close())
	d.must(<-d.finished)

	d.wantSteps("features/desk.feature", `
		Given I open "/"
		When I type 'Ann "$${HOME}"' into the "Holder" field in the "Payment" frame
		And I click the "Send" button in the "Payment" frame
		And I click the "Remove" button
		And I accept the confirmation dialog
		And I answer the prompt with "Ann"
		And I upload "files/2/note.txt" to the "Attach" button
		And I upload "tea.png" to the "Photo" field
		Then I should see "Ann has gone my note"
		When I click the "Edit" button
		Then I should see the "Edit the tin" heading
		When I click the "Done" button in the dialog
		And I click the "Terms" link
		And I switch to the new tab
		And I click the "Agree" button
		And I close the tab
		And I click the "More" link
		And I go back
		And I open "/more?from=bar"
		And I reload the page`)
	if d.file("features/files/note.txt") != "another note" || d.file("features/files/2/note.txt") != "my note" {
		t.Error("an upload has not been copied to a free place")
	}
	d.replay(true)
}

func TestKeysHoversAndSelectionsThatAnAppActsOn(t *testing.T) {
	d := newDesk(t, pages(map[string]string{"/": `<style>nav div { position: relative; width: 90px } nav ul { display: none; position: absolute; top: 0; left: 90px; margin: 0; padding: 0 }
		nav div:hover ul { display: block } #list { width: 200px } #list button { visibility: hidden } #list li:hover button { visibility: visible }</style>
		<nav><div><a href="#">Tea</a><ul><li><a href="#" onclick="out.append('teas ')">All</a></ul></div><div id=coffee><a href="#">Coffee</a><ul><li><a href="#" onclick="out.append('coffees ')">All</a></ul></div></nav>
		<ul id=list><li>milk <button onclick="out.append('first ')">Drop</button><li>eggs <button>Drop</button><li>milk <button onclick="out.append('third ')">Drop</button></ul>
		<p><label><input type=radio name=r id=one> One</label> <label><input type=radio name=r onchange="out.append('two ')"> Two</label>
		<p><label>Tag <input id=tag onkeydown="if (event.key === ',') { out.append(value + ' '); value = ''; return false }"></label>
		<div role=toolbar><button onmousedown="return false" onclick="out.append(getSelection() + ' ')">Quote</button></div><div contenteditable aria-label="Note" id=note></div>
		<p><label>Price <input id=price onchange="out.append('costs ' + value)"></label> <button>Last</button><p id=out></p>`}))
	d.record(interactive.Beginning{Address: "/", Feature: "keys"})
	d.must(d.at("#coffee > a").Hover())
	d.click("#coffee li a")
	d.must(d.at("#list li >> nth=2").Hover())
	d.click("#list button >> nth=2", "#one")
	d.press("ArrowDown")
	d.write("#tag", "red,")
	d.write("#note", "very hot!")
	d.press("ArrowLeft", "Shift+ArrowLeft", "Shift+ArrowLeft", "Shift+ArrowLeft")
	d.click("text=Quote")
	d.write("#price", "4")
	d.write("#price", "5")
	d.press("Tab")
	d.check("#out", "costs 45")
	d.interrupt()

	d.wantSteps("features/keys.feature", `
		Given I open "/"
		When I hover over the "Coffee" link
		And I click the "All" link
		And I click the "Drop" button in the 3rd item
		And I select the "One" radio button
		And I select the "Two" radio button
		And I type "red" into the "Tag" field
		And I press the "," key
		And I type "very hot!" into the "Note" editor
		And I press Ctrl+End in the "Note" editor
		And I press the ArrowLeft key
		And I press Shift+ArrowLeft 3 times
		And I click the "Quote" button
		And I type "45" into the "Price" field
		And I leave the "Price" field
		Then I should see "coffees third two red hot costs 45"`)
	d.replay(true)
}

const password = "tr0ub4dor-&-3"

// club counts its sign-ins, and greets whoever has its cookie.
func club(signIns *atomic.Int32) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		page := `<form method=post><label>User <input name=user></label> <label>Password <input name=secret type=password></label>
			<button type=button onclick="secret.type = 'text'">Show</button> <button>Enter</button></form>`
		cookie, _ := r.Cookie("user")
		if r.PostFormValue("secret") == password {
			cookie = &http.Cookie{Name: "user", Value: r.PostFormValue("user")}
			http.SetCookie(w, cookie)
			signIns.Add(1)
		}
		if cookie != nil {
			page = `<h1>Hello ` + cookie.Value + `</h1><label>Motto <input id=motto></label> <button onclick="this.after('Kept')">Keep</button>`
		}
		pages(map[string]string{"/": page}).ServeHTTP(w, r)
	})
}

func TestAPasswordIsSavedAsAVariable(t *testing.T) {
	var signIns atomic.Int32
	d := newDesk(t, club(&signIns))
	d.record(interactive.Beginning{Address: "/", Feature: "club"})
	d.write("[name=user]", "ann")
	d.click("text=Show")
	d.write("[name=secret]", password)
	d.press("Enter")
	d.must(d.at("#motto").WaitFor())
	d.click("#motto")
	d.must(d.page.Keyboard().InsertText("never " + password))
	_, err := d.page.Goto(d.app.URL + "/?last=" + url.QueryEscape(password))
	d.must(err)
	d.awaitLine("?last=")
	d.interrupt()

	d.wantSteps("features/club.feature", `
		Given I open "/"
		When I type "ann" into the "User" field
		And I click the "Show" button
		And I type "${PASSWORD}" into the "Password" field
		And I press Enter
		And I type "never ${PASSWORD}" into the "Motto" field
		And I open "/?last=${PASSWORD}"`)
	if all := d.printed() + d.file("features/club.feature.lock"); strings.Contains(all, password[:5]) || !strings.Contains(all, "Set PASSWORD in .env") {
		t.Errorf("the password shows, or its variable does not:\n%s", all)
	}
	if signIns.Load() != 1 {
		t.Errorf("saving has repeated the writes: %d sign-ins", signIns.Load())
	}
	d.env["PASSWORD"] = password
	d.replay(true)
}

func TestALoginLeavesThePersonsOwnCookiesAlone(t *testing.T) {
	d := newDesk(t, club(new(atomic.Int32)))
	d.env["PASSWORD"] = password
	d.put("rote.yaml", `logins:
  admin:
    steps: ['I open "/"', 'I type "admin" into "User"', 'I type "${PASSWORD}" into "Password"', 'I click "Enter"', 'I should see "Hello admin"']
hooks:
  after_scenario: [{steps: ['I open "/"']}]
`)
	own := d.page
	d.must(own.Context().AddCookies([]playwright.OptionalCookie{{Name: "user", Value: "bo", URL: &d.app.URL}}))
	d.record(interactive.Beginning{Login: "admin", Feature: "club"})
	tabs := own.Context().Pages()
	d.page = tabs[len(tabs)-1]
	d.click("text=Keep")
	d.check("h1", "Hello admin")
	d.interrupt()

	d.wantSteps("features/club.feature", `
		Given I am logged in as "admin"
		And I open "/"
		When I click the "Keep" button
		Then I should see the "Hello admin" heading`)
	if cookies, _ := own.Context().Cookies(); len(cookies) != 1 || cookies[0].Value != "bo" {
		t.Errorf("the person's cookies are now %v", cookies)
	}
	d.replay(true)
}

func TestItGoesOnFromALine(t *testing.T) {
	d := newDesk(t, pages(map[string]string{"/": `<label>Name <input id=who></label> <button onclick="out.append('Hi ' + who.value)">Greet</button>
		<button id=wave onclick="out.append(' and a wave')">Wave</button><p id=out></p>`}))
	feature := strings.ReplaceAll("\ufeff"+`Feature: Greeting
	Background:
		Given I open "/"

	Scenario: Greets
		When I fill in:
			| Name | Ann |
		# and then
		And I click "Greet"
		Then I should see "Hi Ann"

	Scenario: Last
		Then I should see "Greet"`, "\n", "\r\n")
	d.put("features/hi.feature", feature)
	d.replay(false)
	d.record(interactive.Beginning{Feature: "features/hi.feature", Line: 6})
	d.click("#wave")
	d.check("#who", "should have the value")
	d.put("features/hi.feature", strings.Replace(feature, "Greeting", "Greetings\r\n", 1))
	d.interrupt()

	added := "| Name | Ann |\r\n\t\tAnd I click the \"Wave\" button\r\n\t\tThen the \"Name\" field should have the value \"Ann\"\r\n"
	want := strings.NewReplacer("Greeting", "Greetings\r\n", "| Name | Ann |\r\n", added, `And I click "Greet"`, `When I click "Greet"`).Replace(feature)
	if got := d.file("features/hi.feature"); got != want {
		t.Errorf("the feature is\n%q\nwant\n%q", got, want)
	}
	d.put("features/hi.feature", strings.Replace(want, `"Hi Ann"`, `"waveHi Ann"`, 1))
	d.replay(false)

	d.record(interactive.Beginning{Feature: "features/hi.feature", Line: 7})
	d.click("#wave")
	d.awaitLine("Wave")
	d.put("features/hi.feature", "Feature: Another\n")
	d.stop()
	if err := <-d.finished; err == nil || d.file("features/hi.feature") != "Feature: Another\n" || !strings.Contains(d.printed(), "Not saved:") {
		t.Errorf("a scenario that has gone meanwhile gives %v\n%s", err, d.printed())
	}
}

func TestWhatHasNoWordsIsMarkedAndOtherTabsAreLeftAlone(t *testing.T) {
	d := newDesk(t, pages(map[string]string{
		"/list": `<h1>List</h1><p id=text>Plain words</p><div style="width:20px;height:20px;cursor:pointer" class=x onclick="text.append('!')"></div>`,
		"/mail": `<button>Reply</button>`,
	}))
	_, err := d.page.Goto(d.app.URL + "/list")
	d.must(err)
	d.record(interactive.Beginning{Feature: "list"})
	mail, err := d.page.Context().NewPage()
	d.must(err)
	_, err = mail.Goto(d.app.URL + "/mail")
	d.must(errors.Join(err, mail.Locator("button").Click(), d.page.BringToFront()))
	d.click("#text")
	time.Sleep(time.Second) // a change that follows sooner is taken for that click's
	d.click(".x")
	d.interrupt()
	d.wantSteps("features/list.feature", `
		Given I open "/list"
		# Not recorded: a click on <div.x>. rote cannot describe that element uniquely.`)
}

func TestWhatCannotBeSavedIsRefusedBeforeABrowserStarts(t *testing.T) {
	t.Parallel()
	d := &desk{T: t, dir: t.TempDir(), endpoint: "http://127.0.0.1:1"}
	d.app = serve(t, pages(nil))
	d.put("features/a.feature", "Feature: A\n Background:\n  Given I open \"/\"\n Scenario: B\n  When I go back\n")
	d.put("features/de.feature", "# language: de\nFunktionalität: A\n Szenario: B\n  Wenn I go back\n")
	for want, b := range map[string]interactive.Beginning{
		"does not end in .feature":   {Feature: "notes.txt"},
		"no scenario has a step":     {Feature: "a", Line: 3},
		`has no login "nobody"`:      {Feature: "a", Login: "nobody"},
		"one with English keywords.": {Feature: "de", Line: 4},
	} {
		b.Address = "/"
		d.start(b)
		err := <-d.finished
		if !errors.As(err, new(*settings.InputError)) || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gives %v, want %q", b, err, want)
		}
	}
}
