package wire

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
)

// Send makes a request to a path under the URL, for an API with no SDK. A nil body makes it a GET.
func (e Endpoint) Send(ctx context.Context, path string, body any) (io.ReadCloser, error) {
	method, encoded := http.MethodGet, new(bytes.Buffer)
	if body != nil {
		method = http.MethodPost
		if err := json.NewEncoder(encoded).Encode(body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, e.Base()+path, encoded)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := e.HTTPClient().Do(request)
	if err != nil {
		return nil, err
	}
	return response.Body, nil
}

// Ask is Send for an answer that is one JSON value.
func (e Endpoint) Ask(ctx context.Context, path string, body, answer any) error {
	response, err := e.Send(ctx, path, body)
	if err != nil {
		return err
	}
	defer response.Close()
	return json.NewDecoder(response).Decode(answer)
}

// Lacks is what a server says that a model cannot do. What it does not say is taken to work.
type Lacks struct{ Tools, Vision bool }

// Denied tells an ability that a server says is missing from one that it does not mention.
func Denied(ability *bool) bool { return ability != nil && !*ability }
