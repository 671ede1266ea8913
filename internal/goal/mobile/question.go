package mobile

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/export/maestro"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/secret"
)

// question is a sentence with slots for its values, and what a model has made of it.
type question struct {
	sentence english.Sentence
	entry    lock.Entry
	slots    []meaning.Value
	text     string

	answered bool
	refusal  error
}

func (m *Model) question(goal Goal) *question {
	s := goal.Scenario[goal.Step]
	isSecret := func(text string) bool { return m.IsSecret(text) || slices.Contains(english.Passwords(s), text) }
	values := slices.DeleteFunc(valuesOf(s), func(text string) bool {
		quoted := slices.ContainsFunc(english.Slots(s), func(slot english.Slot) bool { return slot.Quoted && slot.Text == text })
		return !quoted && !isSecret(text) && (s.DocString == nil || text != *s.DocString)
	})
	q := &question{sentence: s, entry: lock.NewEntry(s, event.FromModel, nil, values)}
	q.entry.Runner = lock.Maestro
	q.slots, _ = q.entry.Bind(s) // it was made from this sentence
	var text strings.Builder
	fmt.Fprintf(&text, "  %s\n", q.entry.Step)
	for _, row := range q.entry.Table {
		fmt.Fprintf(&text, "    | %s |\n", strings.Join(row, " | "))
	}
	if q.entry.Doc != nil {
		fmt.Fprintf(&text, "    with the text %s\n", *q.entry.Doc)
	}
	for i, value := range q.slots {
		if isSecret(string(value)) {
			value = secret.Mask
		}
		fmt.Fprintf(&text, "  ${%d} is, for example, %q\n", i+1, value)
	}
	for i, other := range goal.Scenario {
		if i != goal.Step && other.Text != "" {
			fmt.Fprintf(&text, "  %s: %s %s\n", map[bool]string{true: "before", false: "after"}[i < goal.Step], other.Phase, other.Text)
		}
	}
	q.text = text.String()
	return q
}

// answer takes a model's moves, or says what is wrong with them.
func (q *question) answer(moves []move, cannot string) error {
	if cannot != "" {
		q.answered, q.refusal = true, &Error{Cause: "The model finds no way to do this step with Maestro: " + cannot, Try: nameIt}
		return nil
	}
	var do meaning.Fragment
	for _, m := range moves {
		a, err := m.action()
		if err != nil {
			return err
		}
		do = append(do, a)
	}
	if err := do.Validate(); err != nil {
		return err
	}
	do = do.Rewrite(func(v meaning.Value) meaning.Value {
		if n := slices.Index(q.slots, v); n >= 0 {
			return meaning.Slot(n + 1)
		}
		return v
	})
	if err := q.usesValues(do); err != nil {
		return err
	}
	inferred, err := q.judge(do)
	if err == nil {
		err = maestro.Express(lock.Hit{Entry: lock.Entry{Do: do}, Slots: q.slots}.Filled())
	}
	if err == nil {
		q.answered, q.entry.Do, q.entry.Inferred = true, do, inferred
	}
	return err
}

// usesValues lets no value of the step be dropped, and no variable be read that the step does not name.
func (q *question) usesValues(do meaning.Fragment) error {
	var used []string
	var all strings.Builder
	do.Rewrite(func(v meaning.Value) meaning.Value {
		used = append(used, v.Refs()...)
		all.WriteString(string(v) + "\n")
		return v
	})
	named := meaning.Written(q.sentence.Text + "\n" + strings.Join(slices.Concat(q.sentence.Table...), "\n")).Refs()
	for _, name := range used {
		if n, _ := strconv.Atoi(name); (n < 1 || n > len(q.slots)) && !slices.Contains(named, name) {
			return fmt.Errorf("the step has no ${%s}", name)
		}
	}
	for n := range q.slots {
		if !slices.Contains(used, strconv.Itoa(n+1)) {
			return fmt.Errorf("no move uses ${%d}", n+1)
		}
	}
	for i, row := range q.entry.Table {
		for _, cell := range row {
			// The first of several rows may be a header.
			if (i > 0 || len(q.entry.Table) == 1) && cell != "" && !words.Contains(all.String(), cell) {
				return fmt.Errorf("no move uses the cell %q", cell)
			}
		}
	}
	return nil
}

var denial = regexp.MustCompile(`(?i)\b(not|no|never|neither|without|gone|hidden|absent|missing|removed|deleted|disappear\w*)\b|n['’]t\b`)

// judge keeps what is expected the sentence's own. It reports whether the model chose any of it.
func (q *question) judge(do meaning.Fragment) (inferred bool, err error) {
	denies := denial.MatchString(q.entry.Step)
	own := slices.Concat(q.entry.Table...)
	for n := range q.slots {
		own = append(own, string(meaning.Slot(n+1)))
	}
	for _, a := range do {
		switch a := a.(type) {
		case *meaning.Claim:
			stated := slices.Contains(own, string(a.That[0].Value))
			switch {
			case a.Not && (!stated || !denies):
				return false, errors.New("not_see takes only a value that the step says is not there, as it stands")
			case !a.Not && stated && denies:
				return false, errors.New("the step denies something, so seeing one of its values may be the opposite of what it means")
			}
			inferred = inferred || !stated
		case *meaning.GoTo:
			if !slices.Contains(own, string(a.URL)) {
				return false, errors.New("open_link takes only a link that the step gives")
			}
		}
		if _, checks := a.(meaning.Check); !checks && q.sentence.Phase == english.Then {
			return false, errors.New("a Then step may only check")
		}
	}
	// The proof that an inferred check was not true all along comes before an earlier step.
	if inferred && slices.ContainsFunc(do, func(a meaning.Action) bool { _, checks := a.(meaning.Check); return !checks }) {
		return false, errors.New("a step that acts may check only for its own values")
	}
	return inferred, nil
}
