package compile

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/page"
	"github.com/rote-dev/rote/internal/replay"
)

// way is one way to look for a described thing. It returns errNoMatch to give way to the next.
type way func(d action.Description, purpose page.Purpose, n number, s setting) (found, error)

// search tries the ways that suit a description, the most literal first.
func (b *binder) search(d action.Description, purpose page.Purpose, n number, s setting) (found, error) {
	var ways []way
	holds := purpose == page.ToRead || purpose == page.ToScope
	switch {
	case d.Focused:
		return b.tryEach(s, n, action.Target{Focused: true})
	case isSelector(d):
		return b.tryEach(s, n, action.Target{CSS: selectorOf(d)})
	case d.Noun == action.Row || d.Noun == action.Item:
		ways = []way{b.byItem}
		if d.Name != "" && !holds && !d.OwnWord {
			ways = []way{b.byControlName, b.byItem}
		}
	case d.Noun == action.Toast && (d.Quoted || n == many):
		return b.tryEach(s, n, action.Target{Role: action.RoleMessage, Mentions: d.Name})
	case d.Noun == action.Suggestion && d.Name == "":
		ways = []way{b.byTree, b.byItem}
	case (d.Noun == action.Column || d.Noun == action.Cell) && d.Name != "" && (holds || n == many || s.within != nil && !s.scope.node().IsCollection()):
		ways = []way{b.byColumn, b.bySection}
	case d.Name == "":
		ways = []way{b.byTree}
	case purpose == page.ToRead && slices.Contains([]action.Noun{"", action.Element, action.Words, action.Field, action.Box}, d.Noun):
		ways = []way{b.byFieldName, b.byColumnOfRow, b.byCaption, b.byOwnName, b.byTwoNames, b.bySection, b.byTree}
	case holds && slices.Contains([]action.Noun{"", action.Section, action.Box, action.Listing, action.Form, action.Menu}, d.Noun):
		ways = []way{b.byOwnName, b.bySection, b.byItemText, b.byTree}
	default:
		ways = []way{b.byTree}
		if d.Noun == action.Section || d.Noun == action.Dialog {
			ways = append(ways, b.bySection)
		}
	}
	for _, look := range append(ways, b.byBareSelector) {
		if f, err := look(d, purpose, n, s); !errors.Is(err, errNoMatch) {
			return f, err
		}
	}
	return found{}, errNoMatch
}

func isSelector(d action.Description) bool {
	name := string(d.Name)
	return d.Quoted && (strings.HasPrefix(name, "css=") || strings.HasPrefix(name, "xpath=") || strings.HasPrefix(name, "//"))
}

func selectorOf(d action.Description) action.Value {
	return action.Value(strings.TrimPrefix(strings.TrimPrefix(string(d.Name), "css="), "xpath="))
}

var bareSelector = regexp.MustCompile(`^[a-z]*([#.][A-Za-z_][\w-]*|\[[\w-]+([*^$]?=("[^"]*"|'[^']*'|[\w-]+))?\])+( ?[ >] ?[a-z]*([#.][A-Za-z_][\w-]*)*)*$`)

// byBareSelector takes "#save" for CSS, once nothing is called that.
func (b *binder) byBareSelector(d action.Description, _ page.Purpose, n number, s setting) (found, error) {
	if !d.Quoted || !bareSelector.MatchString(string(d.Name)) || strings.HasSuffix(strings.TrimSpace(string(d.Name)), ">") {
		return found{}, errNoMatch
	}
	return b.tryEach(s, n, action.Target{CSS: d.Name})
}

func (b *binder) byTree(d action.Description, purpose page.Purpose, n number, s setting) (found, error) {
	return b.byTiers(d, purpose, n, s, func(*page.Node) bool { return true })
}

func (b *binder) byFieldName(d action.Description, purpose page.Purpose, n number, s setting) (found, error) {
	return b.byTiers(d, purpose, n, s, func(node *page.Node) bool {
		return (node.IsField() || node.IsRadioGroup()) && !node.Hidden && (d.Noun == action.Field || page.IsNamed(node, d, purpose))
	})
}

func (b *binder) byControlName(d action.Description, purpose page.Purpose, n number, s setting) (found, error) {
	d.Noun = ""
	return b.byTiers(d, purpose, n, s, func(node *page.Node) bool { return node.Control && !node.Hidden && page.IsNamed(node, d, purpose) })
}

// byOwnName finds what bears the name in words, and not only in its markup.
func (b *binder) byOwnName(d action.Description, purpose page.Purpose, n number, s setting) (found, error) {
	return b.byTiers(d, purpose, n, s, func(node *page.Node) bool {
		return !node.Hidden && !node.Control && !node.Is("heading", "columnheader") && page.IsNamed(node, d, purpose)
	})
}

func (b *binder) byTiers(d action.Description, purpose page.Purpose, n number, s setting, keep func(*page.Node) bool) (found, error) {
	plain, err := b.expanded(d)
	if err != nil {
		return found{}, err
	}
	pool, err := b.pool(s)
	if err != nil {
		return found{}, err
	}
	pool = slices.DeleteFunc(slices.Clone(pool), func(node *page.Node) bool { return !keep(node) })
	for _, tier := range page.Match(pool, plain, purpose) {
		if tier[0].Hidden && (n == many || purpose == page.ToScope && !tier[0].IsCollection()) {
			continue
		}
		if f, err := b.store(tier, d, purpose, n, s); !errors.Is(err, errNoMatch) {
			return f, err
		}
	}
	return found{}, errNoMatch
}

// store finds the stored form for a tier of equally good matches. The page has the last
// word: a form is kept only if it matches these very elements and no others.
func (b *binder) store(tier []*page.Node, d action.Description, purpose page.Purpose, n number, s setting) (found, error) {
	ids := make([]page.ID, len(tier))
	for i, node := range tier {
		ids[i] = node.ID()
	}
	q := browser.Query{Target: s.around(action.Target{CSS: "*"}), Among: ids, One: n == one, Hidden: tier[0].Hidden, Want: browser.WantAttribute}
	meant, err := b.probe(q)
	switch {
	case err != nil:
		return found{}, err
	case len(meant) == 0:
		return found{}, errNoMatch
	case len(meant) > 1 && n == one:
		return found{}, replay.Several(d.String(), meant)
	}
	plain, err := b.expanded(d)
	if err != nil {
		return found{}, err
	}
	q.Among = nil
	for _, form := range page.Forms(nodeOf(meant[0], tier), plain, purpose) {
		q.Target = s.around(withReferences(form, d.Name, string(plain.Name)))
		matches, err := b.probe(q)
		if err != nil {
			return found{}, err
		}
		among := func(m browser.Match) bool { return slices.Contains(ids, m.ID()) }
		same := slices.EqualFunc(matches, meant, func(a, b browser.Match) bool { return a.ID() == b.ID() })
		if same || n == several && purpose != page.ToScope && len(matches) > 0 && !slices.ContainsFunc(matches, func(m browser.Match) bool { return !among(m) }) {
			return b.foundAs(q.Target, matches)
		}
	}
	if n == several && len(meant) > 1 && len(meant) <= mostRivals {
		return b.storeEach(meant, tier, d, purpose, s)
	}
	stop := replay.Several(d.String(), meant)
	stop.Cause = "There is no lasting way to tell " + d.String() + " from the elements like it."
	return found{}, stop
}

// nodeOf takes a match that was sought among a tier.
func nodeOf(m browser.Match, tier []*page.Node) *page.Node {
	return tier[slices.IndexFunc(tier, func(n *page.Node) bool { return n.ID() == m.ID() })]
}

const mostRivals = 8

func (b *binder) storeEach(matches []browser.Match, tier []*page.Node, d action.Description, purpose page.Purpose, s setting) (found, error) {
	var rivals []found
	for _, m := range matches {
		f, err := b.store([]*page.Node{nodeOf(m, tier)}, d, purpose, one, s)
		if err != nil {
			return found{}, err
		}
		rivals = append(rivals, f)
	}
	first := rivals[0]
	first.rivals = rivals
	return first, nil
}

func (b *binder) storeOne(node *page.Node, d action.Description, purpose page.Purpose) (*action.Target, error) {
	f, err := b.store([]*page.Node{node}, d, purpose, one, setting{})
	if errors.Is(err, errNoMatch) {
		err = cannotTell(node.String()+" has left the page.", "")
	}
	return f.target, err
}

// withReferences keeps a name such as "${USER}" as that, and not as what it is today.
func withReferences(form action.Target, name action.Value, text string) action.Target {
	if len(name.Refs()) == 0 {
		return form
	}
	return *action.Rewrite(&action.Hover{Target: &form}, func(v action.Value) action.Value {
		if words.Label(string(v)) == words.Label(text) {
			return name
		}
		return v
	}).Target
}

func (b *binder) byColumn(d action.Description, _ page.Purpose, n number, s setting) (found, error) {
	f, err := b.tryEach(s, n, action.Target{Column: d.Name})
	if stop, ok := errors.AsType[*replay.Error](err); ok && stop.Kind == replay.Ambiguous {
		stop.Try = `naming the row (in the row for "…"), or: every cell in the ` + d.Name.Quote() + ` column …`
	}
	return f, err
}

// byColumnOfRow reads `the Status of the row for "Ann"` as a cell.
func (b *binder) byColumnOfRow(d action.Description, purpose page.Purpose, n number, s setting) (found, error) {
	if s.within == nil && s.near == nil {
		return found{}, errNoMatch
	}
	return b.byColumn(d, purpose, n, s)
}

func (b *binder) byCaption(d action.Description, _ page.Purpose, n number, s setting) (found, error) {
	if s.near != nil {
		return found{}, errNoMatch
	}
	return b.tryEach(s, n, action.Target{After: d.Name})
}

// byTwoNames reads "the Order total" as the Total in Order.
func (b *binder) byTwoNames(d action.Description, purpose page.Purpose, n number, s setting) (found, error) {
	parts := strings.Fields(string(d.Name))
	for at := len(parts) - 1; at > 0 && !d.Quoted && s.near == nil; at-- {
		outer := action.Description{Name: action.Value(strings.Join(parts[:at], " "))}
		inner := action.Description{Name: action.Value(strings.Join(parts[at:], " "))}
		for _, findOuter := range []way{b.byOwnName, b.bySection} {
			scope, err := findOuter(outer, page.ToScope, one, s)
			if err != nil {
				continue
			}
			for _, findInner := range []way{b.byColumn, b.byCaption} {
				if f, err := findInner(inner, purpose, n, setting{within: scope.target, scope: scope}); err == nil {
					return f, nil
				}
			}
		}
	}
	return found{}, errNoMatch
}

func (b *binder) bySection(d action.Description, _ page.Purpose, n number, s setting) (found, error) {
	if s.near != nil {
		return found{}, errNoMatch
	}
	if d.Noun == action.Dialog {
		return b.tryEach(s, n, action.Target{Role: "dialog", Has: d.Name})
	}
	return b.tryEach(s, n, action.Target{Role: "section", Beside: d.Name})
}

// byItemText reads `the price of "Sencha"` as within the item that has that text.
func (b *binder) byItemText(d action.Description, _ page.Purpose, n number, s setting) (found, error) {
	if d.Noun != "" && d.Noun != action.Box {
		return found{}, errNoMatch
	}
	return b.tryEach(s, n, action.Target{Role: action.RoleItem, Has: d.Name})
}

// byItem finds rows and items: one by its text, or else all of one list.
func (b *binder) byItem(d action.Description, purpose page.Purpose, n number, s setting) (found, error) {
	if text := cmp.Or(d.Holding, d.Name); text != "" {
		if n == many && d.Nth == 0 && !d.Quoted {
			return found{}, errNoMatch // "2 completed items" is about their state
		}
		var targets []action.Target
		for _, role := range []string{"row", action.RoleItem} {
			if role != "row" || d.Noun == action.Row {
				targets = append(targets, action.Target{Role: role, Has: text}, action.Target{Role: role, Mentions: text})
			}
		}
		if n == several && purpose == page.ToScope {
			n = one // "the row for Ann" is one row, whatever is then looked for in it
		}
		return b.tryEach(s, n, targets...)
	}
	holder, err := b.holderOf(d, s)
	if err != nil {
		return found{}, err
	}
	f, err := b.try(holder, n)
	if errors.Is(err, errNoMatch) && n == many {
		return found{target: holder}, nil
	}
	return f, err
}

// listOf describes the list of some items. "The suggestions" are not those of just any
// list, so theirs is stored by what sets it apart.
func listOf(d action.Description, s setting) action.Description {
	return action.Description{Noun: action.Listing, Word: "list of " + d.Word, OwnWord: s.within == nil && (d.OwnWord || d.Noun == action.Suggestion)}
}

// holderOf returns the target for all the items that a noun with no name means.
func (b *binder) holderOf(d action.Description, s setting) (*action.Target, error) {
	items := action.Target{Role: action.RoleItem}
	if s.within != nil && (s.scope.node().IsCollection() || s.within.Column != "") {
		return s.around(items), nil
	}
	pool, err := b.pool(s)
	if err != nil {
		return nil, err
	}
	if repeated, class := page.Repeated(pool, d.Word); len(repeated) > 0 && d.Noun != action.Row && (d.OwnWord || !strings.HasPrefix(d.Word, "item")) {
		return s.around(action.Target{CSS: action.Value("." + class)}), nil
	}
	lists := page.Collections(pool, d, s.within != nil)
	switch {
	case len(lists) > 0:
		list, err := b.store(lists, listOf(d, s), page.ToScope, one, setting{within: s.within})
		items.Within, items.Near = list.target, s.near
		return &items, err
	case s.within != nil && !d.OwnWord && page.HasItems(pool):
		return s.around(items), nil
	}
	return nil, errNoMatch
}
