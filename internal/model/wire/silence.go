package wire

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/rote-dev/rote/internal/model"
)

// watched sends a request, and ends it once the server has been silent for too long. No SDK
// limits a silence in mid-stream, and one would use up the time of a whole task with no second try.
func (e Endpoint) watched(next http.RoundTripper, request *http.Request) (*http.Response, error) {
	if e.LongestSilence == 0 {
		return next.RoundTrip(request)
	}
	ctx, cancel := context.WithCancelCause(request.Context())
	cause := fmt.Sprintf("%s sent nothing for %s", e.URL.Host, e.LongestSilence)
	w := &watch{ctx: ctx, cancel: cancel, limit: e.LongestSilence}
	w.timer = time.AfterFunc(w.limit, func() { cancel(&model.Error{Kind: model.Unavailable, Cause: cause}) })
	response, err := next.RoundTrip(request.WithContext(ctx))
	if err != nil {
		defer w.end()
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	w.timer.Reset(w.limit)
	w.body, response.Body = response.Body, w
	return response, nil
}

// watch is a response's body, each piece of which puts the limit off.
type watch struct {
	body   io.ReadCloser
	ctx    context.Context
	cancel context.CancelCauseFunc
	timer  *time.Timer
	limit  time.Duration
}

func (w *watch) Read(p []byte) (int, error) {
	n, err := w.body.Read(p)
	if err == nil {
		w.timer.Reset(w.limit)
	} else if cause := context.Cause(w.ctx); cause != nil {
		// The model has begun to answer, so the call is billed.
		err = &model.Error{Kind: model.Cut, Cause: cause.Error()}
	}
	return n, err
}

func (w *watch) Close() error {
	defer w.end()
	return w.body.Close()
}

func (w *watch) end() {
	w.timer.Stop()
	w.cancel(nil)
}
