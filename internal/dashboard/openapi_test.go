package dashboard

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/google/jsonschema-go/jsonschema"
)

var spec = sync.OnceValue(func() object {
	return decode[object](string(must(yaml.YAMLToJSON(must(files.ReadFile("openapi.yaml"))))))
})

// at walks down the description, through references to shared responses.
func at(node any, keys ...string) object {
	here, _ := node.(object)
	if name, ok := strings.CutPrefix(fmt.Sprint(here["$ref"]), "#/components/responses/"); ok {
		here = at(spec(), "components", "responses", name)
	}
	if len(keys) == 0 {
		return here
	}
	return at(here[keys[0]], keys[1:]...)
}

var idInPath = regexp.MustCompile(`^(/api/(?:runs|jobs))/[^/]+/`)

func schemaFor(t testing.TB, line string, status int) object {
	method, path, _ := strings.Cut(strings.Split(line, "?")[0], " ")
	code := fmt.Sprint(status)
	if status >= 400 {
		code = "default"
	}
	schema := at(spec(), "paths", idInPath.ReplaceAllString(path, "$1/{id}/"), strings.ToLower(method), "responses", code, "content", "application/json", "schema")
	if schema == nil {
		t.Fatalf("openapi.yaml has no answer %d to %s", status, line)
	}
	return schema
}

// conforms also refuses a field at the top that the description lacks.
func conforms(t testing.TB, schema object, body string) {
	t.Helper()
	whole := encode(object{"allOf": []object{schema}, "unevaluatedProperties": false, "$defs": at(spec(), "components", "schemas")})
	resolved := must(decode[*jsonschema.Schema](strings.ReplaceAll(whole, "#/components/schemas/", "#/$defs/")).Resolve(nil))
	if err := resolved.Validate(decode[any](body)); err != nil {
		t.Errorf("%s\nis not as openapi.yaml says: %v", body, err)
	}
}

func TestOpenAPIDescribesEachRoute(t *testing.T) {
	var described []string
	for path, methods := range at(spec(), "paths") {
		for method := range at(methods) {
			described = append(described, strings.ToUpper(method)+" "+path)
		}
	}
	b := serve(t, Options{}, nil)
	if slices.Sort(described); !slices.Equal(described, slices.Sorted(maps.Keys(b.api()))) {
		t.Errorf("it describes %q", described)
	}
	b.want("GET /api/openapi.yaml", "", 200, "openapi: 3.1.0")
}
