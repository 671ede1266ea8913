package lock

import (
	"cmp"
	"errors"

	"github.com/rote-dev/rote/internal/meaning"
)

type oldVisible struct {
	oldSubject
	Known bool `json:"known"`
}

func (c *oldVisible) claim() (*meaning.Claim, error) {
	return &meaning.Claim{Quantifier: meaning.Some, Target: c.Target, Known: c.Known}, c.targeted()
}

type oldExpectation struct {
	Match meaning.Match `json:"match"`
	Value meaning.Value `json:"value"`
}

func (e oldExpectation) test() meaning.Test { return meaning.Test{Match: e.Match, Value: e.Value} }

func (e oldExpectation) validate() error {
	return cmp.Or(need("match", e.Match != ""), oneOf("match", string(e.Match), "is", "contains", "starts", "ends", "pattern"))
}

type oldText struct {
	oldSubject
	oldExpectation
	Among string `json:"among"`
	Mood  string `json:"mood"`
}

func (c *oldText) claim() (*meaning.Claim, error) {
	showing := meaning.Filter{Test: c.test()}
	claim := meaning.That(c.Target, showing)
	// A denial went by the words alone, whatever its mood.
	moody := c.Mood != "" && !c.Not
	if moody || c.Among == "messages" || c.Among == "raised" {
		message := &meaning.Query{Noun: meaning.Message, Within: c.Target}
		if moody && c.Mood != "neutral" {
			message.Where = []meaning.Filter{{Mood: c.Mood}}
		}
		message.Where = append(message.Where, showing)
		claim = meaning.There(message)
	}
	claim.When = map[string]string{"now": meaning.Now, "new": meaning.New, "raised": meaning.New}[c.Among]
	return claim, cmp.Or(c.validate(), oneOf("among", c.Among, "now", "new", "messages", "raised"),
		oneOf("mood", c.Mood, "error", "warning", "success", "neutral"))
}

type oldValue struct {
	oldSubject
	oldExpectation
}

func (c *oldValue) claim() (*meaning.Claim, error) {
	return meaning.That(c.Target, meaning.Filter{Part: meaning.PartValue, Test: c.test()}), cmp.Or(c.targeted(), c.validate())
}

type oldState struct {
	oldSubject
	Is string `json:"is"`
}

func (c *oldState) claim() (*meaning.Claim, error) {
	return meaning.That(c.Target, meaning.Filter{State: c.Is}), cmp.Or(c.targeted(), need("is", c.Is != ""))
}

type oldAttribute struct {
	oldSubject
	oldExpectation
	Name meaning.Value `json:"name"`
}

func (c *oldAttribute) claim() (*meaning.Claim, error) {
	return meaning.That(c.Target, meaning.Filter{Attribute: c.Name, Test: c.test()}), cmp.Or(c.targeted(), need("name", c.Name != ""), c.validate())
}

type oldComparison struct {
	oldSubject
	Is     string        `json:"is"`
	Number meaning.Value `json:"number"`
}

func (c *oldComparison) test() meaning.Test {
	if c.Is == "exactly" {
		return meaning.Test{Match: meaning.Equals, Value: c.Number}
	}
	return meaning.Test{Match: meaning.Match(c.Is), Value: c.Number}
}

func (c *oldComparison) validate() error {
	return cmp.Or(c.targeted(), need("is", c.Is != ""), need("number", c.Number != ""),
		oneOf("is", c.Is, "exactly", "at_least", "at_most", "more_than", "less_than"))
}

type oldCount struct{ oldComparison }

func (c *oldCount) claim() (*meaning.Claim, error) {
	return meaning.HowMany(c.Target, c.test()), c.validate()
}

type oldNumber struct{ oldComparison }

func (c *oldNumber) claim() (*meaning.Claim, error) {
	return meaning.That(c.Target, meaning.Filter{Test: c.test()}), c.validate()
}

type oldList struct {
	oldSubject
	Test   string          `json:"test"`
	Values []meaning.Value `json:"values"`
	Match  meaning.Match   `json:"match"`
}

func (c *oldList) claim() (*meaning.Claim, error) {
	sorted := c.Test == meaning.ListAscending || c.Test == meaning.ListDescending
	if err := cmp.Or(c.targeted(), need("test", c.Test != ""), need("values", sorted || len(c.Values) > 0),
		oneOf("test", c.Test, "equals", "includes", "only", "all", "ascending", "descending"),
		oneOf("match", string(c.Match), "is", "contains", "starts", "ends")); err != nil {
		return nil, err
	}
	if c.Test == "all" {
		each := meaning.Showing(cmp.Or(c.Match, meaning.Names), c.Values[0])
		return &meaning.Claim{Quantifier: meaning.Every, Target: c.Target, That: []meaning.Filter{each}}, nil
	}
	return &meaning.Claim{Target: c.Target, List: &meaning.List{Test: c.Test, Values: c.Values, Match: c.Match}}, nil
}

type oldTable struct {
	oldSubject
	// Rows starts with the names of the columns.
	Rows    [][]meaning.Value `json:"rows"`
	Exactly bool              `json:"exactly"`
}

func (c *oldTable) claim() (*meaning.Claim, error) {
	if len(c.Rows) < 2 {
		return nil, errors.New(`"rows" needs a header and at least one row, all of one length`)
	}
	list := &meaning.List{Test: meaning.ListIncludes, Columns: c.Rows[0], Rows: c.Rows[1:]}
	if c.Exactly {
		list.Test = meaning.ListEquals
	}
	return &meaning.Claim{Target: &meaning.Query{Noun: meaning.Row, Within: c.Target}, List: list}, c.targeted()
}
