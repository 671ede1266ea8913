package settings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/secret"
)

// filler fills in the ${NAME}s of a settings file.
type filler struct {
	env       func(string) (string, bool)
	variables map[string]string
	read      map[string]string
	secrets   []string
	unset     string
}

func (f *filler) text(text string) string {
	return meaning.Written(text).Expand(func(name string) string {
		if value, ok := f.env(name); ok {
			f.read[name] = value
			return value
		}
		value, ok := f.variables[name]
		if !ok {
			f.unset = cmp.Or(f.unset, name)
		}
		return value
	})
}

// fault names the first variable that was not set.
func (f *filler) fault() error {
	if f.unset == "" {
		return nil
	}
	return &config.Error{Path: File, Cause: fmt.Sprintf("${%s} is not set", f.unset), Remedy: "Set it in the environment or in .env."}
}

func (f *filler) all(texts map[string]string) map[string]string {
	filled := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		filled[name] = f.text(texts[name])
		f.secrets = append(f.secrets, secret.In(name, filled[name])...)
	}
	return filled
}
