package likeness

import "strings"

// meanings lists the ways to say one thing. No two lines mean the same.
var meanings = []string{
	"log in, login, sign in, signin, log on", "log out, logout, sign out, signout, log off",
	"register, sign up, signup, create account, join", "save, store", "submit, send", "post, publish",
	"delete, remove, trash, destroy, erase, 🗑", "edit, modify, change, pencil, ✎, ✏", "add, plus, +", "create",
	"minus, decrease, subtract", "increase", "search, find, look up, lookup, 🔍", "filter",
	"next, forward, ›, →, >", "previous, prev, ‹, ←, <", "back, return", "continue, proceed", "skip",
	"close, dismiss, ×, ✕, ✖", "cancel, abort", "discard", "ok, okay", "yes", "no", "done, finish", "confirm",
	"approve, accept, agree, allow", "reject, decline, deny, refuse, disagree", "apply", "reset", "clear, empty",
	"open", "hide", "expand", "collapse", "enable, activate, turn on", "disable, deactivate, turn off",
	"start, begin", "stop, halt", "pause", "resume", "execute, run", "retry, try again", "refresh, reload",
	"upload, attach", "download", "import", "export", "print", "share", "copy", "duplicate, clone", "move", "rename",
	"archive", "restore", "undo", "redo", "subscribe", "follow", "block", "invite", "reply", "lock", "preview",
	"pay", "buy, purchase", "refund", "checkout, check out", "reserve, book", "authorize, authorise",
	"cart, basket, bag, 🛒", "settings, preferences, cog, gear, ⚙", "menu, hamburger, ☰", "help, support",
	"email, e mail", "phone, telephone, tel", "first name, given name, forename", "last name, surname, family name",
	"username, user name", "password", "postcode, post code, postal code, zip code, zip", "town, city", "quantity, qty",
	"shipping, delivery", "billing", "bullet, bulleted, unordered", "numbered, ordered", "bold", "italic", "underline",
	"ascending, asc", "descending, desc",
}

func setOf(text string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(text) {
		set[word] = true
	}
	return set
}

var (
	// fillers never bear on what a control is for.
	fillers = setOf("the a an your my this please here now to of for by in on it me us i")
	// harmless words dress a name up, and leave its meaning alone.
	harmless = setOf(`change changes number address button link field box form detail item entry text name table list page per within
		choose select pick enter type show view go click press tap required optional full query term keyword result`)
	// directions tell one arrow from another.
	directions = setOf("up down left right first last")
	// changers make another control of it: "Save draft" is not "Save".
	changers = setOf(`all every everything none not never without only except and & or then as instead
		draft later temporarily permanently forever new old other another again more less first last second
		up down left right off out from min max minimum maximum repeat retype verify current selected test sample trial
		home work mobile office personal business private public admin guest free premium express monthly yearly annual
		today tomorrow week month year hint`)
)

// phrases maps each way to say a thing to the first on its line.
var phrases = func() map[string]string {
	canonical := map[string]string{}
	for _, line := range meanings {
		ways := strings.Split(line, ", ")
		for _, way := range ways {
			canonical[way] = strings.ReplaceAll(ways[0], " ", "_")
		}
	}
	return canonical
}()

func isKnown(word string) bool { return phrases[strings.ReplaceAll(word, "_", " ")] == word }
