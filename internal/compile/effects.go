package compile

import (
	"net/http"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
)

// The effects that are not writes.
const (
	dialogEffect = "dialog"
	tabEffect    = "tab"
	goEffect     = "go "
)

// subjectOf tells apart writes that differ only in what is masked. The same one again is a retry.
func subjectOf(r browser.Outgoing) string {
	if r.Method == http.MethodDelete {
		return r.URL + " " + r.Body
	}
	address, _, _ := strings.Cut(r.URL, "?")
	return address
}

// effects lists what an action has done, in one fixed order. A write that went to several
// records is listed twice, since to delete one is not to delete them all.
func (m masker) effects(e browser.Effects, opened bool) []string {
	var all []string
	subjects := map[string][]string{}
	for _, write := range e.Writes {
		effect := m.write(write)
		if earlier := subjects[effect]; m.isOwn(write.URL) && len(earlier) < 2 && !slices.Contains(earlier, subjectOf(write)) {
			all, subjects[effect] = append(all, effect), append(earlier, subjectOf(write))
		}
	}
	if to := m.place(e.To); to != m.place(e.From) {
		all = append(all, goEffect+to)
	}
	if e.Dialog || opened {
		all = append(all, dialogEffect)
	}
	if e.Tab {
		all = append(all, tabEffect)
	}
	slices.Sort(all)
	return all
}

// write is an effect of that kind, taken apart.
type write struct {
	method, path string
	pairs        []string
}

func parseWrite(effect string) (w write, ok bool) {
	parts := append(strings.SplitN(effect, " ", 3), "", "")
	w = write{parts[0], parts[1], strings.FieldsFunc(parts[2], func(r rune) bool { return r == '&' })}
	return w, w.path != "" && !strings.HasPrefix(effect, goEffect)
}

func isWrite(effect string) bool {
	_, ok := parseWrite(effect)
	return ok
}

// covers reports whether an effect is the recorded one, but for fields that it has besides.
func covers(effect, recorded string) bool {
	now, ok := parseWrite(effect)
	was, _ := parseWrite(recorded)
	return effect == recorded || ok && now.method == was.method && now.path == was.path &&
		!slices.ContainsFunc(was.pairs, func(pair string) bool { return pair != "body="+unread && !slices.Contains(now.pairs, pair) })
}

// repeats reports whether an effect is the recorded one, as far as that is known.
func repeats(effect, recorded string) bool {
	was, _ := parseWrite(recorded)
	return effect == recorded || slices.Contains(was.pairs, "body="+unread) && covers(effect, recorded)
}

// displaces reports whether a write could be in the place of a recorded one, and is not just one more.
func displaces(effect string, recorded []string) bool {
	now, _ := parseWrite(effect)
	parent := func(path string) string { return path[:max(strings.LastIndex(path, "/"), 0)] }
	return now.method == http.MethodDelete || slices.ContainsFunc(recorded, func(other string) bool {
		was, ok := parseWrite(other)
		return ok && (was.path == now.path || parent(was.path) == parent(now.path) && strings.Count(now.path, "/") > 2)
	})
}
