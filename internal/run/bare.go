package run

import (
	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/phrase"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/suite"
)

// LoadBare is Load with no scenario, for a job that needs only the project's model, secrets and settings.
func LoadBare(options Options) (*Catalogue, config.Settings, error) {
	options.purpose, options.Selection = toTry, suite.Selection{}
	c, err := Load(options)
	if err != nil {
		return nil, config.Settings{}, err
	}
	return c, c.runner.file, nil
}

// PasswordsIn returns the values that a run would take for passwords by a sentence's words alone.
func PasswordsIn(s phrase.Sentence) []string {
	step := suite.Step{Sentence: s}
	return declaredPasswords(project.Step{Step: step, Units: []project.Unit{{Step: step}}})
}
