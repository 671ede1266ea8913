package demo

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
)

const maxBodyBytes = 4 << 10

// An endpoint returns a value to send as JSON, or the reason that it cannot.
type endpoint func(*visitor, *http.Request) (any, *problem)

// A problem is a refused request, in words that a page can show.
type problem struct {
	Status  int               `json:"-"`
	Message string            `json:"error"`
	Fields  map[string]string `json:"fields,omitempty"`
}

func refuse(status int, message string) *problem {
	return &problem{Status: status, Message: message}
}

// invalid refuses a form, with a message for each input, by the input's name.
func invalid(fields map[string]string) *problem {
	return &problem{Status: http.StatusUnprocessableEntity, Message: "Check the marked fields.", Fields: fields}
}

func (s *shop) api(answer endpoint) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		r.Body = http.MaxBytesReader(w, r.Body, maxBodyBytes)
		v := s.visitors.identify(w, r)
		v.mu.Lock()
		defer v.mu.Unlock()

		body, refusal := answer(v, r)
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", "no-store")
		if refusal != nil {
			w.WriteHeader(refusal.Status)
			body = refusal
		}
		_ = json.NewEncoder(w).Encode(body) // Fails only when the browser has gone.
	}
}

// withBody makes an endpoint of a function that takes a decoded JSON body.
func withBody[T any](answer func(*visitor, *http.Request, T) (any, *problem)) endpoint {
	return func(v *visitor, r *http.Request) (any, *problem) {
		data, err := io.ReadAll(r.Body)
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			return nil, refuse(http.StatusRequestEntityTooLarge, "The request is too large.")
		}
		var body T
		if err != nil || json.Unmarshal(data, &body) != nil {
			return nil, refuse(http.StatusBadRequest, "The request is not the JSON that was expected.")
		}
		return answer(v, r, body)
	}
}
