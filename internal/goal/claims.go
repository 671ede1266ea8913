package goal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

const (
	exactly  = "exactly"
	everyOne = "all"

	textTests     = "contains is starts ends pattern"
	quantityTests = "exactly is equals at_least at_most more_than less_than"
)

// testsOf keeps a test to the verbs that it suits. "Order 5" must not be compared as the number 5.
var testsOf = map[string]string{
	"expect_text": textTests, "expect_value": textTests, "expect_attribute": textTests,
	"expect_number": quantityTests, "expect_count": quantityTests,
}

// fault says what a check lacks that would leave it valid, but about something else.
func (o operands) fault(verb string) string {
	tests := strings.Fields(testsOf[verb])
	needsTarget := slices.Contains([]string{"expect_value", "expect_state", "expect_attribute", "expect_number", "expect_table"}, verb)
	switch {
	case o.test != "" && len(tests) > 0 && !slices.Contains(tests, o.test):
		return fmt.Sprintf("the test is %.40q, but must be one of: %s", o.test, testsOf[verb])
	case needsTarget && o.target == nil:
		return `"target" is missing`
	case verb == "expect_attribute" && (len(o.values) == 0 || o.values[0] == ""):
		return "the attribute's name is missing"
	}
	return ""
}

func (o operands) text(usual meaning.Match) meaning.Test {
	return meaning.Test{Match: cmp.Or(meaning.Match(o.test), usual), Value: o.value}
}

func (o operands) quantity() meaning.Test {
	if o.test == exactly || o.test == string(meaning.Is) {
		o.test = ""
	}
	return o.text(meaning.Equals)
}

func attributeClaim(o operands) meaning.Action {
	pair := append(slices.Clone(o.values), "", "")
	o.value = pair[1]
	return meaning.That(o.target, meaning.Filter{Attribute: pair[0], Test: o.text(meaning.Is)})
}

func listClaim(o operands) meaning.Action {
	switch o.test {
	case meaning.ListAscending, meaning.ListDescending:
		return &meaning.Claim{Target: o.target, List: &meaning.List{Test: o.test}}
	case everyOne:
		claim := &meaning.Claim{Quantifier: meaning.Every, Target: o.target}
		for _, value := range o.all() {
			claim.That = append(claim.That, meaning.Showing(meaning.Names, value))
		}
		return claim
	}
	return &meaning.Claim{Target: o.target, List: &meaning.List{Test: cmp.Or(o.test, meaning.ListIncludes), Values: o.all()}}
}

func tableClaim(o operands) meaning.Action {
	list := &meaning.List{Test: meaning.ListIncludes}
	if o.test == exactly || o.test == meaning.ListEquals {
		list.Test = meaning.ListEquals
	}
	if len(o.table) > 0 {
		list.Columns, list.Rows = o.table[0], o.table[1:]
	}
	return &meaning.Claim{Target: &meaning.Query{Noun: meaning.Row, Within: o.target}, List: list}
}
