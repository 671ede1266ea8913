package author

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/rote-dev/rote/internal/lock"
)

// The standings of a proposed heal besides those that its lock file gives it.
const (
	Rejected lock.Standing = "rejected"
	// Expired says that its file has gone with its run's screenshots.
	Expired lock.Standing = "expired"
)

// rejectedMark is added to a proposal's path to name the file that says so.
const rejectedMark = ".rejected"

// SettledError refuses a decision on a heal that is no longer open to one.
type SettledError struct{ Standing lock.Standing }

func (e *SettledError) Error() string {
	switch e.Standing {
	case lock.Accepted:
		return "the heal is in the lock file already\n  To undo it, restore that file from version control"
	case lock.Outdated:
		return lock.ErrOutdated.Error()
	}
	return fmt.Sprintf("the heal is %s\n  Run the test again", e.Standing)
}

// StandingOf says what has become of the proposal at an event.Step's path.
func StandingOf(path string) lock.Standing {
	_, standing := readProposal(path)
	return standing
}

func readProposal(path string) (proposal lock.Proposal, standing lock.Standing) {
	data, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(data, &proposal) != nil {
		return proposal, Expired
	}
	standing = proposal.Standing()
	if _, err := os.Stat(path + rejectedMark); err == nil && standing != lock.Accepted {
		return proposal, Rejected
	}
	return proposal, standing
}

// Accept writes a proposed heal to its lock file.
func Accept(path string) error {
	proposal, standing := readProposal(path)
	if standing != lock.Pending && standing != lock.Accepted {
		return &SettledError{standing}
	}
	err := proposal.Accept()
	if errors.Is(err, lock.ErrOutdated) {
		return &SettledError{lock.Outdated}
	}
	return err
}

// Reject closes a proposed heal, and leaves the lock file as it is.
func Reject(path string) error {
	if standing := StandingOf(path); standing == lock.Accepted || standing == Expired {
		return &SettledError{standing}
	}
	return os.WriteFile(path+rejectedMark, nil, 0o644)
}
