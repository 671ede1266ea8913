package lock

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// oldCheck is one of the checks that format 1 had where there is now a claim.
type oldCheck interface {
	claim() (*meaning.Claim, error)
	denied() bool
}

var oldChecks = map[string]func() oldCheck{
	"visible":   func() oldCheck { return new(oldVisible) },
	"text":      func() oldCheck { return new(oldText) },
	"value":     func() oldCheck { return new(oldValue) },
	"state":     func() oldCheck { return new(oldState) },
	"attribute": func() oldCheck { return new(oldAttribute) },
	"count":     func() oldCheck { return new(oldCount) },
	"number":    func() oldCheck { return new(oldNumber) },
	"list":      func() oldCheck { return new(oldList) },
	"table":     func() oldCheck { return new(oldTable) },
}

// upgrade replaces the checks of format 1 in a list of actions, as YAML gave it. It does not ask for
// the file's version, since a merge of two branches can bring such entries into a newer file.
func upgrade(actions any) error {
	list, _ := actions.([]any)
	for _, item := range list {
		named, _ := item.(map[string]any)
		if len(named) != 1 {
			continue
		}
		for name, fields := range named {
			if err := upgradeAction(named, name, fields); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			break // the loop may meet the key that it has just added
		}
	}
	return nil
}

func upgradeAction(named map[string]any, name string, fields any) error {
	if nested, _ := fields.(map[string]any); name == "if" || name == "each_row" {
		return cmp.Or(upgrade(nested["check"]), upgrade(nested["then"]), upgrade(nested["else"]), upgrade(nested["do"]))
	}
	if oldChecks[name] == nil {
		return nil
	}
	old := oldChecks[name]()
	if err := convert(fields, old); err != nil {
		return err
	}
	claim, err := old.claim()
	if err != nil {
		return err
	}
	if old.denied() {
		claim.Negate()
	}
	if err := (meaning.Fragment{claim}).Validate(); err != nil {
		return errors.Unwrap(err)
	}
	delete(named, name)
	named[meaning.NameOf(claim)] = claim
	return nil
}

// convert reads what YAML gave by the JSON names of a type, and refuses any other field.
func convert(from, into any) error {
	encoded, err := json.Marshal(from)
	if err != nil {
		return err
	}
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

// oldSubject is what all the old checks had. A target of format 1 is a query as it stands.
type oldSubject struct {
	Target *meaning.Query `json:"target"`
	Not    bool           `json:"not"`
}

func (s *oldSubject) denied() bool { return s.Not }

func (s *oldSubject) targeted() error { return need("target", s.Target != nil) }

func need(field string, given bool) error {
	if !given {
		return fmt.Errorf("%q is missing", field)
	}
	return nil
}

func oneOf(field, value string, allowed ...string) error {
	if value != "" && !slices.Contains(allowed, value) {
		return fmt.Errorf("%q is %q, but must be one of: %s", field, value, strings.Join(allowed, " "))
	}
	return nil
}
