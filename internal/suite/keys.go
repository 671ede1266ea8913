package suite

import (
	"cmp"
	"fmt"
	"slices"
)

// keyring hands out the Scenario.Key values of one file.
type keyring struct {
	uses  map[string]int // by scenario name
	taken map[string]bool
}

func newKeyring() keyring { return keyring{uses: map[string]int{}, taken: map[string]bool{}} }

func (k keyring) forScenario(name string) string {
	return k.claim(name, []string{""})[0]
}

func (k keyring) forRows(name string, rows int) []string {
	suffixes := make([]string, rows)
	for i := range suffixes {
		suffixes[i] = fmt.Sprintf(" (row %d)", i+1)
	}
	return k.claim(name, suffixes)
}

// claim counts on until all keys are free, as "Pay (2)" can be a real name too.
func (k keyring) claim(name string, suffixes []string) []string {
	name = cmp.Or(name, "(unnamed)")
	keys := make([]string, len(suffixes))
	for {
		k.uses[name]++
		stem := name
		if k.uses[name] > 1 {
			stem = fmt.Sprintf("%s (%d)", name, k.uses[name])
		}
		for i, suffix := range suffixes {
			keys[i] = stem + suffix
		}
		if !slices.ContainsFunc(keys, func(key string) bool { return k.taken[key] }) {
			break
		}
	}
	for _, key := range keys {
		k.taken[key] = true
	}
	return keys
}
