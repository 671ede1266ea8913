package meaning

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/meaning/words"
)

// Keeps returns nil if a second reading of a step does and expects what the first does, and differs at
// most in how it finds the things to act on. Otherwise its error says what would change. A check keeps
// the names of its things too, unless a person has chosen others, which renaming then judges.
func Keeps(was, now Fragment, renaming Renaming) error {
	if len(was) != len(now) {
		return errors.New("it would do or check more, or less, than the step does")
	}
	for i := range was {
		if err := keepsAction(was[i], now[i], renaming); err != nil {
			return err
		}
		if _, isCheck := was[i].(Check); isCheck {
			if err := keepsNames(was[i], now[i], renaming); err != nil {
				return err
			}
		}
	}
	return nil
}

func keepsAction(was, now Action, renaming Renaming) error {
	switch was := was.(type) {
	case *Claim:
		if now, ok := now.(*Claim); ok {
			return keepsClaim(was, now)
		}
	case *If:
		if now, ok := now.(*If); ok {
			return errors.Join(Keeps(was.Check, now.Check, renaming), Keeps(was.Then, now.Then, renaming), Keeps(was.Else, now.Else, renaming))
		}
	case *EachRow:
		if now, ok := now.(*EachRow); ok && was.Header == now.Header {
			return Keeps(was.Do, now.Do, renaming)
		}
	default:
		if sameStored(Fragment{untargeted(was)}, Fragment{untargeted(now)}) {
			return nil
		}
	}
	return fmt.Errorf("it would no longer %s", was)
}

// Entered returns what an action puts into a field.
func Entered(a Action) []Value {
	switch a := a.(type) {
	case *Select:
		return a.Options
	case *Deselect:
		return a.Options
	case *Upload:
		return a.Files
	}
	if typed := TypedBy(a); typed != "" {
		return []Value{typed}
	}
	return nil
}

// untargeted returns an action without its targets, and without the way in which it gets to them.
func untargeted(a Action) Action {
	a = Clone(a)
	for _, target := range Targets(a) {
		*target = Query{}
	}
	switch a := a.(type) {
	case *Click:
		a.Arrives, a.Finds = false, false
	case *Fill:
		a.Keys = false
	case *Select:
		if len(a.Options) == 0 {
			return &Click{Target: a.Target}
		}
	}
	return a
}

func sameStored(a, b any) bool {
	first, _ := json.Marshal(a) // meanings always encode
	second, _ := json.Marshal(b)
	return string(first) == string(second)
}

func keepsClaim(was, now *Claim) error {
	claimed := func(c Claim) Claim { c.Target, c.Known = nil, false; return c }
	switch {
	case !sameStored(claimed(*was), claimed(*now)):
		return fmt.Errorf("it would no longer %s", was)
	case sameStored(was.Target, now.Target):
		return nil
	case was.Target == nil || now.Target == nil || isWholePage(now.Target) && !isWholePage(was.Target):
		return errors.New("it would check a different part of the page")
	case !hasAll(positionsOf(now), positionsOf(was)):
		return errors.New("it would lose a position, which is part of what the step expects")
	case !hasAll(now.Target.Where, was.Target.Where):
		return fmt.Errorf("it would lose what the step expects of %s", was.Target)
	case namesWhatItExpects(now) && !namesWhatItExpects(was):
		return errors.New("it would find the element by the very text that it checks, so it could never fail")
	case was.Quantifier == The:
		return nil
	}
	return keepsThings(was, now)
}

// keepsThings is for a claim that such things are there, or how many. What it calls them is then its expectation.
func keepsThings(was, now *Claim) error {
	a, b := was.Target, now.Target
	// A claim that holds of nothing would come true by asking for less.
	vacuous := was.IsAbsence() || was.Negated()
	switch {
	case !words.Equal(string(a.Called), string(b.Called)) || !sameStored(described(a), described(b)) || !keepsKind(was, b, vacuous):
		return fmt.Errorf("%s is what the step expects", a)
	case vacuous && (a.Unquoted != b.Unquoted || a.Nth != b.Nth || places(b) > places(a)), places(b) < places(a), b.Within != nil && a.Within != nil && isWholePage(b.Within) && !isWholePage(a.Within):
		return errors.New("it would change where the step expects it")
	}
	return nil
}

// alike are the nouns that people use for one another.
var alike = [][]Noun{{Button, Link, Icon, Tab, MenuItem}, {Row, Item}}

// keepsKind lets an app's own word, which the page may not know, give way to one of rote's, unless that word is all that is expected.
func keepsKind(was *Claim, now *Query, vacuous bool) bool {
	q := was.Target
	switch {
	case q.Noun == now.Noun && q.Word == now.Word:
		return true
	case vacuous || now.Noun == "" && now.Word == "":
		return false
	case q.Noun == "":
		return q.Called != "" || len(q.Where) > 0 || len(was.That) > 0 || was.Quantifier == Counted
	}
	return slices.ContainsFunc(alike, func(nouns []Noun) bool { return slices.Contains(nouns, q.Noun) && slices.Contains(nouns, now.Noun) })
}

func isWholePage(q *Query) bool { return q.Noun == Main || q.Noun == Page }

// places counts the things by which a query says where its own is.
func places(q *Query) (n int) {
	for _, place := range []*Query{q.Within, q.Near} {
		if place != nil {
			n += 1 + places(place)
		}
	}
	return n
}

func positionsOf(c *Claim) (positions []int) {
	for _, q := range Queries(c) {
		if q.Nth != 0 {
			positions = append(positions, q.Nth)
		}
	}
	return positions
}

func hasAll[T any](all, wanted []T) bool {
	return !slices.ContainsFunc(wanted, func(w T) bool {
		return !slices.ContainsFunc(all, func(have T) bool { return sameStored(have, w) })
	})
}

// namesWhatItExpects is true of: the "5" cell should be "5".
func namesWhatItExpects(c *Claim) bool {
	names := []Value{c.Target.Title(), c.Target.Mentions}
	for _, f := range c.Target.Where {
		names = append(names, f.Value)
	}
	return slices.ContainsFunc(c.That, func(f Filter) bool {
		return f.Value != "" && slices.ContainsFunc(names, func(name Value) bool { return words.Contains(string(name), string(f.Value)) })
	})
}
