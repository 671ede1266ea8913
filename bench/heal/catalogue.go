package main

import (
	"embed"
	"fmt"
	"strings"

	"github.com/goccy/go-yaml"
)

//go:embed scenes.yaml words inpage
var files embed.FS

// scene is a page after its set-up steps.
type scene struct {
	Page     string
	Setup    []string
	Controls []*control
}

// control is one real control, and the step that acts on it.
type control struct {
	Key  string `json:"-" yaml:"key"`
	Kind string `json:"-" yaml:"kind"`
	Step string `json:"-" yaml:"step"`
	CSS  string `json:"css"`
	Name string `json:"name"`
	Icon string `json:"icon"`

	scene      *scene
	words      wording
	neighbours []*control
}

// wording is what a control, and those that could be taken for it, may be called.
type wording struct{ Same, Alike, Other []string }

func (c *control) app() string { return strings.Split(c.scene.Page, "/")[1] }

func loadControls(wordSet string) ([]*control, error) {
	var scenes []*scene
	var words map[string]wording
	if err := decode("scenes.yaml", &scenes); err != nil {
		return nil, err
	}
	if err := decode("words/"+wordSet+".yaml", &words); err != nil {
		return nil, err
	}
	var all []*control
	for _, s := range scenes {
		for i, c := range s.Controls {
			c.scene, c.words = s, words[c.Key]
			if len(c.words.Same) == 0 || len(c.words.Alike) != 2 || len(c.words.Other) == 0 {
				return nil, fmt.Errorf("words/%s.yaml lacks words for %s", wordSet, c.Key)
			}
			if i > 0 {
				previous := s.Controls[i-1]
				c.neighbours, previous.neighbours = append(c.neighbours, previous), append(previous.neighbours, c)
			}
			all = append(all, c)
		}
	}
	return all, nil
}

func decode(name string, into any) error {
	text, err := files.ReadFile(name)
	if err == nil {
		err = yaml.UnmarshalWithOptions(text, into, yaml.Strict())
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
