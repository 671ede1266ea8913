package attempt

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/artifact"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/browser/record"
)

// end closes each person's browser. The scenario's trace and video are those of the one in which it has stopped, or else of the first.
func (a *attempt) end() {
	a.saveViews()
	sessions := a.player.Sessions()
	main, people := "", slices.Sorted(maps.Keys(sessions))
	if len(people) > 1 && sessions[""].IsBlank() {
		sessions[""].Close("", false)
		people = people[1:]
	}
	if at := a.result.Stopped(); at >= 0 {
		main = a.result.Steps[at].Failure.Person
	}
	if !slices.Contains(people, main) {
		main = people[0]
	}
	for i, person := range people {
		below := ""
		if person != "" {
			below = fmt.Sprintf("%d-%s", i+1, artifact.Slug(person))
		}
		kept := a.close(sessions[person], below)
		if person == main {
			a.result.Trace, a.result.Video = kept.Trace, kept.Video
		} else if files := strings.TrimSpace(kept.Trace + " " + kept.Video); files != "" {
			a.note("The browser of " + cmp.Or(person, `"I"`) + ": " + files)
		}
		a.note(kept.Notes...)
	}
}

// close returns what is kept of a session in a folder below the scenario's, by paths from the project's.
func (a *attempt) close(session *browser.Session, below string) record.Result {
	// A browser that is gone has taken its trace with it.
	failed := !a.result.Status().Green() && !a.lost
	trace, video := a.kit.Policy.Trace, a.kit.Policy.Video
	folder := ""
	if failed && (trace != record.Off || video != record.Off) || trace == record.On || video == record.On {
		folder = filepath.Join(a.folder(), below)
	}
	whole := a.kit.Artifacts.Path(folder)
	if whole != folder {
		whole = filepath.Clean(whole)
	}
	kept := session.Close(whole, failed)
	shown := strings.NewReplacer(whole, folder)
	kept.Trace, kept.Video = shown.Replace(kept.Trace), shown.Replace(kept.Video)
	for i, note := range kept.Notes {
		kept.Notes[i] = shown.Replace(note)
	}
	return kept
}
