package dashboard

import (
	"context"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/rote-dev/rote/internal/dashboard/live"
)

// flood is work of another kind than a run. Once released, it tells far more than a socket holds.
type flood struct {
	live.Work
	release chan struct{}
}

const floodEvents = 1000

func (flood) Kind() string  { return "flood" }
func (flood) Title() string { return "" }

func (f flood) Do(ctx context.Context, feed *live.Feed) any {
	select {
	case <-f.release:
	case <-ctx.Done():
		return nil
	}
	for range floodEvents {
		feed.Add("notice", live.Fields{"message": strings.Repeat("x", 16<<10)})
	}
	return nil
}

// follow opens twenty streams, and reads all but the first. wait returns how many events each of those had.
func (b *board) follow(job string) (stalled *http.Response, wait func() []int) {
	var group sync.WaitGroup
	stalled, counts := b.open("GET /api/jobs/"+job+"/events", ""), make([]int, 19)
	for i := range counts {
		response := b.open("GET /api/jobs/"+job+"/events", "")
		group.Go(func() {
			defer response.Body.Close()
			counts[i] = countEvents(response.Body)
		})
	}
	return stalled, func() []int { group.Wait(); return counts }
}

type lineCount int

func (n *lineCount) Write(data []byte) (int, error) {
	*n += lineCount(strings.Count(string(data), "\n"))
	return len(data), nil
}

func countEvents(stream io.Reader) int {
	var lines lineCount
	must(io.Copy(&lines, stream))
	return int(lines) / 3
}

func TestAStalledReaderHoldsUpNeitherTheJobNorTheOthers(t *testing.T) {
	b := serve(t, Options{}, nil)
	work := flood{release: make(chan struct{})}
	job := must(b.jobs.Start(work))
	stalled, wait := b.follow(job.ID)
	defer stalled.Body.Close()
	close(work.release)
	counts := wait()
	if job.IsRunning() {
		t.Error("the job has not ended")
	}
	for i, count := range append(counts, countEvents(stalled.Body)) {
		if count != floodEvents+2 {
			t.Errorf("reader %d got %d events", i, count)
		}
	}
	if got := b.ask("GET /api/jobs/"+job.ID+"/events", "", "Last-Event-ID", "1001"); got.body != "id: 1002\ndata: {\"result\":null,\"type\":\"completed\"}\n\n" {
		t.Errorf("it resumes with %.200q", got.body)
	}
	if got := b.ask("GET /api/jobs/"+job.ID+"/events", "", "Last-Event-ID", "1002"); got.status != http.StatusNoContent {
		t.Errorf("past the end it answers %d", got.status)
	}
}

func TestRunsAreBounded(t *testing.T) {
	b := serve(t, Options{MaxRuns: 1}, map[string]string{"features/cart.feature": cart})
	job := must(b.jobs.Start(flood{}))
	b.want("POST /api/runs/hybrid", `{"featurePath": "cart.feature"}`, 429, "at most 1 at once")
	b.want("POST /api/tests/create", `{"name": "a", "text": "Buy a tea."}`, 429)
	b.want("GET /", "", 200, "?job="+job.ID)
	b.want("POST /api/jobs/"+job.ID+"/stop", "", 200)
	b.want("POST /api/runs/hybrid", `{"featurePath": "cart.feature"}`, 200)
	b.want("POST /api/jobs/none/stop", "", 404)
}

// BenchmarkStreams replays the demo's passing test with one reader, and with twenty more of which one is stalled.
func BenchmarkStreams(b *testing.B) {
	for _, name := range []string{"alone", "twenty"} {
		b.Run(name, func(b *testing.B) {
			board := serveDemo(b, Options{})
			for b.Loop() {
				own := board.open("POST /api/runs/hybrid", `{"featurePath": "demo-shop-pass.feature", "frozen": true}`)
				if name == "twenty" {
					stalled, _ := board.follow(own.Header.Get("Rote-Job"))
					b.Cleanup(func() { stalled.Body.Close() })
				}
				if told := must(io.ReadAll(own.Body)); own.Body.Close() != nil || !strings.Contains(string(told), `"ok":true`) {
					b.Fatalf("the run went wrong: %s", told)
				}
			}
		})
	}
}
