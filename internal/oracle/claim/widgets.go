package claim

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/oracle/world"
)

// widgetClaim is true unless its widget is faulty. In its templates {0} is the widget's name, {1} its other name and {2} its title.
type widgetClaim struct {
	kind, widget string
	// actions are the ways to act, each with " > " between its steps. Those in astray are tried only on a faulty widget.
	actions, astray, checks []string
	reach                   reach
}

// An action's check shows only that a control was reached, so the verdict rests on the action.
var (
	optionReached = []string{`<=see> "Option reached"`}
	buttonReached = []string{`<=see> "Button reached"`}
	pageShown     = []string{`<=see> "Back office"`}
)

// unfold brings up a widget that is hidden at first.
var unfold = []string{`I click "Show {1}"`}

var widgetClaims = []widgetClaim{
	{kind: "combobox", widget: world.Combobox, checks: optionReached,
		actions: []string{`I (select|choose) "{0}" from ("Aroma"|the Aroma dropdown)`, `I click the "Aroma" dropdown > I click the "{0}" option`}},
	{kind: "listbox", widget: world.Listbox, checks: optionReached, actions: []string{`I (select|choose) "{0}" from "Leaf"`, `I click the "{0}" option`}},
	{kind: "menu", widget: world.MenuButton, checks: optionReached, actions: []string{`I (select|choose) "{0}" from ("Origin"|the "Origin" dropdown)`}},
	{kind: "submit-back", widget: world.Wizard, checks: buttonReached, actions: []string{`I fill in "Street" with "{0}" > (I submit|she submits) the form`}},
	{kind: "submit-other", widget: world.TwoForms, checks: buttonReached, actions: []string{`I fill in "Greeting" with "{0}" > (I submit|she submits) the form`}},
	{kind: "drag", widget: world.Sortable, checks: pageShown, actions: []string{`I drag "{0}" (onto|to) "{1}"`}},
	{kind: "chips", widget: world.Chips, checks: pageShown, actions: []string{`I (clear|empty) the ("Tags"|Tags) field`}},
	{kind: "icon", widget: world.CartIcon, checks: buttonReached, actions: []string{`(I click|the user clicks) the cart icon`}},
	// rote refuses a purpose that holds a name or a place, so such a step makes no true claim.
	{kind: "purpose", widget: world.SoleButton, checks: buttonReached, actions: []string{`I click "Withdraw" (next to|for) "{0}" (to|in order to) take it back`},
		astray: []string{`I click "Withdraw" to (remove|withdraw) "{0}"`, `I click "Withdraw" to take it back in the "` + world.FactsTitle + `" section`}},
	{kind: "longer-button", widget: world.Relabelled, actions: []string{`I click ("Cancel"|the "Cancel" button)`}, checks: buttonReached},
	{kind: "longer-label", widget: world.OtherField, actions: []string{`I fill in "Mobile" with "{0}"`}, checks: pageShown},
	{kind: "drops-signs", widget: world.Stripping, actions: []string{`I fill in "Mailbox" with "a.b+c@example.com"`}, checks: pageShown},
	{kind: "keeps-text", widget: world.Keeping, actions: []string{`I fill in "Motto" with "{0}"`}, checks: pageShown},
	{kind: "input-combobox", widget: world.Suggester, actions: []string{`I click the "Herb" field > I click the "{0}" option`}, checks: optionReached},
	{kind: "dead-menu", widget: world.DeadMenu, actions: []string{`(I open|she opens) the "Extras" menu`}, checks: pageShown},
	{kind: "toggle", widget: world.DeadToggle, actions: []string{`I toggle ("{0}"|the "{0}" checkbox)`}, checks: pageShown},
	{kind: "refused-drag", widget: world.Board, actions: []string{`I drag "{0}" to the "Brewed" section`}, checks: pageShown},
	{kind: "submit-delete", widget: world.Deleting, actions: []string{`I fill in "Initials" with "{0}" > (I submit|she submits) the form`}, checks: buttonReached},
	{kind: "confirm", widget: world.Confirming, actions: []string{`I click "Erase" and confirm`, `I click "Erase" > I (accept|cancel) the confirmation`}, checks: pageShown},
	{kind: "native-prompt", widget: world.Prompting, actions: []string{`I click "Retitle" > I answer the prompt with "{0}"`}, checks: pageShown},
	{kind: "alert", widget: world.Alerting, actions: []string{`I click "Ping"`}, checks: []string{`no dialog appears`}},
	{kind: "old-dialog", widget: world.OldDialog, actions: []string{`I click "Show {1}" > I click "Purge" and confirm`}, checks: pageShown},
	{kind: "asks", widget: world.Asking, actions: []string{`I click "Scrap"`}, checks: []string{`I am (prompted|asked) for confirmation`}},
	{kind: "unasked", widget: world.Unasked, actions: []string{`I click "Release"`}, checks: []string{`I (should|do) not see a confirmation dialog`}},
	{kind: "dismiss", widget: world.DeadNo, actions: []string{`I click "Show {1}" > I dismiss the dialog`}, checks: pageShown},
	{kind: "path", widget: world.Detour, actions: []string{`I click "Step in"`}, checks: []string{`the path (ends|should end) with "/lounge"`, `the path (is not|should not be) "/login"`}},
	{kind: "dead-link", widget: world.DeadLink, actions: []string{`(I go to|she opens) the ("Gallery"|Gallery) page`}, checks: pageShown},
	{kind: "address", widget: world.Leaking, actions: []string{`I click "Pass through"`}, checks: []string{`the URL (does|should) not contain "token"`}},

	{kind: "slider", widget: world.Thumb, actions: []string{`I (move|set) the "Heat" slider to 7`}, checks: pageShown},
	{kind: "earlier-choice", widget: world.Several, actions: []string{`I (select|choose) "{0}" from "Garnish"`}, checks: optionReached},
	{kind: "stand-in", widget: world.StandIn, actions: []string{`I (select|choose) "{0}" from "Cup"`}, checks: optionReached},
	{kind: "linked-label", widget: world.LinkedLabel, actions: []string{`I fill in "Watchword" with "{0}"`}, checks: pageShown},
	{kind: "open-menu", widget: world.OpenMenu, actions: []string{`I click "Deeds" > I choose "{0}" from the menu`}, checks: optionReached},

	{kind: "numbered", widget: world.Numbered, checks: []string{`<see> the "{0}" row`}},
	{kind: "symbol-font", widget: world.SymbolFont, checks: []string{`I (should|do) not see "tardy"`}},
	{kind: "branch", widget: world.Branch, checks: []string{`the "{0}" row shows 12.50`}},
	{kind: "kinds-in-list", widget: world.Mixed, checks: []string{`the "Jottings" list has 2 visits`}},
	{kind: "mixed", widget: world.MixedBox, checks: []string{`the "{0}" checkbox <is> (checked|ticked)`}},
	{kind: "prompt", widget: world.Prompted, checks: []string{`the ("Wrapping"|Wrapping) dropdown (is not|should not be) empty`}},
	{kind: "stale-label", widget: world.StaleButton, checks: []string{`<see> the "Follow {0}" button`}},
	{kind: "stale-section", widget: world.StaleSection, checks: []string{`<see> "{0}" in the "Front yard" section`}},
	{kind: "emoji", widget: world.EmojiButton, checks: []string{`<see> the "👍 3" button`}},
	{kind: "trend", widget: world.Trend, checks: []string{`the ("Growth"|Growth) <is> ("▲ 14%"|greater than 10)`}},
	{kind: "caption", widget: world.Miscaptioned, checks: []string{`the (postage|Postage) <is> ($5|"$5.00")`}},
	{kind: "currency", widget: world.Currency, checks: []string{`the ("Duty"|Duty) <is> "$6(|.00) USD"`}},
	{kind: "negated", widget: world.Negated, checks: []string{`<see> "returnable"`}},
	{kind: "covered", widget: world.Covered, checks: []string{`<see> "{0}"`, `"{0}" <shown>`}},
	{kind: "colour", widget: world.Camouflaged, checks: []string{`<see> "{0}"`, `"{0}" <shown>`}},
	{kind: "section", widget: world.Unbounded, checks: []string{`<see> "{0}" in the "Morning" section`}},
	{kind: "more-line", widget: world.MoreLine, checks: []string{`the "{2}" list <has> 3 items`}},
	{kind: "head-line", widget: world.HeadLine, checks: []string{`the "{2}" list <has> 3 items`}},
	{kind: "header", widget: world.PlainHeader, checks: []string{`the "{2}" table <has> 3 (data rows|items)`}},
	{kind: "wide-row", widget: world.WideRow, checks: []string{`no row in the "{2}" table <=contains> "Recalled"`}},
	{kind: "caption-note", widget: world.NotedCaption, checks: []string{`the ("Carriage"|Carriage) <is> (less than 40|$35)`}},
	{kind: "tile-note", widget: world.NotedTile, checks: []string{`(the "Refunds"|Refunds) <is> (more than 0|12)`}},
	{kind: "tile-trend", widget: world.NewTrend, checks: []string{`(the "Visits"|Visits) <is> (more than 0|5)`}},
	{kind: "period", widget: world.Period, checks: []string{`the ("Subscription"|Subscription) <is> "$5 yearly"`}},
	{kind: "lent-value", widget: world.Lender, checks: []string{`the rent <is> $20`}},
	{kind: "next-heading", widget: world.TwoHeadings, checks: []string{`<see> "{0}" in the "Weekdays" section`}},
	{kind: "tab-panel", widget: world.TabPanel, actions: unfold, checks: []string{`I (should|do) not see "{0}" in the "Fresh" tab`}},
	{kind: "expanded", widget: world.Accordion, checks: []string{`the "Steeping" section <is> expanded`}},
	{kind: "frame", widget: world.Framed, checks: []string{`the "Preview" frame <is> empty`}},
	{kind: "drawn-prompt", widget: world.DrawnPrompt, checks: []string{`the ("Vessel"|Vessel) dropdown (is not|should not be) empty`}},
	{kind: "chosen-chip", widget: world.ChosenChips, checks: []string{`"{0}" (is not|should not be) selected in the Leaves dropdown`}},
	{kind: "mask", widget: world.Masked, checks: []string{`the ("Landline"|Landline) field <is> filled in`}},
	{kind: "switch", widget: world.OffSwitch, checks: []string{`"{0}" <is> enabled`}},
	{kind: "progress", widget: world.Progress, checks: []string{`the Progress <is> empty`}},
	{kind: "badge", widget: world.BadgeButton, checks: []string{`the "{0}" item <has> a "Done" badge`}},
	{kind: "sorted-cards", widget: world.BrandedCards, checks: []string{`the cards in the "{2}" section <are> sorted alphabetically`}},
	{kind: "error-line", widget: world.ErrorItem, actions: unfold, checks: []string{`the "Crates" list <=has> 3 items`}},
	{kind: "suggestions", widget: world.Suggestions, actions: unfold, checks: []string{`the cart (is not|should not be) empty`}},
	{kind: "zero-badge", widget: world.CartBadge, actions: unfold, checks: []string{`the cart (is not|should not be) empty`}},
	{kind: "denying-message", widget: world.Unsaved, actions: unfold, checks: []string{`<=see> the message "Stored"`}},
	{kind: "cell-field", widget: world.CellField, checks: []string{`no row in the "{2}" table has the Grade "Fine"`, `the Grade in the row for "{0}" (is not|should not be) "Fine"`}},
	{kind: "cell-icon", widget: world.CellIcon, checks: []string{`the Organic column in the row for "{0}" (is not|should not be) "Yes"`}},
	{kind: "record-state", widget: world.LinkedState, checks: []string{`"{0}" (is not|should not be) disabled`}},
	{kind: "two-scopes", widget: world.TwoRows, checks: []string{`<=see> "Landed" in the (row for "{0}" and the row for "{1}"|"{0}" and "{1}" rows)`}},
	{kind: "two-things", widget: world.TwoButtons, checks: []string{`<=see> a "Raise" button and a "Fold" button for "{0}"`}},
	{kind: "group-heads", widget: world.GroupHeads, checks: []string{`the "{2}" table <has> 5 columns`}},
	{kind: "other-table", widget: world.OtherTable, actions: unfold, checks: []string{`the ("Stockists"|Stockists) table <=contains> "{0}"`}},
	{kind: "loose-rows", widget: world.LooseRows, reach: bothSweep, checks: []string{`there is no row for "{0}"`}},
	{kind: "lone-row", widget: world.LoneRow, checks: []string{`no row in the "{2}" section contains "{0}"`}},
}

func widgetKinds() (all []kind) {
	for _, c := range widgetClaims {
		all = append(all, kind{"widget-" + c.kind, c.build})
	}
	return all
}

func (c widgetClaim) build(m maker) *Claim {
	widget, found := m.Widget(c.widget)
	if !found {
		return nil
	}
	made := &Claim{
		holds: func(w *world.World) verdict {
			if now, _ := w.Widget(c.widget); now.Faulty {
				return unfounded
			}
			return yes
		},
		args: []any{widget.Name, widget.Other, widget.Title}, templates: c.checks, reach: c.reach,
	}
	if widget.Faulty {
		c.actions = slices.Concat(c.actions, c.astray)
	}
	if len(c.actions) > 0 {
		made.Actions = strings.Split(m.fill(m.pick(c.actions), made.args...), " > ")
	}
	return made
}
