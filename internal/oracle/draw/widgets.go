package draw

import (
	"regexp"
	"strings"

	"github.com/rote-dev/rote/internal/oracle/world"
)

// widgets has the HTML of each. NAME and OTHER stand for its names, and a part in [[sound||faulty]] depends on its fault.
var widgets = map[string]string{
	world.Combobox: `<button role="combobox" aria-label="Aroma" aria-haspopup="listbox" aria-controls="aromas" onclick="nextElementSibling.hidden = false">OTHER</button>
		<ul id="aromas" role="listbox" hidden onclick="hidden = true; [[previousElementSibling.textContent = event.target.textContent||]]">
		<li role="option">OTHER</li><li role="option" data-say="Option reached">NAME</li></ul>`,
	world.Listbox: `<ul role="listbox" aria-label="Leaf"><li role="option" aria-selected="true">OTHER</li>
		<li role="option" aria-selected="false" data-say="Option reached" onclick="[[ariaSelected = true; previousElementSibling.ariaSelected = false||]]">NAME</li></ul>`,
	world.MenuButton: `<div class="dropdown"><button aria-haspopup="true" aria-expanded="false" onclick="ariaExpanded = true; nextElementSibling.hidden = false">Origin</button>
		<ul class="dropdown-menu" hidden><li><a href="#a">OTHER</a></li>[[<li><a href="#b" data-say="Option reached">NAME</a></li>||]]</ul></div>
		[[||<p><a href="#b" data-say="Option reached">NAME</a></p>]]`,
	world.Wizard: `<form onsubmit="return false"><label>Street <input></label> <button data-say="Button reached">[[Send||Back]]</button></form>`,
	world.TwoForms: `<form onsubmit="return false"><label>Greeting <input></label> [[<button data-say="Button reached">Send</button>||]]</form>
		<form onsubmit="return false"><label>Friend <input></label> <button data-say="[[Other form sent||Button reached]]">Submit</button></form>`,
	world.Sortable:   `<ul><li draggable="true">NAME</li><li ondragover="return false" ondrop="[[this.after(previousElementSibling)||]]">OTHER</li></ul>`,
	world.Chips:      `<label for="tags">Tags</label><div class="border">[[||<span class="badge chip">NAME</span>]] <input id="tags" class="plain" value="OTHER"></div>`,
	world.CartIcon:   `<button data-say="Button reached"><i class="icon icon-cart[[||-remove]]"></i></button>`,
	world.SoleButton: `<ul><li>[[NAME||OTHER]] <button data-say="Button reached">Withdraw</button></li></ul>`,
	world.Sinking:    `<ul><li onchange="[[||parentNode.append(this)]]"><label><input type="checkbox"> NAME</label></li><li><label><input type="checkbox"> OTHER</label></li></ul>`,
	world.Relabelled: `<button id="stop" data-testid="stop" data-say="Button reached">Cancel[[|| booking]]</button>`,
	world.OtherField: `<label>[[Mobile||Backup mobile]] <input name="mobile"></label>`,
	world.Stripping:  `<label>Mailbox <input oninput="[[||value = value.replace(/[+.]/g, '')]]"></label>`,
	world.Keeping:    `<label>Motto <input value="OTHER" oninput="[[||value = defaultValue + value.replace(defaultValue, '')]]"></label>`,
	world.Suggester: `<label>Herb <input role="combobox" aria-autocomplete="list" onclick="parentNode.nextElementSibling.hidden = false"></label>
		<ul role="listbox" hidden onclick="hidden = true; [[previousElementSibling.control.value = event.target.textContent||]]">
		<li role="option">OTHER</li><li role="option" data-say="Option reached">NAME</li></ul>`,
	world.DeadMenu:   `<button aria-haspopup="menu" onclick="[[nextElementSibling.hidden = false||]]">Extras</button><ul role="menu" hidden><li role="menuitem">NAME</li></ul>`,
	world.DeadToggle: `<label><input type="checkbox" onclick="[[||return false]]"> NAME</label>`,
	world.Board: `<div><h4>Waiting</h4><div id="dragged" draggable="true" ondragstart="classList.add('held')" ondragend="classList.remove('held')">NAME</div></div>
		<section [[ondragover="return false" ondrop="this.append(getRootNode().getElementById('dragged'))"||]]><h4>Brewed</h4><p>OTHER</p></section>`,
	world.Deleting: `<form onsubmit="return false"><label>Initials <input></label> <button data-say="Button reached">[[Send||Delete account]]</button>
		[[||<button type="button">Send</button>]]</form>`,
	world.Confirming: `<button onclick="[[confirm('Erase NAME?')||alert('Erased')]]">Erase</button>`,
	world.Prompting:  `<button onclick="[[prompt||confirm]]('Call it OTHER?')">Retitle</button>`,
	world.Alerting:   `<button onclick="[[||alert('Out of order')]]">Ping</button>`,
	world.OldDialog: folded(`<div role="dialog">We use cookies <button onclick="parentNode.remove()">Accept</button></div>
		<button onclick="[[confirm('Purge NAME?')||]]">Purge</button>`),
	world.Asking: `<button onclick="nextElementSibling.showModal()">Scrap</button>
		<dialog>[[<h2>Scrap NAME?</h2><button>No, keep it</button> <button>Yes, scrap it</button>||<h2>Error</h2><p>That did not work</p><button>OK</button>]]</dialog>`,
	world.Unasked:  `<button onclick="[[||nextElementSibling.showModal()]]">Release</button><dialog><h2>Release NAME?</h2><button>No</button> <button>Yes</button></dialog>`,
	world.DeadNo:   folded(`<div role="dialog"><p>More NAME?</p><button onclick="[[parentNode.remove()||]]">No</button> <button>Yes</button></div>`),
	world.Detour:   `<button onclick="history.pushState(0, '', '[[||/login?next=]]/lounge')">Step in</button>`,
	world.Leaking:  `<button onclick="history.pushState(0, '', '/gate?[[page||authtoken]]=2')">Pass through</button>`,
	world.DeadLink: `<a href="#" onclick="[[nextElementSibling.textContent = 'Upstairs'; ||]]return false">Gallery</a> <p>Downstairs</p>`,
	world.Thumb: `<div role="slider" aria-label="Heat" tabindex="0" aria-valuenow="2" style="height:12px;background:#888"
		onkeydown="ariaValueNow = Math.min(+ariaValueNow + (event.key === 'ArrowRight' ? 1 : -1), [[9||5]])"></div>`,
	world.Several: `<div role="combobox" aria-label="Garnish" tabindex="0" class="border" onclick="nextElementSibling.hidden = false"><span class="badge chip">OTHER</span></div>
		<ul role="listbox" aria-multiselectable="true" hidden onclick="hidden = true; previousElementSibling.innerHTML [[+||]]= '<span class=chip>' + event.target.textContent + '</span>'">
		<li role="option">OTHER</li><li role="option" data-say="Option reached">NAME</li></ul>`,
	world.StandIn: `<label for="cup">Cup</label><select id="cup" hidden><option>OTHER</option><option>NAME</option></select><div class="border" onclick="nextElementSibling.hidden = false">OTHER</div>
		<ul hidden onclick="hidden = true; [[previousElementSibling.textContent = event.target.textContent||]]"><li>OTHER</li><li data-say="Option reached">NAME</li></ul>`,
	world.LinkedLabel: `<label for="phrase">[[Watchword||Old watchword]] <a href="#lost" style="float:right">Forgotten?</a></label><input id="phrase">`,
	world.OpenMenu: `<div style="position:relative"><button onclick="nextElementSibling.hidden = false">Deeds</button><div hidden style="position:absolute;background:#fff;z-index:9"><a href="#a">OTHER</a>
		[[<a href="#b" data-say="Option reached">NAME</a>||<a href="#c">Bancha</a>]]</div></div>[[||<p style="margin-top:40px"><a href="#b" data-say="Option reached">NAME</a></p>]]`,

	world.Numbered:     `<table><tr><th>Matter</th><th>Age</th></tr><tr><td>3. [[||Not ]]NAME</td><td>4 days</td></tr><tr><td>4. OTHER</td><td>2 days</td></tr></table>`,
	world.SymbolFont:   `<p style="font-family:sans-serif,'Segoe UI Symbol'">NAME: <span class="word">[[punctual||tardy]]</span></p>`,
	world.Branch:       `<ul><li><p><span>NAME</span> <span>[[12.50||40.00]]</span></p><ul><li><p><span>OTHER</span> <span>[[8.00||12.50]]</span></p></li></ul></li></ul>`,
	world.Mixed:        `<ul aria-label="Jottings"><li class="visit">NAME</li><li class="[[visit||call]]">OTHER</li><li class="call">Bancha</li></ul>`,
	world.MixedBox:     `<label><input type="checkbox" checked> NAME</label>[[||<img hidden src="data:," onerror="previousElementSibling.control.indeterminate = true">]]`,
	world.Prompted:     `<label>Wrapping <select><option>Please choose</option><option [[selected||]]>NAME</option></select></label>`,
	world.StaleSection: `<section aria-label="Front yard"><h4>[[Front||Back]] yard</h4><p>NAME</p></section>`,
	world.StaleButton:  `<button aria-label="Follow NAME">[[Follow||Unfollow]] NAME</button>`,
	world.EmojiButton:  `<button>[[👍||👎]] 3</button>`,
	world.Trend:        `<dl class="pairs"><dt>Growth</dt><dd>[[▲||▼]] 14%</dd></dl>`,
	world.Miscaptioned: `<p>[[Postage||Handling]]: <span id="postage">$5.00</span></p>`,
	world.Currency:     `<dl class="pairs"><dt>Duty</dt><dd>$6.00 [[USD||CAD]]</dd></dl>`,
	world.Negated:      `<p>[[Fully||Non]] returnable</p>`,
	world.Covered:      `<div style="position:relative"><p>NAME</p><div style="position:absolute;inset:0;background:[[#fff2||#fff]]"></div></div>`,
	world.Camouflaged:  `<p style="color:#fff;background:[[#444||#fff]]">NAME</p>`,
	world.Unbounded:    `<div><div class="large">Morning</div><p>[[NAME||OTHER]]</p><h2>Evening</h2><p>[[OTHER||NAME]]</p></div>`,
	world.MoreLine:     `<ul><li>NAME</li><li>OTHER</li><li>[[Bancha||<button>Load more</button>]]</li></ul>`,
	world.HeadLine:     `<ul>[[<li>Bancha</li>||<li class="subheader bold">Loose leaf</li>]]<li>NAME</li><li>OTHER</li></ul>`,
	world.PlainHeader: `<table><tr><td><b>Tea</b></td><td><b>Levy</b></td></tr><tr><td>NAME</td><td>$4</td></tr><tr><td>OTHER</td><td>$3</td></tr>
		[[<tr><td>Bancha</td><td>$2</td></tr>||]]</table>`,
	world.WideRow: `<table><thead><tr><th>Tea</th><th>Levy</th></tr></thead><tbody><tr><td>NAME</td><td>$4</td></tr>
		<tr><td colspan="2">[[Shipped||Recalled]] on Monday</td></tr><tr><td>OTHER</td><td>$3</td></tr></tbody></table>`,
	world.NotedCaption: `<div class="apart"><span>Carriage (2 parcels)</span><span>[[$35.00||$45.00]]</span></div>`,
	world.NotedTile:    `<div class="stat"><div class="apart"><h4>Refunds</h4><small class="muted">Last 7 days</small></div><div class="large">[[12||0]]</div></div>`,
	world.NewTrend:     `<div class="stat"><div class="apart"><span>Visits</span>[[||<span class="badge">+5%</span>]]</div><div class="large">[[5||0]]</div></div>`,
	world.Period:       `<p>Subscription: $5 [[yearly||monthly]]</p>`,
	world.Lender:       `<h3>NAME</h3>[[<p><span class="rent">$20.00</span></p>||<p>Out on loan</p><h3>Similar</h3><div class="stat"><a href="#c">OTHER</a><div class="rent">$20.00</div></div>]]`,
	world.TwoHeadings:  `<section><h3>Weekdays</h3><ul><li>[[NAME||OTHER]]</li></ul><h3>Weekends</h3><ul><li>[[OTHER||NAME]]</li></ul></section>`,
	world.TabPanel: folded(`<div role="tablist"><button role="tab" aria-selected="true">Fresh</button><button role="tab" aria-selected="false">Aged</button></div>
		<div role="tabpanel">[[Bancha||NAME]]</div>`),
	world.Accordion:   `<div><h4><button aria-expanded="true">Steeping</button></h4><div [[||hidden]]>NAME takes two minutes</div></div>`,
	world.Framed:      `<iframe title="Preview" height="40" srcdoc="[[||<p>NAME</p>]]"></iframe>`,
	world.DrawnPrompt: `<span id="vessel">Vessel</span> <button role="combobox" aria-labelledby="vessel" aria-expanded="false">[[NAME||Select a vessel]]</button>`,
	world.ChosenChips: `<span id="leaves">Leaves</span>
		<div role="combobox" aria-labelledby="leaves" tabindex="0"><span class="badge">[[Bancha||NAME]]</span> <span class="badge">OTHER</span></div>`,
	world.Masked:    `<label>Landline <input value="[[(555) 010-0199||(___) ___-____]]"></label>`,
	world.OffSwitch: `<div class="apart"><span>NAME</span><button role="switch" aria-checked="[[true||false]]"><span class="tick"></span></button></div>`,
	world.Progress:  `<p>Progress: <progress max="100" value="[[0||30]]"></progress></p>`,
	world.BadgeButton: `<ul><li><b>NAME</b> <span class="badge">[[Done||Due]]</span> <button>[[Reopen||Done]]</button></li>
		<li><b>OTHER</b> <span class="badge">Done</span> <button>Reopen</button></li></ul>`,
	world.BrandedCards: `<div class="abreast"><div class="card"><small>Alder</small><div class="name bold">[[Bancha||Pekoe]]</div></div>
		<div class="card"><small>Birch</small><div class="name bold">Hojicha</div></div><div class="card"><small>Cedar</small><div class="name bold">[[Pekoe||Bancha]]</div></div></div>`,
	world.ErrorItem:   folded(`<h3>Crates</h3><ul><li>NAME</li><li>Pekoe</li><li>[[Bancha||Something went wrong. <button>Retry</button>]]</li></ul>`),
	world.Suggestions: folded(`<section><h3>Cart</h3>[[||<p>Your cart is empty.</p><h4>You may also like</h4>]]<ul><li>NAME $5</li><li>Bancha $6</li></ul></section>`),
	world.CartBadge:   folded(`<a href="#c">Cart <span class="badge">[[2||0]]</span></a>`),
	world.Unsaved:     folded(`<div role="status">Notes [[were||could not be]] stored</div>`),
	world.CellField: `<table><thead><tr><th>Tea</th><th>Grade</th></tr></thead><tbody>
		<tr><td>NAME</td><td>[[Plain||<select><option>Plain</option><option selected>Fine</option></select> <button>Apply</button>]]</td></tr><tr><td>OTHER</td><td>Plain</td></tr></tbody></table>`,
	world.CellIcon: `<table><thead><tr><th>Tea</th><th>Organic</th></tr></thead><tbody>
		<tr><td>NAME</td><td><span role="img" aria-label="[[No||Yes]]">[[✘||✔]]</span></td></tr></tbody></table>`,
	world.LinkedState: `<table><thead><tr><th>Tea</th><th>State</th></tr></thead><tbody>
		<tr><td><a href="#d">NAME</a></td><td>[[Enabled||Disabled]]</td></tr></tbody></table>`,
	world.TwoRows: `<table><thead><tr><th>Tea</th><th>Stage</th></tr></thead><tbody>
		<tr><td>NAME</td><td>Landed</td></tr><tr><td>OTHER</td><td>[[Landed||Afloat]]</td></tr></tbody></table>`,
	world.TwoButtons: `<table><thead><tr><th>Tea</th><th>Offer</th></tr></thead><tbody>
		<tr><td>NAME</td><td>[[<button>Raise</button>||]] <button>Fold</button></td></tr><tr><td>OTHER</td><td><button>Raise</button> <button>Fold</button></td></tr></tbody></table>`,
	world.GroupHeads: `<table><thead><tr><th colspan="2">Early</th><th colspan="[[3||1]]">Late</th></tr><tr><th>Tea</th><th>Levy</th><th>Sacks</th>[[<th>Tins</th><th>Bags</th>||]]</tr></thead>
		<tbody><tr><td>NAME</td><td>$4</td><td>7</td>[[<td>8</td><td>9</td>||]]</tr></tbody></table>`,
	world.OtherTable: folded(`<h3>Stockists</h3>[[||<p>Could not load stockists</p><h3>Prospects</h3>]]<table><thead><tr><th>Tea</th><th>Levy</th></tr></thead><tbody>
		<tr><td>NAME</td><td>$4</td></tr></tbody></table>`),
	world.LooseRows: `<div class="pairs"><b>Tea</b><b>Levy</b><span>OTHER</span><span>$3</span><span>[[Bancha||NAME]]</span><span>$4</span></div>`,
	world.LoneRow:   `<div><div class="tea-row"><span>[[OTHER||NAME]]</span> <button>Amend</button></div></div>`,
}

// folded hides what would sway other claims, such as a dialog or an error, until a button is clicked.
func folded(html string) string {
	return `<button onclick="nextElementSibling.hidden = false; hidden = true">Show OTHER</button><div hidden>` + html + `</div>`
}

var soundOrFaulty = regexp.MustCompile(`\[\[(.*?)\|\|(.*?)\]\]`)

func widget(w world.Widget) markup {
	drawn := soundOrFaulty.ReplaceAllString(widgets[w.Title], map[bool]string{false: "$1", true: "$2"}[w.Faulty])
	return markup(strings.NewReplacer("NAME", w.Name, "OTHER", w.Other).Replace(drawn))
}
