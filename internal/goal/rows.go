package goal

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
)

// tableLayout says which cells of a step's table are names, and not values.
type tableLayout string

const (
	headed tableLayout = "header"
	bare   tableLayout = "rows"
	paired tableLayout = "pairs"
)

func (g *goal) firstRow() int {
	if g.layout == headed {
		return 2
	}
	return 1
}

// needs reports whether some move must use a value.
func (g *goal) needs(v *value, repeats bool) bool {
	switch {
	case strings.TrimSpace(v.text) == "":
		return false
	case v.row == 0:
		return true
	case repeats:
		return v.row == g.firstRow()
	}
	return v.row >= g.firstRow() && (g.layout != paired || v.column > 1 || len(g.Table[0]) != 2)
}

// repeatRows turns the moves for a table's first row into moves for any row, and runs them for the rest.
func (g *goal) repeatRows(ctx context.Context) error {
	if g.rowStart < 0 {
		return nil
	}
	start := g.rowStart
	g.rowStart = -1
	body, ok := g.forAnyRow(g.done[start:])
	if !ok || g.repeated {
		return agent.Mistakef("The moves for the first row have run, but cannot be repeated: each cell must be a value of its own in them. Give the moves for the other rows yourself, with no part.")
	}
	each := &meaning.EachRow{Header: g.layout == headed, Do: body}
	g.done, g.repeated = append(g.done[:start], each), true
	table := meaning.WrittenTable(g.Table)
	if len(table) == g.firstRow() {
		return nil
	}
	g.player.Begin(replay.Inputs{Table: slices.Delete(table, g.firstRow()-1, g.firstRow())})
	return g.worker.Play(ctx, meaning.Fragment{each})
}

func (g *goal) forAnyRow(f meaning.Fragment) (meaning.Fragment, bool) {
	cells := slices.DeleteFunc(g.values.longestFirst(), func(v *value) bool { return v.row != g.firstRow() })
	for _, cell := range cells {
		if !cell.isIn(f) {
			return nil, false
		}
		name := strconv.Itoa(cell.column)
		if header := g.Table[0][cell.column-1]; g.layout == headed && meaning.IsVariable(header) && !slices.Contains(g.Table[0][cell.column:], header) {
			name = header
		}
		f = f.Rewrite(func(v meaning.Value) meaning.Value {
			return v.Replace(cell.written(), meaning.Ref(meaning.RowPrefix+name))
		})
	}
	return f, len(cells) > 0
}
