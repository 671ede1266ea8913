package history

import (
	"database/sql"
	"encoding/json"
	"errors"
	"slices"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/workdir"
)

// Get returns one run in full. Its error is ErrNoRun if there is none with that ID.
func (s *Store) Get(id int64) (Run, error) {
	if err := s.markKilled(); err != nil {
		return Run{}, err
	}
	found, err := collect(s, scanSummary, summaries+"WHERE id = ?", id)
	if err != nil {
		return Run{}, err
	} else if len(found) == 0 {
		return Run{}, ErrNoRun
	}
	run := Run{Summary: found[0]}
	run.Result = event.Run{ID: id, Started: run.Started, Duration: run.Duration, Usage: run.Usage, Interrupted: run.Status == event.Interrupted}
	var detail []byte
	if err := s.db.QueryRow("SELECT detail FROM runs WHERE id = ?", id).Scan(&detail); err != nil {
		return Run{}, explain(s.Path, err)
	}
	if err := json.Unmarshal(detail, &run.Result); err != nil {
		return Run{}, err
	}
	run.Result.ID = id
	if run.Result.Scenarios, err = s.scenariosOf(id); err != nil {
		return Run{}, err
	}
	run.findFiles(s.dir)
	return run, nil
}

func (s *Store) scenariosOf(run int64) ([]event.Scenario, error) {
	return collect(s, func(rows *sql.Rows) (scenario event.Scenario, err error) {
		var detail, steps []byte
		if err := rows.Scan(&detail, &steps); err != nil {
			return scenario, err
		}
		err = errors.Join(json.Unmarshal(detail, &scenario), json.Unmarshal(steps, &scenario.Steps))
		return scenario, err
	}, `SELECT detail, (SELECT json_group_array(json(detail) ORDER BY position) FROM steps WHERE scenario_id = scenarios.id)
		FROM scenarios WHERE run_id = ? ORDER BY position`, run)
}

// findFiles lists the files that are still there, and forgets the others.
func (r *Run) findFiles(dir workdir.Dir) {
	if !dir.Has(r.Result.Patch) {
		r.Result.Patch = ""
	}
	for i := range r.Result.Scenarios {
		eachFile(&r.Result.Scenarios[i], func(kind ArtifactKind, path *string) {
			if dir.Has(*path) {
				r.Artifacts = append(r.Artifacts, Artifact{i, kind, *path})
			} else {
				*path = ""
			}
		})
		dropBlankScreenshots(r.Result.Scenarios[i])
	}
}

func dropBlankScreenshots(s event.Scenario) {
	for i, step := range s.Steps {
		s.Steps[i].Screenshots = slices.DeleteFunc(step.Screenshots, func(path string) bool { return path == "" })
	}
	for _, earlier := range s.Earlier {
		dropBlankScreenshots(earlier)
	}
}
