// Package model is the one small interface to language models. Its subpackages
// hold an adapter for each provider's API.
package model

import (
	"context"
	"encoding/json"
)

// Client makes one call to a model. It never retries.
type Client interface {
	// Complete streams a reply, passing text to onText, which may be nil, as it comes.
	// A reply that is cut, refused or stopped at a limit is an *Error, and its Usage is still set.
	Complete(ctx context.Context, request Request, onText func(string)) (Reply, error)
}

// Request is a conversation so far. Between calls it only ever grows at its end.
type Request struct {
	System    string
	Tools     []Tool
	Messages  []Message
	MaxTokens int
}

// Tool is something that a model may call. Its schema is an object with no recursion,
// no unions and no bounds; fields may be optional.
type Tool struct {
	Name, Description string
	Schema            json.RawMessage
}

// Role says who a message is from.
type Role string

// The roles.
const (
	User      Role = "user"
	Assistant Role = "assistant"
)

// Message is one turn. A user's turn may answer the calls of the turn before it.
type Message struct {
	Role    Role
	Text    string
	Images  []Image
	Calls   []Call
	Results []Result
	// Native is an assistant's turn in its provider's own form, to be sent back unchanged.
	Native any
}

// Image is a picture for a model to look at.
type Image struct {
	MediaType string
	Data      []byte
}

// Call is a model's call of a tool. Its arguments are as the model wrote them, valid or not.
type Call struct {
	ID, Name  string
	Arguments json.RawMessage
}

// Result answers a Call.
type Result struct {
	ID, Name string
	Text     string
	Images   []Image
	IsError  bool
}

// Reply is a model's whole turn.
type Reply struct {
	Message Message
	Usage   Usage
	// Model is the name that the provider says has answered. It may be empty.
	Model string
}

// Usage counts tokens the same way for every provider: no token is in two fields.
type Usage struct {
	Input      int // neither read from a cache nor written to one
	CacheRead  int
	CacheWrite int
	Output     int // with any thinking
}
