package heal

import (
	"cmp"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/effect"
	"github.com/rote-dev/rote/internal/page/likeness"
	"github.com/rote-dev/rote/internal/secret"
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
		done, subject := m.write(write.Outgoing), subjectOf(write.Outgoing)
		if earlier := subjects[done]; m.app.Has(write.URL) && len(earlier) < 2 && !slices.Contains(earlier, subject) {
			all, subjects[done] = append(all, done), append(earlier, subject)
		}
	}
	if to := m.page(e.To); to != m.page(e.From) {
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

// answers returns the worst status that each of an action's writes has got.
func (m masker) answers(e browser.Effects) map[string]int {
	var statuses map[string]int
	for _, write := range e.Writes {
		if name := effect.NameOf(m.write(write.Outgoing)); (write.Status > 0 || write.Failure != "") && m.app.Has(write.URL) {
			if statuses == nil {
				statuses = map[string]int{}
			}
			statuses[name] = max(statuses[name], write.Status)
		}
	}
	return statuses
}

// write is an effect of that kind, taken apart.
type write struct {
	method, path string
	pairs        []string
}

func parseWrite(done string) (w write, ok bool) {
	parts := append(strings.SplitN(done, " ", 3), "", "")
	w = write{parts[0], parts[1], strings.FieldsFunc(parts[2], func(r rune) bool { return r == '&' })}
	return w, w.path != "" && !strings.HasPrefix(done, goEffect)
}

func isWrite(done string) bool {
	_, ok := parseWrite(done)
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
	for i, done := range does {
		w, _ := parseWrite(done)
		if at := slices.Index(w.pairs, effect.SealPair(m.pair(was.Field, was.Name))); at >= 0 {
			w.pairs[at] = effect.SealPair(m.pair(now.Field, now.Name))
			does[i] = w.String()
		}
	}
	return does
}

func (w write) String() string {
	return strings.TrimSpace(w.method + " " + w.path + " " + strings.Join(w.pairs, "&"))
}

// contrast words a write against the recorded ones. Of two to one address, it keeps the fields that differ.
func contrast(unsealed string, recorded []string) string {
	done, against := effect.Seal(unsealed), cmp.Or(strings.Join(recorded, ", "), "no data-changing request")
	now, _ := parseWrite(done)
	if was, _ := parseWrite(against); len(recorded) == 1 && now.method == was.method && now.path == was.path {
		done, against = now.without(was.pairs).String(), was.without(now.pairs).String()
	}
	// A word says what the write would have done. Any other value may be private.
	plain, _ := parseWrite(unsealed)
	for _, pair := range plain.pairs {
		if name, value, _ := strings.Cut(pair, "="); (wording.MatchString(value) || len(value) < 3) && !secret.IsName(name) {
			done = strings.Replace(done, effect.SealPair(pair), pair, 1)
		}
	}
	return digests.ReplaceAllString(done, "${1}(a value)") + ", where " + digests.ReplaceAllString(against, "${1}(another)") + " was recorded"
}

// digests finds what means nothing to a reader.
var digests = regexp.MustCompile(`([=/])~[0-9a-f]{2,4}\b`)

// without puts one "…" in the place of these fields.
func (w write) without(pairs []string) write {
	kept := slices.DeleteFunc(slices.Clone(w.pairs), func(pair string) bool { return slices.Contains(pairs, pair) })
	if len(kept) < len(w.pairs) {
		kept = append(kept, "…")
	}
	return write{w.method, w.path, kept}
}

// covers reports whether an effect is the recorded one, but for fields that it has besides.
func covers(done, recorded string) bool {
	now, ok := parseWrite(done)
	was, _ := parseWrite(recorded)
	return done == recorded || ok && now.method == was.method && now.path == was.path &&
		!slices.ContainsFunc(was.pairs, func(pair string) bool { return pair != "body="+unread && !slices.Contains(now.pairs, pair) })
}

// repeats reports whether an effect is the recorded one, as far as that is known.
func repeats(done, recorded string) bool {
	was, _ := parseWrite(recorded)
	return done == recorded || slices.Contains(was.pairs, "body="+unread) && covers(done, recorded)
}

// displaces reports whether a write could be in the place of a recorded one, and is not just one more.
func displaces(done string, recorded []string) bool {
	now, _ := parseWrite(done)
	parent := func(path string) string { return path[:max(strings.LastIndex(path, "/"), 0)] }
	return now.method == http.MethodDelete || slices.ContainsFunc(recorded, func(other string) bool {
		was, ok := parseWrite(other)
		return ok && (was.path == now.path || parent(was.path) == parent(now.path) && strings.Count(now.path, "/") > 2)
	})
}
