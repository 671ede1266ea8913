package bind

import (
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// allFollow reports whether a thing that meets the stored filters must meet each said one.
func allFollow(said, stored []meaning.Filter, thing *meaning.Query) bool {
	return !slices.ContainsFunc(said, func(want meaning.Filter) bool {
		return !slices.ContainsFunc(stored, func(have meaning.Filter) bool { return filterImplies(have, want, thing) })
	})
}

func negated(filters []meaning.Filter) []meaning.Filter {
	turned := slices.Clone(filters)
	for i := range turned {
		turned[i].Not = !turned[i].Not
	}
	return turned
}

// isAboutAllItShows is also true of a field's value, since that is what a field shows.
func isAboutAllItShows(f meaning.Filter) bool {
	return f.Field == "" && f.Attribute == "" && (f.Part == "" || f.Part == meaning.PartValue)
}

func filterImplies(stored, said meaning.Filter, thing *meaning.Query) bool {
	samePart := isSameName(stored.Field, said.Field) && stored.Attribute == said.Attribute && stored.Part == said.Part
	samePart = samePart || stored.Part == meaning.PartOptions && stored.Not && isAboutAllItShows(said)
	samePart = samePart || isAboutAllItShows(stored) && isAboutAllItShows(said)
	switch {
	case stored.Not != said.Not, stored.State != said.State, stored.Mood != said.Mood, stored.Stands != said.Stands,
		(stored.Has == nil) != (said.Has == nil), !samePart:
		return false
	case said.To != nil:
		return slices.ContainsFunc(said.To.Readings(), func(to *meaning.Query) bool { return isAsWide(stored.To, to) })
	case said.Has != nil:
		have, want := *stored.Has, *said.Has
		if said.Not {
			have.Negate()
			want.Negate()
		}
		return isAmong(&want, factsOf(&have))
	case said.Field != "":
		thing = &meaning.Query{After: said.Field}
	}
	if said.Not {
		return testImplies(said.Test, stored.Test, thing)
	}
	return testImplies(stored.Test, said.Test, thing)
}

func testImplies(have, want meaning.Test, thing *meaning.Query) bool {
	return have.Value == want.Value && have.And == want.And && (have.Cased || !want.Cased) && matchImplies(have.Match, want.Match, thing)
}

// matchesImplied holds the looser matches that follow from one of the same value.
var matchesImplied = map[meaning.Match][]meaning.Match{
	meaning.Is:     {meaning.Shows, meaning.Names, meaning.Starts, meaning.Ends, meaning.Contains, meaning.Equals},
	meaning.Shows:  {meaning.Contains},
	meaning.Names:  {meaning.Contains},
	meaning.Starts: {meaning.Contains},
	meaning.Ends:   {meaning.Contains},
}

func matchImplies(have, want meaning.Match, thing *meaning.Query) bool {
	orDefault := func(m meaning.Match) meaning.Match {
		switch {
		case m == meaning.Shows && IsContainer(thing):
			return meaning.Contains
		case m == meaning.Shows && thing.After+thing.Column != "":
			return meaning.Is
		}
		return m
	}
	have, want = orDefault(have), orDefault(want)
	return have == want || slices.Contains(matchesImplied[have], want)
}

var containerRoles = []string{
	"row", "listitem", "article", "dialog", "alertdialog", "region", "group", "form", "table", "grid", "list", "menu", "tabpanel",
	"main", "navigation", "banner", "contentinfo", "complementary", meaning.RoleItem, meaning.RoleSection, meaning.RoleFrame,
}

// IsContainer reports whether a stored thing is surely larger than a single value. No query is the page.
func IsContainer(q *meaning.Query) bool { return q == nil || slices.Contains(containerRoles, q.Role) }

func isSameName(a, b meaning.Value) bool {
	return a == b || a != "" && b != "" && words.Label(string(a)) == words.Label(string(b))
}
