package meaning

// Accessible checks that the page, or a part of it, has no violation of WCAG but the known ones.
type Accessible struct {
	// Target is nil for the page.
	Target *Query `json:"target,omitempty"`
	Standard
	Polarity
}

// Standard narrows the rules that count. Its zero value is all of WCAG 2.2 at level AA.
type Standard struct {
	// Impact is the least that counts, in axe-core's words.
	Impact string `json:"impact,omitempty" one:"serious critical"`
	WCAG   string `json:"wcag,omitempty" one:"2.0 2.1"`
	Level  string `json:"level,omitempty" one:"A"`
}

func (c *Accessible) String() string {
	return join("check that", c.Target.String(), "has", when(!c.Not, "no"), when(c.Impact == "serious", "critical or"), c.Impact, "accessibility violations",
		when(c.WCAG+c.Level != "", join("of WCAG", c.WCAG, c.Level)))
}
