package likeness

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
)

// Search is one look for the successor of a control that is gone.
type Search struct {
	seen       *meaning.Seen
	root       *page.Node
	samePage   bool
	all        []control
	candidates []candidate
	// had holds the hash of each old neighbour, and has that of each name on the page now.
	had, has map[string]bool
}

type candidate struct {
	control
	is       *meaning.Fingerprint
	relation relation
	score    float64
	// sameID is weak, since a new control often takes the old one's id along with its place.
	// samePurpose says that a form sends it, or tests know it, under the old one's name.
	sameID, samePurpose, sameAddress bool
	// inPlace says that it has the old one's neighbours.
	inPlace bool
}

// isMarkedAsOld is not true of a link that merely leads to the same place, as several may.
func (c candidate) isMarkedAsOld() bool { return c.sameID || c.samePurpose }

// Refusal says why a control does not take the old one's place.
type Refusal struct {
	Candidate *page.Node
	Reason    string
}

func (r *Refusal) Error() string { return fmt.Sprintf("%s was rejected: %s", r.Candidate, r.Reason) }

// margin is how far the best candidate must be ahead of the next.
const margin = 1

// NewSearch ranks the controls of the old one's kind that are eligible. path is that of the page.
func NewSearch(seen *meaning.Seen, tree *page.Tree, path string, eligible func(*page.Node) bool) *Search {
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
	equal := func(a, b string) bool { return a != "" && a == b }
	previous, next := sides(s.all, at)
	// The boxes of a group share one name.
	sameField := equal(was.Field, is.Field) && c.Role != "radio" &&
		!slices.ContainsFunc(s.all, func(other control) bool { return other.Node != c.Node && other.Attributes["name"] == is.Field })
	weighed := candidate{
		control: c, is: is, relation: min(relateControls(was, is, topicOf(s.root, c.Node)), labelAllows(was, c.Node), verbAllows(was, is)),
		sameID: equal(was.ID, is.ID), samePurpose: equal(was.TestID, is.TestID) || sameField && c.IsField(), sameAddress: equal(was.Href, is.Href),
		inPlace: isSide(was.Previous, previous) && isSide(was.Next, next),
	}
	weighed.score = map[relation]float64{same: 4, dressed: 3, extended: 1.5, reworded: 1}[weighed.relation] +
		1.5*(flag(weighed.sameID)+flag(equal(was.TestID, is.TestID))+flag(sameField)) + flag(weighed.sameAddress) + overlap(was.Marks, is.Marks) +
		0.5*(flag(equal(was.Role, is.Role))+flag(equal(was.Type, is.Type))+flag(equal(was.In, is.In))+flag(isSide(was.Previous, previous))+flag(isSide(was.Next, next))) +
		0.25*flag(was.Tag == is.Tag) + 0.5*page.Similarity(was.Name, is.Name) - 2*flag(c.Hidden)
	return weighed
}

func overlap(a, b string) float64 {
	first, second := strings.Fields(a), strings.Fields(b)
	shared := len(first) - len(slices.DeleteFunc(slices.Clone(first), func(word string) bool { return slices.Contains(second, word) }))
	return float64(shared) / float64(max(len(first)+len(second)-shared, 1))
}

// Best returns the control that is the old one by likeness alone. The refusal is nil when nothing comes near.
func (s *Search) Best() (*page.Node, *Refusal) {
	var open []candidate
	var refusal *Refusal
	for _, c := range s.candidates {
		reason := cmp.Or(s.objection(c), s.doubt(c))
		if reason == "" {
			open = append(open, c)
		} else if refusal == nil && s.comesNear(c) {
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
func (s *Search) Vet(n *page.Node) *Refusal { return s.vet(n, false) }

// VetUnjudged is Vet for a pick whose name nobody has judged, so that likeness must vouch for it too.
func (s *Search) VetUnjudged(n *page.Node) *Refusal { return s.vet(n, true) }

func (s *Search) vet(n *page.Node, unjudged bool) *Refusal {
	at := slices.IndexFunc(s.candidates, func(c candidate) bool {
		return c.Node == n || c.key == newControl(n).key && (holds(n, c.Node) || holds(c.Node, n))
	})
	if at < 0 {
		return &Refusal{n, "it is a different kind of element, or in another part of the page"}
	}
	reason := s.objection(s.candidates[at])
	if unjudged {
		reason = cmp.Or(reason, s.doubt(s.candidates[at]))
	}
	if reason != "" {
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
		if c.Node != best.Node && !samePlace && c.score > best.score-margin && (c.relation > unrelated || s.doubt(c) == "") && s.objection(c) == "" {
			return &Refusal{best.Node, fmt.Sprintf("%s is an equally good match", c.Node)}
		}
	}
	return nil
}
