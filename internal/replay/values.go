package replay

import (
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	mathrand "math/rand/v2"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/days"
)

// Expand returns the text of a value.
func (p *Player) Expand(v meaning.Value) (string, error) {
	text, err := p.expandMarked(v)
	return days.Unmark(text), err
}

// expandMarked leaves each day marked as one.
func (p *Player) expandMarked(v meaning.Value) (string, error) {
	var failure error
	text := v.Expand(func(name string) string {
		value, err := p.lookup(name)
		if err != nil {
			failure = err
		}
		return value
	})
	return text, failure
}

// expandAction returns a copy of an action whose values are all plain text.
func (p *Player) expandAction(a meaning.Action) (meaning.Action, error) {
	var failure error
	expand := p.Expand
	if meaning.TakesDates(a) {
		expand = p.expandMarked
	}
	expanded := meaning.RewriteOwn(a, func(v meaning.Value) meaning.Value {
		text, err := expand(v)
		if err != nil {
			failure = err
		}
		return meaning.Value(text)
	})
	if failure != nil {
		return nil, failure
	}
	if body := meaning.BodyOf(a); body != nil {
		// As any claim, it meets a day in every form.
		marked, err := p.expandAction(body)
		if err != nil {
			return nil, err
		}
		*meaning.BodyOf(expanded) = *marked.(*meaning.Claim)
	}
	// An empty name would match every element, where the step means one.
	for i, target := range meaning.Targets(expanded) {
		if target.Blanks() != meaning.Targets(a)[i].Blanks() {
			return nil, unclear(sentence("a value used to find %s is empty", the(meaning.Targets(a)[i])), "")
		}
	}
	return expanded, nil
}

// ExpandTarget returns a copy of a target whose values are all plain text.
func (p *Player) ExpandTarget(t *meaning.Query) (*meaning.Query, error) {
	expanded, err := p.expandAction(&meaning.Hover{Target: t})
	if err != nil {
		return nil, err
	}
	return expanded.(*meaning.Hover).Target, nil
}

func (p *Player) lookup(name string) (string, error) {
	if n, err := strconv.Atoi(name); err == nil && n >= 1 && n <= len(p.inputs.Slots) {
		return p.expandMarked(p.inputs.Slots[n-1])
	}
	if words, day, ok := meaning.DateIn(name); ok {
		return p.dayOf(words, day), nil
	} else if strings.HasPrefix(name, meaning.DatePrefix) {
		return "", unclear(fmt.Sprintf("${%s} is not a date that rote understands.", name), "${date.tomorrow}, ${date.in 3 days} or ${date.next Monday}")
	}
	if cell, ok := p.row[strings.TrimPrefix(name, meaning.RowPrefix)]; ok && strings.HasPrefix(name, meaning.RowPrefix) {
		return cell, nil
	}
	if value, ok := p.remembered[name]; ok {
		return value, nil
	}
	if generate, ok := generators[strings.TrimPrefix(name, meaning.RandomPrefix)]; ok && strings.HasPrefix(name, meaning.RandomPrefix) {
		// One scenario has one random email, so that a later step can look for it.
		p.remembered[name] = generate()
		return p.remembered[name], nil
	}
	if value, ok := p.Env(name); ok && meaning.IsVariable(name) {
		p.Secrets.AddVariable(name, value)
		if !slices.Contains(p.fromEnv, value) {
			p.fromEnv = append(p.fromEnv, value)
		}
		if value == "" && !slices.Contains(p.emptyVariables, name) {
			p.emptyVariables = append(p.emptyVariables, name)
		}
		return value, nil
	}
	if value, ok := p.Variables[name]; ok {
		return value, nil
	}
	return "", unclear(fmt.Sprintf("${%s} has no value.", name), "setting the variable, or remembering it in an earlier step")
}

func randomWord() string {
	letters := make([]byte, 10)
	for i := range letters {
		letters[i] = byte('a' + mathrand.IntN(26))
	}
	return string(letters)
}

func randomName() string {
	word := randomWord()
	return strings.ToUpper(word[:1]) + word[1:]
}

var generators = map[string]func() string{
	"word":   randomWord,
	"text":   func() string { return randomName() + " " + randomWord() + " " + randomWord() },
	"name":   func() string { return randomName() + " " + randomName() },
	"email":  func() string { return randomWord() + "@example.com" },
	"number": func() string { return strconv.Itoa(100000 + mathrand.IntN(900000)) },
	// Numbers in 555-01XX are kept for fiction.
	"phone":    func() string { return fmt.Sprintf("%d55501%02d", 201+mathrand.IntN(90), mathrand.IntN(100)) },
	"password": func() string { return "a9!" + rand.Text()[:13] },
	"uuid":     uuid.NewString,
}

// Generated lists the kinds of ${random.KIND}.
func Generated() []string { return slices.Sorted(maps.Keys(generators)) }

// IsVariable reports whether a text is the value of an environment variable that a step has used.
func (p *Player) IsVariable(text string) bool { return slices.Contains(p.fromEnv, text) }

// EmptyVariables names the environment variables that a step has used, and that are set but empty.
func (p *Player) EmptyVariables() []string { return p.emptyVariables }

// keepSecret notes a text that belongs in a password field.
func (p *Player) keepSecret(text string) {
	if text != "" {
		p.Secrets.AddPassword(text)
		p.passwords = append(p.passwords, text)
	}
}

// enter runs an operation that types a text, and keeps that out of sight if it is secret.
func (p *Player) enter(ctx context.Context, e reached, text string, operate func() error) error {
	if e.match.Secret {
		p.keepSecret(text)
	} else if p.IsVariable(text) {
		p.Secrets.AddTyped(text)
	}
	err := operate()
	if p.Secrets.Has(text) || p.Secrets.Holds([]byte(text)) {
		e.Conceal(ctx, text, e.match.Secret)
	}
	return err
}

// Resolve makes an address absolute, as a link on the base URL's page would be.
func (p *Player) Resolve(address string) (*url.URL, error) {
	parsed, err := url.Parse(strings.TrimSpace(address))
	switch {
	case err != nil:
		return nil, unclear(sentence("%s is not an address", quote(address)), "")
	case parsed.IsAbs() && parsed.Scheme != "http" && parsed.Scheme != "https":
		return nil, unclear(sentence("%s is not an http or https address", quote(address)), "")
	case parsed.IsAbs():
		return parsed, nil
	case p.BaseURL == nil:
		return nil, unclear(sentence("%s is relative, and there is no base URL", quote(address)), "passing --base-url")
	}
	return p.BaseURL.ResolveReference(parsed), nil
}
