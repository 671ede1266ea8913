package run_test

import (
	"context"
	"fmt"
	"image/color"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

// tallPage paints the thing at fault magenta and a secret cyan, and says so once it hears of scrolling.
const tallPage = `<!doctype html><style>html { scroll-behavior: smooth } .fault { background: #f0f } .gap { height: 3000px }</style>
<h1>Shop</h1><output></output>%s<div class="gap"></div>
<script>
addEventListener('scroll', () => { heard = true }); var heard = false;
setInterval(() => { const said = heard || [...document.querySelectorAll('*')].some((el) => el.scrollTop) ? 'moved' : ''; if (document.querySelector('output').value !== said) document.querySelector('output').value = said }, 20);
</script>`

func TestAFailuresScreenshotShowsTheThingAtFault(t *testing.T) {
	t.Parallel()
	const gap = `<div class="gap"></div>`
	cases := [][2]string{
		{`Then the "Total" should be "€5.00"`, gap + `<dl><dt>Total</dt><dd class="fault">€8.50</dd></dl><p>Key: <span style="background: #0ff; color: #0ff">oolong-time</span></p>`},
		{`Then I should see "Total: €5.00"`, gap + `<p class="fault">Total: €8.50</p>`},
		{`Then I should not see "Sold out"`, gap + `<p class="fault">It is sold out today</p>`},
		{`Then every row should contain "Paid"`, `<table><tr><th>Order<th>State<tr><td>1<td>Paid<tr style="height: 3000px"><td>2<td>Paid<tr class="fault"><td>3<td>Due</table>`},
		{`When I click "Pay"`, gap + `<button class="fault" disabled>Pay</button>`},
		{`Then the "Pay" button should be enabled`, `<div style="height: 200px; overflow: auto">` + gap + `<button class="fault" disabled>Pay</button></div>`},
		{`Then the "Pay" button should be enabled`, gap + `<iframe src="/4"></iframe>`},
	}
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var n int
		_, _ = fmt.Sscanf(r.URL.Path, "/%d", &n)
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = io.WriteString(w, fmt.Sprintf(tallPage, cases[n][1]))
	}))
	defer app.Close()
	dir, feature := workdir.Dir(t.TempDir()), "Feature: Tall\n"
	for n, c := range cases {
		feature += fmt.Sprintf("Scenario: %d\nGiven I open \"/%d\"\n%s\n", n, n, c[0])
	}
	for name, text := range map[string]string{"tall.feature": feature, ".env": "API_TOKEN=oolong-time"} {
		if err := dir.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	options := settings.Options{Dir: dir, BaseURL: app.URL, Timeout: 2 * time.Second, Trace: "off"}
	options.Paths = []string{"tall.feature"}
	result, err := run.Pausing(t.Context(), resolved(t, options), report.All(), func(ctx context.Context, stopped attempt.Stopped, _ *run.Rig) *attempt.Mend {
		if stopped.Result.Steps[stopped.Step].Keyword == "When" {
			return nil // an action scrolls to its target itself
		}
		stopped.Player.Session.AwaitChange(ctx, 100*time.Millisecond)
		page, err := stopped.Player.Session.Read(ctx, browser.Question{Want: browser.WantText})
		if err != nil || strings.Contains(page.Matches[0].Text, "moved") {
			t.Errorf("scenario %s: the page is left scrolled, or has heard of it: %v", stopped.Result.Name, err)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for n, s := range result.Scenarios {
		failure := s.Steps[1].Failure
		if failure == nil {
			t.Fatalf("scenario %d has not stopped at its last step: %+v", n, s)
		}
		if colours := coloursIn(t, dir, failure.Screenshot); !colours[color.RGBA{255, 0, 255, 255}] || colours[color.RGBA{0, 255, 255, 255}] {
			t.Errorf("scenario %d: the screenshot lacks the thing at fault, or shows the secret: %s", n, failure.Cause)
		}
	}
}

func coloursIn(t *testing.T, dir workdir.Dir, path string) map[color.Color]bool {
	file, err := dir.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	colours := map[color.Color]bool{}
	for y := 0; y < picture.Bounds().Dy(); y += 2 {
		for x := 0; x < picture.Bounds().Dx(); x += 2 {
			colours[color.RGBAModel.Convert(picture.At(x, y))] = true
		}
	}
	return colours
}
