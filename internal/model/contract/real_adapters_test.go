//go:build realservers

package contract

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/provider"
)

// eachRealServer gives a test a way to choose a model of any habit.
func eachRealServer(t *testing.T, test func(*testing.T, func(habit) provider.Choice)) {
	t.Run("ollama", func(t *testing.T) {
		origin := startOllama(t)
		test(t, func(h habit) provider.Choice { return provider.Choice{Spec: "ollama/" + string(h), URL: origin} })
	})
	t.Run("llama.cpp", func(t *testing.T) {
		test(t, func(h habit) provider.Choice {
			return provider.Choice{Spec: "openai-compatible/" + string(h), URL: startLlamaCpp(t, tinyModel(h, toolsTemplate), tinyContext)}
		})
	})
}

func promptTokens(usage model.Usage) int { return usage.Input + usage.CacheRead }

func TestRealServersStreamAndCountAReplyThatRunsOut(t *testing.T) {
	eachRealServer(t, func(t *testing.T, choose func(habit) provider.Choice) {
		client, request := open(t, choose(rambles)), addTea
		request.MaxTokens = 20
		if _, usage := wantFailure(t, client, request, model.TooLong); usage.Output != 20 || promptTokens(usage) == 0 {
			t.Errorf("used %+v, want 20 tokens of output", usage)
		}
		pieces := 0
		if _, err := client.Complete(t.Context(), request, func(string) { pieces++ }); pieces < 2 {
			t.Errorf("the text came in %d pieces, error %v", pieces, err)
		}
	})
}

func TestRealServersCallAToolAndTakeItsResult(t *testing.T) {
	request := asking("Report.")
	request.Tools = append(request.Tools, model.Tool{
		Name: "report", Description: "Report a word.",
		Schema: json.RawMessage(`{"type":"object","properties":{"word":{"type":"string"}},"required":["word"]}`),
	})
	eachRealServer(t, func(t *testing.T, choose func(habit) provider.Choice) {
		client := open(t, choose(parrots))
		if err := provider.Probe(t.Context(), client); err != nil {
			t.Fatalf("the probe failed: %v", err)
		}
		first := complete(t, client, request)
		if len(first.Message.Calls) != 1 {
			t.Fatalf("said %+v", first.Message)
		}
		call, result := first.Message.Calls[0], strings.Repeat("x", 500)
		second := complete(t, client, followedBy(request, first.Message, model.Message{
			Role: model.User, Results: []model.Result{{ID: call.ID, Name: call.Name, Text: result, Images: []model.Image{screenshot}}},
		}))
		// A letter is a token, so the count shows that the call and its result reached the model.
		if grew := promptTokens(second.Usage) - promptTokens(first.Usage); grew < len(result)+len(call.Arguments) {
			t.Errorf("the prompt grew by %d tokens", grew)
		}
	})
}

func TestRealServersFailTheProbeWithNonsense(t *testing.T) {
	eachRealServer(t, func(t *testing.T, choose func(habit) provider.Choice) {
		wantNoTools(t, provider.Probe(t.Context(), open(t, choose(babbles))))
	})
}

func TestRealServersCutNoPromptInSilence(t *testing.T) {
	const letters = 6000 // over Ollama's own default of 4,096 tokens
	long := asking(strings.Repeat("x", letters))
	history := followedBy(asking(strings.Repeat("x", letters/2)),
		model.Message{Role: model.Assistant, Text: "ok"}, model.Message{Role: model.User, Text: strings.Repeat("y", letters/2)})
	roomy := provider.Choice{Spec: "ollama/babbles", URL: startOllama(t)}
	tight := roomy
	tight.Env = only(map[string]string{"OLLAMA_CONTEXT_LENGTH": "4096"})
	llamaCpp := provider.Choice{Spec: "openai-compatible/babbles", URL: startLlamaCpp(t, tinyModel(babbles, toolsTemplate), 4096)}
	for _, request := range []model.Request{long, history} {
		if usage := complete(t, open(t, roomy), request).Usage; usage.Input < letters {
			t.Errorf("Ollama read %d tokens of over %d", usage.Input, letters)
		}
		if failure, _ := wantFailure(t, open(t, tight), request, model.TooLong); !strings.Contains(failure.Remedy, "OLLAMA_CONTEXT_LENGTH") {
			t.Errorf("got %#v", failure)
		}
		wantFailure(t, open(t, llamaCpp), request, model.TooLong)
	}
}

func TestRealServersHaveAModelWithNoToolsRefusedAtTheStart(t *testing.T) {
	for _, choice := range []provider.Choice{
		{Spec: "ollama/toolless", URL: startOllama(t)},
		{Spec: "openai-compatible/toolless", URL: startLlamaCpp(t, tinyModel(babbles, plainTemplate), tinyContext)},
	} {
		_, err := provider.Open(t.Context(), choice)
		wantNoTools(t, err)
	}
}

func TestRealLlamaCppMayKeepToolsInASecondTemplate(t *testing.T) {
	url := startLlamaCpp(t, tinyModel(parrots, plainTemplate, toolsTemplate), tinyContext)
	if err := provider.Probe(t.Context(), open(t, provider.Choice{Spec: "openai-compatible/parrots", URL: url})); err != nil {
		t.Error(err)
	}
}

func TestRealOllamaNamesAModelThatItLacks(t *testing.T) {
	client := open(t, provider.Choice{Spec: "ollama/absent", URL: startOllama(t)})
	if failure, _ := wantFailure(t, client, addTea, model.Rejected); !strings.Contains(failure.Remedy, `"absent"`) {
		t.Errorf("got %#v", failure)
	}
}
