package meaning

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
)

// GoTo opens an address, which may be relative to the base URL.
type GoTo struct {
	URL Value `json:"url" need:""`
	// First marks a reading that fits only while no page is open.
	First bool `json:"-"`
}

// Back goes one page back in the tab's history.
type Back struct{}

// Forward goes one page forward in the tab's history.
type Forward struct{}

// Reload loads the page again.
type Reload struct{}

// AnswerDialog answers a native alert, confirm or prompt.
type AnswerDialog struct {
	Accept bool  `json:"accept"`
	Text   Value `json:"text,omitempty"`
	// Question says that a mere alert is not the dialog that is meant.
	Question bool `json:"question,omitempty"`
	// Next gives the answer ahead of the action that opens the dialog.
	Next bool `json:"next,omitempty"`
	// Tentative marks a reading that fits only when a native dialog has opened.
	Tentative bool `json:"-"`
}

// SwitchTab makes another tab the current one.
type SwitchTab struct {
	To    string `json:"to" need:"" one:"new just_opened previous nth titled"`
	Nth   int    `json:"nth,omitempty"`
	Title Value  `json:"title,omitempty"`
	// PDF says that the tab must show one.
	PDF bool `json:"pdf,omitempty"`
}

// CloseTab closes the current tab and returns to the one before it.
type CloseTab struct{}

// Viewport sets the size of the page in CSS pixels.
type Viewport struct {
	Width  int `json:"width" need:""`
	Height int `json:"height" need:""`
}

// Wait pauses, where a sentence asks for it.
type Wait struct {
	Seconds float64 `json:"seconds"`
}

// Remember keeps the text or value of an element, or else a given value, for
// later steps to use as ${As}.
type Remember struct {
	Target *Query `json:"target,omitempty"`
	Value  Value  `json:"value,omitempty"`
	As     string `json:"as" need:""`
}

// Screenshot saves a picture of the page.
type Screenshot struct {
	Name Value `json:"name,omitempty"`
}

// Request sends an HTTP request with the page's cookies.
type Request struct {
	Method string `json:"method" need:"" one:"GET POST PUT PATCH DELETE HEAD"`
	URL    Value  `json:"url" need:""`
	Body   Value  `json:"body,omitempty"`
}

// Fail fails the step with a message.
type Fail struct {
	Message Value `json:"message" need:""`
}

// EachRow runs a fragment once for each row of the step's table.
type EachRow struct {
	// Header says that the first row names the columns.
	Header bool     `json:"header,omitempty"`
	Do     Fragment `json:"do" need:""`
}

// If looks at the settled page once, and runs one of two fragments.
type If struct {
	Check Fragment `json:"check" need:""`
	Then  Fragment `json:"then,omitempty"`
	Else  Fragment `json:"else,omitempty"`
}

func (a *If) validate() error {
	for _, condition := range a.Check {
		if _, ok := condition.(Check); !ok {
			return errors.New(`"check" may hold checks only`)
		}
	}
	return nil
}

func (a *GoTo) String() string     { return "go to " + string(a.URL) }
func (*Back) String() string       { return "go back" }
func (*Forward) String() string    { return "go forward" }
func (*Reload) String() string     { return "reload the page" }
func (*CloseTab) String() string   { return "close the tab" }
func (a *Viewport) String() string { return fmt.Sprintf("resize the page to %dx%d", a.Width, a.Height) }
func (a *Wait) String() string     { return fmt.Sprintf("wait %gs", a.Seconds) }
func (*Screenshot) String() string { return "take a screenshot" }
func (a *Request) String() string  { return "send " + a.Method + " " + string(a.URL) }
func (a *Fail) String() string     { return "fail with " + a.Message.Quote() }
func (a *EachRow) String() string  { return "for each row: " + a.Do.inline() }

func (a *AnswerDialog) String() string {
	return join(cmp.Or(when(a.Accept, "accept"), "dismiss"), "the", when(a.Next, "next"), when(a.Question, "confirmation"), "dialog",
		when(a.Text != "", "with "+a.Text.Quote()))
}

func (a *SwitchTab) String() string {
	if a.To == "titled" {
		return "switch to the tab titled " + a.Title.Quote()
	}
	return "switch to the " + cmp.Or(Position(a.Nth), strings.ReplaceAll(a.To, "_", " ")) + " tab" + when(a.PDF, ", which shows a PDF")
}

func (a *Remember) String() string {
	return "remember " + cmp.Or(when(a.Target != nil, a.Target.String()), a.Value.Quote()) + " as " + a.As
}

func (a *If) String() string {
	return "if (" + a.Check.inline() + ") " + cmp.Or(a.Then.inline(), "do nothing") +
		when(len(a.Else) > 0, ", else "+a.Else.inline())
}

func (f Fragment) inline() string { return strings.Join(f.Strings(), "; ") }
