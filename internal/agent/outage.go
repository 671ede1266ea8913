package agent

import (
	"sync"
	"time"

	"github.com/rote-dev/rote/internal/model"
)

// outagePause is how long a provider that stayed unavailable is left alone.
const outagePause = 30 * time.Second

// outage lets tasks fail fast after one has used up its tries, so that a large
// suite does not sit through the whole backoff once for each scenario.
type outage struct {
	mu    sync.Mutex
	until time.Time
	cause *model.Error
}

// note starts a pause. Cut streams start none, as they may be the fault of one request.
func (o *outage) note(cause *model.Error) {
	if cause.Kind != model.Unavailable {
		return
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	o.until, o.cause = time.Now().Add(max(outagePause, cause.RetryAfter)), cause
}

func (o *outage) allow() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	if time.Now().Before(o.until) {
		return modelFailed("the model has just been unavailable, and was not asked again", o.cause)
	}
	return nil
}
