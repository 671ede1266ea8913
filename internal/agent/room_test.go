package agent_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/model"
)

func cutAt(tokens int) turn {
	return turn{model.Reply{Usage: model.Usage{Input: 1, Output: tokens}}, &model.Error{Kind: model.TooLong, Stopped: true, Cause: "a token limit"}}
}

func (s *script) limits() (limits []int) {
	for _, request := range s.requests {
		limits = append(limits, request.MaxTokens)
	}
	return limits
}

func TestACutReplyGetsMoreRoomWhichLaterTasksKeep(t *testing.T) {
	client := play(cutAt(8192), calling("done"))
	a := agent.Agent{Client: client}
	for _, billed := range []int{8192 + tokens.Output, tokens.Output} {
		if usage, err := a.Run(t.Context(), task(nil)); err != nil || usage.OutputTokens != billed {
			t.Fatalf("used %+v, error %v", usage, err)
		}
	}
	if !slices.Equal(client.limits(), []int{8192, 32768, 32768}) || len(client.requests[1].Messages) != 1 {
		t.Errorf("sent %+v", client.requests)
	}
}

func TestRoomStopsGrowing(t *testing.T) {
	for why, c := range map[string]struct {
		turns  []turn
		limits []int
	}{
		"at the most":          {[]turn{cutAt(8192), cutAt(32768), cutAt(64000)}, []int{8192, 32768, 64000}},
		"in a full context":    {[]turn{cutAt(900)}, []int{8192}},
		"when it is forbidden": {[]turn{cutAt(8192), {err: &model.Error{Kind: model.Rejected, Cause: "too large"}}}, []int{8192, 32768}},
	} {
		client := play(append(c.turns, calling("done"))...)
		a := agent.Agent{Client: client}
		_, err := a.Run(t.Context(), task(nil))
		wantKind(t, err, agent.ModelFailed)
		if _, next := a.Run(t.Context(), task(nil)); next != nil || !slices.Equal(client.limits(), append(c.limits, 8192)) || !strings.Contains(err.Error(), "a token limit") {
			t.Errorf("%s: limits %v, errors %v and %v", why, client.limits(), err, next)
		}
	}
}

func TestMoreRoomIsWithinTheBudget(t *testing.T) {
	client := play(cutAt(8192), calling("done"))
	_, err := (&agent.Agent{Client: client, Price: aDollar, Budget: agent.NewBudget(1)}).Run(t.Context(), task(nil))
	wantKind(t, err, agent.OverBudget)
}
