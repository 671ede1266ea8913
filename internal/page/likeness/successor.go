package likeness

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/action"
	"github.com/rote-dev/rote/internal/action/words"
	"github.com/rote-dev/rote/internal/page"
)

// Search is one look for the successor of a control that is gone.
type Search struct {
	seen       *action.Seen
	root       *page.Node
	samePage   bool
	all        []control
	candidates []candidate
	// had holds the hash of each old neighbour, and has that of each name on the page now.
	had, has map[string]bool
}

type candidate struct {
	control
	relation relation
	score    float64
	// identical says that its markup gives it the old one's identity, and inPlace that it has the old one's neighbours.
	identical, inPlace bool
}

// Refusal says why a control does not take the old one's place.
type Refusal struct {
	Candidate *page.Node
	Reason    string
}

func (r *Refusal) Error() string { return fmt.Sprintf("%s was refused: %s", r.Candidate, r.Reason) }

// margin is how far the best candidate must be ahead of the next.
const margin = 1

// NewSearch ranks the controls of the old one's kind that are eligible. path is that of the page.
func NewSearch(seen *action.Seen, tree *page.Tree, path string, eligible func(*page.Node) bool) *Search {
	s := &Search{seen: seen, root: tree.Root, all: controlsLike(tree.Root, seen.Was), had: map[string]bool{}, has: map[string]bool{}}
	for _, key := range seen.Among {
		s.had[hash(key)] = true
	}
	for part := range slices.Chunk([]byte(strings.TrimSuffix(seen.Rest, partial)), hashLength) {
		s.had[string(part)] = true
	}
	for i, c := range s.all {
		if s.has[hash(c.key)] = true; eligible(c.Node) {
			s.candidates = append(s.candidates, s.weigh(c, i))
		}
	}
	slices.SortStableFunc(s.candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	kept := 0
	for part := range s.had {
		kept += int(flag(s.has[part]))
	}
	s.samePage = path == seen.Was.Page || kept > 0 && 2*kept >= len(s.had)
	return s
}

func flag(b bool) float64 {
	if b {
		return 1
	}
	return 0
}

func (s *Search) weigh(c control, at int) candidate {
	was, is := s.seen.Was, fingerprintOf(c.Node)
	equal := func(a, b string) float64 { return flag(a != "" && a == b) }
	previous, next := "?", "?"
	if at >= 0 {
		previous, next = sides(s.all, at)
	}
	identity := 1.5*equal(was.ID, is.ID) + 1.5*equal(was.TestID, is.TestID) + equal(was.Href, is.Href)
	if !c.IsToggle() { // the boxes of a group share one name
		identity += 1.5 * equal(was.Field, is.Field)
	}
	r := s.relationOf(c, is)
	score := map[relation]float64{same: 4, dressed: 3, extended: 1.5, reworded: 1}[r] + identity + overlap(was.Marks, is.Marks) +
		0.5*(equal(was.Role, is.Role)+equal(was.Type, is.Type)+equal(was.In, is.In)+flag(was.Previous == previous)+flag(was.Next == next)) +
		0.25*equal(was.Tag, is.Tag) + 0.5*page.Similarity(was.Name, is.Name) - 2*flag(c.Hidden)
	return candidate{c, r, score, identity > 0, was.Previous == previous && was.Next == next && was.Role == is.Role}
}

func overlap(a, b string) float64 {
	first, second := strings.Fields(a), strings.Fields(b)
	shared := len(first) - len(slices.DeleteFunc(slices.Clone(first), func(word string) bool { return slices.Contains(second, word) }))
	return float64(shared) / float64(max(len(first)+len(second)-shared, 1))
}

// relationOf lets any name of one stand for the main name of the other, unless the main names clash.
func (s *Search) relationOf(c control, is *action.Fingerprint) relation {
	was, topic := s.seen.Was, topicOf(s.root, c.Node)
	if was.Name == "" || is.Name == "" {
		return relateIcons(was, is)
	}
	best := relate(was.Name, is.Name, topic)
	for _, name := range is.Also {
		if r := relate(was.Name, name, topic); r >= dressed && (best != contrary || r == same && c.IsField()) {
			best = max(best, r)
		}
	}
	for _, name := range was.Also {
		if r := relate(name, is.Name, topic); r >= dressed && best != contrary {
			best = max(best, r)
		}
	}
	return best
}

// relateIcons compares by the known words in the markup, where one of the two has no name.
func relateIcons(was, is *action.Fingerprint) relation {
	meaning := func(f *action.Fingerprint) []string {
		return slices.DeleteFunc(terms(cmp.Or(f.Name, f.Marks)), func(word string) bool {
			return f.Name == "" && !isKnown(word) && !directions[word] || harmless[word]
		})
	}
	old, now := meaning(was), meaning(is)
	lost, gained := without(old, now), without(now, old)
	telling := func(word string) bool { return isKnown(word) || directions[word] }
	switch {
	case slices.ContainsFunc(lost, telling) && slices.ContainsFunc(gained, telling):
		return contrary
	case len(old) > 0 && len(lost)+len(gained) == 0:
		return dressed
	case was.Name == is.Name && len(lost)+len(gained) == 0 && family(was.Role) != "pressable" && was.Role == is.Role:
		return extended
	case was.Name == is.Name && len(lost)+len(gained) == 0 && overlap(was.Marks, is.Marks) >= 0.6:
		return extended
	}
	return unrelated
}

// Best returns the control that is the old one by likeness alone. The refusal is nil when nothing comes near.
func (s *Search) Best() (*page.Node, *Refusal) {
	var open []candidate
	var refusal *Refusal
	for _, c := range s.candidates {
		reason := cmp.Or(s.objection(c), s.doubt(c))
		if reason == "" {
			open = append(open, c)
		} else if refusal == nil && !c.Hidden && (c.relation > unrelated || c.identical || c.inPlace || page.Similarity(s.seen.Was.Name, c.key) > 0.4) {
			refusal = &Refusal{c.Node, reason}
		}
	}
	if len(open) == 0 {
		return nil, refusal
	}
	if refusal := s.rival(open[0]); refusal != nil {
		return nil, refusal
	}
	return open[0].Node, nil
}

// Vet puts a control that the sentence or a model has picked through the same guards. Those
// two judge meaning, so its name need not be like the old one, as long as it is not contrary.
func (s *Search) Vet(n *page.Node) *Refusal {
	at := slices.IndexFunc(s.candidates, func(c candidate) bool {
		return c.Node == n || c.key == newControl(n).key && (holds(n, c.Node) || holds(c.Node, n))
	})
	if at < 0 {
		return &Refusal{n, "it is another kind of thing, or in another place"}
	}
	if reason := s.objection(s.candidates[at]); reason != "" {
		return &Refusal{n, reason}
	}
	return s.rival(s.candidates[at])
}

// HasCandidate reports whether Vet could pass anything at all.
func (s *Search) HasCandidate() bool {
	return slices.ContainsFunc(s.candidates, func(c candidate) bool { return s.objection(c) == "" })
}

func (s *Search) rival(best candidate) *Refusal {
	for _, c := range s.candidates {
		samePlace := c.key == best.key && c.Attributes["href"] != "" && c.Attributes["href"] == best.Attributes["href"] && len(c.Attributes["href"]) > 2
		if c.Node != best.Node && !samePlace && c.score > best.score-margin && c.relation > unrelated && s.objection(c) == "" {
			return &Refusal{best.Node, fmt.Sprintf("%s fits about as well", c.Node)}
		}
	}
	return nil
}

// objection returns what rules a candidate out, whoever picks it.
func (s *Search) objection(c candidate) string {
	was := s.seen.Was
	ownName := words.Label(c.key) == words.Label(cmp.Or(was.Name, "("+cmp.Or(was.Marks, was.Role, was.Tag)+")"))
	switch {
	case !s.samePage:
		return "this is not the page that the step was on"
	case ownName && was.Twins > 0 && !c.identical, !ownName && s.had[hash(c.key)]:
		return "it stood on the page beside the old one, so it is another control"
	case !c.Control && !was.Plain:
		return "nothing says that it can be operated"
	case c.relation == contrary:
		return "its name means something else"
	case (was.In == "dialog") != (placeOf(c.Node) == "dialog"):
		return "only one of the two is in a dialog"
	case was.Plain && c.relation < same:
		return "the old one was a text, and another text is other data"
	case strings.HasSuffix(s.seen.Rest, partial) && c.relation < extended:
		return "the page has too many controls to be sure that it is new"
	}
	if other := s.predecessor(c); other != "" {
		return fmt.Sprintf("it may be what has become of %q", other)
	}
	return ""
}

// predecessor returns an old neighbour that is gone too, and that the candidate is at least as much like.
func (s *Search) predecessor(c candidate) string {
	if c.relation == same || c.identical {
		return ""
	}
	for _, key := range s.seen.Among {
		if s.has[hash(key)] {
			continue
		}
		old := &action.Fingerprint{Name: key}
		if marks, nameless := strings.CutPrefix(key, "("); nameless {
			old = &action.Fingerprint{Marks: strings.TrimSuffix(marks, ")"), Role: s.seen.Was.Role}
		}
		other := &Search{seen: &action.Seen{Was: old}, root: s.root}
		r := other.relationOf(c.control, fingerprintOf(c.Node))
		if r > unrelated && r >= c.relation || page.Similarity(key, c.key) > max(page.Similarity(s.seen.Was.Name, c.key), 0.4) {
			return key
		}
	}
	return ""
}

// doubt returns what keeps likeness alone from vouching for a candidate. A recorded write or
// navigation has to recur, so with one the name matters less.
func (s *Search) doubt(c candidate) string {
	provable := slices.ContainsFunc(s.seen.Does, func(effect string) bool { return strings.Contains(effect, " ") })
	nameless := s.seen.Was.Name == "" && len(c.names) == 0
	switch {
	case c.relation >= dressed:
	case c.relation == extended && (c.identical || provable || nameless && (c.inPlace || c.IsField())):
	case provable && (c.identical || c.inPlace):
	case c.identical && (s.seen.Was.Name == "") != (len(c.names) == 0): // it has only gained or lost its label
	default:
		return "too little says that it is the same control"
	}
	return ""
}
