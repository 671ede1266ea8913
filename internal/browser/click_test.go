package browser

import (
	"errors"
	"fmt"
	"html"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/meaning"
)

var clickPages = map[string]string{
	// As in a busy browser, runs of frames share one time and so one place.
	"bursts": `<button id="go" style="position: relative" onclick="top.document.title = time < 1200 ? 'moving' : 'at rest'">Go</button>
		<script>
			let frames = 0, time = 0;
			Object.defineProperty(document.timeline, 'currentTime', { get: () => time });
			window.start = function draw() {
				time = Math.floor(frames++ / 6) * 100;
				go.style.left = Math.min(time, 1200) / 10 + 'px';
				requestAnimationFrame(draw);
			};
		</script>`,
	"restless": `<button id="go" style="position: relative" onclick="top.document.title = 'clicked'">Go</button>
		<script>window.start = () => go.animate({ left: ['0px', '150px'] }, { duration: 997, iterations: Infinity })</script>`,
	"ambush": `<button onclick="top.document.title = 'clicked'" onpointermove="offer.hidden = false">Go</button>
		<div id="offer" hidden style="position: fixed; inset: 0" onclick="top.document.title = 'bought'">Buy more</div>`,
	"slow": `<form action="/held" target="_top"><button>Go</button></form>`,
}

// TestAClick tries each page by itself, where the short way serves, and in a frame, where Playwright clicks.
func TestAClick(t *testing.T) {
	b, err := Start(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	release := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		place, name, _ := strings.Cut(r.URL.Path[1:], "/")
		body := clickPages[name]
		switch place {
		case "frame":
			body = `<iframe srcdoc="` + html.EscapeString(body) + `"></iframe>`
		case "held":
			select {
			case <-release:
			case <-r.Context().Done():
			}
			body = `<script>document.title = 'arrived'</script>`
		}
		_, _ = fmt.Fprint(w, "<!doctype html><title>untouched</title>", body)
	}))
	defer server.Close()

	for _, place := range []string{"tab", "frame"} {
		click := func(t *testing.T, name string, timeout time.Duration) (*Session, error) {
			s, err := b.NewSession(t.Context(), timeout, record.Options{})
			if err == nil {
				_, err = s.GoTo(t.Context(), server.URL+"/"+place+"/"+name)
			}
			if err == nil {
				_, err = s.Settle(t.Context(), time.Second, 20*time.Second)
			}
			if err != nil {
				t.Fatal(err)
			}
			button, reading, err := s.Reach(t.Context(), &meaning.Query{Role: "button", Name: "Go"}, NeedPointer)
			if err != nil || len(reading.Matches) != 1 {
				t.Fatalf("got %+v, %v", reading, err)
			}
			if _, err := button.frame.Evaluate("void window.start?.()"); err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { _ = s.context.Close() })
			return s, button.Click(t.Context(), false, false)
		}
		wantTitle := func(t *testing.T, s *Session, want string) {
			t.Helper()
			if title, err := s.Title(t.Context()); title != want {
				t.Errorf("the title is %q (%v), want %q", title, err, want)
			}
		}

		t.Run("waits out frames in which no time passes, in a "+place, func(t *testing.T) {
			s, err := click(t, "bursts", 30*time.Second)
			if err != nil {
				t.Fatal(err)
			}
			wantTitle(t, s, "at rest")
		})
		for name, what := range map[string]string{"restless": "that never rests", "ambush": "that the mouse brings a cover over"} {
			t.Run("fails on a button "+what+", in a "+place, func(t *testing.T) {
				s, err := click(t, name, time.Second)
				if _, late := errors.AsType[*TimeoutError](err); !late {
					t.Errorf("got %v, want a timeout", err)
				}
				wantTitle(t, s, "untouched")
			})
		}
		t.Run("may lead to a page that outlasts the timeout, in a "+place, func(t *testing.T) {
			s, err := click(t, "slow", time.Second)
			if err != nil {
				t.Fatal(err)
			}
			select {
			case release <- struct{}{}:
			case <-time.After(time.Minute):
				t.Fatal("the form was not sent")
			}
			if _, err := s.Settle(t.Context(), time.Second, 20*time.Second); err != nil {
				t.Fatal(err)
			}
			wantTitle(t, s, "arrived")
		})
	}
}
