package run

import "github.com/rote-dev/rote/internal/settings"

// saveNames leaves the names that compiling has seen for editors to offer. A run that keeps no history keeps none.
func (r *Rig) saveNames() {
	s := r.lineup.Settings
	if s.History == settings.NoHistory || s.Store != nil {
		return
	}
	_ = r.kit.Artifacts.SaveNames(func(text string) bool { return r.kit.Secrets.RedactStored(text) != text || r.kit.Secrets.Redact(text) != text }) // no verdict needs them
}
