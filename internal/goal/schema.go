package goal

import "github.com/rote-dev/rote/internal/agent"

// MovesSchema describes the moves of the act tool, for an agent that answers in the model's place.
func MovesSchema() agent.Schema { return agent.List(moveSchema()) }
