package playwright

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/rote-dev/rote/internal/meaning"
)

func (w *writer) projectAction(a meaning.Action) []string {
	switch a := a.(type) {
	case *meaning.Call:
		return w.keep(a.Errand, w.send(a))
	case *meaning.Shell:
		return w.keep(a.Errand, call("ui.shell", literal(a.Command), w.with(a.Errand), limitOf(a.Errand)))
	case *meaning.Script:
		return w.keep(a.Errand, call("ui.script", literal(a.Code), w.with(a.Errand), limitOf(a.Errand)))
	case *meaning.Stub:
		return await(call("ui."+cmp.Or(when(a.Needed, "expectStub"), "stub"), literal(a.Method), w.value(a.URL), w.number(a.Status), w.optional(a.Body)))
	case *meaning.People:
		w.company = true
		var names []string
		for _, name := range a.Names {
			if name != meaning.Me {
				names = append(names, literal(name))
			}
		}
		return await(call("ui.admit", names...))
	case *meaning.LogIn:
		w.logins[a.Name] = true
		return await(call("ui.logIn", member("logins", a.Name), object("signsOut", when(a.Ends, "true"), "lands", when(a.Lands, "true"))))
	}
	return nil
}

func (w *writer) with(e meaning.Errand) string {
	var pairs []string
	for _, argument := range e.With {
		pairs = append(pairs, argument.Name, w.value(argument.Value))
	}
	return object(pairs...)
}

func limitOf(e meaning.Errand) string {
	return when(e.Timeout > 0, strconv.FormatInt(e.Timeout.Milliseconds(), 10))
}

// keep awaits a result, and remembers what the errand returns of it.
func (w *writer) keep(e meaning.Errand, code string) []string {
	if len(e.Returns) == 0 {
		return await(code)
	}
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(e.Returns)) {
		w.remembered[name] = true
		lines = append(lines, member("ui.values", name)+" = "+call("pick", "result", literal(e.Returns[name]))+";")
	}
	return block("await "+code+".then((result) => {", lines, "});")
}

// send escapes each value for its place in the request, as replay does.
func (w *writer) send(a *meaning.Call) string {
	arguments := map[string]string{}
	for _, argument := range a.With {
		arguments[argument.Name] = w.value(argument.Value)
	}
	w.arguments = arguments
	defer func() { w.arguments = nil }()
	fields := func(texts map[string]string) (pairs []string) {
		for _, name := range slices.Sorted(maps.Keys(texts)) {
			pairs = append(pairs, name, w.value(meaning.Written(texts[name])))
		}
		return pairs
	}
	address := w.splice(meaning.Written(a.URL), func(code string, first bool) string {
		return cmp.Or(when(first, code), call("encodeURIComponent", code))
	})
	body, headers := w.optional(meaning.Written(a.Body)), fields(a.Headers)
	switch {
	case a.JSON != "":
		body = w.splice(meaning.Written(a.JSON), func(code string, _ bool) string { return call("JSON.stringify", code) + ".slice(1, -1)" })
		headers = append([]string{"content-type", "'application/json'"}, headers...)
	case len(a.Form) > 0:
		body = call("new URLSearchParams", object(fields(a.Form)...)) + ".toString()"
		headers = append([]string{"content-type", "'application/x-www-form-urlencoded'"}, headers...)
	}
	return call("ui.send", literal(a.Method), address, object("body", body, "headers", object(headers...), "status", when(a.Status != 0, strconv.Itoa(a.Status)), "limit", limitOf(a.Errand)))
}
