package contract

import (
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/model"
)

// Some current model answers 400 to each of these.
var neverSent = []string{"temperature", "top_p", "top_k", "topP", "topK", "tool_choice", "budget_tokens", "thinkingBudget", "reasoning_effort"}

var limitFields = []string{"max_tokens", "max_completion_tokens", "max_output_tokens", "generationConfig.maxOutputTokens", "options.num_predict"}

func (g target) checkRules(t *testing.T, r request) {
	t.Helper()
	if r.url != g.wantURL {
		t.Errorf("called %s, want %s", r.url, g.wantURL)
	}
	for _, field := range neverSent {
		if r.count(field) > 0 {
			t.Errorf("sent %s", field)
		}
	}
	limits := map[string]string{}
	for _, field := range limitFields {
		limits[field] = ""
	}
	limits[g.limitField] = "512"
	wantFields(t, r.body, limits)
	said := g.dialect.transcript(r.body)
	if last := said[len(said)-1]; strings.HasPrefix(last, "assistant:") || strings.HasPrefix(last, "call:") {
		t.Errorf("the request ends on the model's own turn: %s", last)
	}
	g.dialect.checkRules(t, r)
}

// sent returns the nth call's transcript, with reasoning state apart, once it has met the rules.
func (g target) sent(t *testing.T, s *server, n int) (said, state []string) {
	t.Helper()
	r := s.call(t, n)
	g.checkRules(t, r)
	for _, line := range g.dialect.transcript(r.body) {
		if strings.HasPrefix(line, "state:") {
			state = append(state, line)
		} else {
			said = append(said, line)
		}
	}
	return said, state
}

func TestAFirstRequestHasThePromptAndTheToolsAsWritten(t *testing.T) {
	eachTarget(t, func(t *testing.T, g target) {
		s := serve(t, g.answers(justText))
		complete(t, g.at(t, s.URL), addTea)
		said, _ := g.sent(t, s, 0)
		wantLines(t, said, addTeaLines)
	})
}

func TestATurnGoesBackWithItsStateUnchanged(t *testing.T) {
	eachTarget(t, func(t *testing.T, g target) {
		s := serve(t, g.answers(twoCalls), g.answers(justText))
		client := g.at(t, s.URL)
		complete(t, client, followedBy(addTea, complete(t, client, addTea).Message, twoResults))
		said, state := g.sent(t, s, 1)
		wantLines(t, said, slices.Concat(addTeaLines, twoCallsAndResultsLines))
		wantLines(t, state, g.dialect.state())
	})
}

func TestATurnThatWasMadeElsewhereCanBeSent(t *testing.T) {
	foreign := model.Message{Role: model.Assistant, Text: "Adding the té.", Calls: twoCalls.calls}
	eachTarget(t, func(t *testing.T, g target) {
		s := serve(t, g.answers(justText))
		complete(t, g.at(t, s.URL), followedBy(addTea, foreign, twoResults))
		said, _ := g.sent(t, s, 0)
		wantLines(t, said, slices.Concat(addTeaLines, twoCallsAndResultsLines))
	})
}

func TestATurnWithNoCallCanBeAnswered(t *testing.T) {
	nudge := model.Message{Role: model.User, Text: "Call a tool."}
	for name, turn := range map[string]answer{"text": justText, "empty": {}} {
		t.Run(name, func(t *testing.T) {
			eachTarget(t, func(t *testing.T, g target) {
				s := serve(t, g.answers(turn), g.answers(justText))
				client := g.at(t, s.URL)
				complete(t, client, followedBy(addTea, complete(t, client, addTea).Message, nudge))
				want := slices.Clone(addTeaLines)
				for _, text := range turn.texts {
					want = append(want, "assistant: "+text)
				}
				said, _ := g.sent(t, s, 1)
				wantLines(t, said, append(want, "user: Call a tool."))
			})
		})
	}
}

// A provider's cache serves only a prefix that is the same byte for byte.
func TestEachRequestBeginsWithTheOneBeforeIt(t *testing.T) {
	eachTarget(t, func(t *testing.T, g target) {
		turn := g.answers(twoCalls)
		s := serve(t, turn, turn, turn)
		client, request := g.at(t, s.URL), addTea
		for range 3 {
			request = followedBy(request, complete(t, client, request).Message, twoResults)
		}
		for n := range 2 {
			before, after := s.call(t, n).body.Map(), s.call(t, n+1).body.Map()
			for field, was := range before {
				if !strings.HasPrefix(after[field].Raw, strings.TrimSuffix(was.Raw, "]")) {
					t.Errorf("%s was\n  %s\nand then\n  %s", field, was.Raw, after[field].Raw)
				}
			}
		}
	})
}

func TestConversationsThatStartAlikeShareACacheKey(t *testing.T) {
	g := targetNamed("openai")
	s := serve(t, g.answers(justText), g.answers(justText), g.answers(justText))
	otherJob := addTea
	otherJob.System = "You explore web pages."
	var keys []string
	for n, request := range []model.Request{addTea, asking("Pay."), otherJob} {
		complete(t, g.at(t, s.URL), request)
		keys = append(keys, s.call(t, n).body.Get("prompt_cache_key").Str)
	}
	if keys[0] != keys[1] || keys[0] == keys[2] {
		t.Errorf("the keys are %q, want only the first two alike", keys)
	}
}

func TestAnImageInAPromptIsSent(t *testing.T) {
	request := asking("Add a tea.")
	request.Messages[0].Images = []model.Image{screenshot}
	eachTarget(t, func(t *testing.T, g target) {
		s := serve(t, g.answers(justText))
		complete(t, g.at(t, s.URL), request)
		said, _ := g.sent(t, s, 0)
		// Each provider has its own advice on which comes first.
		wantLines(t, slices.Sorted(slices.Values(said)), slices.Sorted(slices.Values(append([]string{screenshotLine}, addTeaLines...))))
	})
}

func TestAnImageInAResultIsSentAndPartsNoResults(t *testing.T) {
	results := model.Message{Role: model.User, Results: slices.Clone(twoResults.Results)}
	results.Results[0].Images = []model.Image{screenshot}
	eachTarget(t, func(t *testing.T, g target) {
		s := serve(t, g.answers(twoCalls), g.answers(justText))
		client := g.at(t, s.URL)
		complete(t, client, followedBy(addTea, complete(t, client, addTea).Message, results))
		want := []string{"result: call_1 Clicked.", screenshotLine, "error: call_2 No cart."}
		switch g.dialect.(type) {
		case chat, ollama:
			want = []string{want[0], want[2], "user: The result of click includes 1 attached image(s).\n", screenshotLine}
		}
		said, _ := g.sent(t, s, 1)
		wantLines(t, said, slices.Concat(addTeaLines, twoCallsAndResultsLines[:3], want))
	})
}
