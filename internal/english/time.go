package english

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/days"
)

const (
	passVerbs = "[has|have] (pass|passes|passed|elapse|elapses|elapsed|(go|goes|went|gone) by)"
	theClock  = "[the] [page ['s]|browser ['s]] (clock|time)"
	advancing = "(advance|advances|advanced|move|moves|moved|jump|jumps|jumped|skip|skips|skipped|fast-forward|fast-forwards|fast-forwarded|fast forward|set|sets|put|puts|travel|travels)"
	onward    = "forward|ahead|on|into the future"
)

// timePasses reads "3 days pass" and "two weeks later", which may lead another clause.
func (p *parser) timePasses(r run) readings {
	for at := 2; at < len(r)-1; at++ {
		if r[at].is("later") {
			if first := just(spanOf(r[:at])); len(first) > 0 {
				return sequence(first, p.step(r[at+1:].skip(",")))
			}
		}
	}
	if r.is("[it is] the (next|following) day") {
		return just(do(&meaning.PassTime{Count: "1", Unit: "day"}))
	}
	if length, ok := r.skip("it (is|'s) [now]").cutEnd("later|" + passVerbs); ok && spanOf(length) != nil {
		return just(spanOf(length))
	}
	if rest, ok := r.cut(theClock + " [is|has] " + advancing); ok {
		return just(when(r.has(onward+"|by") || !r.has("set|sets|put|puts"), spanOf(rest.skip(onward).skip("by").skipEnd(onward))...))
	}
	for at := 0; at < min(len(r), 4); at++ {
		if _, isPerson := personOf(r[:at]); isPerson {
			if f := passedBy(r[at:]); f != nil {
				return just(f)
			}
		}
	}
	return nil
}

// passedBy reads what a person does to let time pass. To wait for seconds or minutes is to pause.
func passedBy(r run) meaning.Fragment {
	if rest, ok := r.cut("(wait|waits) [for]"); ok {
		if length, passes := rest.cutEnd("to (pass|elapse|go by)"); passes {
			return spanOf(length)
		}
		return when(!rest.has("second|seconds|minute|minutes"), spanOf(rest)...)
	}
	if rest, ok := r.cut("let|lets"); ok {
		length, passes := rest.cutEnd(passVerbs)
		return when(passes, spanOf(length)...)
	}
	if rest, ok := r.cut("(come|comes) back|return|returns"); ok {
		length, isLater := rest.cutEnd("later")
		return when(isLater || rest.starts("after"), spanOf(length.skip("after"))...)
	}
	rest, ok := r.cut(advancing + " [" + theClock + "] [" + onward + "] [in time]")
	isOnward := r.has(onward + "|advance|advances|fast-forward|fast-forwards")
	return when(ok && isOnward, spanOf(rest.skip("by").skipEnd(onward))...)
}

// spanOf reads "3 days", "half an hour" and "2 hours and 30 minutes".
func spanOf(r run) meaning.Fragment {
	r = r.skip("another|a further")
	for left, right := range r.splits("and|,") {
		first, rest := spanOf(left), spanOf(right)
		return when(first != nil && rest != nil, slices.Concat(first, rest)...)
	}
	if r.is("half an hour") {
		return do(&meaning.PassTime{Count: "30", Unit: "minute"})
	}
	if len(r) == 0 || len(r) > 3 || len(r) == 3 && !r[1].is("more") {
		return nil
	}
	unit, count := strings.TrimSuffix(strings.ToLower(r.last().text), "s"), meaning.Written(r[0].text)
	if len(r) == 1 {
		count = "1" // "another day"
	}
	n, isCount := days.Count(strings.ToLower(string(count)))
	if isCount {
		count = meaning.Value(strconv.Itoa(n))
	}
	isUnit := days.SpanOf(1, unit) != days.Span{} && r.last().kind != quoted && (len(r) > 1 || r[0].lower == unit)
	return when(isUnit && (isCount || len(count.Refs()) > 0), &meaning.PassTime{Count: count, Unit: unit})
}
