package interactive

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/browser/browsertest"
	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const clubPage = `<!doctype html><meta charset=utf-8><title>Club</title><main><h1>Club</h1>
<p id=door>The door is shut</p><button id=knock onclick="door.textContent='The door is open'">Knock</button>
<button id=pay disabled>Pay</button> <button id=out>Sign out hunter2-secret</button>
<label>Town <input id=town></label> <label>Password <input id=password type=password></label>
<table><tr><th>Name<th>Fee<th></tr>
<tr><td>Ann<td>4<td><button onclick="door.textContent='Editing Ann'">Edit</button></tr>
<tr><td>Bo<td id=fee>7<td><button id=edit onclick="door.textContent='Editing Bo'">Edit</button></tr></table>
<dl><dt>Total</dt><dd id=total>17</dd><dt>Tax</dt><dd id=tax>3</dd></dl>
<section><h2 id=bag>Your bag</h2><ul><li id=tea><h3>Tea</h3>Loose<li><h3>Jam</h3>Sold out</ul></section>
<button id=card draggable=true>Ticket</button>
<button id=bin ondragover="event.preventDefault()" ondrop="door.textContent='Dropped'">Archive</button>
<a id=help href=/help>Help</a><div role=status id=toast>Stored</div></main>`

// club is a project with one feature, and its app.
type club struct {
	*testing.T
	dir, url string
	// visits counts how often the page was opened.
	visits atomic.Int32
	// changed makes the page's next release.
	changed atomic.Pointer[strings.Replacer]
}

func newClub(t *testing.T, files map[string]string) *club {
	t.Parallel()
	c := &club{T: t, dir: t.TempDir()}
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/" {
			c.visits.Add(1)
		}
		fmt.Fprint(w, cmp.Or(c.changed.Load(), strings.NewReplacer()).Replace(clubPage))
	}))
	t.Cleanup(app.Close)
	c.url = app.URL
	for name, text := range files {
		c.write(name, text)
	}
	return c
}

func (c *club) must(err error) {
	c.Helper()
	if err != nil {
		c.Fatal(err)
	}
}

func (c *club) write(name, text string) {
	c.must(os.WriteFile(filepath.Join(c.dir, name), []byte(text), 0o600))
}

func (c *club) read(name string) string {
	data, err := os.ReadFile(filepath.Join(c.dir, name))
	c.must(err)
	return string(data)
}

func (c *club) settings(options settings.Options) settings.Settings {
	options.Dir, options.BaseURL, options.Browser = workdir.Dir(c.dir), c.url, browsertest.Shared()
	options.Timeout, options.Trace, options.Video = time.Second, record.Off, record.Off
	options.Env = func(string) (string, bool) { return "", false }
	if options.Paths == nil {
		options.Paths = []string{"a.feature"}
	}
	s, err := settings.Resolve(options)
	c.must(err)
	return s
}

// run has each of pauses deal with one pause, in turn. It requires the statuses of the scenarios.
func (c *club) run(options settings.Options, want string, pauses ...func(*Page)) event.Run {
	c.Helper()
	var pause run.Pause
	if len(pauses) > 0 {
		pause = Pause(func(_ context.Context, stopped event.Scenario, page *Page) {
			if len(pauses) == 0 {
				c.Errorf("it has paused once more: %s", run.WhyStopped(stopped).Cause)
				return
			}
			pauses[0](page)
			pauses = pauses[1:]
		})
	}
	result, err := run.Pausing(c.Context(), c.settings(options), report.All(), pause)
	c.must(err)
	var got, causes []string
	for _, s := range result.Scenarios {
		if got = append(got, string(s.Status())); s.Stopped() >= 0 {
			causes = append(causes, run.WhyStopped(s).Cause)
		}
	}
	if strings.Join(got, " ") != want || len(pauses) > 0 {
		c.Fatalf("the scenarios are %s, want %s, with %d pauses to come: %q", got, want, len(pauses), causes)
	}
	return result
}

func elementOf(ctx context.Context, p *Page, css meaning.Value) (browser.Element, error) {
	found, err := p.live.Player.Session.Read(ctx, browser.Question{Target: &meaning.Query{CSS: css}})
	if err != nil || len(found.Matches) != 1 {
		return browser.Element{}, fmt.Errorf("%s has %d matches: %w", css, len(found.Matches), err)
	}
	return p.live.Player.Session.Element(found.Matches[0].ID()), nil
}

// pointAt clicks an element with the mouse, as a person does at :point.
func pointAt(ctx context.Context, p *Page, css meaning.Value) (Retry, error) {
	target, err := elementOf(ctx, p, css)
	if err == nil {
		_, _, err = p.live.Player.Session.Picked(ctx, "")
	}
	if err == nil {
		err = target.Click(ctx, false, false)
	}
	if err != nil {
		return Retry{}, err
	}
	element, err := p.Pick(ctx, "")
	if err != nil {
		return Retry{}, err
	}
	return p.Point(ctx, element)
}

func (c *club) wantMended(retry Retry, err error) {
	if err != nil || !retry.Mended {
		c.Errorf("it is not mended: %v, %+v", err, retry)
	}
}

func (c *club) pointing(css meaning.Value) func(*Page) {
	return func(p *Page) { c.wantMended(pointAt(c.Context(), p, css)) }
}

func (c *club) takingFirst(p *Page) { c.wantMended(p.Take(c.Context(), 1)) }

// refused points at an element, and requires a part of the reason why that mends nothing.
func (c *club) refused(css meaning.Value, why string) func(*Page) {
	return func(p *Page) {
		if retry, err := pointAt(c.Context(), p, css); retry.Mended || err == nil || !strings.Contains(err.Error(), why) {
			c.Errorf("got %v and %+v, want a refusal with %q", err, retry, why)
		}
	}
}

func (c *club) wantFeature(want string) {
	c.Helper()
	if got := c.read("a.feature"); got != want {
		c.Errorf("the feature is\n%q, want\n%q", got, want)
	}
}
