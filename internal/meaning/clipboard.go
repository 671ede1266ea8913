package meaning

import "errors"

// Copy puts a text on the scenario's clipboard, as another program would. No text empties it.
type Copy struct {
	Value Value `json:"value"`
	// Assumed marks what a Given step states. Once the scenario has used the page, that may be the page's doing, and is checked.
	Assumed bool `json:"assumed,omitempty"`
}

// Clipboard checks the text on the scenario's clipboard.
type Clipboard struct {
	Expectation
	// Address expects the page's own address, in the place of a value.
	Address bool `json:"address,omitempty"`
	Polarity
}

func (c *Clipboard) validate() error {
	if !c.Address {
		return c.Expectation.validate()
	}
	if c.Value != "" || c.Match != Is {
		return errors.New(`"address" goes with "match: is", and with no "value"`)
	}
	return nil
}

func (a *Copy) String() string {
	switch {
	case a.Value == "":
		return "empty the clipboard"
	case a.Assumed:
		return "have " + a.Value.Quote() + " on the clipboard"
	}
	return "copy " + a.Value.Quote() + " to the clipboard"
}

func (c *Clipboard) String() string {
	switch {
	case c.Address:
		return "check that the clipboard " + c.is() + " the page's address"
	case c.Value == "":
		return "check that the clipboard " + c.is() + " empty"
	}
	return "check that the clipboard " + c.Says(c.Not)
}
