package browser

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"image/color"
	"image/png"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/browser/record"
	"github.com/rote-dev/rote/internal/meaning"
)

var devtoolsPages = map[string]string{
	"/corner": `<div style="position: fixed; right: 0; bottom: 0; width: 99px; height: 99px; background: #f00"></div><p>Only the page says this</p>
		<script>onload = () => { document.title = [innerWidth, innerHeight, outerWidth, visualViewport.width]; }; onresize = () => { document.title = 'resized'; }</script>`,
	"/outer": `<button onclick="document.body.append(Object.assign(document.createElement('iframe'), { src: 'http://localhost:' + location.port + '/inner' }))">Open</button>
		<p style="height: 300px"></p>`,
	"/inner": `<button onclick="this.textContent = 'Paid'">Pay</button>`,
}

func TestTheDevtoolsLine(t *testing.T) {
	b, err := Start(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = fmt.Fprint(w, "<!doctype html>", devtoolsPages[r.URL.Path])
	}))
	defer server.Close()
	must := func(t *testing.T, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	settle := func(t *testing.T, s *Session) (title string) {
		_, err := s.Settle(t.Context(), time.Second, 20*time.Second)
		must(t, err)
		title, err = s.Title(t.Context())
		must(t, err)
		return title
	}
	open := func(t *testing.T, path string, trace record.Mode) *Session {
		s, err := b.NewSession(t.Context(), 20*time.Second, record.Options{Trace: trace})
		must(t, err)
		t.Cleanup(func() { s.Close("", false) })
		_, err = s.GoTo(t.Context(), server.URL+path)
		must(t, err)
		settle(t, s)
		return s
	}
	click := func(t *testing.T, s *Session, name string) {
		e, _, err := s.Reach(t.Context(), &meaning.Query{Role: "button", Name: meaning.Value(name)}, NeedPointer)
		must(t, err)
		must(t, s.MarkAction(t.Context()))
		must(t, e.Click(t.Context(), false, false))
		settle(t, s)
	}

	t.Run("an unpainted tab has its full size, and its picture is whole", func(t *testing.T) {
		s := open(t, "/corner", record.Off)
		if !s.devtools.undrawn {
			t.Fatal("the tab is painted")
		}
		shot, err := s.Screenshot(t.Context())
		must(t, err)
		picture, err := png.Decode(bytes.NewReader(shot))
		must(t, err)
		if got := color.RGBAModel.Convert(picture.At(1270, 710)); got != (color.RGBA{R: 255, A: 255}) {
			t.Errorf("the corner of a picture of %v is %v", picture.Bounds(), got)
		}
		if got := settle(t, s); got != "1280,720,1280,1280" {
			t.Errorf("the page says %q", got)
		}
	})
	t.Run("a click reaches a frame of another site that comes later", func(t *testing.T) {
		s := open(t, "/outer", record.Off)
		click(t, s, "Open")
		click(t, s, "Pay")
		if reading, err := s.Read(t.Context(), Question{Target: &meaning.Query{Role: "button", Name: "Paid"}}); len(reading.Matches) != 1 {
			t.Errorf("got %+v, %v", reading, err)
		}
	})
	t.Run("a trace has the input, and not what rote has read", func(t *testing.T) {
		s := open(t, "/outer", record.OnFailure)
		click(t, s, "Open")
		archive, err := zip.OpenReader(s.Close(t.TempDir(), true).Trace)
		must(t, err)
		defer archive.Close()
		file, err := archive.Open("trace.trace")
		must(t, err)
		events, _ := io.ReadAll(file)
		if !bytes.Contains(events, []byte("mouseClick")) || bytes.Contains(events, []byte(`\"matches\"`)) || bytes.Contains(events, []byte("Runtime.evaluate")) {
			t.Errorf("the trace is\n%s", events)
		}
	})
	t.Run("a crash ends a call that is under way", func(t *testing.T) {
		s := open(t, "/corner", record.Off)
		go func() { _, _ = s.devtools.send("Page.crash", nil) }()
		for err = nil; err == nil; {
			err = s.ask(t.Context(), s.tab().MainFrame(), time.Second, "nextStir", 1000, nil)
		}
		if !errors.Is(err, ErrClosed) {
			t.Errorf("got %v", err)
		}
	})
}
