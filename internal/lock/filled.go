package lock

import (
	"strings"

	"github.com/rote-dev/rote/internal/action"
)

// Filled returns a copy of the fragment with the values of its slots in place.
func (p Pin) Filled() action.Fragment {
	// "$${" comes first, so that an escaped "${1}" is left alone.
	pairs := []string{"$${", "$${"}
	for i, v := range p.Slots {
		pairs = append(pairs, string(action.Slot(i+1)), string(v))
	}
	filled := strings.NewReplacer(pairs...)
	return p.Do.Rewrite(func(v action.Value) action.Value { return action.Value(filled.Replace(string(v))) })
}
