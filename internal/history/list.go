package history

import (
	"cmp"
	"database/sql"
	"encoding/json"
	"math"
	"path/filepath"
	"strconv"
	"time"

	"github.com/rote-dev/rote/internal/event"
)

// Page selects runs, the newest first.
type Page struct {
	// Before is the ID of the last run of the page before, or 0 for the first page.
	Before int64
	// Limit is 20 if it is 0.
	Limit int
	// Status and File, if set, keep to the runs that ended so, and that ran a scenario of that file.
	Status event.Status
	File   string
	// Failures keeps to the runs that failed or were blocked.
	Failures bool
}

const summaries = `SELECT id, kind, paths, target, status, started, duration, passed, healed, flaky, failed, blocked, skipped, folder, problem,
	model_calls, input_tokens, cached_tokens, cache_write_tokens, output_tokens, dollars, unpriced_calls FROM runs JOIN costs ON run_id = id `

// List returns a page of runs.
func (s *Store) List(page Page) ([]Summary, error) {
	if err := s.markKilled(); err != nil {
		return nil, err
	}
	query, values := summaries+"WHERE id < ?", []any{cmp.Or(page.Before, math.MaxInt64)}
	if page.Status != "" {
		query, values = query+" AND status = ?", append(values, page.Status)
	}
	if page.Failures {
		query, values = query+" AND status IN (?, ?)", append(values, event.Failed, event.Blocked)
	}
	if page.File != "" {
		query, values = query+" AND id IN (SELECT run_id FROM scenarios WHERE file = ? AND status <> 'skipped')", append(values, s.fileKey(page.File))
	}
	return collect(s, scanSummary, query+" ORDER BY id DESC LIMIT ?", append(values, cmp.Or(page.Limit, 20))...)
}

func scanSummary(rows *sql.Rows) (s Summary, err error) {
	var paths []byte
	var started int64
	c, u := &s.Counts, &s.Usage
	err = rows.Scan(&s.ID, &s.Kind, &paths, &s.Runner, &s.Status, &started, &s.Duration, &c.Passed, &c.Healed, &c.Flaky, &c.Failed, &c.Blocked, &c.Skipped,
		&s.Folder, &s.Problem, &u.ModelCalls, &u.InputTokens, &u.CachedTokens, &u.CacheWriteTokens, &u.OutputTokens, &u.Dollars, &u.UnpricedCalls)
	if err == nil {
		s.Started, s.Folder = time.UnixMilli(started), ownFolder(s.ID, s.Folder)
		err = json.Unmarshal(paths, &s.Paths)
	}
	return s, err
}

// ownFolder drops any other than runs/ID. A database may come from anywhere, and its folders are read and removed.
func ownFolder(id int64, folder string) string {
	if filepath.Base(folder) != strconv.FormatInt(id, 10) || filepath.Base(filepath.Dir(folder)) != "runs" {
		return ""
	}
	return folder
}

// Totals counts runs. Passed takes in the healed and the flaky.
type Totals struct{ Runs, Passed, Failed int }

// Totals counts all the runs in history.
func (s *Store) Totals() (t Totals, err error) {
	err = s.db.QueryRow(`SELECT (SELECT count(*) FROM runs), (SELECT count(*) FROM runs WHERE status IN (?, ?, ?)), (SELECT count(*) FROM runs WHERE status = ?)`,
		event.Passed, event.Healed, event.Flaky, event.Failed).Scan(&t.Runs, &t.Passed, &t.Failed)
	return t, explain(s.Path, err)
}

// collect returns a value for each row of a query.
func collect[T any](s *Store, scan func(*sql.Rows) (T, error), query string, values ...any) (all []T, err error) {
	defer func() { err = explain(s.Path, err) }()
	rows, err := s.db.Query(query, values...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		one, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}
