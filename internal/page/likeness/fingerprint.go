// Package likeness describes a control so that it can be known again, and picks its
// successor on a changed page, or says why there is none. It is pure.
package likeness

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/effect"
	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/page"
)

// A lock file is reviewed by people, so only a few neighbours stand in it by name.
const (
	mostNamed  = 8
	mostHashed = 160
	hashLength = 3
	partial    = "+"
)

// control is a node with what is asked of it again and again.
type control struct {
	*page.Node
	names []string
	// key is how it stands in a list of neighbours.
	key string
}

func newControl(n *page.Node) control {
	c := control{Node: n, names: namesOf(n)}
	c.key = keyOf(&meaning.Fingerprint{Name: append(c.names, "")[0], Marks: marksOf(n), Role: n.Role, Tag: n.Tag})
	return c
}

func keyOf(f *meaning.Fingerprint) string {
	if isIcon(f) {
		return "(" + cmp.Or(f.Marks, f.Role, f.Tag) + ")"
	}
	return f.Name
}

const pressable = "pressable"

func family(role string) string {
	switch n := (page.Node{Role: role}); {
	case n.IsToggle():
		return "toggle"
	case n.IsField():
		return "field"
	}
	return pressable
}

// controlsLike returns the page's controls of a fingerprint's kind, seen or not. Of two
// that lie one in the other and have one name, it keeps the inner.
func controlsLike(root *page.Node, was *meaning.Fingerprint) []control {
	var all []control
	for n := range root.All() {
		isText := was.Plain && len(n.Texts()) == 1 && len(n.Children) == 1 && n.Children[0].Tag == ""
		if !n.Control && n.Role != "columnheader" && !isText || family(n.Role) != family(was.Role) || delegates(n) {
			continue
		}
		c := newControl(n)
		if last := len(all) - 1; last >= 0 && all[last].key == c.key && n.Closest(func(above *page.Node) bool { return above == all[last].Node }) != nil {
			if n.Control || !all[last].Control {
				all[last] = c
			}
			continue
		}
		all = append(all, c)
	}
	return all
}

// delegates reports whether a node only listens for the clicks of the controls in it.
func delegates(n *page.Node) bool {
	inner := 0
	return n.Role == "" && n.Find(func(other *page.Node) bool {
		inner += int(flag(other != n && other.Control))
		return inner > 1
	}) != nil
}

func holds(outer, inner *page.Node) bool {
	return inner.Closest(func(above *page.Node) bool { return above == outer }) != nil
}

func placeOf(n *page.Node) string {
	if n.Closest(func(above *page.Node) bool { return above.Role == "dialog" }) != nil {
		return "dialog"
	}
	around := n.Closest(func(above *page.Node) bool {
		return above.Is("form", "navigation", "banner", "contentinfo", "complementary", "toolbar", "menu", "table", "main")
	})
	return cmp.Or(around, &page.Node{}).Role
}

func fingerprintOf(n *page.Node) *meaning.Fingerprint {
	stable := func(name string) string {
		if value := n.Attributes[name]; !unstable.MatchString(value) && !strings.Contains(value, "//") && len(value) <= 80 {
			return value
		}
		return ""
	}
	was := &meaning.Fingerprint{
		Role: n.Role, Tag: n.Tag, Marks: marksOf(n), ID: stable("id"), TestID: stable("data-testid"), Field: stable("name"),
		Type: n.Attributes["type"], Plain: !n.Control, In: placeOf(n),
	}
	if href := stable("href"); len(strings.Trim(href, "#!")) > 0 && !strings.HasPrefix(href, "javascript:") {
		was.Href = effect.SealLink(href)
	}
	if names := namesOf(n); len(names) > 0 {
		was.Name, was.Also = names[0], names[1:]
	}
	return was
}

// sides returns the keys of the visible controls before and after the one at an index.
func sides(all []control, at int) (previous, next string) {
	for i := at - 1; i >= 0 && previous == ""; i-- {
		if !all[i].Hidden {
			previous = all[i].key
		}
	}
	for i := at + 1; i < len(all) && next == ""; i++ {
		if !all[i].Hidden {
			next = all[i].key
		}
	}
	return previous, next
}

// Describe returns what a gesture on the node has seen, but for its effects. inScope says which
// nodes lie in the target's container.
func Describe(tree *page.Tree, n *page.Node, inScope func(*page.Node) bool) *meaning.Seen {
	was, own := fingerprintOf(n), newControl(n)
	all := controlsLike(tree.Root, was)
	at := slices.IndexFunc(all, func(c control) bool { return c.key == own.key && (holds(n, c.Node) || holds(c.Node, n)) })
	if at >= 0 {
		was.Previous, was.Next = sides(all, at)
	}
	var keys []string
	known := map[string]bool{words.Label(own.key): true}
	for _, i := range outwards(len(all), max(at, 0)) {
		c, label := all[i], words.Label(all[i].key)
		if i != at && label == words.Label(own.key) && !c.Hidden && (c.Control || was.Plain) && inScope(c.Node) && (was.Href == "" || c.Attributes["href"] != was.Href) {
			was.Twins++
		}
		if !known[label] {
			keys, known[label] = append(keys, c.key), true
		}
	}
	seen := &meaning.Seen{Was: was}
	seen.Among, seen.Rest = split(own.key, keys)
	return seen
}

// outwards lists the indexes below n by their distance from one of them.
func outwards(n, from int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(max(a-from, from-a), max(b-from, from-b)) })
	return order
}

// split names the neighbours that could be taken for the target, and hashes the others.
func split(own string, keys []string) (named []string, rest string) {
	similarity := map[string]float64{}
	for _, key := range keys {
		if similarity[key] = page.Similarity(own, key); similarity[key] < 0.3 {
			similarity[key] = 0
		}
		// "Erase" is spelled nothing like "Delete".
		similarity[key] += float64(max(relate(own, key, givens{})-unrelated, 0))
	}
	slices.SortStableFunc(keys, func(a, b string) int { return cmp.Compare(similarity[b], similarity[a]) })
	n := min(len(keys), mostNamed)
	for n > 3 && similarity[keys[n-1]] == 0 {
		n--
	}
	var hashes []string
	for _, key := range keys[n:min(len(keys), n+mostHashed)] {
		hashes = append(hashes, hash(key))
	}
	slices.Sort(hashes)
	if len(keys) > n+mostHashed {
		hashes = append(hashes, partial)
	}
	return keys[:n], strings.Join(hashes, "")
}

// hash is short, since a collision can only refuse a heal.
func hash(key string) string {
	const digits = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	h := fnv.New32a()
	_, _ = h.Write([]byte(words.Label(key))) // it never fails
	out, sum := make([]byte, hashLength), h.Sum32()
	for i := range out {
		out[i], sum = digits[sum%uint32(len(digits))], sum/uint32(len(digits))
	}
	return string(out)
}
