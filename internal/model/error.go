package model

import "time"

// Kind is the cause of an Error.
type Kind int

// The causes.
const (
	Unavailable Kind = iota // a rate limit, an overload, a server's fault or no connection
	Cut                     // the stream ended with no stop reason
	Rejected                // a bad key, an unknown model or a request that the API will not take
	Refused                 // the model or a filter declined
	TooLong                 // the reply or the conversation reached a limit
	Malformed               // an unknown stop reason
	BadCall                 // the model wrote a tool call that the provider could not parse
)

// Error says why a call gave no usable reply.
type Error struct {
	Kind Kind
	// Cause is the provider's own reason, and never holds a key.
	Cause string
	// Remedy is what the user can do about it, if anything is known.
	Remedy string
	// Stopped says of a TooLong that the reply was stopped, where otherwise the request was turned away.
	Stopped bool
	// RetryAfter is how long the provider asks to be left alone, or 0.
	RetryAfter time.Duration
}

func (e *Error) Error() string { return e.Cause }

// Temporary reports whether the same call may succeed later.
func (e *Error) Temporary() bool { return e.Kind == Unavailable || e.Kind == Cut }
