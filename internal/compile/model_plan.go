package compile

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/phrase"
)

// move is one action or check, as a model writes it.
type move struct {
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

// A model could make any step pass with a condition or a position of its own, so the step must have a word for one.
var (
	conditionWords = regexp.MustCompile(`(?i)(^|\PL)(if|unless|when|whenever|any|should there|in case|otherwise|si|s'il|se|caso|wenn|falls|sofern|als|indien|om|hvis|jos|jeśli|jeżeli|pokud|eğer|если|якщо)(\PL|$)|如果|若|もし|場合|たら|면`)
	positionWords  = regexp.MustCompile(`(?i)\d|first|second|third|th\b|last|top|bottom|latest|newest|oldest|prim|premi|segund|terc|cuart|quart|[uú]ltim|derni|ième|erst|zweit|dritt|letzt|[^\x00-\x{24f}]`)
)

// planner turns the moves of one call into actions. It finds every target before anything
// runs, since the first action may redraw the elements that the rest refer to.
type planner struct {
	*goal
	binder      *binder
	remembering []string
}

func (g *goal) plan(ctx context.Context, moves []move) ([]planned, error) {
	p := &planner{goal: g, binder: &binder{ctx: ctx, player: g.player, tree: g.tree}}
	var all []planned
	for i, m := range moves {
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

func (p *planner) build(m move, first bool) (action.Action, error) {
	at := slices.IndexFunc(verbs, func(v verb) bool { return v.name == m.Do })
	switch {
	case at < 0:
		return nil, mistake("There is no move %.40q.", m.Do)
	case m.Position != 0 && !positionWords.MatchString(p.Text):
		return nil, mistake("The step gives no position, so leave that out.")
	case m.Kind != "" && !slices.Contains(kinds, m.Kind), !slices.Contains([]part{"", condition, thenPart, elsePart, rowPart}, m.Part):
		return nil, mistake("Follow the tool's schema for kind and part.")
	}
	o, err := p.operands(m, verbs[at], first)
	if err != nil {
		return nil, err
	}
	a := verbs[at].build(o)
	check, isCheck := a.(action.Check)
	switch {
	case m.Not && !isCheck:
		return nil, mistake("Only a check takes not.")
	case m.Not:
		check.Negate()
	}
	if visible, ok := a.(*action.Visible); ok && m.Not && m.Name == "" && m.Item == "" {
		visible.Known = true
	}
	if o.target != nil && len(action.Targets(a)) == 0 {
		return nil, mistake("%s takes no element.", m.Do)
	}
	if err := (action.Fragment{a}).Validate(); err != nil {
		return nil, mistake("%s cannot be used so: %v.", m.Do, err)
	}
	return a, nil
}

func (p *planner) operands(m move, v verb, first bool) (o operands, err error) {
	o.test, o.table = m.Test, action.WrittenTable(p.Table)
	if o.value, err = p.parse(string(m.Value), p.remembering); err != nil {
		return o, err
	}
	if v.name == "remember" {
		o.value, p.remembering = m.Value, append(p.remembering, string(m.Value))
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
func (p *planner) target(m move, aim aim) (*action.Target, error) {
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

func (p *planner) describe(m move) (action.Description, error) {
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

// permit refuses what the step gives no ground for.
func (p *planner) permit(a action.Action, part part) error {
	_, isCheck := a.(action.Check)
	switch a := a.(type) {
	case *action.GoTo:
		return p.permitAddress(a.URL)
	case *action.Upload:
		if slices.ContainsFunc(a.Files, func(file action.Value) bool {
			return !slices.Contains(strings.Fields(p.Text), string(file)) && !p.isGiven(file)
		}) {
			return mistake("Only a file that the step names can be uploaded.")
		}
	case *action.Wait:
		if !slices.Contains(words.Numbers(p.Text), a.Seconds) {
			return mistake("Wait only for the seconds that the step gives. Every move waits for the page by itself.")
		}
	case *action.NoConsoleErrors:
		if !strings.Contains(strings.ToLower(p.Text), "onsol") {
			return mistake("The step does not speak of the console.")
		}
	case *action.Remember:
		if !action.IsVariable(a.As) || a.Target == nil {
			return mistake("remember needs an element, and a name of letters and underscores.")
		}
		return nil
	case *action.SwitchTab, *action.Fail, *action.Screenshot:
		return nil
	}
	switch {
	case part == condition && !isCheck:
		return mistake(`Only checks can have the part "if".`)
	case part == condition && !conditionWords.MatchString(p.Text):
		return mistake("The step has no condition.")
	case isCheck && (part == thenPart || part == elsePart) && !p.isGrounded(a):
		return mistake("A check under a condition must expect a value that the step gives.")
	case !isCheck && p.Phase == phrase.Then:
		return mistake("A Then step only checks. It cannot %s.", a)
	}
	return nil
}

func (g *goal) isGiven(v action.Value) bool {
	return slices.ContainsFunc(g.values, func(own *value) bool { return own.written() == v })
}

func (p *planner) permitAddress(address action.Value) error {
	text, err := p.player.Expand(address)
	if err != nil {
		return err
	}
	switch resolved, err := p.player.Resolve(text); {
	case p.Phase == phrase.Then:
		return mistake("A Then step only checks. Use expect_url.")
	case err != nil || !p.origins.allow(resolved.String()):
		return mistake("%.200s is outside the app.", address)
	}
	return nil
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
		return nil, mistake(`A condition needs its "if" moves and its "then" or "else" moves in one call.`)
	}
	return gathered, nil
}
