// Package provider turns the user's choice of a model into a client for it.
package provider

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/model/wire"
)

// longestHostedSilence leaves room for a model that thinks before it sends anything.
const longestHostedSilence = 5 * time.Minute

// Choice is the model that the user named.
type Choice struct {
	// Spec is PROVIDER or PROVIDER/NAME. NAME may hold slashes.
	Spec string
	// URL replaces the provider's default.
	URL string
	// KeyVariable, if set, replaces the variables that the provider takes its key from.
	KeyVariable string
	// Env is the only source of keys.
	Env func(string) (string, bool)
}

// Model is a model that is ready to be called.
type Model struct {
	model.Client
	Provider, Name string
	// Local says that calls cost nothing.
	Local bool
}

// Open checks a choice and makes its client, or returns a *SetupError. It spends nothing,
// and sends nothing but a question to Ollama, LM Studio or a compatible server about what the model can do.
func Open(ctx context.Context, c Choice) (*Model, error) {
	m, err := resolve(c)
	if err != nil {
		return nil, err
	}
	client, err := m.connect(ctx, m.endpoint, c.Env)
	if err != nil {
		return nil, err
	}
	return &Model{Client: client, Provider: m.name, Name: m.endpoint.Model, Local: m.local}, nil
}

type resolved struct {
	provider
	endpoint wire.Endpoint
}

func resolve(c Choice) (resolved, error) {
	providerName, modelName, _ := strings.Cut(strings.TrimSpace(c.Spec), "/")
	p, err := named(providerName)
	if err != nil {
		return resolved{}, err
	}
	if c.KeyVariable != "" {
		p.keyVariables = []string{c.KeyVariable}
	}
	endpoint := wire.Endpoint{Model: cmp.Or(modelName, p.defaultModel)}
	if endpoint.URL, err = p.url(c); err != nil {
		return resolved{}, err
	}
	if endpoint, err = p.locate(endpoint); err != nil {
		return resolved{}, err
	}
	if endpoint.Model == "" {
		return resolved{}, &SetupError{NoName, p.name + " has no default model", fmt.Sprintf("name one: --model %s/NAME", p.name)}
	}
	// Any other server may be on a small machine, and read a prompt for longer than this.
	if p.needsKey {
		endpoint.LongestSilence = longestHostedSilence
	}
	endpoint.KeyVariable, endpoint.Key = p.key(c.Env)
	if endpoint.Key == "" && p.needsKey {
		return resolved{}, &SetupError{NoKey, p.name + " needs a key", "set " + strings.Join(p.keyVariables, " or ") + " in the environment or in .env"}
	}
	return resolved{p, endpoint}, nil
}

func (p provider) url(c Choice) (*url.URL, error) {
	address := c.URL
	if address == "" && p.urlFromEnv != nil {
		address = p.urlFromEnv(c.Env)
	}
	if address = cmp.Or(address, p.defaultURL); address == "" {
		return nil, &SetupError{NoURL, p.name + " needs the server's URL", "add --model-url " + p.exampleURL}
	}
	// Neither message quotes the URL, which may hold a secret.
	parsed, err := url.Parse(address)
	if err != nil || parsed.Hostname() == "" || (parsed.Scheme != "http" && parsed.Scheme != "https") {
		return nil, &SetupError{BadURL, "the model's URL is not an http or https URL", "write it like " + cmp.Or(p.defaultURL, p.exampleURL)}
	}
	if parsed.User != nil {
		return nil, &SetupError{BadURL, "the model's URL holds a user name or password", "take that out, and put the key in " + p.keyVariables[0]}
	}
	parsed.Path, parsed.RawPath = strings.TrimRight(parsed.Path, "/"), ""
	return parsed, nil
}

// key is the first key that is set, or else no key and the variable to suggest.
func (p provider) key(env environment) (variable, key string) {
	for _, variable := range p.keyVariables {
		if key := env.get(variable); key != "" {
			return variable, key
		}
	}
	return p.keyVariables[0], ""
}

type environment func(string) (string, bool)

// get trims, as a key pasted into a CI setting often ends in a newline.
func (e environment) get(name string) string {
	if e == nil {
		return ""
	}
	value, _ := e(name)
	return strings.TrimSpace(value)
}
