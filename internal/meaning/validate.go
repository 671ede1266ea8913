package meaning

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
)

// validate applies the `need` and `one` tags of a struct and of all inside it.
// `need` marks a field that may not be empty; `one` lists a field's values.
func validate(v reflect.Value) error {
	if v.Kind() == reflect.Pointer {
		if v.IsNil() {
			return nil
		}
		v = v.Elem()
	}
	if nested, ok := v.Interface().(Fragment); ok && len(nested) > 0 {
		return nested.Validate()
	}
	if v.Type() == reflect.TypeFor[[]Filter]() {
		for i := range v.Len() {
			if err := validate(v.Index(i)); err != nil {
				return err
			}
		}
	}
	if v.Kind() != reflect.Struct {
		return nil
	}
	for field, value := range v.Fields() {
		if err := validateField(field, value); err != nil {
			return err
		}
	}
	if custom, ok := v.Addr().Interface().(validator); ok {
		return custom.validate()
	}
	return nil
}

func validateField(field reflect.StructField, value reflect.Value) error {
	name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
	if name == "-" {
		return nil
	}
	empty := value.IsZero() || value.Kind() == reflect.Slice && value.Len() == 0
	if _, needed := field.Tag.Lookup("need"); needed && empty {
		return fmt.Errorf("%q is missing", name)
	}
	if allowed := field.Tag.Get("one"); allowed != "" && !empty && !slices.Contains(strings.Fields(allowed), value.String()) {
		return fmt.Errorf("%q is %q, but must be one of: %s", name, value.String(), allowed)
	}
	return validate(value)
}
