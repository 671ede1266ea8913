package likeness

import (
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// Conceal keeps only the hash of each neighbour whose name is private. That still shows that it stood there.
func Conceal(seen *meaning.Seen, isPrivate func(name string) bool) {
	for _, side := range []*string{&seen.Was.Previous, &seen.Was.Next} {
		if *side != "" && isPrivate(*side) {
			*side = "~" + hash(*side)
		}
	}
	seen.Among = slices.DeleteFunc(seen.Among, func(key string) bool {
		private := isPrivate(key)
		if private {
			seen.Rest = hash(key) + seen.Rest
		}
		return private
	})
}

// isSide reports whether a recorded neighbour, named or concealed, is the one of that key.
func isSide(recorded, key string) bool { return recorded == key || recorded == "~"+hash(key) }
