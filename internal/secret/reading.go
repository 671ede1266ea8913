package secret

import (
	"iter"
	"sort"
	"strings"
)

// Enough for a URL in JSON in JSON, or for HTML in a JSON body in a JSON log.
const maxEscapeDepth = 3

// reading is a text with some layers of escaping undone, and the way back to the original.
type reading struct {
	text   string
	parent *reading
	undone []replacement
}

// replacement pairs an escape in the parent reading with what it became.
type replacement struct{ escape, plain Span }

// readings yields text and every different result of undoing escapes in it. One kind is
// undone at a time, as the secret itself may look like an escape of another kind.
func readings(text string) iter.Seq[*reading] {
	return func(yield func(*reading) bool) {
		seen := map[string]bool{}
		var visit func(view *reading, depth int) bool
		visit = func(view *reading, depth int) bool {
			if !yield(view) {
				return false
			}
			if depth == maxEscapeDepth {
				return true
			}
			for _, kind := range escapings {
				next := view.undo(kind)
				if next == nil || seen[next.text] {
					continue
				}
				seen[next.text] = true
				if !visit(next, depth+1) {
					return false
				}
			}
			return true
		}
		visit(&reading{text: text}, 0)
	}
}

// undo returns nil when the text has no escape of that kind.
func (r *reading) undo(kind escaping) *reading {
	var out strings.Builder
	var undone []replacement
	copied := 0
	for at := 0; ; {
		skip := strings.IndexByte(r.text[at:], kind.lead)
		if skip < 0 {
			break
		}
		at += skip
		plain, length := kind.decode(r.text[at:])
		if length == 0 {
			at++
			continue
		}
		out.WriteString(r.text[copied:at])
		undone = append(undone, replacement{Span{at, at + length}, Span{out.Len(), out.Len() + len(plain)}})
		out.WriteString(plain)
		at += length
		copied = at
	}
	if undone == nil {
		return nil
	}
	out.WriteString(r.text[copied:])
	return &reading{text: out.String(), parent: r, undone: undone}
}

func (r *reading) inOriginal(found Span) Span {
	for ; r.parent != nil; r = r.parent {
		found = Span{r.sourceOf(found.Start).Start, r.sourceOf(found.End - 1).End}
	}
	return found
}

// sourceOf returns the bytes of the parent that the byte at index came from.
func (r *reading) sourceOf(index int) Span {
	after := sort.Search(len(r.undone), func(i int) bool { return r.undone[i].plain.Start > index })
	if after > 0 {
		last := r.undone[after-1]
		if index < last.plain.End {
			return last.escape
		}
		index += last.escape.End - last.plain.End
	}
	return Span{index, index + 1}
}
