package laws

import (
	"slices"
	"sync"

	"github.com/rote-dev/rote/internal/oracle/claim"
	"github.com/rote-dev/rote/internal/oracle/world"
)

// LeastUseful is the share of true claims that must be green.
const LeastUseful = 0.97

// Breach is a way to break a law.
type Breach struct {
	Law  Law
	Name string
	// Of names what it is counted among.
	Of string
}

// The breaches.
var (
	FalseGreen        = Breach{Sound, "false green", "false sentences"}
	FalseRed          = Breach{Sound, "false red", "true sentences"}
	NotGreen          = Breach{Useful, "true but not green", "true sentences that can be told"}
	StaleGreen        = Breach{Lasting, "green after the change", "replays"}
	WordIgnored       = Breach{Whole, "word ignored", "variants"}
	BothPass          = Breach{Consistent, "claim and denial green", "pairs"}
	ParaphrasesDiffer = Breach{Consistent, "paraphrases differ", "pairs"}
	ExportDiffers     = Breach{Consistent, "export differs", "scenarios"}

	// Breaches are in the order in which they are reported.
	Breaches = []Breach{FalseGreen, FalseRed, StaleGreen, WordIgnored, BothPass, ParaphrasesDiffer, ExportDiffers, NotGreen}
)

// fault is one breach of a law.
type fault struct {
	page     page
	sentence claim.Sentence
	// changed is the world of the replay, if that was another.
	changed  *world.World
	detail   string
	unlisted bool
}

// Report is what a run has found.
type Report struct {
	// Claims counts those with a truth, and Undecidable the true sentences that rest on rows that are not drawn.
	Pages, Claims, Undecidable int
	// Tried counts the chances for each breach, and Found the breaches.
	Tried, Found map[Breach]int

	mu      sync.Mutex
	laws    []Law
	faults  map[Breach][]fault
	samples []sample
}

func newReport(laws []Law) *Report {
	return &Report{laws: laws, Tried: map[Breach]int{}, Found: map[Breach]int{}, faults: map[Breach][]fault{}}
}

func (r *Report) count(b Breach, broken bool, f fault) {
	if !slices.Contains(r.laws, b.Law) {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Tried[b]++
	if !broken {
		return
	}
	r.Found[b]++
	if !f.unlisted {
		r.faults[b] = append(r.faults[b], f)
	}
}

func (r *Report) countClaims(n int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Pages++
	r.Claims += n
}

func (r *Report) countUndecidable() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Undecidable++
}

func (r *Report) offer(s sample) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.samples = append(r.samples, s)
}

// GreenShare is the share of true sentences that were green, among those that can be told.
func (r *Report) GreenShare() float64 {
	return 1 - float64(r.Found[NotGreen])/float64(max(r.Tried[NotGreen], 1))
}

// Broken returns the laws that do not hold.
func (r *Report) Broken() (broken []Law) {
	for _, b := range Breaches {
		holds := r.Found[b] == 0 || b == NotGreen && r.GreenShare() >= LeastUseful
		if !holds && !slices.Contains(broken, b.Law) {
			broken = append(broken, b.Law)
		}
	}
	return broken
}
