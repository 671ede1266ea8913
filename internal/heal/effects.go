package heal

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page/likeness"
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

// relabelled returns the effects to expect of a renamed control. A submit button often sends its own
// label, which may change with it only if the new one plainly means the same: a server may go by it.
func (m masker) relabelled(seen *meaning.Seen, now *meaning.Fingerprint) []string {
	was := seen.Was
	if was == nil || now == nil || was.Role != "button" || was.Field == "" || was.Field != now.Field || !likeness.Restates(was.Name, now.Name) {
		return seen.Does
	}
	does := slices.Clone(seen.Does)
	for i, effect := range does {
		w, _ := parseWrite(effect)
		if at := slices.Index(w.pairs, m.pair(was.Field, was.Name)); at >= 0 {
			w.pairs[at] = m.pair(now.Field, now.Name)
			does[i] = w.String()
		}
	}
	return does
}

func (w write) String() string {
	return strings.TrimSpace(w.method + " " + w.path + " " + strings.Join(w.pairs, "&"))
}

// contrast words a write against the recorded ones. Of two to one address, it keeps the fields that differ.
func contrast(effect string, recorded []string) string {
	against := cmp.Or(strings.Join(recorded, ", "), "no write")
	now, _ := parseWrite(effect)
	if was, _ := parseWrite(against); len(recorded) == 1 && now.method == was.method && now.path == was.path {
		effect, against = now.without(was.pairs).String(), was.without(now.pairs).String()
	}
	return effect + ", where " + against + " was recorded"
}

// without puts one "…" in the place of these fields.
func (w write) without(pairs []string) write {
	kept := slices.DeleteFunc(slices.Clone(w.pairs), func(pair string) bool { return slices.Contains(pairs, pair) })
	if len(kept) < len(w.pairs) {
		kept = append(kept, "…")
	}
	return write{w.method, w.path, kept}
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
