package compile

import (
	"context"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/page"
)

// Move is one action or check, as a model writes it.
type Move struct {
	Do       string       `json:"do"`
	Element  string       `json:"element"`
	Name     string       `json:"name"`
	Kind     action.Noun  `json:"kind"`
	Item     string       `json:"item"`
	Position int          `json:"position"`
	Value    action.Value `json:"value"`
	Values   []string     `json:"values"`
	To       string       `json:"to"`
	Test     string       `json:"test"`
	Not      bool         `json:"not"`
	Part     part         `json:"part"`
}

// part is a move's place in a step with a condition or a table.
type part string

const (
	condition part = "if"
	thenPart  part = "then"
	elsePart  part = "else"
	rowPart   part = "each_row"
)

type planned struct {
	action.Action
	part part
}

// planner turns the moves of one call into actions. It finds every target before anything
// runs, since the first action may redraw the elements that the rest refer to.
type planner struct {
	*goal
	binder      *binder
	remembering []string
	typed       []action.Value
}

func (g *goal) plan(ctx context.Context, moves []Move) ([]planned, error) {
	p := &planner{goal: g, binder: &binder{ctx: ctx, player: g.player, tree: g.tree}}
	var all []planned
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
		all = append(all, planned{a, m.Part})
	}
	return gatherCondition(all)
}

func (p *planner) build(m Move, first bool) (action.Action, error) {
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
	a := verbs[at].build(o)
	check, isCheck := a.(action.Check)
	switch {
	case m.Not && !isCheck:
		return nil, agent.Mistakef("Only a check takes not.")
	case m.Not:
		check.Negate()
	}
	if visible, ok := a.(*action.Visible); ok && m.Not && m.Name == "" && m.Item == "" {
		visible.Known = true
	}
	if o.target != nil && len(action.Targets(a)) == 0 {
		return nil, agent.Mistakef("%s takes no element.", m.Do)
	}
	if err := (action.Fragment{a}).Validate(); err != nil {
		return nil, agent.Mistakef("%s cannot be used so: %v.", m.Do, err)
	}
	return a, nil
}

func (p *planner) operands(m Move, v verb, first bool) (o operands, err error) {
	o.test, o.table = m.Test, action.WrittenTable(p.Table)
	if o.value, err = p.parse(string(m.Value), p.remembering); err != nil {
		return o, err
	}
	if v.name == "remember" {
		o.value, p.remembering = m.Value, append(p.remembering, string(m.Value))
	}
	if v.purpose == page.ToFill {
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
		if o.to, err = p.byReference(m.To, aim{purpose: page.ToLook}); err != nil {
			return o, err
		}
	}
	operated := !strings.HasPrefix(v.name, "expect_") && v.purpose != page.ToRead
	o.target, err = p.target(m, aim{purpose: v.purpose, position: m.Position, expected: o.all(), operated: operated, now: first && operated})
	return o, err
}

// target returns what a move is aimed at: stored already for a reference, and described for a name.
func (p *planner) target(m Move, aim aim) (*action.Target, error) {
	counted := aim.purpose == page.ToScope
	if m.Name == "" && m.Item == "" && (m.Kind == "" || m.Element != "") {
		if m.Element == "" {
			return nil, nil
		}
		t, err := p.byReference(m.Element, aim)
		switch {
		case err != nil:
			return nil, err
		case counted:
			return &action.Target{Role: action.RoleItem, Within: t}, nil
		case slices.Contains([]string{"fill", "select", "expand", "collapse"}, m.Do):
			// What these take depends on the kind of element, which the binder knows.
			return &action.Target{Said: []action.Description{{Is: t}}}, nil
		}
		return t, nil
	}
	d, err := p.describe(m)
	if counted && m.Name != "" && m.Kind == "" {
		d.Noun = action.Column
	}
	return &action.Target{Said: []action.Description{d}}, err
}

func (p *planner) describe(m Move) (action.Description, error) {
	name, err := p.parse(m.Name, p.remembering)
	if err != nil {
		return action.Description{}, err
	}
	item, err := p.parse(m.Item, p.remembering)
	if err != nil {
		return action.Description{}, err
	}
	var inside *action.Target
	if m.Element != "" {
		if inside, err = p.byReference(m.Element, aim{purpose: page.ToScope}); err != nil {
			return action.Description{}, err
		}
	}
	row := action.Description{Noun: action.Row, Word: "item", Holding: item, Quoted: true, Inside: inside}
	d := action.Description{Name: name, Quoted: name != "", Noun: m.Kind, Word: string(m.Kind), Nth: m.Position, Inside: inside}
	switch {
	case name == "" && m.Kind == "":
		return row, nil
	case item != "":
		d.Inside, d.Within = nil, []action.Description{row}
	}
	return d, nil
}

// gatherCondition makes one action of the moves that belong to a condition.
func gatherCondition(all []planned) ([]planned, error) {
	branches := &action.If{}
	var gathered []planned
	for _, p := range all {
		into := map[part]*action.Fragment{condition: &branches.Check, thenPart: &branches.Then, elsePart: &branches.Else}[p.part]
		switch {
		case into == nil:
			gathered = append(gathered, p)
			continue
		case len(branches.Check)+len(branches.Then)+len(branches.Else) == 0:
			gathered = append(gathered, planned{Action: branches})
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
