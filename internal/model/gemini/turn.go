package gemini

import (
	"cmp"
	"encoding/json"
	"reflect"

	"google.golang.org/genai"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/wire"
)

// turn gathers a stream. Parts are never merged, as a signature belongs to the part it came on.
type turn struct {
	parts   []*genai.Part
	text    string
	model   string
	finish  genai.FinishReason
	blocked genai.BlockedReason
	usage   model.Usage
}

func (t *turn) add(chunk *genai.GenerateContentResponse, onText func(string)) {
	t.model = cmp.Or(chunk.ModelVersion, t.model)
	if u := chunk.UsageMetadata; u != nil {
		t.usage = wire.InclusiveUsage(u.PromptTokenCount, u.CachedContentTokenCount, 0, u.CandidatesTokenCount+u.ThoughtsTokenCount)
	}
	if chunk.PromptFeedback != nil {
		t.blocked = cmp.Or(chunk.PromptFeedback.BlockReason, t.blocked)
	}
	if len(chunk.Candidates) == 0 {
		return
	}
	candidate := chunk.Candidates[0]
	t.finish = cmp.Or(candidate.FinishReason, t.finish)
	if candidate.Content != nil {
		for _, part := range candidate.Content.Parts {
			t.addPart(part, onText)
		}
	}
}

func (t *turn) addPart(part *genai.Part, onText func(string)) {
	// A stream often ends on an empty text, which the SDK would send back as an invalid {}.
	if part == nil || reflect.ValueOf(*part).IsZero() {
		return
	}
	t.parts = append(t.parts, part)
	if !part.Thought {
		t.text += part.Text
		wire.Emit(onText, part.Text)
	}
}

func (t *turn) stopError() error {
	if t.blocked != "" {
		return wire.Refused(string(t.blocked))
	}
	switch t.finish {
	case genai.FinishReasonStop:
		return nil
	case genai.FinishReasonMaxTokens, genai.FinishReasonContinuation:
		return wire.TooLong(string(t.finish))
	case genai.FinishReasonSafety, genai.FinishReasonRecitation, genai.FinishReasonLanguage,
		genai.FinishReasonBlocklist, genai.FinishReasonProhibitedContent, genai.FinishReasonSPII,
		genai.FinishReasonImageSafety, genai.FinishReasonImageProhibitedContent, genai.FinishReasonImageRecitation,
		genai.FinishReasonModelArmor, genai.FinishReasonEscalation:
		return wire.Refused(string(t.finish))
	case genai.FinishReasonMissingThoughtSignature, genai.FinishReasonPupLimitedDisabled:
		return &model.Error{Kind: model.Rejected, Cause: "Gemini would not take the request (" + string(t.finish) + ")"}
	}
	return wire.Unfinished(string(t.finish))
}

func (t *turn) reply(request model.Request) model.Reply {
	said := model.Message{Text: t.text, Native: t.parts}
	for _, part := range t.parts {
		if call := part.FunctionCall; call != nil {
			arguments, _ := json.Marshal(call.Args) // they were read from JSON
			id := cmp.Or(call.ID, wire.MadeUpID(request, len(said.Calls)))
			said.Calls = append(said.Calls, model.Call{ID: id, Name: call.Name, Arguments: wire.Arguments(string(arguments))})
		}
	}
	return model.Reply{Message: said, Usage: t.usage, Model: t.model}
}
