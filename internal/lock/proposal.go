package lock

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/rote-dev/rote/internal/workdir"
)

// Proposal moves some uses to healed entries, once a person has agreed. It holds the
// entries that it was made from, so that it cannot undo a later change.
type Proposal struct {
	Feature string
	// was and now match one to one.
	was, now []record
}

// Standing is how a proposal relates to its lock file as that is now.
type Standing string

// The standings.
const (
	Pending  Standing = "pending"
	Accepted Standing = "accepted"
	Outdated Standing = "outdated"
)

// ErrOutdated refuses a proposal whose entry is no longer the one that was healed.
var ErrOutdated = errors.New("the step's lock entry has changed since this heal was proposed\n  Run the test again")

// Propose returns the changes that replace an entry of the file as a proposal.
func (f *File) Propose(featurePath string, scenarios []Scenario, changes []Change) Proposal {
	p := Proposal{Feature: featurePath}
	f = f.For(scenarios)
	for _, c := range changes {
		if at, _ := f.find(scenarios[c.Scenario], c.Step); at >= 0 {
			was := f.records[at]
			p.was, p.now = append(p.was, record{Entry: was.Entry, use: was.use}), append(p.now, record{Entry: c.Entry, use: was.use})
		}
	}
	return p
}

type storedProposal struct {
	Feature string `json:"feature"`
	Was     string `json:"was"`
	Now     string `json:"now"`
}

// MarshalJSON holds the entries as a lock file would.
func (p Proposal) MarshalJSON() ([]byte, error) {
	return json.Marshal(storedProposal{p.Feature, string(encode(p.was, margins{})), string(encode(p.now, margins{}))})
}

// UnmarshalJSON checks the entries as those of a lock file are checked.
func (p *Proposal) UnmarshalJSON(data []byte) error {
	var stored storedProposal
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	was, wasErr := decode("was", []byte(stored.Was))
	now, nowErr := decode("now", []byte(stored.Now))
	if err := errors.Join(wasErr, nowErr); err != nil {
		return err
	}
	if len(was.records) == 0 || !slices.EqualFunc(was.records, now.records, sameUse) {
		return fmt.Errorf("its old and new entries for %s do not match up", stored.Feature)
	}
	*p = Proposal{stored.Feature, was.records, now.records}
	return nil
}

// Standing reads the lock file. One that cannot be read has outdated the proposal.
func (p Proposal) Standing(dir workdir.Dir) Standing {
	current, err := Shelf{Dir: dir}.Open(Web, p.Feature)
	if err != nil {
		return Outdated
	}
	return p.standingIn(current)
}

func (p Proposal) standingIn(f *File) Standing {
	lacks := func(wanted record) bool { return f.holding(wanted) < 0 }
	switch {
	case !slices.ContainsFunc(p.now, lacks):
		return Accepted
	case !slices.ContainsFunc(p.was, lacks):
		return Pending
	}
	return Outdated
}

// holding returns the index of the same entry with the same use, or -1.
func (f *File) holding(wanted record) int {
	return slices.IndexFunc(f.records, func(r record) bool {
		return r.Step == wanted.Step && sameUse(r, wanted) && r.body() == wanted.body()
	})
}

// sameUse goes by the mark, which outlasts a new name. A heading with no sum is from before there were marks.
func sameUse(a, b record) bool {
	if a.heading == nil || b.heading == nil || a.nth != b.nth {
		return false
	}
	if a.Sum == "" || b.Sum == "" {
		return a.Name == b.Name
	}
	return a.Mark == b.Mark
}

// Accept moves the proposal's uses, and no others. To accept twice is to accept once.
func (p Proposal) Accept(dir workdir.Dir) error {
	release, err := reserveFile(dir, p.Feature)
	if err != nil {
		return err
	}
	defer release()
	current, err := Shelf{Dir: dir}.Open(Web, p.Feature)
	if err != nil {
		return err
	}
	switch p.standingIn(current) {
	case Accepted:
		return nil
	case Outdated:
		return ErrOutdated
	}
	moved := slices.Clone(current.records)
	for i, was := range p.was {
		moved[current.holding(was)].Entry = p.now[i].Entry
	}
	return replaceFile(dir, current.Path, current.text(moved))
}
