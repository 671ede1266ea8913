package heal

import (
	"cmp"
	"errors"
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
	"github.com/rote-dev/rote/internal/page"
)

func sameName(a, b string) bool { return a != "" && words.Label(a) == words.Label(b) }

// place returns the container to look in: the stored one, or what that has plainly become.
func (f *finder) place() (meaning.Query, func(*page.Node) bool, error) {
	for _, scope := range f.scopes() {
		inScope, err := f.look.scopeOf(&scope)
		if !errors.Is(err, errNoMatch) && f.keepsColumns(&scope) {
			return scope, inScope, err
		}
	}
	return meaning.Query{}, nil, refusal("the " + f.spell(cmp.Or(f.old.Within, f.old.Near)) + " that it was in is gone too.")
}

func (f *finder) scopes() []meaning.Query {
	scopes := []meaning.Query{{Within: f.old.Within, Near: f.old.Near}}
	within := f.old.Within
	if within != nil && f.old.Near == nil && within.Has != "" && within.Nth == 0 {
		// A row may have become a list item or a card. It is still the one with that text.
		scopes = append(scopes, meaning.Query{Within: &meaning.Query{Role: meaning.RoleItem, Has: within.Has, Where: within.Where, Near: within.Near, Within: within.Within}})
	}
	return scopes
}

// chain returns a query, its neighbours and its containers.
func chain(t *meaning.Query) []*meaning.Query {
	if t == nil {
		return nil
	}
	return slices.Concat([]*meaning.Query{t}, chain(t.Near), chain(t.Within))
}

// placeOf returns a query that says only where another is.
func placeOf(t *meaning.Query) *meaning.Query { return &meaning.Query{Near: t.Near, Within: t.Within} }

// namesIn returns the words by which a person knows a target and its containers.
func namesIn(t *meaning.Query) []string {
	var names []string
	for _, q := range chain(t) {
		if name := q.Title(); name != "" {
			names = append(names, words.Label(string(name)))
		}
		if q.Mentions != "" {
			// The row that mentions "Ida Berg" may be that of "Ida Berg junior".
			names = append(names, "…"+words.Label(string(q.Mentions)))
		}
	}
	return names
}

func keepsNames(was, now *meaning.Query) bool {
	names := namesIn(now)
	return !slices.ContainsFunc(namesIn(was), func(name string) bool { return !slices.Contains(names, name) })
}

// keepsColumns reports whether each row that was known by its text in one column still is. The row
// with Ann as its Manager is not the row for Ann. Only a table that has become a list may lose the column.
func (f *finder) keepsColumns(now *meaning.Query) bool {
	for _, was := range chain(f.old) {
		for _, q := range chain(now) {
			if was.Under == "" || !sameName(string(was.Has), string(q.Title())) || sameName(string(was.Under), string(q.Under)) {
				continue
			}
			if q.Under != "" || f.look.hasColumn(was.Under) || f.look.isUnderHeaders(q) {
				return false
			}
		}
	}
	return true
}

// hasColumn asks for the header as well as the cells, since the table may be empty.
func (l *look) hasColumn(name meaning.Value) bool {
	return !l.isLost(&meaning.Query{Column: name}) || !l.isLost(&meaning.Query{Role: "columnheader", Name: name})
}

// isUnderHeaders reports whether a query matches something in a table with columns. A doubt counts as yes.
func (l *look) isUnderHeaders(t *meaning.Query) bool {
	nodes, err := l.nodes(t)
	return err != nil || slices.ContainsFunc(nodes, func(n *page.Node) bool {
		table := n.Closest(func(above *page.Node) bool { return above.Is("table", "grid", "treegrid") })
		return table != nil && table.Find(func(inner *page.Node) bool { return inner.Is("columnheader") }) != nil
	})
}
