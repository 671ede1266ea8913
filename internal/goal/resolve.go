package goal

import (
	"context"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/meaning"
)

// Move is one action or check, as a model writes it.
type Move struct {
	Do       string        `json:"do"`
	Element  string        `json:"element"`
	Name     string        `json:"name"`
	Called   string        `json:"called"`
	Kind     meaning.Noun  `json:"kind"`
	Item     string        `json:"item"`
	Position int           `json:"position"`
	Value    meaning.Value `json:"value"`
	Values   []string      `json:"values"`
	To       string        `json:"to"`
	Test     string        `json:"test"`
	Not      bool          `json:"not"`
	Part     part          `json:"part"`
}

// isByReference reports whether Element is the thing itself, and not the container to look in.
func (m Move) isByReference() bool { return m.Element != "" && m.Name == "" && m.Item == "" }

// part is a move's place in a step with a condition or a table.
type part string

const (
	condition part = "if"
	thenPart  part = "then"
	elsePart  part = "else"
	rowPart   part = "each_row"
)

type resolved struct {
	meaning.Action
	part part
}

// resolver turns the moves of one call into actions. It finds every target before anything
// runs, since the first action may redraw the elements that the rest refer to.
type resolver struct {
	*goal
	ctx         context.Context
	remembering []string
	typed       []meaning.Value
	// pointed holds the elements that the moves have referred to.
	pointed []pointed
}

func (g *goal) resolve(ctx context.Context, moves []Move) ([]resolved, error) {
	p := &resolver{goal: g, ctx: ctx}
	var all []resolved
	for i, m := range moves {
		if m.Position != 0 && !p.says(positionWords) {
			return nil, agent.Mistakef("The step gives no position, so leave that out.")
		}
		a, err := p.build(m, i == 0)
		if err == nil {
			err = p.permit(a, m.Part)
		}
		if err != nil {
			return nil, err
		}
		all = append(all, resolved{a, m.Part})
	}
	return gatherCondition(all)
}

func (p *resolver) build(m Move, first bool) (meaning.Action, error) {
	at := slices.IndexFunc(verbs, func(v verb) bool { return v.name == m.Do })
	switch {
	case at < 0:
		return nil, agent.Mistakef("There is no move %.40q.", m.Do)
	case m.Kind != "" && !slices.Contains(kinds, m.Kind), !slices.Contains([]part{"", condition, thenPart, elsePart, rowPart}, m.Part):
		return nil, agent.Mistakef("Follow the tool's schema for kind and part.")
	}
	o, err := p.operands(m, verbs[at], first)
	if err != nil {
		return nil, err
	}
	if fault := o.fault(m.Do); fault != "" {
		return nil, agent.Mistakef("%s cannot be used so: %s.", m.Do, fault)
	}
	a := verbs[at].build(o)
	if claim, ok := a.(*meaning.Claim); ok && m.Do == "expect_state" {
		f := stateFilter(strings.ToLower(string(o.value)))
		claim.That[0].State, claim.Not = f.State, f.Not
	}
	check, isCheck := a.(meaning.Check)
	switch {
	case m.Not && !isCheck:
		return nil, agent.Mistakef("Only a check takes not.")
	case m.Not:
		check.Negate()
	}
	if claim, ok := a.(*meaning.Claim); ok && claim.Quantifier == meaning.No && m.isByReference() {
		claim.Known = true
	}
	if o.target != nil && len(meaning.Targets(a)) == 0 {
		return nil, agent.Mistakef("%s takes no element.", m.Do)
	}
	if err := (meaning.Fragment{a}).Validate(); err != nil {
		return nil, agent.Mistakef("%s cannot be used so: %v.", m.Do, err)
	}
	return a, nil
}

func (p *resolver) operands(m Move, v verb, first bool) (o operands, err error) {
	o.test, o.table = m.Test, meaning.WrittenTable(p.Table)
	if o.value, err = p.parse(string(m.Value), p.remembering); err != nil {
		return o, err
	}
	if v.name == "remember" {
		o.value, p.remembering = m.Value, append(p.remembering, string(m.Value))
	}
	if v.purpose == meaning.ToFill {
		p.typed = append(p.typed, o.value)
	}
	for _, text := range m.Values {
		parsed, err := p.parse(text, p.remembering)
		if err != nil {
			return o, err
		}
		o.values = append(o.values, parsed)
	}
	if m.To != "" {
		if o.to, err = p.byReference(m.To, aim{purpose: meaning.ToLook}); err != nil {
			return o, err
		}
	}
	operated := !strings.HasPrefix(v.name, "expect_") && v.purpose != meaning.ToRead
	o.target, err = p.target(m, aim{purpose: v.purpose, position: m.Position, expected: o.all(), operated: operated, now: first && operated})
	if err != nil {
		return o, err
	}
	return o, p.noteAlias(m, o.target)
}

// target returns what a move is aimed at: stored already for a reference, and worded for a name.
func (p *resolver) target(m Move, aim aim) (*meaning.Query, error) {
	counted := aim.purpose == meaning.ToScope
	switch {
	case m.isByReference():
		t, err := p.byReference(m.Element, aim)
		if counted && err == nil {
			t = &meaning.Query{Role: meaning.RoleItem, Within: t}
		}
		return t, err
	case m.Name == "" && m.Item == "" && m.Kind == "":
		return nil, nil
	}
	t, err := p.worded(m)
	if err == nil && counted && m.Name != "" && (m.Kind == "" || m.Kind == meaning.Column) {
		t.Noun = meaning.Column
		t = &meaning.Query{Noun: meaning.Cell, Within: t}
	}
	return t, err
}

func (p *resolver) worded(m Move) (*meaning.Query, error) {
	name, err := p.parse(m.Name, p.remembering)
	if err != nil {
		return nil, err
	}
	item, err := p.parse(m.Item, p.remembering)
	if err != nil {
		return nil, err
	}
	var place *meaning.Query
	if m.Element != "" {
		if place, err = p.byReference(m.Element, aim{purpose: meaning.ToScope}); err != nil {
			return nil, err
		}
	}
	if item != "" {
		place = &meaning.Query{Noun: meaning.Item, Called: item, Within: place}
	}
	if item != "" && name == "" && m.Kind == "" {
		place.Nth = m.Position
		return place, nil
	}
	return &meaning.Query{Noun: m.Kind, Called: name, Nth: m.Position, Within: place}, nil
}

// gatherCondition makes one action of the moves that belong to a condition.
func gatherCondition(all []resolved) ([]resolved, error) {
	branches := &meaning.If{}
	var gathered []resolved
	for _, p := range all {
		into := map[part]*meaning.Fragment{condition: &branches.Check, thenPart: &branches.Then, elsePart: &branches.Else}[p.part]
		switch {
		case into == nil:
			gathered = append(gathered, p)
			continue
		case len(branches.Check)+len(branches.Then)+len(branches.Else) == 0:
			gathered = append(gathered, resolved{Action: branches})
		}
		*into = append(*into, p.Action)
	}
	if (len(branches.Check) == 0) != (len(branches.Then)+len(branches.Else) == 0) {
		return nil, agent.Mistakef(`A condition needs its "if" moves and its "then" or "else" moves in one call.`)
	}
	if asked := branches.Check.Strings(); slices.ContainsFunc(branches.Then.Strings(), func(check string) bool { return slices.Contains(asked, check) }) {
		return nil, agent.Mistakef("A check that is its own condition can never fail.")
	}
	return gathered, nil
}
