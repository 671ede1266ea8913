package ask

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/importer"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/suite"
)

var featureField = agent.Field("string", "A path that list_features gives.")

type oneFeature struct {
	Feature string `json:"feature"`
}

func (b *Toolbox) featureTools() []Tool {
	return []Tool{
		readOnly(define(b, "list_features", "List the .feature files in the features folder.", agent.Object(agent.Schema{}), b.listFeatures)),
		readOnly(define(b, "read_feature", "Read a .feature file. Secrets show as ***.", agent.Object(agent.Schema{"feature": featureField}, "feature"), b.readFeature)),
	}
}

func (b *Toolbox) folder() string { return b.project.Settings.Features }

// inFolder returns a path from the features folder, whether or not it was given with that in front.
func (b *Toolbox) inFolder(path string) string {
	folder, folderErr := filepath.Abs(b.folder())
	whole, wholeErr := filepath.Abs(path)
	if inside, err := filepath.Rel(folder, whole); errors.Join(folderErr, wholeErr, err) == nil && filepath.IsLocal(inside) {
		return inside
	}
	return path
}

// locate returns the path of a feature or a folder of them, if it is in the features folder with no link that leads out.
func (b *Toolbox) locate(path string) (string, error) {
	if path == "" {
		return "", errors.New("name a feature, as list_features gives it")
	}
	root, err := os.OpenRoot(b.folder())
	if err != nil {
		return "", fmt.Errorf("the features folder cannot be read: %w", err)
	}
	defer root.Close()
	inside := b.inFolder(path)
	if info, err := root.Stat(inside); err != nil || !info.IsDir() && (!info.Mode().IsRegular() || !suite.IsFeature(inside)) {
		return "", fmt.Errorf("%q is no feature in the folder %s. list_features gives those that are", path, b.folder())
	}
	return filepath.Join(b.folder(), inside), nil
}

func (b *Toolbox) features() (paths []string, err error) {
	root, err := os.OpenRoot(b.folder())
	if err != nil {
		return nil, fmt.Errorf("the features folder cannot be read: %w", err)
	}
	defer root.Close()
	names, err := suite.List(root, true, suite.IsFeature)
	for _, name := range names {
		paths = append(paths, filepath.Join(b.folder(), name))
	}
	return paths, err
}

func (b *Toolbox) listFeatures(context.Context, struct{}) (agent.Output, error) {
	paths, err := b.features()
	if err == nil && len(paths) == 0 {
		return agent.Say("The folder %s holds no feature.", b.folder())
	}
	return agent.Output{Text: strings.Join(paths, "\n")}, err
}

// largestFeature is far above what an answer can hold.
const largestFeature = 4 << 20

func (b *Toolbox) readFeature(_ context.Context, a oneFeature) (agent.Output, error) {
	path, err := b.locate(a.Feature)
	if err != nil {
		return agent.Output{}, err
	}
	file, err := os.OpenInRoot(b.folder(), b.inFolder(path))
	if err != nil {
		return agent.Output{}, err
	}
	defer file.Close()
	data, err := readAtMost(file, largestFeature)
	if err != nil {
		return agent.Output{}, err
	}
	text := strings.TrimPrefix(string(data), "\ufeff")
	b.learnPasswords(text)
	if _, err := b.load(path); err != nil {
		return agent.Say("%s\n\nA run would refuse this:\n%v", text, err)
	}
	return agent.Output{Text: text}, nil
}

// learnPasswords goes by the lines alone, for a file that does not parse and for steps that are commented out.
func (b *Toolbox) learnPasswords(text string) {
	var table [][]string
	for line := range strings.Lines(text) {
		line = strings.Trim(line, "# \t\r\n")
		_, sentence, _ := strings.Cut(line, " ")
		if strings.HasPrefix(line, "|") {
			cells := strings.Split(strings.Trim(line, "|"), "|")
			for i, cell := range cells {
				cells[i] = strings.TrimSpace(cell)
			}
			if len(table) > 0 && len(table[0]) != len(cells) {
				table = nil
			}
			table, sentence = append(table[:min(len(table), 1)], cells), ""
		} else {
			table = nil
		}
		step := english.Sentence{Phase: english.When, Text: sentence, Table: table}
		for _, password := range append(english.Passwords(step), lineup.LoginPasswords(step)...) {
			if !strings.HasPrefix(password, "<") { // an Outline's placeholder
				b.project.Secrets.AddPassword(password)
			}
		}
	}
}

// load reads features as a run would, and learns their secrets.
func (b *Toolbox) load(paths ...string) (*lineup.Catalogue, error) {
	options := b.options
	options.Paths = paths
	var catalogue *lineup.Catalogue
	s, err := importer.Resolve(options)
	if err == nil {
		catalogue, err = lineup.Load(s)
	}
	if err != nil {
		// The message may quote a line.
		for _, path := range paths {
			if data, err := os.ReadFile(path); err == nil {
				b.learnPasswords(string(data))
			}
		}
		return nil, err
	}
	b.project.Secrets.Join(catalogue.Secrets())
	return catalogue, nil
}
