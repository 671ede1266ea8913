package likeness

import "strings"

// meanings lists the ways to say one thing. No two lines mean the same, so a name that
// gains, loses or swaps one of them is another control's.
var meanings = []string{
	"log in, sign in, log on, sign on", "log out, sign out, log off",
	"register, sign up, create account, create new account, register account, join", "save, store", "submit, send", "post, publish",
	"delete, remove, trash, destroy, erase, move to trash, move to bin, 🗑", "edit, modify, change, pencil, ✎, ✏",
	"add, create, add new, create new, insert, plus, +",
	"minus, decrease, subtract", "increase", "search, find, look up, 🔍", "filter", "sort, order by, sort by",
	"next, forward, ›, →, >", "previous, prev, ‹, ←, <", "back, return", "continue, proceed", "skip",
	"close, dismiss, ×, ✕, ✖", "cancel, abort, never mind", "discard", "ok, okay", "yes", "no", "done, finish", "confirm",
	"approve, accept, agree, allow", "reject, decline, deny, refuse, disagree", "apply", "reset", "clear, empty",
	"open", "hide", "expand", "collapse", "enable, activate, turn on", "disable, deactivate, turn off",
	"start, begin", "stop, halt", "pause", "resume", "execute, run", "retry, try again", "refresh, reload",
	"upload, attach", "download", "import", "export", "print", "share", "copy", "cut", "paste", "duplicate, clone", "move", "rename",
	"archive", "restore", "undo", "redo", "subscribe", "follow", "block", "invite", "reply", "lock", "preview", "revoke",
	"pay", "buy, purchase", "refund", "check out", "reserve, book", "authorize, authorise",
	"cart, basket, bag, 🛒", "settings, preferences, cog, gear, ⚙", "menu, hamburger, ☰", "help, support",
	"email, e mail", "phone, telephone, tel", "first name, given name, forename", "middle name", "last name, surname, family name",
	"user name", "password, passphrase", "post code, postal code, zip code, zip", "town, city", "quantity, qty",
	"date of birth, birth date, birthday", "shipping, delivery", "billing",
	"remember me, remember password, keep me signed in, keep me logged in, stay signed in, stay logged in",
	"forgot password, forgotten password, lost password, reset password, recover password",
	"confirm password, repeat password, retype password, re enter password, verify password, password again, password confirmation",
	"confirm email, repeat email, retype email, re enter email, verify email, email again, email confirmation",
	"bullet, bulleted, unordered", "numbered, ordered", "bold", "italic, italics", "underline", "strike, strike through",
	"ascending, asc", "descending, desc",
}

// synonyms are more ways to say one thing. Unlike meanings, they may come and go in a name: "Delete" may be "Delete image".
var synonyms = []string{
	"image, picture, photo", "chart, graph", "item, entry, row, record", "task, to do", "dialog, popup, modal, window",
	"terms, terms and conditions, terms of service, terms of use", "faq, frequently asked questions, questions and answers",
	"company, organization, organisation", "link, hyperlink", "try, try it out, try out", "completed, finished",
	"format, formatting", "info, information", "1, one", "2, two", "3, three", "4, four", "5, five", "6, six", "7, seven", "8, eight", "9, nine", "10, ten",
}

// pictures lists what icons are called, where that is not the word for what they do.
var pictures = []string{
	"menu, bars, burger", "search, magnifier, magnifying, magnify, glass", "delete, bin", "edit, pen", "close, times, xmark, cross",
	"user, person, account, profile, avatar", "bell, notification", "email, envelope, mail", "help, question", "more, ellipsis, dots, kebab",
	"bold, strong", "italic, emphasis", "clear, clean, eraser", "home, house", "link, chain",
	"star", "heart", "pin", "eye", "flag", "tag", "image", "calendar", "clock", "code", "info", "check, tick",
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
	// prompts only say how to use a control.
	prompts = setOf("button link field box per within choose select pick enter type show view go click press tap required optional full")
	// vague nouns may be added to a name, but one in the place of another is another thing.
	vague = setOf("changes number address form detail item text name table list page query term keyword result option dialog")
	// leavers take their whole meaning from their object: "Cancel order" is not "Cancel".
	leavers = setOf("cancel close")
	// wipers do harm to their object, so a vague one is not good enough.
	wipers = setOf("delete clear reset")
	// ownObjects are what a leaver or a wiper with no object is about anyway.
	ownObjects = setOf("dialog form changes")
	// directions tell one arrow from another.
	directions = setOf("up down left right first last")
	// changers make another control of it: "Save draft" is not "Save".
	changers = setOf(`all every everything everywhere none not don't never without only except and & or then as instead
		draft later temporarily permanently forever new old other another again more less first last second
		secondary backup alternate alternative
		up down left right off out from min max minimum maximum repeat retype verify current selected test sample trial
		home work mobile office personal business private public admin guest free premium express monthly yearly annual
		today tomorrow week month year hint`)
	// things are meanings that name a thing, where the others name an action.
	things = setOf("cart settings post book email password")
	// scaffolding is what classes say of any icon's looks and place.
	scaffolding = setOf("icon button toolbar tool action control format item inline solid regular outline small large glyph glyphicon stroke fill")
)

// usualForms maps each way to say a thing, also when written as one word, to the first on its line.
func usualForms(lines []string) map[string]string {
	usual := map[string]string{}
	for _, line := range lines {
		ways := strings.Split(line, ", ")
		for _, way := range ways {
			usual[way] = strings.ReplaceAll(ways[0], " ", "_")
			usual[strings.ReplaceAll(way, " ", "")] = usual[way]
		}
	}
	return usual
}

var meaningOf, synonymOf, pictureOf = usualForms(meanings), usualForms(synonyms), usualForms(pictures)

// longestPhrase is the most words in a way to say a thing.
const longestPhrase = 4

func isKnown(term string) bool { return meaningOf[strings.ReplaceAll(term, "_", " ")] == term }

func isHarmless(term string) bool { return prompts[term] || vague[term] }
