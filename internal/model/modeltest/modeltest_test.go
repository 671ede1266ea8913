package modeltest_test

import (
	"errors"
	"net/http"
	"testing"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/modeltest"
	"github.com/rote-dev/rote/internal/model/provider"
)

const prompt = `THE STEP:
  When I add the coffee

<page url="/">
e1 row: Tea
 e2 button "Add"
e3 row: Coffee
 +f1e4 button "Add"
</page>
`

func ask(t *testing.T, script modeltest.Script) (*modeltest.Server, model.Reply, error) {
	server := modeltest.Start(t, script)
	client, err := provider.Open(t.Context(), provider.Choice{Spec: modeltest.Name, URL: server.URL})
	if err != nil {
		t.Fatal(err)
	}
	reply, err := client.Complete(t.Context(), model.Request{Messages: []model.Message{
		{Role: model.User, Text: prompt}, {Role: model.Assistant, Text: "Hm."}, {Role: model.User, Text: "Again."},
	}}, nil)
	return server, reply, err
}

func TestTheAdapterReadsAScriptedCall(t *testing.T) {
	server, reply, err := ask(t, func(r modeltest.Request) modeltest.Reply {
		return modeltest.Done(modeltest.Object{"do": "click", "element": r.Ref("Coffee", "Add")})
	})
	if err != nil {
		t.Fatal(err)
	}
	if got, want := string(reply.Message.Calls[0].Arguments), `{"done":true,"moves":[{"do":"click","element":"f1e4"}]}`; got != want {
		t.Errorf("the arguments are %s, want %s", got, want)
	}
	if want := (model.Usage{Input: modeltest.InputTokens, CacheRead: modeltest.CachedTokens, Output: modeltest.OutputTokens}); reply.Usage != want {
		t.Errorf("the usage is %+v, want %+v", reply.Usage, want)
	}
	if r := server.Requests()[0]; r.Step() != "When I add the coffee" || r.Turn != 2 || r.Last != "Again." || r.Prompt != prompt {
		t.Errorf("the step is %q, the turn %d, the last text %q and the prompt %q", r.Step(), r.Turn, r.Last, r.Prompt)
	}
}

func TestTheAdapterReadsScriptedFailures(t *testing.T) {
	for want, reply := range map[model.Kind]modeltest.Reply{
		model.Refused: {Refusal: "No."}, model.Cut: {Cut: true}, model.TooLong: {Finish: "length"},
		model.Unavailable: {Status: http.StatusServiceUnavailable},
	} {
		_, _, err := ask(t, func(modeltest.Request) modeltest.Reply { return reply })
		if failed, ok := errors.AsType[*model.Error](err); !ok || failed.Kind != want {
			t.Errorf("%+v gives %v, want the kind %v", reply, err, want)
		}
	}
}
