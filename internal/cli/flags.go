package cli

import (
	"errors"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"
)

// choiceFlag takes one of a few words.
type choiceFlag[T ~string] struct {
	value   *T
	choices []T
}

func oneOf[T ~string](value *T, choices ...T) choiceFlag[T] { return choiceFlag[T]{value, choices} }

func (f choiceFlag[T]) String() string { return string(*f.value) }
func (f choiceFlag[T]) Type() string   { return "word" }

func (f choiceFlag[T]) words() []string {
	words := make([]string, len(f.choices))
	for i, choice := range f.choices {
		words[i] = string(choice)
	}
	return words
}

func (f choiceFlag[T]) Set(text string) error {
	if !slices.Contains(f.choices, T(strings.ToLower(text))) {
		return fmt.Errorf("it must be one of %s", strings.Join(f.words(), ", "))
	}
	*f.value = T(strings.ToLower(text))
	return nil
}

// timeoutFlag refuses a bare number, which is seconds to some and milliseconds to others.
type timeoutFlag struct{ value *time.Duration }

func (f timeoutFlag) String() string { return strings.TrimPrefix(f.value.String(), "0s") }
func (f timeoutFlag) Type() string   { return "time" }

func (f timeoutFlag) Set(text string) error {
	d, err := time.ParseDuration(text)
	if err != nil || d <= 0 {
		return errors.New("it must be a time with its unit, as in 10s or 1500ms")
	}
	*f.value = d
	return nil
}

// dollarsFlag tells a limit of 0 from none.
type dollarsFlag struct{ value **float64 }

func (f dollarsFlag) String() string { return "" }
func (f dollarsFlag) Type() string   { return "dollars" }

func (f dollarsFlag) Set(text string) error {
	dollars, err := strconv.ParseFloat(strings.TrimPrefix(text, "$"), 64)
	if err != nil || dollars < 0 || math.IsNaN(dollars) {
		return errors.New("it must be an amount of dollars, as in 0.50")
	}
	*f.value = &dollars
	return nil
}

// countFlag tells 0 from not given.
type countFlag struct {
	set   func(int)
	least int
}

func (f countFlag) String() string { return "" }
func (f countFlag) Type() string   { return "n" }

func (f countFlag) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < f.least {
		return fmt.Errorf("it must be %d or more", f.least)
	}
	f.set(n)
	return nil
}

func withoutPassword(text string) string {
	if address, err := url.Parse(text); err == nil && address.User != nil {
		return address.Redacted()
	}
	return text
}
