package run

import "github.com/rote-dev/rote/internal/settings"

// saveNames leaves the names that compiling has seen for editors to offer. A run that keeps no history keeps none.
func (r *Rig) saveNames() {
	s := r.lineup.Settings
	if s.History == settings.NoHistory || s.Store != nil {
		return
	}
	secrets := r.kit.Secrets
	isSecret := func(text string) bool { return secrets.RedactStored(text) != text || secrets.Redact(text) != text }
	_ = r.kit.Artifacts.SaveNames(isSecret) // no verdict needs them
}
