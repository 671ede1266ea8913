package meaning

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
)

// MarshalJSON writes each action as an object with one key, its kind.
func (f Fragment) MarshalJSON() ([]byte, error) {
	list := make([]map[string]Action, len(f))
	for i, a := range f {
		list[i] = map[string]Action{NameOf(a): a}
	}
	return json.Marshal(list)
}

// UnmarshalJSON refuses any kind or field that is not in the vocabulary.
func (f *Fragment) UnmarshalJSON(data []byte) error {
	var list []map[string]json.RawMessage
	if err := json.Unmarshal(data, &list); err != nil {
		return fmt.Errorf("expected a list of actions, each under its name: %w", err)
	}
	*f = nil
	for _, item := range list {
		if len(item) != 1 {
			return fmt.Errorf("a list item holds %d actions, not one", len(item))
		}
		for name, fields := range item {
			a, err := decodeAction(name, fields)
			if err != nil {
				return err
			}
			*f = append(*f, a)
		}
	}
	return nil
}

// decodeAction makes the action of that name from its fields in JSON.
func decodeAction(name string, fields []byte) (Action, error) {
	all := slices.Concat(Kinds, Touches)
	i := slices.IndexFunc(all, func(k Kind) bool { return k.Name == name })
	if i < 0 {
		return nil, fmt.Errorf("there is no action %q", name)
	}
	a := all[i].New()
	decoder := json.NewDecoder(bytes.NewReader(fields))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(a); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return a, nil
}

// UnmarshalJSON also takes a bare number, which is how people write one in YAML.
func (v *Value) UnmarshalJSON(data []byte) error {
	var number json.Number
	if len(data) > 0 && data[0] != '"' && json.Unmarshal(data, &number) == nil {
		*v = Value(number)
		return nil
	}
	return json.Unmarshal(data, (*string)(v))
}
