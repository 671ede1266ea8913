package wire

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/rote-dev/rote/internal/model"
)

const madeUpPrefix = "rote_"

// MadeUpID names the nth call of the reply to a request, for a provider that gave it no id.
func MadeUpID(request model.Request, n int) string {
	return fmt.Sprintf("%s%d_%d", madeUpPrefix, len(request.Messages), n)
}

// ProvidersID is id, or "" if MadeUpID made it.
func ProvidersID(id string) string {
	if strings.HasPrefix(id, madeUpPrefix) {
		return ""
	}
	return id
}

// Arguments reads a call's arguments. Some servers write nothing for a tool that takes none.
func Arguments(written string) json.RawMessage {
	if strings.TrimSpace(written) == "" || written == "null" {
		return json.RawMessage("{}")
	}
	return json.RawMessage(written)
}

// ArgumentObject is a call's arguments for an API that takes only a valid object.
func ArgumentObject(call model.Call) map[string]any {
	var object map[string]any
	if json.Unmarshal(call.Arguments, &object) != nil || object == nil {
		return map[string]any{}
	}
	return object
}

// ResultText is a result's text for an API that has no field to mark an error.
func ResultText(result model.Result) string {
	if result.IsError {
		return "Error: " + result.Text
	}
	return result.Text
}

// AfterResults is what must follow a turn's results where those can hold only text:
// their images, then the turn's own text and images.
func AfterResults(turn model.Message) (text string, images []model.Image) {
	for _, result := range turn.Results {
		if len(result.Images) > 0 {
			text += fmt.Sprintf("The result of %s includes %d attached image(s).\n", result.Name, len(result.Images))
			images = append(images, result.Images...)
		}
	}
	return text + turn.Text, append(images, turn.Images...)
}

// DataURL writes an image into a URL.
func DataURL(image model.Image) string {
	return "data:" + image.MediaType + ";base64," + base64.StdEncoding.EncodeToString(image.Data)
}

// Emit passes a piece of text on, if there is one and anyone listens.
func Emit(onText func(string), text string) {
	if onText != nil && text != "" {
		onText(text)
	}
}

// InclusiveUsage converts the counts of a provider whose input includes cached tokens.
func InclusiveUsage[N int32 | int64](input, cacheRead, cacheWrite, output N) model.Usage {
	return model.Usage{
		Input:      int(max(input-cacheRead-cacheWrite, 0)),
		CacheRead:  int(cacheRead),
		CacheWrite: int(cacheWrite),
		Output:     int(output),
	}
}
