package history

import (
	"database/sql"
	"encoding/json"
	"time"

	"github.com/rote-dev/rote/internal/event"
)

// PastSteps are those of one scenario in one run.
type PastSteps struct {
	RunID   int64
	Started time.Time
	Steps   []event.Step
}

// LastSteps returns those of a scenario in the last run that had it, once for each Examples row of that name.
func (s *Store) LastSteps(file, name string) ([]PastSteps, error) {
	return collect(s, func(rows *sql.Rows) (past PastSteps, err error) {
		var started int64
		var steps []byte
		if err := rows.Scan(&past.RunID, &started, &steps); err != nil {
			return past, err
		}
		past.Started = time.UnixMilli(started)
		return past, json.Unmarshal(steps, &past.Steps)
	}, `SELECT run_id, runs.started, (SELECT json_group_array(json(detail) ORDER BY position) FROM steps WHERE scenario_id = s.id)
		FROM scenarios s JOIN runs ON runs.id = run_id WHERE file = ?1 AND name = ?2 AND s.status <> 'skipped'
		AND run_id = (SELECT max(run_id) FROM scenarios WHERE file = ?1 AND name = ?2 AND status <> 'skipped') ORDER BY position`, s.fileKey(file), name)
}
