package meaning

import "reflect"

// Rewrite returns a deep copy of an action with each of its values replaced.
// Fragments nested in it are copied too.
func Rewrite[A Action](a A, replace func(Value) Value) A {
	return rewrite(reflect.ValueOf(a), replace, true).Interface().(A)
}

// RewriteOwn is Rewrite that leaves nested fragments as they are, since their
// values are known only when their turn comes.
func RewriteOwn[A Action](a A, replace func(Value) Value) A {
	return rewrite(reflect.ValueOf(a), replace, false).Interface().(A)
}

// Clone returns a deep copy of an action.
func Clone[A Action](a A) A { return Rewrite(a, func(v Value) Value { return v }) }

// Rewrite returns a deep copy of the fragment with each value replaced.
func (f Fragment) Rewrite(replace func(Value) Value) Fragment {
	return rewrite(reflect.ValueOf(f), replace, true).Interface().(Fragment)
}

func rewrite(v reflect.Value, replace func(Value) Value, nested bool) reflect.Value {
	out := reflect.New(v.Type()).Elem()
	switch {
	case v.IsZero():
	case v.Type() == reflect.TypeFor[Value]():
		out.SetString(string(replace(Value(v.String()))))
	case v.Type() == reflect.TypeFor[Fragment]() && !nested, v.Type() == reflect.TypeFor[Memory]():
		out.Set(v)
	case v.Kind() == reflect.Interface:
		out.Set(rewrite(v.Elem(), replace, nested))
	case v.Kind() == reflect.Pointer:
		out.Set(rewrite(v.Elem(), replace, nested).Addr())
	case v.Kind() == reflect.Slice:
		out.Set(reflect.MakeSlice(v.Type(), v.Len(), v.Len()))
		for i := range v.Len() {
			out.Index(i).Set(rewrite(v.Index(i), replace, nested))
		}
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			out.Field(i).Set(rewrite(v.Field(i), replace, nested))
		}
	default:
		out.Set(v)
	}
	return out
}

// Targets returns the targets that an action itself has, for changing in place.
func Targets(a Action) []*Query {
	var out []*Query
	for _, field := range reflect.ValueOf(a).Elem().Fields() {
		if target, ok := field.Interface().(*Query); ok && target != nil {
			out = append(out, target)
		}
	}
	return out
}

// Queries returns every query in an action, those of containers and filters too, for changing in place.
// It leaves out nested fragments and other readings.
func Queries(a Action) []*Query {
	var all []*Query
	var inFilters func([]Filter)
	var inQuery func(*Query)
	inQuery = func(q *Query) {
		if q != nil {
			all = append(all, q)
			inQuery(q.Within)
			inQuery(q.Near)
			inFilters(q.Where)
		}
	}
	inFilters = func(filters []Filter) {
		for _, f := range filters {
			if inQuery(f.To); f.Has != nil {
				all = append(all, Queries(f.Has)...)
			}
		}
	}
	for _, target := range Targets(a) {
		inQuery(target)
	}
	if claim, ok := a.(*Claim); ok {
		inFilters(claim.That)
	}
	if picture, ok := a.(*Picture); ok {
		for _, part := range picture.Without {
			inQuery(part)
		}
	}
	return all
}
