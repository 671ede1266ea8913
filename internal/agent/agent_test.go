package agent_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/model"
)

func TestDoneEndsTheTaskAtOnce(t *testing.T) {
	var ran []string
	a := agent.Agent{Client: play(calling("look"), calling("done", "look")), Price: aDollar}
	usage, err := a.Run(t.Context(), task(&ran))
	want := event.Usage{ModelCalls: 2, InputTokens: 2, CachedTokens: 4, CacheWriteTokens: 6, OutputTokens: 8, Dollars: 2}
	if err != nil || usage != want || !slices.Equal(ran, []string{"look", "done"}) {
		t.Errorf("ran %v, used %+v, error %v", ran, usage, err)
	}
}

func TestHistoryOnlyGrowsAndHoldsNoSecret(t *testing.T) {
	var ran []string
	first := calling("look", "slip", "done")
	client := play(first, calling(), calling("done"))
	a := agent.Agent{Client: client, Redact: strings.NewReplacer("hunter2", "***").Replace}
	if _, err := a.Run(t.Context(), task(&ran)); err != nil || !slices.Equal(ran, []string{"look", "slip", "done"}) {
		t.Fatalf("ran %v, error %v", ran, err)
	}
	history := client.requests[2].Messages
	for _, request := range client.requests {
		if !reflect.DeepEqual(request.Messages, history[:len(request.Messages)]) || strings.Contains(fmt.Sprint(request), "hunter2") {
			t.Errorf("sent %+v", request)
		}
	}
	results := []model.Result{
		{ID: "id-look", Name: "look", Text: "page ***", Images: []model.Image{{MediaType: "image/png"}}},
		{ID: "id-slip", Name: "slip", Text: "no field ***", IsError: true},
		{ID: "id-done", Name: "done", Text: "Not run, because an earlier call of this turn went wrong.", IsError: true},
	}
	if !reflect.DeepEqual(history[1], first.reply.Message) || !reflect.DeepEqual(history[2].Results, results) ||
		!strings.HasPrefix(history[4].Text, "No tool was called") {
		t.Errorf("history: %+v", history)
	}
}

func TestTheLastMistakeEndsTheTask(t *testing.T) {
	broken := calling("done")
	broken.reply.Message.Calls[0].Arguments = []byte(`{"a":`)
	for says, mistake := range map[string]turn{
		"No tool was called": calling(), `no tool "fly"`: calling("fly"), "valid JSON": broken, "no field": calling("slip"),
	} {
		job := task(nil)
		job.MaxMistakes = 2
		usage, err := (&agent.Agent{Client: play(mistake)}).Run(t.Context(), job)
		wantKind(t, err, agent.TooManyMistakes)
		if usage.ModelCalls != 2 || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: %d calls, then %v", says, usage.ModelCalls, err)
		}
	}
}

func TestAToolsErrorIsReturnedAsItIs(t *testing.T) {
	usage, err := (&agent.Agent{Client: play(calling("crash", "done"))}).Run(t.Context(), task(nil))
	if !errors.Is(err, errApp) || errors.Unwrap(err) != nil || usage.ModelCalls != 1 {
		t.Errorf("used %+v, error %v", usage, err)
	}
}

func TestTurnsAreLimited(t *testing.T) {
	job := task(nil)
	job.MaxTurns = 3
	usage, err := (&agent.Agent{Client: play(calling("look"))}).Run(t.Context(), job)
	wantKind(t, err, agent.OutOfTurns)
	if usage.ModelCalls != 3 || usage.UnpricedCalls != 3 {
		t.Errorf("used %+v", usage)
	}
}

func TestTimeIsLimited(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		_, err := (&agent.Agent{Client: play(calling("hang"))}).Run(t.Context(), task(nil))
		wantKind(t, err, agent.OutOfTime)
	})
}

func TestDecodeIsStrict(t *testing.T) {
	var into struct {
		Ref int `json:"ref"`
	}
	for _, bad := range []string{`{"ref":"1"}`, `{"ref":1.5}`, `{"other":1}`, `{} {}`, `{`, `null`, `[]`} {
		if _, ok := errors.AsType[*agent.Mistake](agent.Decode([]byte(bad), &into)); !ok {
			t.Errorf("%s is no mistake", bad)
		}
	}
	if err := errors.Join(agent.Decode([]byte(` {"ref":7}`), &into), agent.Decode(nil, &into)); err != nil || into.Ref != 7 {
		t.Errorf("got %+v, %v", into, err)
	}
}

func TestACallThatTheProviderCannotParseGoesBackAsAMistake(t *testing.T) {
	bad := turn{err: &model.Error{Kind: model.BadCall, Cause: "XML syntax error near hunter2"}}
	client := play(bad, calling("done"))
	a := agent.Agent{Client: client, Redact: strings.NewReplacer("hunter2", "***").Replace}
	if usage, err := a.Run(t.Context(), task(nil)); err != nil || usage.ModelCalls != 2 {
		t.Fatalf("used %+v, error %v", usage, err)
	}
	if sent := client.requests[1].Messages; len(sent) != 3 || sent[1].Role != model.Assistant || !strings.Contains(sent[2].Text, "XML syntax error near ***") {
		t.Errorf("sent %+v", sent)
	}
	_, err := (&agent.Agent{Client: play(bad)}).Run(t.Context(), task(nil))
	wantKind(t, err, agent.TooManyMistakes)
	_, err = (&agent.Agent{Client: play(bad, calling("done")), Price: aDollar, Budget: agent.NewBudget(9)}).Run(t.Context(), task(nil))
	wantKind(t, err, agent.UnknownCost)
}
