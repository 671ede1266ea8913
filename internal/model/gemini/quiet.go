package gemini

import (
	"io"
	"net/http"
)

// quietTransport makes a broken stream look like one that ended, because the SDK logs read
// errors to standard error. The missing stop reason still gives the break away.
type quietTransport struct{ next http.RoundTripper }

func (t quietTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := t.next.RoundTrip(request)
	if err == nil {
		response.Body = quietBody{response.Body}
	}
	return response, err
}

type quietBody struct{ io.ReadCloser }

func (b quietBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p)
	if err != nil {
		return n, io.EOF
	}
	return n, nil
}
