package claim

import (
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/oracle/world"
)

var factKinds = []kind{{"caption-text", factText}, {"caption-number", factNumber}, {"caption-compared", factCompared}, {"caption-blank", factBlank}}

func ofFact(caption string, judge func(f world.Fact) verdict) func(w *world.World) verdict {
	return func(w *world.World) verdict {
		f, _ := find(w.Facts, func(f world.Fact) string { return f.Caption }, caption)
		if v := judge(f); f.Text != "" || v == yes {
			return v
		}
		// A blank is neither more nor less than anything.
		return unfounded
	}
}

// valueBeside returns a fact's value, or a decoy for it: the one that it had, or a neighbour's.
func (m maker) valueBeside(at int) world.Value {
	f, n := m.Facts[at], len(m.Facts)
	return world.Pick(m.Dice, []world.Value{f.Value, f.Was, f.Was, m.Facts[(at+1)%n].Value, m.Facts[(at+n-1)%n].Value})
}

func factText(m maker) *Claim {
	at := m.IntN(len(m.Facts))
	caption, value := m.Facts[at].Caption, m.valueBeside(at)
	if value.Text == "" {
		return nil
	}
	return &Claim{
		holds: ofFact(caption, func(f world.Fact) verdict {
			if f.Text != value.Text && f.Measure.IsQuantity() && f.Number == value.Number {
				return moot
			}
			return is(f.Text == value.Text)
		}),
		args:      []any{caption, value.Text, world.FactsTitle},
		templates: []string{`the ({0}|"{0}") <reads> "{1}"`, `the {0} in the "{2}" section <reads> "{1}"`, `the value of "{0}" <is> "{1}"`},
	}
}

func factNumber(m maker) *Claim {
	at := m.IntN(len(m.Facts))
	f, value := m.Facts[at], m.valueBeside(at)
	if !f.Measure.IsQuantity() || value.Number == 0 {
		return nil
	}
	written := strconv.FormatFloat(value.Number, 'f', 2, 64)
	written = strings.TrimSuffix(written, ".00")
	money := f.Measure != world.Count && value.Number > 0
	return &Claim{
		holds: ofFact(f.Caption, func(f world.Fact) verdict { return is(f.Number == value.Number) }), args: []any{f.Caption, written},
		templates: []string{
			`the {0} <is> {1}`, `the {0} (shows|equals|should equal) {1}`, onlyIf(money, `the {0} <is> ${1}`),
			onlyIf(f.Measure == world.Count, `the {0} count <is> {1}`),
		},
	}
}

func factCompared(m maker) *Claim {
	f := world.Pick(m.Dice, m.Facts)
	if !f.Measure.IsQuantity() {
		return nil
	}
	test := m.comparisonNear(f.Value, f.Measure != world.Count)
	return &Claim{
		holds: ofFact(f.Caption, func(f world.Fact) verdict {
			if f.Text == "" {
				return no
			}
			return is(test.admits(f.Number))
		}),
		args: []any{f.Caption, test.words}, templates: []string{`the ({0}|"{0}") <is> {1}`},
	}
}

func factBlank(m maker) *Claim {
	caption := world.Pick(m.Dice, m.Facts).Caption
	return &Claim{
		holds: ofFact(caption, func(f world.Fact) verdict { return is(f.Text == "") }), args: []any{caption},
		templates: []string{`the ({0}|"{0}") <is> (empty|blank)`},
	}
}
