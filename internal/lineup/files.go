package lineup

import "github.com/rote-dev/rote/internal/event"

// FeatureFiles returns the text of each feature, with the secrets masked that are known by now.
func (l *Lineup) FeatureFiles() (files []event.FeatureFile) {
	for _, f := range l.Features {
		if text := f.Masked(l.Secrets); text != "" {
			files = append(files, event.FeatureFile{Path: f.Path, Text: text})
		}
	}
	return files
}

// FeatureFiles is that of a Lineup.
func (c *Catalogue) FeatureFiles() []event.FeatureFile { return c.lineup.FeatureFiles() }
