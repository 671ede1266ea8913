package author

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/rote-dev/rote/internal/lock"
	"github.com/rote-dev/rote/internal/workdir"
)

// The standings of a proposed heal besides those that its lock file gives it.
const (
	Rejected lock.Standing = "rejected"
	// Expired says that its file has gone with its run's screenshots.
	Expired lock.Standing = "expired"
)

// rejectedMark is added to a proposal's path to name the file that says so.
const rejectedMark = ".rejected"

// DecidedError refuses a decision on a heal that is no longer open to one.
type DecidedError struct{ Standing lock.Standing }

func (e *DecidedError) Error() string {
	switch e.Standing {
	case lock.Accepted:
		return "the heal is in the lock file already\n  To undo it, restore that file from version control"
	case lock.Outdated:
		return lock.ErrOutdated.Error()
	}
	return fmt.Sprintf("the heal is %s\n  Run the test again", e.Standing)
}

// StandingOf says what has become of the proposal at an event.Step's path.
func StandingOf(dir workdir.Dir, path string) lock.Standing {
	_, standing := readProposal(dir, path)
	return standing
}

func readProposal(dir workdir.Dir, path string) (proposal lock.Proposal, standing lock.Standing) {
	data, err := dir.ReadFile(path)
	if err != nil || json.Unmarshal(data, &proposal) != nil {
		return proposal, Expired
	}
	// It stays rejected if another run's heal has since made the same change.
	if dir.Has(path + rejectedMark) {
		return proposal, Rejected
	}
	return proposal, proposal.Standing(dir)
}

// Accept writes a proposed heal to its lock file.
func Accept(dir workdir.Dir, path string) error {
	proposal, standing := readProposal(dir, path)
	if standing != lock.Pending && standing != lock.Accepted {
		return &DecidedError{standing}
	}
	err := proposal.Accept(dir)
	if errors.Is(err, lock.ErrOutdated) {
		return &DecidedError{lock.Outdated}
	}
	return err
}

// Reject closes a proposed heal, and leaves the lock file as it is.
func Reject(dir workdir.Dir, path string) error {
	if standing := StandingOf(dir, path); standing == lock.Accepted || standing == Expired {
		return &DecidedError{standing}
	}
	return dir.WriteFile(path+rejectedMark, nil, 0o644)
}
