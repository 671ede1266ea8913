package english

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// This file knows the words for what a test may speak of, and no page shows under that name.

var (
	// machineHeads end the name of what a program has, sends or writes.
	machineHeads = strings.Fields(`stdout stderr stdin console terminal log logs payload json xml yaml html dom csv pdf command output
		response database db cache queue endpoint api server backend connection session cookie clipboard directory repository
		variable parameter param property config configuration timeout exception redirect javascript ajax`)
	// unseenHeads are those of them that no page shows, even where a step says "see".
	unseenHeads = strings.Fields("stdout stderr stdin console terminal response database db cache backend cookie clipboard html dom source storage")
	// machineNames are whole names, or their ends, whose last word alone could be on a page.
	machineNames = regexp.MustCompile(`(^| )((e-?mail|mail|request|response) (subject|body|header|content|contents|text)|(local|session) storage|page source|source code|base url|content type|meta (description|keywords|title)|(access|auth|bearer|csrf|jwt|refresh) token)$|^(source|token|request|download|clock)$`)
	httpHeader   = regexp.MustCompile(`(?i)^(x-[\w-]+|(content|accept|cache|access|set|user|if|last|strict|www)-[\w-]+|accept|authorization|etag|vary|referer)$`)
	httpStatus   = regexp.MustCompile(`^[2-5]0\d( |$)`)
	styleNames   = regexp.MustCompile(`^(((background|text|font|border) )?colou?r|width|height|font( \w+)?|css \w+)$`)
	// recordWords name the things that most apps keep many of. Alone, such a word means one that an earlier step spoke of.
	recordWords = strings.Fields(`account product order post article book task ticket issue project file folder document record event
		booking reservation invoice subscription feature module plugin course`)
	// sides tell where a thing is drawn, and hold nothing.
	sides = strings.Fields("top bottom left right middle centre center corner side place position")
)

// headOf returns the last word of a thing's own noun, or else of its plain name.
func headOf(q *meaning.Query) string {
	words := unquotedWords(q)
	if len(words) == 0 {
		return ""
	}
	return words[len(words)-1]
}

func isRecordWord(w string) bool {
	return slices.Contains(recordWords, w) || slices.Contains(people, w)
}

// isRecord is true of "the product" and "my account", with nothing to say which or where.
func isRecord(q *meaning.Query) bool {
	return isBare(q) && isRecordWord(string(q.Called)) && q.Nth == 0 && q.Within == nil && q.Near == nil && len(q.Where) == 0 &&
		q.Written != string(q.Called)
}

// isMachinery is true of "the email body" and `the cookie "id"`. A capital, as in "the Response body", shows a caption.
// What is clicked is on the page whatever it is called, and what is typed into is a field.
func (p *parser) isMachinery(u use) bool {
	if isA(u.Query, meaning.Header) {
		return httpHeader.MatchString(string(u.Called))
	}
	// What is seen is on the page, which is left to tell where.
	isSeen := p.tokens.has("see") && (isOwn(u.Query) || u.claim != nil && !u.isSighted()) || !slices.Contains(meaning.Targets(u.action), u.Query)
	if isSeen && p.tokens.hasData() && !slices.Contains(unseenHeads, headOf(u.Query)) {
		return false
	}
	if u.Noun != "" || len(u.words) == 0 || u.Nth != 0 || u.claim != nil && u.claim.Count != nil && u.Query == u.claim.Target {
		return false
	}
	isTarget := slices.Contains(meaning.Targets(u.action), u.Query)
	if _, isChoice := u.action.(*meaning.Select); isTarget && u.claim == nil && (isChoice || isLabelled(u.Query) && isBare(u.Query) || p.tokens.has("click|tap|press|type|enter|fill|hover|tick|untick|navigate|go")) {
		return false
	}
	name, head := strings.Join(u.words, " "), u.words[len(u.words)-1]
	if name == "status" && u.claim != nil && u.Within == nil && slices.ContainsFunc(u.claim.That, func(f meaning.Filter) bool { return httpStatus.MatchString(string(f.Value)) }) {
		return true
	}
	if head == strings.ToUpper(head) && len(u.words) == 1 {
		head = strings.ToLower(head)
	}
	// `The server "Oslo"` is one of those that a page lists.
	isListed := isOwn(u.Query) && (slices.Contains([]string{"session", "server", "repository", "connection"}, head) || head == "property" && u.isSighted())
	return isBare(u.Query) && machineNames.MatchString(name) || slices.Contains(machineHeads, head) && !isListed && (isOwn(u.Query) || !hasCapital(u.words[0]) || len(u.words) == 1)
}

// isSighted reports whether the reading only asks if its things can be seen.
func (u use) isSighted() bool { return u.claim != nil && len(u.claim.That) == 0 && u.claim.List == nil }

// isSide is true of the place in "at the top right" and "to third place".
func (u use) isSide() bool {
	if u.Noun != "" || len(u.words) == 0 || slices.ContainsFunc(u.words, func(w string) bool { return !slices.Contains(sides, w) }) {
		return false
	}
	if drag, ok := u.action.(*meaning.Drag); ok {
		return u.Query == drag.To
	}
	return u.claim != nil && (u.Query != u.claim.Target || slices.Contains(sides[:4], u.words[0]) && !u.isSighted())
}

// isRecalled is true of "I click the product" and "the order should be listed". The page is to show which, and not that word.
func (u use) isRecalled() bool {
	if !isRecord(u.Query) || !slices.Contains(meaning.Targets(u.action), u.Query) {
		return false
	}
	switch a := u.action.(type) {
	case *meaning.Click:
		return !strings.HasPrefix(u.Written, "my ")
	case *meaning.Select:
		return len(a.Options) == 0
	case *meaning.Claim:
		tellsState := func(f meaning.Filter) bool {
			return f.State == "enabled" || f.State == "selected" || f.Match == meaning.Is && f.Field == "" && strings.HasSuffix(string(f.Value), "ed") && !slices.Contains(people, string(u.Called))
		}
		return u.isSighted() || slices.ContainsFunc(a.That, tellsState)
	}
	return false
}

// tellsLook is true of "a pink header", whose colour no check of a name would see.
func (u use) tellsLook() bool {
	// A product has a colour to read, where a button only has one to see.
	if u.claim != nil && u.Noun == "" && styleNames.MatchString(strings.Join(u.words, " ")) && u.Within != nil && (u.Within.Fragile() || isA(u.Within, controls...) || isA(u.Within, meaning.Heading) || len(u.words) > 1) {
		return true
	}
	isShape := isA(u.Query, meaning.Header, meaning.Heading, meaning.Section, meaning.Row, meaning.Words, meaning.Message, meaning.Toast, meaning.Box, meaning.Icon, meaning.Element)
	return u.claim != nil && isShape && len(u.words) > 0 && (slices.Contains(colours, u.words[0]) || slices.Contains([]string{"pink", "purple", "brown", "big", "small", "large"}, u.words[0]))
}

// isAwaited is true of "I wait for the email" and "I wait for a moment".
func (p *parser) isAwaited(u use) bool {
	return u.isVague && u.Noun == "" && u.Query == u.claim.Target && p.tokens.has("wait for") && (isMail(u.Query) || isDescribed(u.Query) && slices.Contains(events, string(u.Called)) || slices.Contains([]string{"moment", "bit", "time", "minute", "load", "sync", "job", "process"}, headOf(u.Query)))
}

// isGone is true of "the address is removed from the list". The word may well stay there when that one address goes.
func (p *parser) isGone(u use) bool {
	if u.claim == nil || u.Query != u.claim.Target || !u.isSighted() || !p.tokens.has("removed from") || u.Nth != 0 || len(u.Where) > 0 {
		return false
	}
	return isDescribed(u.Query)
}

// tellsCause is true of "a message for password recovery" and `the payment of the order "7"`, where no place on the page is meant.
func (u use) tellsCause() bool {
	if !u.isSighted() || u.Query != u.claim.Target || u.claim.Count != nil {
		return false
	}
	if isA(u.Query, messages...) && isDescribed(u.Near) {
		name := string(u.Near.Called)
		return !endsLikeField(name) && (isEvent(u.Near) || strings.Contains(name, " "))
	}
	return isDescribed(u.Query) && isOwn(u.Within) && isEvent(u.Query)
}

// isEarlier is true of "the item is in the list" and "I see the new row". Any item would pass, where one from an earlier step is meant.
func (u use) isEarlier() bool {
	if !u.isSighted() || u.Query != u.claim.Target || u.claim.Count != nil || u.Nth != 0 || u.Near != nil || len(u.Where) > 0 || isQuoted(u.Query) {
		return false
	}
	determiner, _, _ := strings.Cut(strings.ToLower(u.Written), " ")
	isData := isA(u.Query, meaning.Row, meaning.Item, meaning.Words)
	if len(u.words) == 0 {
		return isData && (determiner == "the" || determiner == "my") || isA(u.Query, meaning.Message) && determiner == "my"
	}
	first := u.words[0]
	isChanged := slices.Contains([]string{"new", "old", "updated", "changed", "edited", "added", "created", "deleted"}, first)
	return isChanged && (isData || isA(u.Query, meaning.Heading, meaning.Image, meaning.Element)) || first == "more" && u.Noun == "" && len(u.words) > 1
}

// namesNoOption is true of "I select country from the dropdown", which says what kind of thing is chosen, and not which.
func (p *parser) namesNoOption(u use) bool {
	choice, ok := u.action.(*meaning.Select)
	if !ok || u.Query != choice.Target || p.tokens.hasData() {
		return false
	}
	if len(choice.Options) == 0 {
		return isDescribed(u.Query) && endsLikeField(string(u.Called)) && headOf(u.Query) != "email" && headOf(u.Query) != "phone"
	}
	option := string(choice.Options[0])
	return isLowerWord(option) && (option == string(u.Called) || u.Called == "" && (endsLikeField(option) || isRecordWord(option) || option == "category"))
}
