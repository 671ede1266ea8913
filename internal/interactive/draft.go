package interactive

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/workdir"
)

const featureSuffix = ".feature"

// draft is a feature as it will be with one more scenario. What it held stays byte for byte.
type draft struct {
	suite.Feature
	dir        workdir.Dir
	old, added string
	exists     bool
	variables  map[string]string
}

func (p *Page) openDraft(path string) (*draft, error) {
	dir, featureFolder := p.lineup.Settings.Dir, p.lineup.Settings.Features
	extension := filepath.Ext(path)
	switch {
	case strings.TrimSpace(path) == "":
		return nil, errors.New("no feature is named\n  Name one, such as features/cart.feature")
	case extension == "" && filepath.Base(path) == path:
		path = filepath.Join(featureFolder, path+featureSuffix)
	case !suite.IsFeature(path):
		return nil, &suite.Error{File: path, Cause: "the name does not end in " + featureSuffix, Remedy: "Name a feature, such as features/cart.feature."}
	}
	path = filepath.Clean(path)
	data, err := dir.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, unsavable(path, err)
	}
	d := &draft{dir: dir, old: string(data), exists: err == nil}
	if !utf8.Valid(data) || strings.ContainsRune(d.old, 0) {
		return nil, &suite.Error{File: path, Cause: "it is not UTF-8 text, so nothing can be added to it", Remedy: "Save it as UTF-8, or name a new file."}
	}
	d.Feature, err = suite.Parse(path, d.old)
	return d, err
}

func (d *draft) has(name string) bool {
	return slices.ContainsFunc(d.Scenarios, func(s suite.Scenario) bool { return s.Name == name })
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// add reads the result back, so that what is saved is what has run.
func (d *draft) add(name string, options SaveOptions, sentences []english.Sentence) error {
	if d.old != "" && !strings.HasSuffix(d.old, "\n") {
		d.added = "\n"
	}
	if d.Line == 0 {
		d.added += "Feature: " + titleOf(d.Path) + "\n"
	}
	d.added += "\n"
	for _, comment := range options.Comments {
		d.added += "  # " + oneLine(comment) + "\n"
	}
	if len(options.Tags) > 0 {
		d.added += "  " + strings.Join(options.Tags, " ") + "\n"
	}
	d.added += "  Scenario: " + name + "\n"
	for line := range strings.SplitSeq(strings.Join(gherkinOf(sentences), "\n"), "\n") {
		d.added += "    " + line + "\n"
	}
	if strings.Contains(d.old, "\r\n") {
		d.added = strings.ReplaceAll(d.added, "\n", "\r\n")
	}
	whole, err := suite.Parse(d.Path, d.old+d.added)
	if err != nil || len(whole.Scenarios) != len(d.Scenarios)+1 || !endsWith(whole.Scenarios[len(d.Scenarios)].Steps, sentences) {
		return &suite.Error{File: d.Path, Cause: "the scenario would not be read there as it was typed", Remedy: "Name a new file, or one with English keywords."}
	}
	d.Feature = whole
	return nil
}

func endsWith(steps []suite.Step, sentences []english.Sentence) bool {
	return slices.EqualFunc(steps[max(len(steps)-len(sentences), 0):], sentences, func(step suite.Step, s english.Sentence) bool {
		s.Opening, s.People = step.Opening, step.People // these follow from the steps before it
		return reflect.DeepEqual(step.Sentence, s)
	})
}

func titleOf(path string) string {
	words := strings.NewReplacer("-", " ", "_", " ").Replace(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	_, size := utf8.DecodeRuneInString(words)
	return strings.ToUpper(words[:size]) + words[size:]
}

func (d *draft) write() error {
	if now, _ := d.dir.ReadFile(d.Path); string(now) != d.old {
		return &suite.Error{File: d.Path, Cause: "it has changed during the replay", Remedy: "Save again."}
	}
	flags := os.O_WRONLY | os.O_APPEND
	if !d.exists {
		flags |= os.O_CREATE | os.O_EXCL
	}
	if err := d.dir.MkdirAll(filepath.Dir(d.Path), 0o755); err != nil {
		return unsavable(d.Path, err)
	}
	file, err := os.OpenFile(d.dir.Path(d.Path), flags, 0o644)
	if err != nil {
		return unsavable(d.Path, err)
	}
	_, err = file.WriteString(d.added)
	if err = errors.Join(err, file.Close()); err != nil {
		return unsavable(d.Path, err)
	}
	return nil
}

func unsavable(path string, err error) error {
	return &suite.Error{File: path, Cause: "it cannot be written: " + cmp.Or(errors.Unwrap(err), err).Error(), Remedy: "Check its permissions, or name another file."}
}
