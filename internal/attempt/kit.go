package attempt

import (
	"context"

	"github.com/rote-dev/rote/internal/artifact"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/replay"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/settings"
)

// Kit is what the attempts of a run share.
type Kit struct {
	Policy    Policy
	Compiler  *Compiler
	Secrets   *secret.Set
	Artifacts *artifact.Store
	// LogIn gives a player's session a login. It returns the heals that the making of that has needed.
	LogIn func(context.Context, *meaning.LogIn, *replay.Player, *settings.Profile) ([]event.Heal, error)
}

// Policy is what an attempt may do, and which recordings it keeps.
type Policy struct {
	Frozen, Recompile, FailFast bool
	// Suggest sends a scout on from a step that stops, and guess marks that scout's own attempts.
	Suggest, guess bool
	// FrozenBy is the flag that messages name for Frozen.
	FrozenBy     string
	Heal         settings.Healing
	Trace, Video record.Mode
}

// PolicyOf takes it from a run's settings.
func PolicyOf(s settings.Settings) Policy {
	p := Policy{Frozen: s.Frozen, Recompile: s.Recompile, FailFast: s.FailFast, Suggest: s.Suggest, FrozenBy: "--frozen", Heal: s.Heal, Trace: s.Trace, Video: s.Video}
	if s.Model.Strength == settings.OnlyCache {
		p.FrozenBy = "--strength onlycache"
	}
	return p
}
