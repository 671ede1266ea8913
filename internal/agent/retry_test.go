package agent_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/model"
)

func busy(retryAfter time.Duration) turn {
	return turn{err: &model.Error{Kind: model.Unavailable, Cause: "overloaded", RetryAfter: retryAfter}}
}

func TestTemporaryErrorsAreWaitedOutVisibly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cut := calling("crash")
		cut.err = &model.Error{Kind: model.Cut}
		var lines []string
		a := agent.Agent{Client: play(busy(20*time.Second), cut, calling("done")), Price: aDollar,
			Notify: func(line string) { lines = append(lines, line) }}
		start := time.Now()
		usage, err := a.Run(t.Context(), task(nil))
		if waited := time.Since(start); err != nil || waited < 22*time.Second || waited > 26*time.Second {
			t.Errorf("waited %s, error %v", waited, err)
		}
		if usage.ModelCalls != 2 || usage.Dollars != 2 {
			t.Errorf("the cut call is billed and the one turned away is not, but used %+v", usage)
		}
		if len(lines) != 2 || !strings.HasSuffix(lines[0], "try 2 of 4: overloaded") {
			t.Errorf("announced %q", lines)
		}
	})
}

func TestSomeErrorsAreNotWaitedFor(t *testing.T) {
	refused := calling("done")
	refused.err = &model.Error{Kind: model.Refused}
	for limit, failure := range map[time.Duration]turn{time.Minute: refused, time.Hour: busy(2 * time.Minute), time.Second: busy(2 * time.Second)} {
		synctest.Test(t, func(t *testing.T) {
			client, job, start := play(failure), task(nil), time.Now()
			job.MaxTime = limit
			usage, err := (&agent.Agent{Client: client}).Run(t.Context(), job)
			wantKind(t, err, agent.ModelFailed)
			if !errors.Is(err, failure.err) || len(client.requests) != 1 || time.Since(start) > 0 || usage.OutputTokens != failure.reply.Usage.Output {
				t.Errorf("%d calls, used %+v, error %v", len(client.requests), usage, err)
			}
		})
	}
}

func TestTasksFailFastForAWhileAfterAnOutage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client := play(busy(0), busy(0), busy(0), busy(0), calling("done"))
		a := agent.Agent{Client: client}
		for range 2 {
			_, err := a.Run(t.Context(), task(nil))
			wantKind(t, err, agent.ModelFailed)
			if len(client.requests) != 4 || !strings.Contains(err.Error(), "overloaded") {
				t.Fatalf("%d calls, error %v", len(client.requests), err)
			}
		}
		time.Sleep(30 * time.Second)
		if _, err := a.Run(t.Context(), task(nil)); err != nil {
			t.Error(err)
		}
	})
}

func TestAWaitCanBeCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(time.Second, cancel)
		start := time.Now()
		_, err := (&agent.Agent{Client: play(busy(time.Minute))}).Run(ctx, task(nil))
		if !errors.Is(err, context.Canceled) || time.Since(start) != time.Second {
			t.Errorf("after %s: %v", time.Since(start), err)
		}
	})
}
