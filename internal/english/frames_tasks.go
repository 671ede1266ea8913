package english

import (
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// Everyday tasks, which come to the same few gestures in every app.

const (
	logInVerbs = "(log|sign) (in|on|back in|into the (app|application|site))|login|log-in|sign-in"
	userWords  = "(as|with|using) [the] [user|username|user name|email|email address|login]"
)

func taskFrames() []frame {
	return []frame{
		{verb: logInVerbs, object: anyWords, several: logIn},
		{verb: "(log|sign) (out|off) [of the (app|application|site)]|logout|log-out|sign-out", means: logOut},
		{verb: "sort", object: anyWords, several: sortBy},
		{verb: "(go|navigate|move|switch|return|browse|head [over]) [back] to|open|visit|view", object: anyWords, several: goToPage, also: true},
		{verb: "(expand|open|(switch|move|go|click) (between|through)) [all] [of] the (sections|tabs|menus|panels) [below|above] [,] (to|and) [find and] (" + clickVerbs + ") [on]", object: aThing, means: findAndClick},
		{verb: "scroll [the page] [down] (until|till)", object: anyWords, means: scrollToSee},
		{verb: "scroll [down]", object: aThing, link: "[down] (until|till)", second: anyWords, means: scrollToSee},
	}
}

// pageNamed reads "the billing page" and `the "Billing" screen`.
func (p *parser) pageNamed(r run) *meaning.Query {
	r = r.skip("the|" + ownerWords)
	words, ok := r.cutEnd("page|screen")
	if rest, leads := r.cut("page"); leads && len(rest) == 1 {
		words, ok = rest, rest[0].isData() || rest[0].startsWithDigit()
	}
	if r.is("dashboard") {
		words, ok = r, true
	}
	if !ok || len(words) == 0 || words.is("same|current|new|other|following|correct|right|first|last|error") || words.has("'s|"+placeWords) && !words[0].isCopied() {
		return nil
	}
	name, ok := p.name(words)
	if !ok || len(words) > mostUnknownWords && !words[0].isCopied() || addressForm.MatchString(string(name.Called)) {
		return nil
	}
	name.Noun, name.Written = meaning.Page, p.source(r)
	return &name
}

// fromHome adds each way again after opening the app, for a scenario that has no page yet.
func fromHome(ways ...meaning.Fragment) readings {
	return slices.Concat(ways, sequence(just(do(&meaning.GoTo{URL: home, First: true})), ways))
}

func goingTo(page *meaning.Query) meaning.Fragment {
	return do(&meaning.Click{Target: page, Arrives: true, Finds: true})
}

func goToPage(c call) readings {
	page := c.pageNamed(c.parts[0])
	switch {
	case page == nil || c.mayBeOutcome() || c.verb.has("back|return") && c.parts[0].has("previous"):
		return nil
	case c.parts[0].has("next|previous") || c.parts[0].starts("page") && isNumeral(string(page.Called)):
		return just(do(&meaning.Click{Target: page, Arrives: true}))
	}
	return fromHome(goingTo(page), do(meaning.There(page)))
}

// isOnPage reads "I am on the billing page", which goes there unless it is a check.
func (p *parser) isOnPage(r run, g verbGroup, checks bool) readings {
	if tab := ofNoun(p.thing(r), meaning.Tab); tab != nil && isLabelled(tab) && checks && g.copula && g.rest.starts("[back] on") {
		return just(g.deny(do(meaning.That(tab, meaning.Filter{State: "selected"}))))
	}
	page := p.pageNamed(r)
	if page == nil || g.can || g.only || r.has("next|previous") {
		return nil
	}
	if checks {
		return just(g.deny(do(meaning.There(page))))
	}
	return fromHome(do(meaning.There(page)), goingTo(page))
}

// credentials reads `as "ada" with password "x"`, and returns the ways to log in with them.
func (p *parser) credentials(r run) readings {
	rest, ok := r.cut(userWords)
	for user, password := range rest.splits("[,] (with|and|using) [the] password|and|/") {
		name, isName := p.option(user)
		secret, isSecret := p.value(password)
		if !ok || !isName || !isSecret {
			continue
		}
		fields := do(
			&meaning.Fill{Target: &meaning.Query{Noun: meaning.Field, Word: "login name"}, Value: name},
			&meaning.Fill{Target: &meaning.Query{Noun: meaning.Field, Called: "password", Unquoted: true}, Value: secret},
		)
		press := func(button meaning.Value) meaning.Fragment {
			return do(&meaning.Click{Target: &meaning.Query{Noun: meaning.Button, Called: button, Unquoted: true}})
		}
		forms := sequence(just(fields), readings{press("submit"), press("log in")})
		return fromHome(append(forms, sequence(just(goingTo(&meaning.Query{Noun: meaning.Page, Called: "login", Unquoted: true})), forms)...)...)
	}
	return nil
}

// logIn proves nothing of the outcome, since a test may mean to be turned away.
func logIn(c call) readings { return c.credentials(c.parts[0]) }

// isLoggedIn reads `I am logged in as "ada" with password "x"`, which must succeed.
func (p *parser) isLoggedIn(g verbGroup) readings {
	rest, ok := g.rest.cut("(logged|signed) (in|on)")
	if !ok || p.Phase == Then || g.not || g.modal || g.can || g.only {
		return nil
	}
	formIsGone := &meaning.Claim{Quantifier: meaning.No, Target: &meaning.Query{Noun: meaning.Field, Word: "login name"}}
	return sequence(p.credentials(rest), just(do(formIsGone)))
}

func logOut(c call) meaning.Fragment {
	return when(!c.mayBeOutcome(), &meaning.Click{Target: &meaning.Query{Called: "log out", Unquoted: true}, Arrives: true, Finds: true})
}

// sortBy reads `[the table] by Price [in descending order]`: by the column's head, or else in a dropdown.
func sortBy(c call) readings {
	r := c.parts[0]
	at := slices.IndexFunc(r, func(t token) bool { return t.is("by") })
	if at < 0 || c.mayBeOutcome() {
		return nil
	}
	table, by := ofNoun(c.parser.thing(r[:at]), meaning.Grid), r[at+1:].skipEnd(directions)
	way := r[at+1+len(by):]
	name, ok := c.name(by.skip("the").skipEnd("column [header]"))
	if !ok || at > 0 && c.nounPhrase(r[:at]) == nil {
		return nil
	}
	head := &meaning.Query{Noun: meaning.Header, Word: "column header", Called: name.Called, Unquoted: name.Unquoted, Within: table}
	click := &meaning.Click{Target: head, Arrives: len(way) == 0}
	if len(way) == 0 {
		return readings{do(click), do(&meaning.Select{Target: &meaning.Query{Called: "sort", Unquoted: true}, Options: []meaning.Value{name.Called}})}
	}
	list := &meaning.List{Test: meaning.ListAscending, By: name.Called}
	if isDescending(way) {
		list.Test = meaning.ListDescending
	}
	sorted := &meaning.Claim{Target: &meaning.Query{Noun: meaning.Row, Within: table}, List: list}
	unsorted := meaning.Clone(sorted)
	unsorted.Negate()
	again := &meaning.If{Check: do(unsorted), Then: do(click)}
	return just(do(again, again, sorted))
}

func findAndClick(c call) meaning.Fragment { return do(&meaning.Click{Target: c.thing(), Finds: true}) }

// scrollToSee reads "until I see X" and "until X is shown".
func scrollToSee(c call) meaning.Fragment {
	clause := c.parts[0]
	if c.thing() != nil {
		clause = c.parts[1]
	}
	checks := c.check(clause)
	if len(checks) == 0 || len(checks[0]) > 1 {
		return nil
	}
	claim, ok := checks[0][0].(*meaning.Claim)
	if !ok || claim.IsAbsence() {
		return nil
	}
	if shown, sole := claim.Sole(); sole && shown == meaning.Showing(meaning.Contains, shown.Value) {
		return do(&meaning.Scroll{Target: inside(&meaning.Query{Noun: meaning.Words, Mentions: shown.Value, Nth: 1, Within: claim.Target}, c.thing())})
	}
	return when(claim.Quantifier == meaning.Some && len(claim.That) == 0, &meaning.Scroll{Target: inside(claim.Target, c.thing())})
}

// throughMenus reads `"File > Export"` as a way through submenus.
func throughMenus(c call) meaning.Fragment {
	r := c.parts[0].skip("the").skipEnd("menu item|option|link")
	if len(r) == 0 || len(r) > 1 && r.hasData() && !r.has(">|→") {
		return nil
	}
	names := strings.FieldsFunc(strings.ReplaceAll(c.spelling(r), "->", ">"), func(sign rune) bool { return sign == '>' || sign == '→' })
	for i, name := range names {
		if names[i] = strings.Trim(name, ` "“”`); names[i] == "" {
			return nil
		}
	}
	if len(names) < 2 {
		return nil
	}
	return do(&meaning.Select{Target: &meaning.Query{Noun: meaning.Menu, Called: meaning.Written(names[0])}, Options: []meaning.Value{meaning.Written(strings.Join(names[1:], " > "))}})
}
