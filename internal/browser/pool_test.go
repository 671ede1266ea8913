package browser

import (
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/browser/record"
)

func TestAPoolLendsOnlyABrowserThatIsAsNew(t *testing.T) {
	t.Parallel()
	var pool Pool
	defer pool.Close()
	open := func() (*Browser, *Session) {
		b, err := Start(t.Context(), Options{Pool: &pool})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(b.Close)
		s, err := b.NewSession(t.Context(), 20*time.Second, record.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return b, s
	}
	first, finished := open()
	finished.Close("", false)
	first.Close()

	second, unfinished := open()
	first.Close()
	if _, err := unfinished.Title(t.Context()); err != nil || unfinished.link != finished.link {
		t.Fatalf("the idle browser was not lent, or its last user has ended it: %v", err)
	}
	second.Close()
	if unfinished.link.isAlive() || len(pool.idle) > 0 {
		t.Error("a browser with an open session was kept")
	}
}
