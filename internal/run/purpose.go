package run

import (
	"cmp"

	"github.com/rote-dev/rote/internal/suite"
)

// purpose is what a plan is made for.
type purpose int

const (
	toRun purpose = iota
	// toCheck goes on past a mistake to find the others, and needs no base URL.
	toCheck
	// toTry has no scenarios.
	toTry
)

// standInBaseURL is never opened. Where the app is may be known only when a run starts.
const standInBaseURL = "http://localhost"

// fitPurpose changes the settings that a purpose cannot work with.
func (s *settled) fitPurpose() {
	switch s.purpose {
	case toCheck:
		s.file.BaseURL = cmp.Or(s.file.BaseURL, standInBaseURL)
	case toTry:
		if s.Frozen {
			// strength: onlycache still means that no model is asked.
			s.Frozen, s.Model.Name = false, ""
		}
		// A heal that is never saved would let a scenario pass here and fail under --frozen.
		s.Heal = HealOff
	case toRun:
		if s.Pause != nil {
			s.Workers = 1
		}
	}
}

// load may return scenarios beside an error.
func (p *plan) load(selection suite.Selection) (*suite.Suite, error) {
	if p.purpose == toTry {
		return &suite.Suite{}, nil
	}
	if len(selection.Paths) == 0 {
		selection.Paths = []string{p.Features}
	}
	loaded, err := suite.Load("", selection)
	if err != nil && p.purpose == toCheck {
		loaded = suite.Salvage("", selection)
	}
	return loaded, err
}
