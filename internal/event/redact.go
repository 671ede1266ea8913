package event

import "reflect"

// Redact returns a deep copy of an event or a result with each text rewritten. It
// goes by reflection, so that a field added later cannot leak a secret.
func Redact[T any](value T, rewrite func(string) string) T {
	return redact(reflect.ValueOf(value), rewrite).Interface().(T)
}

// labels must stay as they are to be of use. They come from file names, numbers and
// the author's own headings, and never hold a step's value. FeatureFiles are masked as they are made, text by text.
var labels = map[string]bool{
	"File": true, "Patch": true, "Proposal": true, "Trace": true, "Video": true, "Screenshot": true, "Screenshots": true, "Pictures": true,
	"Rerun": true, "Feature": true, "Tags": true, "Keyword": true, "Tier": true, "Variables": true, "FeatureFiles": true,
}

func redact(v reflect.Value, rewrite func(string) string) reflect.Value {
	out := reflect.New(v.Type()).Elem()
	out.Set(v)
	switch {
	case v.IsZero():
	case v.Type() == reflect.TypeFor[string]():
		out.SetString(rewrite(v.String()))
	case v.Kind() == reflect.Pointer:
		out.Set(redact(v.Elem(), rewrite).Addr())
	case v.Kind() == reflect.Slice:
		out.Set(reflect.MakeSlice(v.Type(), v.Len(), v.Len()))
		for i := range v.Len() {
			out.Index(i).Set(redact(v.Index(i), rewrite))
		}
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			if field := v.Type().Field(i); field.IsExported() && !labels[field.Name] {
				out.Field(i).Set(redact(v.Field(i), rewrite))
			}
		}
	}
	return out
}
