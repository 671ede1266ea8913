package wire

import (
	"fmt"

	"github.com/rote-dev/rote/internal/model"
)

// TooLong is the error for a reply that stopped at a limit.
func TooLong(reason string) *model.Error {
	return &model.Error{Kind: model.TooLong, Cause: fmt.Sprintf("the model reached a token limit (%s)", reason)}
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
	return &model.Error{Kind: model.Malformed, Cause: fmt.Sprintf("the model gave no usable reply (%s)", reason)}
}
