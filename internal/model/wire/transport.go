package wire

import (
	"bytes"
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/rote-dev/rote/internal/model"
)

const (
	longestErrorBody = 64 << 10
	useBaseURL       = "set --model-url to the API's base URL"
)

// HTTPClient adds the key to each request, and turns every answer but a success into a
// *model.Error before an SDK sees it, since the SDKs drop headers and reasons.
// So it follows no redirect, and the key reaches one host only.
func (e Endpoint) HTTPClient() *http.Client {
	return &http.Client{Transport: transport{e}}
}

type transport struct{ Endpoint }

func (t transport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.watched(http.DefaultTransport, t.authorised(request))
	if err != nil {
		return nil, t.unreachable(err)
	}
	if err := t.check(response); err != nil {
		response.Body.Close()
		return nil, err
	}
	return response, nil
}

func (t transport) authorised(request *http.Request) *http.Request {
	request = request.Clone(request.Context())
	switch {
	case t.Key == "":
	case t.KeyHeader == "":
		request.Header.Set("Authorization", "Bearer "+t.Key)
	default:
		request.Header.Set(t.KeyHeader, t.Key)
	}
	if t.URL.RawQuery != "" {
		request.URL.RawQuery = strings.TrimPrefix(request.URL.RawQuery+"&"+t.URL.RawQuery, "&")
	}
	return request
}

func (t transport) unreachable(err error) error {
	if silence, ok := errors.AsType[*model.Error](err); ok {
		return silence
	}
	failure := &model.Error{
		Kind:   model.Unavailable,
		Cause:  fmt.Sprintf("could not reach %s: %v", t.URL.Host, err),
		Remedy: "check that the server is up, and that --model-url is right",
	}
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](err); untrusted {
		failure.Kind, failure.Remedy = model.Rejected, "add the server's certificate authority to those that this system trusts"
	}
	return failure
}

func (t transport) check(response *http.Response) error {
	if to, err := response.Location(); err == nil && response.StatusCode/100 == 3 {
		return &model.Error{
			Kind:   model.Rejected,
			Cause:  fmt.Sprintf("%s redirects to %s://%s%s, and a key never follows a redirect", t.URL.Host, to.Scheme, to.Host, to.Path),
			Remedy: "if you trust that address, use it in --model-url",
		}
	}
	if response.StatusCode/100 != 2 {
		// Half a body still tells more than none.
		body, _ := io.ReadAll(io.LimitReader(response.Body, longestErrorBody))
		return t.httpError(response, body)
	}
	if strings.HasPrefix(response.Header.Get("Content-Type"), "text/html") {
		return &model.Error{Kind: model.Rejected, Cause: t.URL.Host + " answered with a web page", Remedy: useBaseURL}
	}
	return t.errorInSuccess(response)
}

// errorInSuccess reads an error that comes whole with a status of 200, as LM Studio's does for
// a path that it does not have. The SDKs would take it for a stream with no events.
func (t transport) errorInSuccess(response *http.Response) error {
	isWhole := response.ContentLength > 0 && response.ContentLength <= longestErrorBody
	if !isWhole || !strings.HasPrefix(response.Header.Get("Content-Type"), "application/json") {
		return nil
	}
	body, _ := io.ReadAll(response.Body) // its reader will find it cut short
	response.Body.Close()
	response.Body = io.NopCloser(bytes.NewReader(body))
	var envelope struct{ Error any }
	if json.Unmarshal(body, &envelope) != nil || envelope.Error == nil {
		return nil
	}
	said := readComplaint(body)
	if said.Code != nil {
		return StreamError(body)
	}
	return &model.Error{Kind: said.kind(response.StatusCode), Cause: t.URL.Host + " answered with an error: " + said.Message, Remedy: useBaseURL}
}

func (t transport) httpError(response *http.Response, body []byte) error {
	said := readComplaint(body)
	failure := &model.Error{
		Kind:       said.kind(response.StatusCode),
		Cause:      strings.TrimSuffix(fmt.Sprintf("%s answered %d: %s", t.URL.Host, response.StatusCode, said.Message), ": "),
		RetryAfter: max(retryAfter(response.Header), said.retryDelay()),
	}
	// Anthropic and OpenAI say so where the status would mislead, and their SDKs obey.
	switch retry := response.Header.Get("X-Should-Retry"); {
	case retry == "true":
		failure.Kind = model.Unavailable
	case retry == "false" && failure.Temporary():
		failure.Kind = model.Rejected
	}
	switch {
	case said.says("anthropic-workspace-id"):
		failure.Remedy = "set " + WorkspaceVariable + " to the id of the key's workspace, which starts with wrkspc_"
	case said.says(noToolsWords...):
		failure.Remedy = "choose a model that is trained to call tools, on a server that has them turned on"
	case said.aboutKey(response.StatusCode):
		failure.Remedy = "check " + t.KeyVariable
	case response.StatusCode == http.StatusNotFound:
		failure.Remedy = fmt.Sprintf("check that the server has a model named %q, and that --model-url is right", t.Model)
	}
	return failure
}
