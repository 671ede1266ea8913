package history

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"sync"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/event"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

// fresh returns the history of an empty working folder.
func fresh(t testing.TB) *Store {
	t.Chdir(t.TempDir())
	store := must(Open("", ""))
	t.Cleanup(func() { check(t, store.Close()) })
	return store
}

func scenario(file, name string, status event.Status) event.Scenario {
	return event.Scenario{File: file, Name: name, Duration: time.Second, Steps: []event.Step{{Text: "I see it", Status: status}}}
}

func record(t testing.TB, store *Store, result event.Run) int64 {
	recorder := must(store.Begin(Start{Kind: KindRun, Paths: []string{"features"}, Runner: "rote"}))
	for i, s := range result.Scenarios {
		if s.Status() != event.Skipped {
			check(t, recorder.Report(event.ScenarioFinished{Index: i, Result: s}))
		}
	}
	check(t, errors.Join(recorder.Report(event.RunFinished{Result: result}), recorder.End(nil)))
	return recorder.ID
}

func runOf(scenarios ...event.Scenario) event.Run {
	return event.Run{Started: time.Now(), Scenarios: scenarios}
}

func TestARunComesBackWhole(t *testing.T) {
	store := fresh(t)
	check(t, os.WriteFile("shot.png", nil, 0o644))
	failed := scenario("a.feature", `'); DROP TABLE runs; -- <script>`, event.Failed)
	failed.Steps[0].Failure = &event.Failure{Cause: "No “tea”.\x00", Screenshot: "shot.png", Waits: []event.Wait{{State: "absent", Checks: 3}}}
	healed := scenario("a.feature", "Healed", event.Healed)
	healed.Steps[0].Heals, healed.Earlier = []event.Heal{{Was: "Add", Now: "Put", Tier: "likeness"}}, []event.Scenario{scenario("a.feature", "Healed", event.Failed)}
	want := event.Run{
		ID: 1, Started: time.UnixMilli(1e12).UTC(), Duration: time.Minute, FailOnHeal: true, Usage: event.Usage{ModelCalls: 2, CachedTokens: 5, Dollars: 0.25},
		Scenarios: []event.Scenario{failed, healed, scenario("b.feature", "Left out", event.Skipped)},
	}
	got := must(store.Get(record(t, store, want)))
	equal(t, "result", got.Result, want)
	equal(t, "summary", []any{got.Status, got.Counts, got.Usage, got.Paths}, []any{event.Failed, Counts{Flaky: 1, Failed: 1, Skipped: 1}, want.Usage, []string{"features"}})
	equal(t, "artifacts", got.Artifacts, []Artifact{{0, Screenshot, "shot.png"}})

	check(t, os.Remove("shot.png"))
	got = must(store.Get(1))
	equal(t, "a file that is gone", []any{len(got.Artifacts), got.Result.Scenarios[0].Steps[0].Failure.Screenshot}, []any{0, ""})
	if _, err := store.Get(2); !errors.Is(err, ErrNoRun) {
		t.Errorf("a run that never was gives %v", err)
	}
}

func TestOnlyARunThatEndedWellIsGreen(t *testing.T) {
	store := fresh(t)
	green := scenario("a.feature", "A", event.Passed)
	killed, faulty := must(store.Begin(Start{})), must(store.Begin(Start{}))
	check(t, killed.Report(event.ScenarioFinished{Result: green}))
	got := must(store.Get(killed.ID))
	equal(t, "while it runs", []any{got.Status, got.Counts, len(got.Result.Scenarios)}, []any{Running, Counts{Passed: 1}, 1})
	equal(t, "pruned while running", must(store.Prune(Keep{})), 0)

	check(t, killed.alive.Close())
	got = must(store.Get(killed.ID))
	equal(t, "once its lock is free", []any{got.Status, got.Result.ExitCode()}, []any{event.Interrupted, event.ExitInterrupted})

	check(t, errors.Join(faulty.Report(event.RunFinished{Result: runOf(green)}), faulty.End(errors.New("a hook failed"))))
	got = must(store.Get(faulty.ID))
	equal(t, "with a problem", []any{got.Status, got.Problem}, []any{event.Blocked, "a hook failed"})
	equal(t, "totals", must(store.Totals()), Totals{Runs: 2})
}

func TestATextThatTurnsOutSecretLeavesNoCopy(t *testing.T) {
	t.Chdir(t.TempDir())
	store := must(Open("", ""))
	recorder := must(store.Begin(Start{}))
	check(t, recorder.Report(event.ScenarioFinished{Result: scenario("a.feature", "A long name that holds hunter2 at its end", event.Passed)}))
	check(t, errors.Join(recorder.Report(event.RunFinished{Result: runOf(scenario("a.feature", "***", event.Passed))}), recorder.End(nil), store.Close()))
	if bytes.Contains(must(os.ReadFile(DefaultPath)), []byte("hunter2")) {
		t.Error("the secret is in the file")
	}
}

func ids(runs []Summary) (ids []int64) {
	for _, run := range runs {
		ids = append(ids, run.ID)
	}
	return ids
}

func TestLookingThingsUp(t *testing.T) {
	store := fresh(t)
	slow := scenario("./a.feature", "One", event.Passed)
	slow.Duration = time.Hour
	record(t, store, runOf(scenario("a.feature", "One", event.Passed), scenario("a.feature", "Two", event.Healed)))
	record(t, store, runOf(scenario(must(filepath.Abs("a.feature")), "One", event.Failed), scenario("a.feature", "Two", event.Passed)))
	record(t, store, runOf(scenario("a.feature", "One", event.Skipped), scenario("b.feature", "Other", event.Blocked)))
	record(t, store, runOf(slow, scenario("a.feature", "Two", event.Skipped)))

	equal(t, "first page", ids(must(store.List(Page{Limit: 3}))), []int64{4, 3, 2})
	equal(t, "second page", ids(must(store.List(Page{Before: 2}))), []int64{1})
	equal(t, "by status", ids(must(store.List(Page{Status: event.Failed}))), []int64{2})
	equal(t, "by file", ids(must(store.List(Page{File: "a.feature"}))), []int64{4, 2, 1})
	equal(t, "totals", must(store.Totals()), Totals{Runs: 4, Passed: 2, Failed: 1})
	var recent []string
	for _, outcome := range must(store.Recent("a.feature", 2)) {
		recent = append(recent, fmt.Sprint(outcome.RunID, " ", outcome.Status))
	}
	equal(t, "recent", recent, []string{"4 passed", "2 failed"})
	equal(t, "durations", []time.Duration{must(store.Get(4)).Result.Scenarios[0].Duration, must(store.Get(2)).Result.Scenarios[1].Duration}, []time.Duration{time.Hour, time.Second})
}

func TestPruneTakesOnlyARunsOwnFolder(t *testing.T) {
	store := fresh(t)
	for _, folder := range []string{"out/runs/8", "src", "out/runs/10"} {
		recorder := must(store.Begin(Start{After: 7}))
		check(t, errors.Join(os.MkdirAll(folder, 0o755), recorder.UseFolder(folder)))
		check(t, errors.Join(recorder.Report(event.RunFinished{Result: runOf(scenario("a.feature", "A", event.Passed))}), recorder.End(nil)))
	}
	equal(t, "pruned by age", must(store.Prune(Keep{Since: time.Now().Add(-time.Hour)})), 0)
	equal(t, "pruned by count", must(store.Prune(Keep{Last: 1})), 2)
	equal(t, "folders", []bool{store.dir.Has("out/runs/8"), store.dir.Has("src"), store.dir.Has("out/runs/10")}, []bool{false, true, true})
	equal(t, "pruned at last", must(store.Prune(Keep{})), 1)
	equal(t, "steps left", must(collect(store, scanID, "SELECT count(*) FROM steps")), []int64{0})
	equal(t, "the next number", record(t, store, runOf()), 11)
}

func TestManyMayMakeItAndWriteAtOnce(t *testing.T) {
	t.Chdir(t.TempDir())
	var group sync.WaitGroup
	for range 6 {
		group.Go(func() {
			store := must(Open("", "odd ?#% name.db"))
			defer store.Close()
			for range 3 {
				record(t, store, runOf(scenario("a.feature", "A", event.Passed)))
				must(store.List(Page{}))
			}
		})
	}
	group.Wait()
	store := must(OpenExisting("", "odd ?#% name.db"))
	defer store.Close()
	equal(t, "totals", must(store.Totals()), Totals{Runs: 18, Passed: 18})
}

// filesOf returns the bytes of the files that match a pattern.
func filesOf(pattern string) map[string]string {
	files := map[string]string{}
	for _, name := range must(filepath.Glob(pattern)) {
		data, _ := os.ReadFile(name) // a folder has none
		files[name] = string(data)
	}
	return files
}

func TestADamagedHistoryGetsARemedy(t *testing.T) {
	const page = 4096
	for name, damage := range map[string]func([]byte) []byte{
		"cut short":    func(data []byte) []byte { return data[:page+100] },
		"no header":    func(data []byte) []byte { return append(make([]byte, 100), data[100:]...) },
		"written over": func(data []byte) []byte { return append(data[:2*page], bytes.Repeat([]byte("x"), len(data)-2*page)...) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			store := must(Open("", ""))
			record(t, store, runOf())
			check(t, store.Close())
			check(t, os.WriteFile(DefaultPath, damage(must(os.ReadFile(DefaultPath))), 0o644))
			store, err := Open("", "")
			if err == nil {
				_, err = store.List(Page{Limit: 1})
				check(t, store.Close())
			}
			if _, damaged := errors.AsType[*DamagedError](err); !damaged {
				t.Fatalf("got %v", err)
			}
			check(t, os.Remove(DefaultPath))
			store = must(Open("", ""))
			record(t, store, runOf())
			check(t, store.Close())
		})
	}
}

func TestAnotherToolsFileIsLeftAlone(t *testing.T) {
	for _, mode := range []string{"DELETE", "WAL", "text"} {
		t.Run(mode, func(t *testing.T) {
			t.Chdir(t.TempDir())
			check(t, os.WriteFile("qa.db", []byte("not a database at all"), 0o644))
			if mode != "text" {
				// The copy is of a database in use, as a crash leaves it.
				other := must(connect("live.db", "_journal_mode="+mode))
				must(other.Exec("CREATE TABLE runs (id)"))
				for name, data := range filesOf("live.db*") {
					check(t, os.WriteFile("qa"+name[len("live"):], []byte(data), 0o644))
				}
				check(t, other.Close())
			}
			before := filesOf("qa.db*")
			store := must(Open("", "qa.db"))
			record(t, store, runOf())
			check(t, store.Close())
			equal(t, "its files are the same", reflect.DeepEqual(filesOf("qa.db*"), before), true)
			equal(t, "where history is", []any{store.Path, store.Notice != ""}, []any{DefaultPath, true})
		})
	}
}

func TestANewerSchemaIsRefusedUntouched(t *testing.T) {
	t.Chdir(t.TempDir())
	store := must(Open("", "h.db"))
	equal(t, "schemaVersion", must(store.version()), schemaVersion)
	must(store.db.Exec("INSERT INTO goose_db_version (version_id, is_applied) VALUES (99, 1)"))
	check(t, store.Close())
	before := filesOf("h.db*")
	_, err := Open("", "h.db")
	equal(t, "error", err, error(&NewerError{"h.db", 99}))
	equal(t, "its files are the same", reflect.DeepEqual(filesOf("h.db*"), before), true)
}

// BenchmarkHome asks what a home page asks, of 10,000 runs over 20 files.
func BenchmarkHome(b *testing.B) {
	store := fresh(b)
	file := func(n int) string { return fmt.Sprintf("features/%d.feature", n%20) }
	for n := range 10_000 {
		record(b, store, runOf(scenario(file(n), "A", event.Passed), scenario(file(n), "B", event.Passed), scenario(file(n+1), "C", event.Failed)))
	}
	for b.Loop() {
		must(store.List(Page{}))
		must(store.Totals())
		for n := range 20 {
			must(store.Recent(file(n), 10))
		}
	}
}

func BenchmarkOpenAndBegin(b *testing.B) {
	fresh(b)
	for b.Loop() {
		store := must(Open("", ""))
		check(b, errors.Join(must(store.Begin(Start{})).End(nil), store.Close()))
	}
}
