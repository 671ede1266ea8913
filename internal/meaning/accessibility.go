package meaning

// Accessible checks that the page, or a part of it, has no violation of WCAG but the known ones.
type Accessible struct {
	// Target is nil for the page.
	Target *Query `json:"target,omitempty"`
	Polarity
}

func (c *Accessible) String() string {
	return join("check that", c.Target.String(), "has", when(!c.Not, "no"), "accessibility violations")
}
