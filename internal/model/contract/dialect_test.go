package contract

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/rote-dev/rote/internal/model"
)

// dialect is the server's side of one API. It shares no code with the adapters or their SDKs.
type dialect interface {
	contentType() string
	// frames streams an answer. Nothing in start says that the answer is over.
	frames(answer) (start, end []string)
	// overloaded is an error in mid-stream.
	overloaded() string
	// stops lists the API's stop reasons, other than its successes.
	stops() map[string]model.Kind
	// usage is what the counts in frames come to.
	usage() model.Usage
	// state is all that frames gives which must come back, as transcript writes it.
	state() []string
	// transcript reads a request into lines that are the same for every API.
	transcript(body gjson.Result) []string
	// checkRules asserts what this API alone demands of a request.
	checkRules(*testing.T, request)
}

// answer is a model's turn. Each has reasoning state too. An empty stop is a success.
type answer struct {
	texts []string
	calls []model.Call
	stop  string
}

const answeringModel = "tester-2026-01-01"

// refusal stands for the stop of an API that refuses by a field and not by a reason.
const refusal = "a refusal"

// fill puts each value, as JSON, in the place of a question mark.
func fill(format string, values ...any) string {
	parts := strings.SplitN(format, "?", len(values)+1)
	for i, value := range values {
		encoded, err := json.Marshal(value)
		if err != nil {
			panic(err)
		}
		parts[i] += string(encoded)
	}
	return strings.Join(parts, "")
}

type sse struct{}

func (sse) contentType() string { return "text/event-stream" }

func data(format string, values ...any) string { return "data: " + fill(format, values...) + "\n\n" }

// event is data under the name in its type field.
func event(format string, values ...any) string {
	payload := fill(format, values...)
	return "event: " + gjson.Get(payload, "type").Str + "\ndata: " + payload + "\n\n"
}

// halves splits arguments in mid-token, as streams do.
func halves(arguments json.RawMessage) []string {
	return []string{string(arguments[:len(arguments)/2]), string(arguments[len(arguments)/2:])}
}

// lines is a transcript in the making.
type lines []string

func (l *lines) add(kind string, fields ...gjson.Result) {
	var words []string
	for _, field := range fields {
		words = append(words, field.String())
	}
	if text := strings.Join(words, " "); text != "" {
		*l = append(*l, kind+": "+text)
	}
}

func (l *lines) addImageURL(url gjson.Result) {
	*l = append(*l, "image: "+strings.TrimPrefix(url.Str, "data:image/png;base64,"))
}

// wantFields compares fields of a request with JSON. An empty string means absent.
func wantFields(t *testing.T, body gjson.Result, want map[string]string) {
	t.Helper()
	for path, value := range want {
		if got := body.Get(path).Raw; got != value {
			t.Errorf("%s is %q, want %q", path, got, value)
		}
	}
}
