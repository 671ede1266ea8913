package layout

import (
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/event"
)

// NewPictures counts those that a run has written, which it has therefore not held the app to. It is empty for none.
func NewPictures(run event.Run) string {
	var parts []string
	if n := run.CountPictures(event.PictureStored); n > 0 {
		parts = append(parts, fmt.Sprintf("%d stored and not compared", n))
	}
	if n := run.CountPictures(event.PictureUpdated); n > 0 {
		parts = append(parts, fmt.Sprintf("%d replaced", n))
	}
	return strings.Join(parts, ", ")
}
