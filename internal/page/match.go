package page

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
)

// rank orders matches: what can be seen, then what is in the modal, then a name
// that is really the element's, then a suitable role, then the closest name.
type rank [5]int

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Match returns the elements of the pool that a description could mean, in tiers,
// best first. The description's scope, neighbour and position are for the caller
// to apply. Its name must be expanded.
func Match(pool []*Node, d action.Description, purpose Purpose) [][]*Node {
	wanted, picks := newName(d), purpose == ToPick
	if picks {
		purpose = ToClick
	}
	byRank := map[rank][]*Node{}
	for _, n := range pool {
		kind := n.fits(d, purpose)
		if kind == unfit || n.Hidden && d.Name == "" && !n.Control && purpose != ToRead {
			continue
		}
		like := byName
		if d.Name != "" {
			like = n.bears(wanted, purpose)
		}
		if like == unnamed || kind == plainText && purpose == ToClick && (like == byNearText || like == byFarText) {
			continue
		}
		if (purpose == ToClick && !picks || purpose == ToLook) && d.Noun == "" && n.IsField() && (like == byNearText || like == byFarText) {
			kind = byTheWay
		}
		inModal := n.Closest(func(above *Node) bool { return above.Modal }) != nil
		r := rank{flag(!n.Hidden), flag(inModal), flag(like > byCode), int(kind), int(like)}
		byRank[r] = append(byRank[r], n)
	}
	var tiers [][]*Node
	for _, r := range slices.SortedFunc(maps.Keys(byRank), func(a, b rank) int { return slices.Compare(b[:], a[:]) }) {
		// Marked containers repeat their word all the way down; names are repeated all the way up.
		if nodes := byRank[r]; !nodes[0].Control && (d.Name == "" || likeness(r[4]) <= byHint) {
			tiers = append(tiers, Outermost(nodes))
		} else {
			tiers = append(tiers, innermost(nodes))
		}
	}
	return tiers
}

// IsNamed reports whether a person can read the description's name on the node, or by it.
func IsNamed(n *Node, d action.Description, purpose Purpose) bool {
	if n.Name == "" && len(n.Beside) == 0 && n.Placeholder == "" && !n.Control {
		return false
	}
	return len(d.Name.Refs()) > 0 || n.bears(newName(d), purpose) > byCode
}

// TellingWord returns the word by which markup would call a thing that has no name.
func TellingWord(d action.Description) string {
	first, _, _ := strings.Cut(d.Word, " ")
	if _, ok := moods[singular(first)]; ok {
		return singular(first)
	}
	return singular(d.Word[strings.LastIndex(d.Word, " ")+1:])
}

// Under returns the elements under some nodes, without the nodes themselves.
func Under(nodes ...*Node) []*Node {
	var pool []*Node
	for _, n := range Outermost(nodes) {
		pool = append(pool, slices.Collect(n.All())[1:]...)
	}
	return pool
}

// Nearest returns the elements whose names come closest to one that matched nothing.
func Nearest(pool []*Node, d action.Description, purpose Purpose) []*Node {
	score := map[*Node]float64{}
	var near []*Node
	seen := map[string]bool{}
	for _, n := range pool {
		title := n.Title()
		suited := n.fits(d, purpose) >= loosely && (n.Control || n.Role != "")
		if title == "" && !suited || !n.Control && n.Role == "" && len(n.Children) != 1 || n.Tag == "label" || seen[title] && title != "" {
			continue
		}
		score[n] = Similarity(string(cmp.Or(d.Name, d.Holding)), title) + 0.3*float64(flag(suited)) - 0.1*float64(flag(n.Hidden))
		if score[n] >= 0.3 && (suited || score[n] >= 0.5) {
			near, seen[title] = append(near, n), true
		}
	}
	slices.SortStableFunc(near, func(a, b *Node) int { return cmp.Compare(score[b], score[a]) })
	return near[:min(len(near), 5)]
}

// IsMisnamed reports whether a description could be of this node, but for the spelling of its name.
func IsMisnamed(n *Node, d action.Description, purpose Purpose) bool {
	return !n.Hidden && n.fits(d, purpose) != unfit && Similarity(string(d.Name), n.Title()) >= 0.4
}

// Similarity is 1 for texts that are spelled alike, and 0 for those that share no
// two letters in a row.
func Similarity(a, b string) float64 {
	pairs := func(text string) map[string]bool {
		runes := []rune(" " + strings.Join(codeWords(text), " ") + " ")
		set := map[string]bool{}
		for i := 1; i < len(runes) && len(runes) > 2; i++ {
			set[string(runes[i-1:i+1])] = true
		}
		return set
	}
	first, second, shared := pairs(a), pairs(b), 0
	for pair := range first {
		shared += flag(second[pair])
	}
	return 2 * float64(shared) / float64(max(len(first)+len(second), 1))
}
