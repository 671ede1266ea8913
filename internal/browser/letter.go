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
	// IsAbout says that its subject fits the question's About.
	IsAbout bool
	// Elsewhere is one of the Sought that the body does not show, and another part of the mail has.
	Elsewhere string
}

// Link is one that a reader can see.
type Link struct {
	// Written is the address as its attribute has it.
	Address, Written, Name string
	// Bare says that it shows as its address. Name is then the words that lead up to it.
	Bare    bool
	IsAbout bool
}

// LetterQuestion says what is looked for in a mail, and gives the parts that its page does not have.
type LetterQuestion struct {
	Subject string `json:"subject"`
	Plain   string `json:"plain"`
	// The code comes After some words, and has a Length.
	After  string `json:"after"`
	Length int    `json:"length"`
	// About describes the mail or a link, as "password reset" does.
	About  string   `json:"about"`
	Sought []string `json:"sought,omitempty"`
}

// ReadLetter reads the mail that an inert session shows, and makes links of the addresses in its text.
func (s *Session) ReadLetter(ctx context.Context, question LetterQuestion) (offers Offers, err error) {
	reply, err := call(ctx, s, busyFactor*s.timeout, func() (any, error) {
		return s.tab().Evaluate("JSON.stringify(" + ambient.Calling(ambient.LetterFunction(), question) + ")")
	})
	if text, ok := reply.(string); ok {
		err = json.Unmarshal([]byte(text), &offers)
	}
	return offers, err
}
