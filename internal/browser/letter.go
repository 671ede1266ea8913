package browser

import (
	"context"
	"encoding/json"

	"github.com/rote-dev/rote/internal/browser/ambient"
)

// Offers is what a mail gives its reader to use.
type Offers struct {
	Links []Link
	// Codes holds each that may be the one.
	Codes []string
}

// Link is one that a reader can see.
type Link struct {
	// Written is the address as its attribute has it.
	Address, Written, Name string
	// Bare says that it shows as its address. Name is then the words that lead up to it.
	Bare bool
}

// CodeHints says what is known of a mail's code: its Subject may hold it, it comes After some words, it has a Length.
type CodeHints struct {
	Subject string `json:"subject"`
	After   string `json:"after"`
	Length  int    `json:"length"`
}

// ReadLetter reads the mail that an inert session shows, and makes links of the addresses in its text.
func (s *Session) ReadLetter(ctx context.Context, hints CodeHints) (offers Offers, err error) {
	reply, err := call(ctx, s, busyFactor*s.timeout, func() (any, error) {
		return s.tab().Evaluate("JSON.stringify(" + ambient.Calling(ambient.LetterFunction(), hints) + ")")
	})
	if text, ok := reply.(string); ok {
		err = json.Unmarshal([]byte(text), &offers)
	}
	return offers, err
}
