package meaning

import (
	"cmp"
	"fmt"
	"strings"
)

// String describes the query in words. No query is the page.
func (q *Query) String() string {
	if q == nil {
		return "the page"
	}
	parts := []string{q.head()}
	for _, part := range []struct {
		before string
		value  Value
	}{
		{"", q.Name}, {"", q.Text}, {"labelled ", q.Label}, {"with placeholder ", q.Placeholder},
		{"beside ", q.Beside}, {"marked ", q.Hint}, {"with test id ", q.TestID}, {"with ", q.Attribute}, {"matching ", q.CSS},
		{"after ", q.After}, {"under ", q.Column}, {"for ", q.Has}, {"by ", q.Under}, {when(q.Noun != Words, "with "), q.Mentions},
	} {
		parts = append(parts, when(part.value != "", part.before+part.value.Quote()))
	}
	var relative []string
	for _, f := range q.Where {
		if f.adjective() == "" {
			relative = append(relative, f.says(false))
		}
	}
	parts = append(parts, when(len(relative) > 0, "that "+strings.Join(relative, " and ")))
	if q.Near != nil {
		parts = append(parts, "next to "+q.Near.String())
	}
	if q.Within != nil {
		parts = append(parts, "in "+q.Within.String())
	}
	return join(parts...)
}

func (q *Query) head() string {
	lead := []string{Position(q.Nth), when(q.Focused, "focused")}
	for _, f := range q.Where {
		lead = append(lead, f.adjective())
	}
	noun := cmp.Or(string(q.Word), string(q.Noun))
	name := cmp.Or(when(q.Unquoted, string(q.Called)), when(q.Called != "", q.Called.Quote()))
	switch {
	case q.Role == "" && noun+name == "" && q.Touched:
		return join("that", q.narrowedNoun())
	case q.Role != "" || noun+name == "":
		return join(append(lead, q.narrowedNoun(), name)...)
	case q.Noun == Row && name != "":
		return join("the", join(lead...), noun, "for", q.Called.Quote())
	}
	return join(cmp.Or(when(q.Touched, "that"), when(noun+join(lead...) != "", "the")), join(lead...), name, noun)
}

func (q *Query) narrowedNoun() string {
	return cmp.Or(q.Role, when(q.Text != "", "text"), when(q.After != "", "value"), when(q.Column != "", "cell"), "element")
}

// adjective is empty for a filter that takes more than one word to say.
func (f Filter) adjective() string {
	switch {
	case f.Mood != "" && !f.Not:
		return f.Mood
	case f.State == "" || f.Field != "":
		return ""
	case !f.Not:
		return f.State
	}
	state, _ := stateNamed(f.State)
	return state.Opposite
}

// String words the filter as the end of a sentence.
func (f Filter) String() string { return f.says(false) }

func (f Filter) says(denied bool) string {
	not := f.Not != denied
	is := "is" + when(not, " not")
	said := ""
	switch {
	case f.Has != nil:
		return join(cmp.Or(when(not, "does not have"), "has"), f.Has.things(), f.Has.predicate("that ", f.Has.Not))
	case f.Stands != "":
		return join(is, strings.Replace(f.Stands, "near", "next to", 1), f.To.String())
	case f.Mood != "":
		return join(is, "a message of type", f.Mood)
	case f.Part == PartRelation:
		return join(is, string(f.Field), f.Value.Quote())
	case f.State != "":
		said = join(is, f.State)
	default:
		said = f.Says(not)
	}
	part := cmp.Or(when(f.Field != "", "a "+f.Field.Quote()), when(f.Attribute != "", "an attribute "+string(f.Attribute)), when(f.Part == PartOptions, "a list of options"), when(f.Part != "", "a "+f.Part))
	return join(when(part != "", "has "+part+" that"), said)
}

// Says words the test as the end of a sentence.
func (t Test) Says(not bool) string {
	if t.Match.IsNumeric() {
		return join("is", when(not, "not"), t.Bound())
	}
	verbs := map[Match][2]string{
		Is: {"is", "is not"}, Contains: {"contains", "does not contain"}, Shows: {"shows", "does not show"},
		Names: {"is named", "is not named"}, Starts: {"starts with", "does not start with"},
		Ends: {"ends with", "does not end with"}, Pattern: {"matches", "does not match"},
		Tells: {"says that", "does not say that"},
	}[t.Match]
	return join(cmp.Or(when(not, verbs[1]), verbs[0]), when(t.Cased, "exactly"), t.Value.Quote())
}

// Bound words a test of quantities, as in "at least 3".
func (t Test) Bound() string {
	if words := map[Match]string{MoreThan: "after", LessThan: "before", AtLeast: "on or after", AtMost: "on or before"}[t.Match]; words != "" && t.Value.IsDate() {
		return words + " " + string(t.Value)
	}
	return join(when(t.Match != Equals, strings.ReplaceAll(string(t.Match), "_", " ")), string(t.Value), when(t.And != "", "and "+string(t.And)))
}

func (c *Claim) String() string { return "check that " + c.Statement() }

// Statement words the claim as a sentence, without its capital and full stop.
func (c *Claim) Statement() string {
	time := map[string]string{Now: "now", New: "newly"}[c.When]
	switch {
	case c.List != nil:
		return join("the list of", bare(c.Target), time, c.List.Says(c.Not))
	case c.Quantifier == The:
		return join(c.Target.String(), time, c.predicate("", c.Not))
	case len(c.That) > 0:
		return join(when(c.Not, "not"), c.things(), time, c.predicate("", false))
	case c.Quantifier == Counted:
		return join("the count of", c.Target.String(), time, c.Count.Says(c.Not))
	}
	return join(when(c.Quantifier == Only, "only"), c.Target.String(), "is", time, when(c.Negated(), "not"), "visible")
}

// things words the quantifier and the target.
func (c *Claim) things() string {
	switch {
	case c.List != nil:
		return join("a list of", bare(c.Target), "that", c.List.Says(c.Not))
	case c.Quantifier == The:
		return c.Target.String()
	case c.Quantifier == Counted:
		return join(c.Count.Bound(), "of", c.Target.String())
	}
	return join(string(c.Quantifier), bare(c.Target))
}

func bare(q *Query) string { return strings.TrimPrefix(q.String(), "the ") }

func (c *Claim) predicate(lead string, not bool) string {
	if len(c.That) == 1 {
		return lead + c.That[0].says(not)
	}
	said := make([]string, len(c.That))
	for i, f := range c.That {
		said[i] = f.says(false)
	}
	return when(len(said) > 0, lead+when(not, "does not meet all of these: ")+strings.Join(said, " and "))
}

// Says words the test of a list as the end of a sentence.
func (l *List) Says(not bool) string {
	if l.Test == ListAscending || l.Test == ListDescending {
		return join("is", when(not, "not"), "in", l.Test, "order", when(l.By != "", "by "+l.By.Quote()))
	}
	verb := map[string][2]string{
		ListIncludes: {"includes", "includes none of"}, ListOnly: {"has only", "does not have only"},
		ListInOrder: {"includes, in order,", "does not include, in order,"}, ListEquals: {"is exactly", "is not exactly"},
	}[l.Test]
	return join(cmp.Or(when(not, verb[1]), verb[0]), when(l.Match != "", "text that "+string(l.Match)), l.members())
}

func (l *List) members() string {
	parts := []string{quoteAll(l.Values)}
	for _, row := range l.Rows {
		parts = append(parts, "["+quoteAll(row)+"]")
	}
	return join(append(parts, when(len(l.Columns) > 0, "under "+quoteAll(l.Columns)))...)
}

// Position words a place in a list, as in "2nd". It is empty for 0.
func Position(nth int) string {
	switch {
	case nth == 0:
		return ""
	case nth == -1:
		return "last"
	case nth < 0:
		return Position(-nth) + " last"
	case nth%100/10 != 1 && nth%10 >= 1 && nth%10 <= 3:
		return fmt.Sprint(nth, []string{"st", "nd", "rd"}[nth%10-1])
	}
	return fmt.Sprint(nth, "th")
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

// join puts spaces between the parts that are not empty.
func join(parts ...string) string {
	kept := parts[:0:0]
	for _, part := range parts {
		if part != "" {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, " ")
}
