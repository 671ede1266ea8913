package record

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/launch"
)

var shared *launch.Instance

func TestMain(m *testing.M) {
	var err error
	if shared, err = launch.Start(context.Background(), launch.Options{}); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer shared.Close()
	m.Run()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// begin records a new context with one page, and fails the test if temporary files are left.
func begin(t *testing.T, opts Options) (recording *Recording, page playwright.Page, dir string) {
	t.Helper()
	temp, dir := t.TempDir(), filepath.Join(t.TempDir(), "evidence")
	t.Setenv("TMPDIR", temp)
	browserContext, err := shared.Browser.NewContext()
	must(t, err)
	t.Cleanup(func() {
		_ = browserContext.Close()
		if left, _ := os.ReadDir(temp); len(left) > 0 {
			t.Errorf("temporary files are left: %v", left)
		}
	})
	recording = Start(browserContext, opts)
	page, err = browserContext.NewPage()
	must(t, err)
	recording.Show(page)
	return recording, page, dir
}

func wantOnlyNote(t *testing.T, result Result, dir, note string) {
	t.Helper()
	if result.Trace != "" || result.Video != "" || len(result.Notes) != 1 || !strings.Contains(result.Notes[0], note) {
		t.Errorf("got %+v, want only a note with %q", result, note)
	}
	wantNoDir(t, dir)
}

func wantNoDir(t *testing.T, dir string) {
	t.Helper()
	if _, err := os.Stat(dir); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("%s was made", dir)
	}
}

func TestNothingIsKeptUnlessItIsDue(t *testing.T) {
	for mode, failed := range map[Mode]bool{Off: true, OnFailure: false} {
		t.Run(string(mode), func(t *testing.T) {
			recording, page, dir := begin(t, Options{Trace: mode, Video: mode})
			recording.Step("a step")
			must(t, page.SetContent("<button>Go</button>"))
			must(t, page.Locator("button").Click())
			if got := recording.Finish(dir, failed); !reflect.DeepEqual(got, Result{}) {
				t.Errorf("got %+v", got)
			}
			wantNoDir(t, dir)
		})
	}
}

func TestClosedContextGivesANote(t *testing.T) {
	recording, page, dir := begin(t, Options{Trace: On})
	must(t, page.Context().Close())
	recording.Step("too late")
	wantOnlyNote(t, recording.Finish(dir, true), dir, "no trace: ")
}

func TestHungPageStillGivesItsTrace(t *testing.T) {
	recording, page, dir := begin(t, Options{Trace: OnFailure, Video: OnFailure})
	must(t, page.SetContent(`<button onclick="for (;;);">Hang</button>`))
	if page.Locator("button").Click(playwright.LocatorClickOptions{Timeout: new(500.0)}) == nil {
		t.Fatal("the page did not hang")
	}
	if got := recording.Finish(dir, true); got.Trace == "" {
		t.Errorf("got %+v", got)
	}
}

// BenchmarkPassingScenario times ten steps on a page of 400 elements.
func BenchmarkPassingScenario(b *testing.B) {
	for _, opts := range []Options{{Off, Off, "", nil}, {OnFailure, Off, "", nil}, {On, Off, "", nil}, {Off, On, "", nil}} {
		b.Run(fmt.Sprintf("trace=%s,video=%s", opts.Trace, opts.Video), func(b *testing.B) {
			for b.Loop() {
				browserContext, err := shared.Browser.NewContext()
				must(b, err)
				recording := Start(browserContext, opts)
				page, err := browserContext.NewPage()
				must(b, err)
				recording.Show(page)
				must(b, page.SetContent(`<input><button onclick="this.textContent++">1</button>`+strings.Repeat("<p>row <b>x</b></p>", 200)))
				for range 5 {
					recording.Step("fill")
					must(b, page.Locator("input").Fill("tea"))
					recording.Step("click")
					must(b, page.Locator("button").Click())
				}
				recording.Finish(b.TempDir(), false)
				must(b, browserContext.Close())
			}
		})
	}
}
