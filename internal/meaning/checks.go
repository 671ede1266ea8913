package meaning

import (
	"cmp"
	"errors"
	"fmt"
)

// Polarity makes a check negatable.
type Polarity struct {
	Not bool `json:"not,omitempty"`
}

// Negated reports whether the check holds when its subject is not so.
func (p *Polarity) Negated() bool { return p.Not }

// Negate turns the check round.
func (p *Polarity) Negate() { p.Not = !p.Not }

func (p *Polarity) is() string { return "is" + when(p.Not, " not") }

// URL checks the page's address. A relative one is taken from the base URL.
type URL struct {
	Expectation
	// PathOnly ignores a query or a fragment that the expected address does not give.
	PathOnly bool `json:"path_only,omitempty"`
	Polarity
}

// Title checks the page's title.
type Title struct {
	Expectation
	Polarity
}

// Response checks the answer to the last Request action or, given a URL, to a
// request that the page sent since the last action.
type Response struct {
	Method   string `json:"method,omitempty" one:"GET POST PUT PATCH DELETE HEAD"`
	URL      Value  `json:"url,omitempty"`
	Status   Value  `json:"status,omitempty"`
	Contains Value  `json:"contains,omitempty"`
	// Tentative marks a reading that fits only after a Request action.
	Tentative bool `json:"-"`
	Polarity
}

// Download checks that the last action downloaded a file.
type Download struct {
	Name Value `json:"name,omitempty"`
	// Extension is the end of the name, after its dot, in any case.
	Extension Value `json:"extension,omitempty"`
	Polarity
}

// DialogText checks the message of a native dialog that the last action opened.
// With no value, any such dialog will do.
type DialogText struct {
	Match Match `json:"match,omitempty" one:"is contains starts ends pattern"`
	Value Value `json:"value,omitempty"`
	// Question says that a mere alert is not the dialog that is meant.
	Question bool `json:"question,omitempty"`
	// Tentative marks a reading that fits only when a native dialog has opened.
	Tentative bool `json:"-"`
	Polarity
}

// NoConsoleErrors checks that the scenario has logged and thrown no error.
type NoConsoleErrors struct {
	Polarity
}

func (c *Response) validate() error {
	if c.URL == "" && c.Status == "" && c.Contains == "" {
		return errors.New(`it needs "url", "status" or "contains"`)
	}
	return nil
}

func (c *URL) String() string {
	return join("check that the", cmp.Or(when(c.PathOnly && c.Match != Is, "path"), "URL"), c.Says(c.Not))
}

func (c *Title) String() string { return "check that the title " + c.Says(c.Not) }

// Expected says in words what the response should be.
func (c *Response) Expected() string {
	return join(cmp.Or(when(c.Not, "no"), "a"), "response", when(c.URL != "", join("to", c.Method, string(c.URL))),
		when(c.Status != "", "with status "+string(c.Status)), when(c.Contains != "", "containing "+c.Contains.Quote()))
}

func (c *Response) String() string { return "check for " + c.Expected() }

func (c *Download) String() string {
	return join("check that", cmp.Or(when(c.Name != "", c.Name.Quote()), join("a", when(c.Extension != "", "."+string(c.Extension)), "file")), c.is(), "downloaded")
}

func (c *DialogText) String() string {
	if c.Value == "" {
		return fmt.Sprintf("check that a native %sdialog %s shown", when(c.Question, "confirmation "), c.is())
	}
	return "check that the native dialog " + Expectation{Match: c.Match, Value: c.Value}.Says(c.Not)
}

func (c *NoConsoleErrors) String() string {
	return "check that the console has " + when(!c.Not, "no ") + "errors"
}
