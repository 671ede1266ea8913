package flaky

import (
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/vary"
)

var slowdowns = []int{2, 3, 4, 6, 8, 12, 16}

func slowedBy(times int) Change {
	return Change{Kind: Processor, Variation: vary.Variation{Slowdown: times}, Words: fmt.Sprintf("the processor is %d times slower", times)}
}

// varyProcessor tries a mild slowdown first, since a heavy app may not answer at all under a strong one.
func (e *experiment) varyProcessor() {
	if !e.canSlowDown {
		e.note("A slow processor was not tried, since only Chromium supports CPU throttling.")
		return
	}
	e.listener.Began("Slowing the processor: 2 runs")
	for _, times := range []int{6, 16} {
		if o, suspected := e.suspects(slowedBy(times)); suspected {
			e.convict(slowedBy(times), o, least(e, slowdowns[:slices.Index(slowdowns, times)+1], slowedBy))
			return
		}
	}
}
