package attempt

import (
	"context"
	"slices"
	"sync"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/goal"
	"github.com/rote-dev/rote/internal/heal"
	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/replay"
)

// Compiler is what works out the steps that the grammar cannot: entries from elsewhere, and a model.
// It is safe for concurrent use.
type Compiler struct {
	Library *lock.Library
	// Model is nil unless one was named. ModelHint is then what to name, or ModelRemedy what to do instead.
	Model                  *goal.Model
	ModelHint, ModelRemedy string

	goals goals
}

// Fork returns one that starts with what this has compiled, and keeps the rest to itself.
func (c *Compiler) Fork() *Compiler {
	c.goals.mu.Lock()
	defer c.goals.mu.Unlock()
	return &Compiler{Library: c.Library, Model: c.Model, ModelHint: c.ModelHint, ModelRemedy: c.ModelRemedy, goals: goals{entries: slices.Clone(c.goals.entries)}}
}

// Mark returns what makes it forget all that the model compiles from now on.
func (c *Compiler) Mark() (forget func()) {
	c.goals.mu.Lock()
	defer c.goals.mu.Unlock()
	known := len(c.goals.entries)
	return func() {
		c.goals.mu.Lock()
		defer c.goals.mu.Unlock()
		c.goals.entries = c.goals.entries[:known]
	}
}

func (c *Compiler) newKeeper(player *replay.Player) *heal.Keeper {
	if c.Model == nil {
		return heal.NewKeeper(player, nil)
	}
	return heal.NewKeeper(player, &heal.Model{Agent: c.Model.Agent, Attempts: c.Model.Attempts})
}

// goals holds what the model has compiled in this run, and has workers that meet the
// same new sentence take turns, so that the second can adopt what the first has paid for.
type goals struct {
	mu      sync.Mutex
	turns   map[string]chan struct{}
	entries []lock.Entry
	// afterWay holds second readings, by the steps that led to them.
	afterWay map[string]lock.Entry
}

func (g *goals) takeTurn(ctx context.Context, s english.Sentence) (release func(), err error) {
	g.mu.Lock()
	if g.turns == nil {
		g.turns = map[string]chan struct{}{}
	}
	turn := g.turns[english.ShapeOf(s)]
	if turn == nil {
		turn = make(chan struct{}, 1)
		g.turns[english.ShapeOf(s)] = turn
	}
	g.mu.Unlock()
	select {
	case turn <- struct{}{}:
		return func() { <-turn }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (g *goals) add(e lock.Entry) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.entries = append(g.entries, e)
}

func (g *goals) offers(s english.Sentence) []lock.Hit {
	g.mu.Lock()
	defer g.mu.Unlock()
	return lock.Offers(g.entries, s)
}

func (g *goals) addAfter(way string, e lock.Entry) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.afterWay == nil {
		g.afterWay = map[string]lock.Entry{}
	}
	e.OnlyHere = false
	g.afterWay[way] = e
}

func (g *goals) offersAfter(way string, s english.Sentence) []lock.Hit {
	g.mu.Lock()
	defer g.mu.Unlock()
	if e, ok := g.afterWay[way]; ok {
		return lock.Offers([]lock.Entry{e}, s)
	}
	return nil
}
