package replay

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/rote-dev/rote/internal/meaning"
)

// Play runs a fragment. Its error is an *Error, or the context's.
func (p *Player) Play(ctx context.Context, f meaning.Fragment) error {
	for stored, err := range p.Unroll(ctx, f) {
		if err != nil {
			return err
		}
		move, err := p.Prepare(ctx, stored)
		if err == nil {
			err = move.Perform(ctx)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Unroll gives a fragment's actions and checks in the order in which they are due, for the caller to
// prepare and perform. It looks at the condition of each if when its turn comes, and goes through
// the rows for each_row. After an error it gives nothing more.
func (p *Player) Unroll(ctx context.Context, f meaning.Fragment) iter.Seq2[meaning.Action, error] {
	return func(yield func(meaning.Action, error) bool) { cursor{p, yield}.through(ctx, f) }
}

// cursor's methods report whether to go on.
type cursor struct {
	player *Player
	yield  func(meaning.Action, error) bool
}

func (c cursor) through(ctx context.Context, f meaning.Fragment) bool {
	for _, stored := range f {
		var more bool
		switch a := stored.(type) {
		case *meaning.If:
			more = c.branch(ctx, a)
		case *meaning.EachRow:
			more = c.rows(ctx, a)
		default:
			more = c.yield(stored, nil)
		}
		if !more {
			return false
		}
	}
	return true
}

func (c cursor) fail(ctx context.Context, a meaning.Action, err error) bool {
	c.yield(a, Explain(ctx, a, err))
	return false
}

func (c cursor) branch(ctx context.Context, a *meaning.If) bool {
	holds, err := c.player.Holds(ctx, a.Check)
	switch {
	case err != nil:
		return c.fail(ctx, a, err)
	case holds:
		return c.through(ctx, a.Then)
	}
	return c.through(ctx, a.Else)
}

func (c cursor) rows(ctx context.Context, a *meaning.EachRow) bool {
	p := c.player
	rows := p.inputs.Table
	if a.Header && len(rows) > 0 {
		rows = rows[1:]
	}
	if len(rows) == 0 {
		return c.fail(ctx, a, unclear("The step has no table row to act on.", "adding a table under the step"))
	}
	defer func() { p.row = nil }()
	for _, cells := range rows {
		if err := p.enterRow(cells, a.Header); err != nil {
			return c.fail(ctx, a, err)
		}
		if !c.through(ctx, a.Do) {
			return false
		}
	}
	return true
}

// enterRow gives the cells their names: their numbers, and their headers if the table has those.
func (p *Player) enterRow(cells []meaning.Value, headed bool) error {
	row := map[string]string{}
	for i, cell := range cells {
		text, err := p.expandMarked(cell)
		if err != nil {
			return err
		}
		row[fmt.Sprint(i+1)] = text
		if headed {
			row[string(p.inputs.Table[0][i])] = text
		}
	}
	p.row = row
	return nil
}

// Holds looks once at the settled page, and reports whether all the checks hold.
func (p *Player) Holds(ctx context.Context, checks meaning.Fragment) (bool, error) {
	p.hurried = true
	defer func() { p.hurried = false }()
	err := p.Play(ctx, checks)
	if stop, ok := errors.AsType[*Error](err); ok && (stop.Kind == False || stop.Kind == Missing) {
		return false, nil
	}
	return err == nil, err
}
