package wire

import (
	"fmt"
	"regexp"

	"github.com/rote-dev/rote/internal/model"
)

// TooLong is the error for a reply that stopped at a limit.
func TooLong(reason string) *model.Error {
	return &model.Error{Kind: model.TooLong, Stopped: true, Cause: fmt.Sprintf("the model reached a token limit (%s)", reason)}
}

// Refused is the error for a reply that the model or a filter declined to give.
func Refused(reason string) *model.Error {
	return &model.Error{Kind: model.Refused, Cause: fmt.Sprintf("the model declined (%s)", reason)}
}

// Unfinished is the error for any other stop reason that is not a success. The SDKs
// report nothing for a stream that ends early, so an empty reason is the only sign of it.
func Unfinished(reason string) *model.Error {
	if reason == "" {
		return &model.Error{Kind: model.Cut, Cause: "the model's reply ended with no stop reason"}
	}
	if IsBadCall(reason) {
		return &model.Error{Kind: model.BadCall, Cause: fmt.Sprintf("the model wrote a tool call that cannot be read (%s)", reason)}
	}
	return &model.Error{Kind: model.Malformed, Cause: fmt.Sprintf("the model gave no usable reply (%s)", reason)}
}

// Gateways pass Gemini's reasons on, in either case and with words of their own around them.
var badCallReason = regexp.MustCompile(`(?i)MALFORMED_FUNCTION_CALL|UNEXPECTED_TOOL_CALL`)

// IsBadCall reports whether a stop reason blames the model's tool call.
func IsBadCall(reason string) bool { return badCallReason.MatchString(reason) }
