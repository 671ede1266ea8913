package contract

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/model"
)

func TestAReplyHasItsTextCallsAndTokens(t *testing.T) {
	eachTarget(t, func(t *testing.T, g target) {
		reply := complete(t, g.at(t, serve(t, g.answers(twoCalls)).URL), addTea)
		if said := reply.Message; said.Role != model.Assistant || said.Text != "Adding the té." || reply.Model != answeringModel {
			t.Errorf("%s of %q said %q", said.Role, reply.Model, said.Text)
		}
		if !reflect.DeepEqual(reply.Message.Calls, twoCalls.calls) {
			t.Errorf("called %s, want %s", reply.Message.Calls, twoCalls.calls)
		}
		if reply.Usage != g.dialect.usage() {
			t.Errorf("used %+v, want %+v", reply.Usage, g.dialect.usage())
		}
	})
}

func TestTextArrivesBeforeTheReplyEnds(t *testing.T) {
	eachTarget(t, func(t *testing.T, g target) {
		start, end := g.dialect.frames(twoCalls)
		heard := make(chan struct{})
		s := serve(t, func(w http.ResponseWriter, r *http.Request) {
			g.streams(start...)(w, r)
			select {
			case <-heard:
				g.streams(end...)(w, r)
			case <-r.Context().Done():
			}
		})
		var pieces []string
		_, err := g.at(t, s.URL).Complete(t.Context(), addTea, func(text string) {
			if pieces = append(pieces, text); len(pieces) == 1 {
				close(heard)
			}
		})
		if err != nil || !slices.Equal(pieces, twoCalls.texts) {
			t.Errorf("heard %q, want the text without the thinking; error %v", pieces, err)
		}
	})
}

func TestCancellingEndsACallWithTheContextsError(t *testing.T) {
	eachTarget(t, func(t *testing.T, g target) {
		start, _ := g.dialect.frames(twoCalls)
		s := serve(t, func(w http.ResponseWriter, r *http.Request) {
			g.streams(start...)(w, r)
			<-r.Context().Done()
		})
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		reply, err := g.at(t, s.URL).Complete(ctx, addTea, func(string) { cancel() })
		if !errors.Is(err, context.Canceled) || len(reply.Message.Calls) > 0 {
			t.Errorf("called %s, error %v", reply.Message.Calls, err)
		}
	})
}

func TestALongReplyIsReadWhole(t *testing.T) {
	long := strings.Repeat("tea ", 50_000)
	eachTarget(t, func(t *testing.T, g target) {
		reply := complete(t, g.at(t, serve(t, g.answers(answer{texts: []string{long}})).URL), addTea)
		if reply.Message.Text != long {
			t.Errorf("read %d bytes of %d", len(reply.Message.Text), len(long))
		}
	})
}

func TestCallsWithNoIDGetDistinctOnes(t *testing.T) {
	eachTarget(t, func(t *testing.T, g target) {
		switch g.dialect.(type) {
		case anthropic, responses:
			t.Skip("this API always gives ids")
		}
		unnamed := model.Call{Name: "look", Arguments: lookCall.Arguments}
		twice := g.answers(answer{calls: []model.Call{unnamed, unnamed}})
		client := g.at(t, serve(t, twice, twice).URL)
		first := complete(t, client, addTea).Message
		second := complete(t, client, followedBy(addTea, first, twoResults)).Message
		ids := map[string]bool{}
		for _, call := range slices.Concat(first.Calls, second.Calls) {
			ids[call.ID] = true
		}
		if len(ids) != 4 || ids[""] {
			t.Errorf("the ids are %v, want four", ids)
		}
	})
}

func TestBrokenArgumentsAreNotMendedAndCanBeAnswered(t *testing.T) {
	broken := model.Call{ID: "call_1", Name: "click", Arguments: json.RawMessage(`{"ref": e7`)}
	eachTarget(t, func(t *testing.T, g target) {
		switch g.dialect.(type) {
		case gemini, ollama:
			t.Skip("this API parses arguments itself")
		}
		s := serve(t, g.answers(answer{calls: []model.Call{broken}}), g.answers(justText))
		client := g.at(t, s.URL)
		said := complete(t, client, addTea).Message
		if !reflect.DeepEqual(said.Calls, []model.Call{broken}) {
			t.Errorf("called %s, want %s", said.Calls, broken)
		}
		complaint := model.Message{Role: model.User, Results: []model.Result{{ID: "call_1", Name: "click", Text: "Invalid.", IsError: true}}}
		complete(t, client, followedBy(addTea, said, complaint))
		g.checkRules(t, s.call(t, 1))
	})
}

func TestABlankTextIsNotSentBackToAnthropic(t *testing.T) {
	g := targetNamed("anthropic")
	s := serve(t, g.answers(answer{texts: []string{"\n", " "}, calls: twoCalls.calls}), g.answers(justText))
	client := g.at(t, s.URL)
	complete(t, client, followedBy(addTea, complete(t, client, addTea).Message, twoResults))
	if got := s.call(t, 1).body.Get("messages.1.content.#.type").Raw; got != `["thinking","redacted_thinking","tool_use","tool_use"]` {
		t.Errorf("the turn has the blocks %s", got)
	}
}
