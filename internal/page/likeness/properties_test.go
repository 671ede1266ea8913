package likeness

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/page"
)

// crowd returns distinct names from so few words that most look alike.
func crowd(dice *rand.Rand) []string {
	verbs := strings.Fields("Save Store Delete Remove Send Open Cancel Show")
	rest := []string{"", "", "changes", "item", "draft", "all", "order", "the order", "list", "now"}
	var names []string
	for size := 2 + dice.IntN(14); len(names) < size; {
		if name := strings.TrimSpace(verbs[dice.IntN(len(verbs))] + " " + rest[dice.IntN(len(rest))]); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// lay builds a page of links to one address, the hardest kind to tell apart, in a seeded order.
func lay(dice *rand.Rand, marked *page.Node, names []string) []*page.Node {
	var all []*page.Node
	for _, name := range names {
		all = append(all, link(name, "/next"))
	}
	if marked != nil {
		all = append(all, target(marked))
	}
	dice.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

func TestARemovedControlNeverHealsToAnOldOne(t *testing.T) {
	for seed := range uint64(500) {
		dice := rand.New(rand.NewPCG(seed, 1))
		names := crowd(dice)
		seen := record(lay(dice, link(names[0], "/next"), names[1:]), "go /next")
		after := lay(dice, nil, names[1:1+dice.IntN(len(names))])
		s, _ := search(seen, after)
		if got, _ := s.Best(); got != nil || s.HasCandidate() {
			t.Fatalf("seed %d: %q among %q could heal, to %v", seed, names[0], names[1:], got)
		}
	}
}

func TestARetaggedControlIsFoundInAnyCrowd(t *testing.T) {
	for seed := range uint64(500) {
		dice := rand.New(rand.NewPCG(seed, 2))
		names := crowd(dice)
		seen := record(lay(dice, link(names[0], "/next"), names[1:]))
		s, want := search(seen, lay(dice, button(names[0]), names[1:]))
		if got, refusal := s.Best(); got != want {
			t.Fatalf("seed %d: %q among %q: got %v (%v)", seed, names[0], names[1:], got, refusal)
		}
	}
}

func TestARewordedNeighbourIsNotTakenForARemovedControl(t *testing.T) {
	for seed := range uint64(500) {
		dice := rand.New(rand.NewPCG(seed, 3))
		names := crowd(dice)
		seen := record(lay(dice, link(names[0], "/next"), names[1:]), "go /next")
		later := slices.Clone(names[1:])
		later[0] = "Please " + strings.ToLower(later[0])
		s, _ := search(seen, lay(dice, nil, later))
		if got, _ := s.Best(); got != nil {
			t.Fatalf("seed %d: %q among %q healed to %v", seed, names[0], names[1:], got)
		}
	}
}
