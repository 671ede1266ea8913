package history

import (
	"database/sql"
	"encoding/json"
	"errors"
	"path/filepath"
	"time"

	"github.com/rote-dev/rote/internal/event"
)

// A detail is the JSON of a result from package event, and is all that Get reads. The other
// columns are there to be searched. So renaming a field of a result takes a migration.
func encode(value any) string {
	data, _ := json.Marshal(value) // results are plain data
	return string(data)
}

// fileKey is the same however a feature's path was spelled.
func (s *Store) fileKey(path string) string { return filepath.ToSlash(s.dir.Rel(path)) }

func (s *Store) putScenario(tx *sql.Tx, run int64, position int, scenario event.Scenario) error {
	if _, err := tx.Exec("DELETE FROM scenarios WHERE run_id = ? AND position = ?", run, position); err != nil {
		return err
	}
	bare, status := scenario, scenario.Status()
	bare.Steps = nil
	if scenario.WasInterrupted() {
		status = event.Interrupted
	}
	var id int64
	err := tx.QueryRow("INSERT INTO scenarios (run_id, position, file, line, name, status, duration, detail) VALUES (?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
		run, position, s.fileKey(scenario.File), scenario.Line, scenario.Name, status, scenario.Duration, encode(bare)).Scan(&id)
	insert := func(statement string, values ...any) {
		if err == nil {
			_, err = tx.Exec(statement, values...)
		}
	}
	for i, step := range scenario.Steps {
		insert("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?)", id, i, step.Text, step.Status, step.Source, step.Duration, encode(step))
		for _, heal := range step.Heals {
			insert("INSERT INTO heals VALUES (?, ?, ?, ?, ?)", id, i, heal.Was, heal.Now, heal.Tier)
		}
	}
	eachFile(&scenario, func(kind ArtifactKind, path *string) {
		insert("INSERT INTO artifacts VALUES (?, ?, ?)", id, kind, *path)
	})
	return err
}

func putUsage(tx *sql.Tx, run int64, u event.Usage) error {
	_, err := tx.Exec("INSERT OR REPLACE INTO costs VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
		run, u.ModelCalls, u.InputTokens, u.CachedTokens, u.CacheWriteTokens, u.OutputTokens, u.Dollars, u.UnpricedCalls)
	return err
}

func putProgress(tx *sql.Tx, run int64, status event.Status, elapsed time.Duration) error {
	_, err := tx.Exec(`UPDATE runs SET duration = ?2, passed = passed + (?3 = 'passed'), healed = healed + (?3 = 'healed'),
		flaky = flaky + (?3 = 'flaky'), failed = failed + (?3 = 'failed'), blocked = blocked + (?3 = 'blocked') WHERE id = ?1`, run, elapsed, status)
	return err
}

func putVerdict(tx *sql.Tx, run int64, result event.Run) error {
	bare := result
	bare.Scenarios = nil
	done, err := tx.Exec(`UPDATE runs SET status = ?, started = ?, duration = ?, detail = ?,
		passed = ?, healed = ?, flaky = ?, failed = ?, blocked = ?, skipped = ? WHERE id = ?`,
		result.Status(), result.Started.UnixMilli(), result.Duration, encode(bare), result.Count(event.Passed), result.Count(event.Healed),
		result.Count(event.Flaky), result.Count(event.Failed), result.Count(event.Blocked), result.Count(event.Skipped), run)
	if err != nil {
		return err
	}
	if n, err := done.RowsAffected(); n == 0 {
		return errors.Join(ErrNoRun, err)
	}
	return nil
}
