package wire

import (
	"cmp"
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/model"
)

// complaint is an error body, in any provider's shape.
type complaint struct {
	Message string
	Type    string
	Code    any // a word, or an HTTP status
	Details []struct{ Reason, RetryDelay string }
	// Metadata is where OpenRouter puts the error of the provider behind it, as an object or as a text.
	Metadata struct {
		Provider string `json:"provider_name"`
		Raw      json.RawMessage
	}
}

// StreamError reads an error that came inside a stream, after a status of 200.
func StreamError(body []byte) *model.Error {
	said := readComplaint(body)
	return &model.Error{
		Kind:       said.kind(said.impliedStatus()),
		Cause:      "the model's server failed in mid-reply: " + said.Message,
		RetryAfter: said.retryDelay(),
	}
}

func readComplaint(body []byte) complaint {
	// Each of these fills what fits, and a body that fits nothing is quoted whole.
	var list []json.RawMessage
	if json.Unmarshal(body, &list) == nil && len(list) > 0 { // as Gemini's compatible API answers
		body = list[0]
	}
	var envelope struct{ Error json.RawMessage }
	_ = json.Unmarshal(body, &envelope)
	if envelope.Error != nil {
		body = envelope.Error
	}
	var said complaint
	_ = json.Unmarshal(body, &said)
	_ = json.Unmarshal(body, &said.Message)
	said.Message = cmp.Or(said.Message, string(body)) + said.relayed()
	return said
}

// relayed is the reason behind a gateway's own message, which says only that its provider has failed.
func (c complaint) relayed() string {
	raw, text := []byte(c.Metadata.Raw), ""
	if json.Unmarshal(raw, &text) == nil {
		raw = []byte(text)
	}
	if len(raw) == 0 {
		return ""
	}
	return " (" + cmp.Or(c.Metadata.Provider, "the provider") + ": " + readComplaint(raw).Message + ")"
}

func (c complaint) kind(status int) model.Kind {
	switch {
	// First, as these quote the model, which may have written any of the words below.
	case c.says(unparsedCallWords...), IsBadCall(c.Message), status == http.StatusInternalServerError && decoderError.MatchString(c.Message):
		return model.BadCall
	case c.is("insufficient_quota"), c.says(noToolsWords...): // a 429 or a 500 that no waiting cures
		return model.Rejected
	case c.is("content_filter", "invalid_prompt"), policyCode.MatchString(c.code()):
		return model.Refused
	case status == http.StatusRequestTimeout, status == http.StatusConflict, status == http.StatusTooManyRequests:
		return model.Unavailable
	case status == http.StatusRequestEntityTooLarge, c.is("context_length_exceeded", "exceed_context_size_error"), c.says(overflowWords...):
		return model.TooLong
	case status >= http.StatusInternalServerError:
		return model.Unavailable
	}
	return model.Rejected
}

// Most providers have no code for these causes, only words.
var (
	noToolsWords      = []string{"does not support tools", "support tool use", "--enable-auto-tool-choice", "requires --jinja"}
	overflowWords     = []string{"prompt is too long", "context length", "context size", "context window", "maximum number of tokens"}
	unparsedCallWords = []string{"error parsing tool call", "failed to parse tool call", "failed to parse input"}
)

// decoderError is all that Ollama says of most models' bad calls. Of a bad request it says the same, but with a 400.
var decoderError = regexp.MustCompile(`^(failed to parse (XML|JSON)|XML syntax error|expected element type|invalid character '|unexpected end of JSON input|json: cannot unmarshal)`)

// OpenAI's Responses API gives these inside a stream, with no status to go by.
var (
	policyCode   = regexp.MustCompile(`_policy(_violation)?$`)
	badInputCode = regexp.MustCompile(`^invalid_|image|^data_residency_mismatch$`)
)

func (c complaint) impliedStatus() int {
	if status, ok := c.Code.(float64); ok {
		return int(status)
	}
	if c.is("invalid_request_error", "authentication_error", "permission_error", "not_found_error", "billing_error") || badInputCode.MatchString(c.code()) {
		return http.StatusBadRequest
	}
	return http.StatusInternalServerError
}

func (c complaint) aboutKey(status int) bool {
	for _, detail := range c.Details {
		if detail.Reason == "API_KEY_INVALID" { // Gemini's, with a 400
			return true
		}
	}
	return status == http.StatusUnauthorized || status == http.StatusForbidden
}

// retryDelay is how Gemini asks for a pause.
func (c complaint) retryDelay() time.Duration {
	for _, detail := range c.Details {
		if delay, err := time.ParseDuration(detail.RetryDelay); err == nil {
			return max(delay, 0)
		}
	}
	return 0
}

func (c complaint) is(codes ...string) bool {
	return slices.Contains(codes, c.code()) || slices.Contains(codes, c.Type)
}

func (c complaint) code() string {
	word, _ := c.Code.(string)
	return word
}

func (c complaint) says(phrases ...string) bool {
	message := strings.ToLower(c.Message)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(message, phrase) })
}
