package lineup

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/secret"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
)

// ProjectVariables names those that any feature or rote.yaml uses, and those of .env whose names tell. Pictures
// cover the values of them all, so that a look does not depend on which other scenarios are run.
func (l *Lineup) ProjectVariables() []string {
	s := l.Settings
	paths := []string{settings.File}
	for _, f := range l.Features {
		paths = append(paths, f.Path)
	}
	if folder, err := os.OpenRoot(s.Dir.Path(s.Features)); err == nil {
		defer folder.Close()
		names, _ := suite.List(folder, true, suite.IsFeature) // a run of the others tells why they cannot be read
		for _, name := range names {
			paths = append(paths, filepath.Join(s.Features, name))
		}
	}
	names := []string{}
	for _, path := range paths {
		data, _ := s.Dir.ReadFile(path) // there need be no rote.yaml
		names = append(names, meaning.Written(comment.ReplaceAllString(string(data), "")).Refs()...)
	}
	for name, value := range s.DotEnv {
		if secret.Tells(name, value) {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.DeleteFunc(slices.Compact(names), func(name string) bool { return !meaning.IsVariable(name) })
}
