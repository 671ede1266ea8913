package browser

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/record"
)

func TestASpareSession(t *testing.T) {
	b, err := Start(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write([]byte(`<!doctype html><script>
			document.title = [navigator.language, localStorage.seen ?? 'new', document.createElement('canvas').getContext('webgl') ? 'WebGL' : 'flat'];
			localStorage.seen = 'seen';
		</script>`))
	}))
	defer server.Close()
	visit := func(t *testing.T, spare *Spare) record.Result {
		s, err := spare.Take(t.Context(), record.Options{Trace: record.On})
		if err == nil {
			_, err = s.GoTo(t.Context(), server.URL)
		}
		if err == nil {
			_, err = s.Settle(t.Context(), time.Second, 20*time.Second)
		}
		if err != nil {
			t.Fatal(err)
		}
		if title, err := s.Title(t.Context()); title != "fr-FR,new,WebGL" {
			t.Errorf("the page has the title %q (%v)", title, err)
		}
		return s.Close(t.TempDir(), false)
	}
	newSpare := func() *Spare {
		spare := b.NewSpare(Surroundings{Locale: "fr-FR"}, 20*time.Second)
		if <-spare.opened; spare.session == nil {
			t.Fatal("no session was opened ahead")
		}
		return spare
	}

	t.Run("it shares nothing, and is traced", func(t *testing.T) {
		for _, spare := range []*Spare{newSpare(), newSpare()} {
			if kept := visit(t, spare); kept.Trace == "" {
				t.Errorf("no trace: %v", kept.Notes)
			}
		}
	})
	t.Run("it is replaced when its page has gone", func(t *testing.T) {
		spare := newSpare()
		_ = spare.session.tab().Close()
		visit(t, spare)
	})
	t.Run("it is replaced when its page has crashed", func(t *testing.T) {
		spare, crashed := newSpare(), make(chan struct{})
		spare.session.tab().OnCrash(func(playwright.Page) { close(crashed) })
		cdp, err := spare.session.context.NewCDPSession(spare.session.tab())
		if err != nil {
			t.Fatal(err)
		}
		go func() { _, _ = cdp.Send("Page.crash", nil) }() // no answer comes
		<-crashed
		visit(t, spare)
	})
	t.Run("it is replaced when its browser has gone", func(t *testing.T) {
		spare := newSpare()
		spare.session.link.Instance.Close()
		visit(t, spare)
	})
}
