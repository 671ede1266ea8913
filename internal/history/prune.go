package history

import (
	"database/sql"
	"errors"
	"math"
	"os"
	"time"
)

// Keep says which runs outlast a prune: the Last so many, and all that started at or after Since.
// One that is running always does.
type Keep struct {
	Last  int
	Since time.Time
}

// Prune removes runs with their folders, and returns how many.
func (s *Store) Prune(keep Keep) (int, error) {
	if err := s.markKilled(); err != nil {
		return 0, err
	}
	since := int64(math.MaxInt64)
	if !keep.Since.IsZero() {
		since = keep.Since.UnixMilli()
	}
	gone, err := collect(s, func(rows *sql.Rows) (run Summary, err error) {
		err = rows.Scan(&run.ID, &run.Folder)
		return run, err
	}, "DELETE FROM runs WHERE status <> ? AND started < ? AND id NOT IN (SELECT id FROM runs ORDER BY id DESC LIMIT ?) RETURNING id, folder", Running, since, keep.Last)
	if len(gone) == 0 {
		return 0, err
	}
	for _, run := range gone {
		err = errors.Join(err, os.RemoveAll(s.dir.Path(ownFolder(run.ID, run.Folder))))
	}
	_, _ = s.db.Exec("VACUUM") // it only gives space back, and a busy database may refuse
	return len(gone), err
}
