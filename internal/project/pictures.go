package project

import (
	"errors"
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

// LeftOut returns the parts that every picture goes without.
func (p *Project) LeftOut() []*meaning.Query { return p.leftOut }

func (p *Project) readLeftOut() error {
	var faults []error
	for _, part := range p.settings.Pictures.LeaveOut {
		queries, err := english.ReadPart(part.Text)
		if err != nil || strings.Contains(part.Text, "${") {
			faults = append(faults, p.fault(part.Line, fmt.Sprintf("rote cannot tell which part of a page `%s` is", part.Text), `Name it as a step would, with no variable: the "Clock" section, or the ".advert" element.`))
		}
		p.leftOut = append(p.leftOut, queries...)
	}
	return errors.Join(faults...)
}
