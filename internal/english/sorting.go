package english

import "github.com/rote-dev/rote/internal/meaning"

const directions = "[,] [in] [alphabetically|alphabetical|numerically] [,] [in] [ascending|descending|reverse alphabetical] [alphabetical] [order]|[,] [from] (a to z|z to a|(low|lowest) to (high|highest)|(high|highest) to (low|lowest))"

// sorted reads "sorted by Age in descending order".
func (p *parser) sorted(subject, r run) meaning.Fragment {
	rest, ok := r.cut("sorted|ordered")
	list := meaning.List{Test: meaning.ListAscending}
	by := rest.skipEnd(directions)
	way := rest[len(by):]
	if n := by.lead(directions); n > 0 && len(way) == 0 {
		way, by = by[:n], by[n:]
	}
	if isDescending(way) {
		list.Test = meaning.ListDescending
	}
	holder := p.nounPhrase(subject)
	if holder == nil || !holder.isSingle() && holder.determiner != everyOf || !ok && !way.has("ascending|descending|alphabetical") {
		return nil
	}
	if len(by) > 0 {
		column, isBy := by.cut("(by|of) [the]")
		name, isName := p.name(column.skipEnd("column"))
		if list.By = name.Called; !isBy || !isName {
			return nil
		}
	}
	return do(&meaning.Claim{Target: itemsOf(holder), List: &list})
}

func isDescending(way run) bool { return way.has("descending|reverse|z to a|(high|highest) to") }
