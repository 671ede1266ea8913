// Package wire holds what the adapters share: one HTTP client, and one way to turn
// whatever goes wrong into a model.Error.
package wire

import (
	"context"
	"errors"
	"net/url"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/model"
)

// WorkspaceVariable names the workspace for an Anthropic key that may act in several.
const WorkspaceVariable = "ANTHROPIC_WORKSPACE_ID"

// Endpoint says where a model is and how to be let in.
type Endpoint struct {
	// URL is the API's base. Its query, if any, goes with every request.
	URL   *url.URL
	Model string
	// Key may be empty, for a server that needs none.
	Key string
	// KeyHeader carries the key. If it is empty, the key is a bearer token.
	KeyHeader string
	// KeyVariable is named to the user when the key is refused.
	KeyVariable string
	// LongestSilence is how long the server may send nothing. At 0 there is no limit.
	LongestSilence time.Duration
}

// Base is the URL with no query and with a slash at its end, as the SDKs want it.
func (e Endpoint) Base() string {
	base := *e.URL
	base.RawQuery, base.Fragment = "", ""
	return strings.TrimRight(base.String(), "/") + "/"
}

// Finish gives a call's outcome the form that model.Client promises.
// A failed turn keeps its usage but loses its message, so that nobody runs half a call.
func (e Endpoint) Finish(ctx context.Context, reply model.Reply, err error) (model.Reply, error) {
	if err == nil {
		reply.Message.Role = model.Assistant
		return reply, nil
	}
	reply.Message = model.Message{}
	if ctx.Err() != nil {
		return reply, ctx.Err()
	}
	var failure *model.Error
	if !errors.As(err, &failure) {
		// The transport has typed all that happens up to the headers, so this came from the body.
		failure = &model.Error{Kind: model.Cut, Cause: "the model's reply broke off: " + err.Error()}
	}
	failure.Cause = e.printable(failure.Cause)
	return reply, failure
}

const longestCause = 500

// printable hides the key before it shortens, as half a key would no longer be found.
func (e Endpoint) printable(cause string) string {
	if e.Key != "" {
		cause = strings.ReplaceAll(cause, e.Key, "[key]")
	}
	cause = strings.Join(strings.Fields(cause), " ")
	if letters := []rune(cause); len(letters) > longestCause {
		return string(letters[:longestCause]) + "…"
	}
	return cause
}
