package price

import (
	_ "embed"
	"slices"
	"sync"
	"time"

	"github.com/goccy/go-yaml"

	"github.com/rote-dev/rote/internal/model"
)

//go:embed prices.yaml
var pricesYAML []byte

// listing is one model in prices.yaml, which explains the fields.
type listing struct {
	Names   []string `yaml:"names"`
	Dated   bool     `yaml:"dated"`
	Periods []period `yaml:"periods"`
	Tier    *tier    `yaml:"tier"`
}

type period struct {
	From  time.Time `yaml:"from"`
	Rates `yaml:",inline"`
}

type tier struct {
	Above  int     `yaml:"above"`
	Input  float64 `yaml:"input"`
	Output float64 `yaml:"output"`
}

var listings = sync.OnceValue(func() []listing {
	var all []listing
	if err := yaml.UnmarshalWithOptions(pricesYAML, &all, yaml.Strict()); err != nil {
		panic("the embedded prices.yaml is broken: " + err.Error())
	}
	return all
})

func listed(name string) (listing, bool) {
	for _, l := range listings() {
		if slices.Contains(l.Names, name) {
			return l, true
		}
	}
	return listing{}, false
}

func (l listing) cost(usage model.Usage, at time.Time) (dollars float64, known bool) {
	factor := untiered
	if l.Tier != nil && usage.Input+usage.CacheRead+usage.CacheWrite > l.Tier.Above {
		factor = *l.Tier
	}
	for _, p := range slices.Backward(l.Periods) {
		if !at.Before(p.From) {
			return p.cost(usage, factor)
		}
	}
	return 0, false
}
