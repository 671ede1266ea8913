package interactive

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/rote-dev/rote/internal/atomicfile"
	"github.com/rote-dev/rote/internal/attempt"
	"github.com/rote-dev/rote/internal/lineup"
	"github.com/rote-dev/rote/internal/project"
	"github.com/rote-dev/rote/internal/settings"
	"github.com/rote-dev/rote/internal/suite"
	"github.com/rote-dev/rote/internal/workdir"
)

// whyNotRewritten is nil for a step whose line may be, whatever has stopped it.
func whyNotRewritten(stopped attempt.Stopped) error {
	step := stopped.Job.Shown[stopped.Step]
	switch {
	case stopped.Job.Procedure != nil:
		return fmt.Errorf("the step is in %s, which is not a feature file\n  Change it there", stopped.Job.Procedure.Path)
	case step.Own && (step.Keyword == project.Before || step.Keyword == project.After):
		return errors.New("the step is a hook, so it has no line in the feature\n  Change it under hooks in " + settings.File)
	case step.Own:
		return errOwnStep
	case stopped.FrozenBy != "":
		return fmt.Errorf("a run with %s writes nothing\n  Run without it to fix the step", stopped.FrozenBy)
	case stopped.PassedIn > 0:
		return fmt.Errorf("line %d has passed as it is written, for the scenario on line %d\n  Look at what differs between the two. To reword it all the same, run this scenario alone", step.Line, stopped.PassedIn)
	}
	return nil
}

var errOwnStep = errors.New("the problem is in the login, page or custom step that this step uses\n  Change that in " + settings.File)

// rewritten is a feature with one step reworded, before it is written.
type rewritten struct {
	dir      workdir.Dir
	old, new []byte
	job      lineup.Job
}

// rewrite starts from the file as it is now, so that a comment that was added since the run began is kept.
func rewrite(l *lineup.Lineup, j lineup.Job, step int, rewording string) (r rewritten, err error) {
	path := j.Feature.Path
	r.dir = l.Settings.Dir
	if r.old, err = r.dir.ReadFile(path); err != nil {
		return r, unwritable(path, err)
	}
	if now, err := suite.Decode(path, r.old); err != nil || !hasSameSteps(now, j.Feature.Feature) {
		return r, changedOnDisk(path)
	}
	if r.new, err = suite.Rewrite(path, r.old, j.Shown[step].Step, rewording); err != nil {
		return r, err
	}
	file, err := suite.Decode(path, r.new)
	if err == nil {
		r.job, err = l.Reworded(j, file)
	}
	return r, err
}

func hasSameSteps(a, b suite.Feature) bool {
	return slices.EqualFunc(a.Scenarios, b.Scenarios, func(a, b suite.Scenario) bool {
		return a.Key == b.Key && a.Line == b.Line && slices.Equal(a.Tags, b.Tags) && reflect.DeepEqual(a.Steps, b.Steps)
	})
}

// write goes through a link, and leaves alone a file that may not be written, though its folder would let it be replaced.
func (r rewritten) write() error {
	path := r.job.Feature.Path
	target, err := filepath.EvalSymlinks(r.dir.Path(path))
	if err != nil {
		return unwritable(path, err)
	}
	if now, _ := os.ReadFile(target); !bytes.Equal(now, r.old) {
		return changedOnDisk(path)
	}
	info, err := os.Stat(target)
	if err == nil && info.Mode().Perm()&0o200 == 0 {
		err = os.ErrPermission
	}
	if err == nil {
		err = atomicfile.Write(target, r.new, info.Mode().Perm())
	}
	if err != nil {
		return unwritable(path, err)
	}
	return nil
}

func changedOnDisk(path string) error {
	return &suite.Error{File: path, Cause: "it has changed since the run read it, so nothing was written", Remedy: "Run the scenario again."}
}

func unwritable(path string, err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		err = inner
	}
	return &suite.Error{File: path, Cause: "it cannot be rewritten: " + err.Error(), Remedy: "Check that it is there, and its permissions."}
}
