// Command pictures counts the differences that runs find on a page which has not changed. It is run from the top of the repository.
package main

import (
	"context"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"time"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/report/failure"
	"github.com/rote-dev/rote/internal/run"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/workdir"
)

//go:embed page.html
var page string

const feature = `Feature: Looks
  Scenario: Nothing has changed
    Given I open "/"
    When I fill in "Note" with "Gift"
    And I click "Add"
    Then the "Card" section looks as before except the "Clock" element
    And the "Gallery" section looks as before
    And the page looks as before except the "Clock" element
`

const image = `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="80"><circle cx="60" cy="40" r="33" fill="peru"/></svg>`

func main() {
	runs := flag.Int("runs", 20, "runs after the one that stores the pictures")
	flag.Parse()
	if err := measure(*runs); err != nil {
		log.Fatal(err)
	}
}

// app answers for the font and the images after up to 0.6 s, by chance.
func app(font []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" {
			time.Sleep(rand.N(600 * time.Millisecond))
		}
		switch r.URL.Path {
		case "/font.ttf":
			_, _ = w.Write(font)
		case "/image.svg":
			w.Header().Set("Content-Type", "image/svg+xml")
			_, _ = io.WriteString(w, image)
		default:
			_, _ = io.WriteString(w, page)
		}
	}
}

func measure(runs int) error {
	fonts, _ := filepath.Glob("node_modules/playwright-core/lib/vite/traceViewer/*.ttf") // the pattern is well formed
	if len(fonts) == 0 {
		return errors.New("the page's web font is one of Playwright's: run npm ci first")
	}
	font, unread := os.ReadFile(fonts[0])
	dir, err := os.MkdirTemp("", "rote-pictures-")
	if err := errors.Join(unread, err, os.WriteFile(filepath.Join(dir, "looks.feature"), []byte(feature), 0o644)); err != nil {
		return err
	}
	server := httptest.NewServer(app(font))
	defer server.Close()
	same, green := 0, 0
	for n := range runs + 1 {
		s, err := settings.Resolve(settings.Options{Dir: workdir.Dir(dir), Features: "looks.feature", BaseURL: server.URL, Frozen: n > 0})
		if err != nil {
			return err
		}
		result, err := run.Run(context.Background(), s, report.All())
		if err != nil {
			return err
		}
		if fmt.Print(failure.Render(result.Scenarios[0], failure.Options{})); n > 0 && result.Status() == event.Passed {
			green++
		}
		same += result.CountPictures(event.PictureSame)
	}
	fmt.Printf("%d of %d runs are green, and %d of %d pictures the same. The files are in %s\n", green, runs, same, 3*runs, dir)
	return nil
}
