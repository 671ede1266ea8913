package english

import (
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

const (
	pictureNouns = "picture|screenshot|snapshot|baseline|(baseline|reference|golden) (image|picture|screenshot|snapshot)|(stored|saved|approved|accepted) image"
	// keptPicture is the one that rote has stored. With a name it would be a file of the user's, which is not read.
	keptPicture = "[the|its|their|our] [stored|saved|approved|accepted|previous|last|earlier|expected|recorded|visual] (" + pictureNouns + ")"
	formerly    = "[it|they] [did|looked|was|were] (before|previously|earlier|last time|[in|on] the (last|previous) run)|(it|they) (did|used to [look]|always (has|have|did))|always|usual|ever|[in|on] " + keptPicture
	asFormerly  = "[exactly|just] [the same|identical] (as|like|to|the way) (" + formerly + ")"
	sinceThen   = "[(from|than|to|since|compared (to|with)) (" + formerly + ")]"
	// stillLooks and looksChanged follow "look". stillIs and isChanged follow "be".
	stillLooks   = asFormerly + "|[exactly|just] the same|(unchanged|identical) " + sinceThen
	looksChanged = "(different|differently|changed) " + sinceThen
	stillIs      = "visually (unchanged|identical|the same) [(as|to|from|since) (" + formerly + ")]|unchanged visually|(identical to|the same as|unchanged from) " + keptPicture
	isChanged    = "visually (different|changed) " + sinceThen + "|different from " + keptPicture
	visualChange = "(visual|visible layout) (change|changes|difference|differences|regression|regressions|diff|diffs)"
	leavingOut   = "[,] (except [for]|apart from|aside from|other than|but for|ignoring|excluding|without|leaving out|not counting|masking|hiding|disregarding)"
	wholePage    = appWords + "|the (whole|entire|full) (page|screen)|everything"
)

// likeness reads the claim that things look as they did, with the parts that are left out.
func (p *parser) likeness(r run) readings {
	if !r.has("look|match|visual|visually|appearance|" + pictureNouns) {
		return nil
	}
	without := func(claim, parts run) readings {
		if leftOut := p.leftOut(parts); leftOut != nil {
			return just(p.pictures(claim, leftOut))
		}
		return nil
	}
	for claim, parts := range r.splits(leavingOut) {
		if all := without(claim, parts); all != nil {
			return all
		}
	}
	if rest, ok := r.cutEnd("left out|ignored|masked|excluded|hidden"); ok {
		for claim, parts := range rest.splits("[,] with") {
			if all := without(claim, parts); all != nil {
				return all
			}
		}
	}
	if rest, ok := r.cut(leavingOut); ok {
		for parts, claim := range rest.splits(",") {
			if all := without(claim, parts); all != nil {
				return all
			}
		}
	}
	return just(p.pictures(r, nil))
}

// leftOut returns nil for words that name no parts.
func (p *parser) leftOut(r run) (parts []*meaning.Query) {
	for first, rest := range r.splits(", [and]|and") {
		// `"A" and "B" columns` share their noun.
		if !first.last().isData() || rest[0].is(determiners...) {
			if one, others := p.leftOut(first), p.leftOut(rest); one != nil && others != nil {
				return slices.Concat(one, others)
			}
		}
		break
	}
	for _, ph := range p.things(r.skip("its")).members {
		// "The button" is any such in the picture, and not the one that was last used.
		part := vary(ph.query, func(q *meaning.Query) bool { return !q.Touched })
		if part == nil || !ph.isSingle() && ph.determiner != everyOf && ph.determiner != anyOf {
			return nil
		}
		parts = append(parts, part)
	}
	return parts
}

// ReadPart returns what a noun phrase of rote.yaml leaves out of pictures.
func ReadPart(text string) ([]*meaning.Query, error) {
	all, err := ReadBest(Sentence{Phase: Then, Text: "the page looks as before except " + text})
	if err != nil {
		return nil, err
	}
	picture, ok := all[0].(*meaning.Picture)
	if !ok || len(all) > 1 {
		return nil, &NotUnderstoodError{Cause: "It must name only the element to leave out."}
	}
	return picture.Without, nil
}

func (p *parser) pictures(r run, without []*meaning.Query) (f meaning.Fragment) {
	subject, changed, ok := p.saidOfLooks(r)
	if !ok {
		return nil
	}
	targets := []*meaning.Query{nil}
	switch {
	case len(subject) == 0, subject.is(wholePage):
	case subject.is(homeWords):
		f = do(isAtAddress("./"))
	case subject.last().is("page"):
		// "The checkout page" says which page is open, too.
		there := p.isOnPage(subject, verbGroup{}, true)
		if len(there) == 0 || !onlyChecks(there[0]) {
			return nil
		}
		f = slices.Clone(there[0])
	default:
		targets = p.eachOne(subject)
	}
	still := !changed && r.has("still")
	for _, target := range targets {
		f = append(f, &meaning.Picture{Target: target, Without: without, Still: still, Polarity: meaning.Polarity{Not: changed}})
	}
	return f
}

// eachOne reads the "Card" and "Cart" sections. It returns nil unless each name is of one thing.
func (p *parser) eachOne(r run) (targets []*meaning.Query) {
	things := p.things(r)
	for _, ph := range things.members {
		if things.either || ph.determiner > pointed || ph.plural && ph.query.Noun != "" && len(things.members) == 1 {
			return nil
		}
		targets = append(targets, ph.query)
	}
	return targets
}

// saidOfLooks returns what is said to look the same, or to have changed. No subject is the page.
func (p *parser) saidOfLooks(r run) (subject run, changed, ok bool) {
	if rest, ok := r.cut("(there (is|are|should be|must be)|i [should] see) no (" + visualChange + ")|no (" + visualChange + ")|nothing has (changed visually|visually changed)"); ok {
		place, placed := rest.cut("in|on|to|for")
		return place, false, len(rest) == 0 || placed && len(place) > 0
	}
	for at := 1; at < len(r); at++ {
		g := p.verbGroup(r[at:])
		if len(g.rest) == 0 || g.can || g.only {
			continue
		}
		subject, rest := r[:at], g.rest.skipEnd("again|anymore|any more|any longer")
		owner, isLook := subject.cut("the (look|looks|appearance) of")
		if !isLook {
			owner, isLook = subject.cutEnd("'s (look|looks|appearance)")
		}
		shown, isShot := subject.cut("(a|the) (picture|screenshot|snapshot) of")
		switch {
		case isLook && len(owner) > 0 && (g.copula && rest.is(stillLooks) || rest.is("match "+keptPicture)):
			return owner, g.not, true
		case isLook && len(owner) > 0 && rest.is("[have] change"):
			return owner, !g.not, true
		case isShot && len(shown) > 0 && rest.is("match "+keptPicture):
			return shown, g.not, true
		case g.copula && rest.is(stillIs), rest.is("look (" + stillLooks + ")"), rest.is("[visually] match " + keptPicture), rest.is("(have|show) no (" + visualChange + ")"):
			return subject, g.not, true
		case g.copula && rest.is(isChanged), rest.is("look (" + looksChanged + ")"), rest.is("change visually|visually change|(have|show) [any] (" + visualChange + ")"):
			return subject, !g.not, true
		}
	}
	return nil, false, false
}
