package playwright

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// data writes a query or a claim with the names that the lock file gives its fields.
func (w *writer) data(part any) string { return w.dataOf(reflect.ValueOf(part)) }

// target has no code for no query.
func (w *writer) target(q *meaning.Query) string { return w.data(q) }

func (w *writer) dataOf(v reflect.Value) string {
	if value, ok := v.Interface().(meaning.Value); ok {
		return w.value(value)
	}
	// A claim about an email's body meets a day in every form, as any other does.
	if v.Type() == reflect.TypeFor[meaning.Claim]() && w.plainDays {
		defer func() { w.plainDays = true }()
		w.plainDays = false
	}
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() {
			return ""
		}
		return w.dataOf(v.Elem())
	case reflect.Struct:
		return cmp.Or(object(w.fieldsOf(v)...), "{}")
	case reflect.Slice:
		items := make([]string, v.Len())
		for i := range items {
			items[i] = w.dataOf(v.Index(i))
		}
		return array(items)
	case reflect.String:
		return literal(v.String())
	}
	return fmt.Sprint(v.Interface())
}

func (w *writer) fieldsOf(v reflect.Value) (pairs []string) {
	for field, value := range v.Fields() {
		switch name, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case field.Anonymous:
			pairs = append(pairs, w.fieldsOf(value)...)
		case name != "-" && !value.IsZero() && (value.Kind() != reflect.Slice || value.Len() > 0):
			pairs = append(pairs, name, w.dataOf(value))
		}
	}
	return pairs
}
