package browser

import (
	"errors"
	"net/url"
	"testing"

	"github.com/rote-dev/rote/internal/browser/launch"
)

func TestABrowserThatWouldLeakHeadersIsGivenNone(t *testing.T) {
	proxy := &url.URL{Scheme: "http", Host: "127.0.0.1:1", User: url.UserPassword("ann", "pear")}
	login := Access{Credentials: &Credentials{Origin: "http://127.0.0.1:2", Username: "bo", Password: "plum"}}
	for _, engine := range []string{launch.WebKit, launch.Firefox} {
		b := &Browser{options: Options{Options: launch.Options{Engine: engine}}}
		for _, in := range []Surroundings{{Headers: map[string]string{"X-Token": "a"}}, {Proxy: proxy, Access: login}} {
			if _, err := b.newSession(t.Context(), in, grace); !errors.Is(err, errHeadersWouldLeak) {
				t.Errorf("%s, %+v: %v", engine, in, err)
			}
		}
		if err := b.Check(Surroundings{Access: login, BlockHosts: []string{"ads.example"}}); err != nil {
			t.Errorf("%s, with no headers: %v", engine, err)
		}
	}
}
