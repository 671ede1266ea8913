package lock

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// Proposal moves some uses to healed entries, once a person has agreed. It holds the
// entries that it was made from, so that it cannot undo a later change.
type Proposal struct {
	Feature string
	// was and now match one to one, and each has one use.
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
	for _, c := range changes {
		if pin, ok := f.Lookup(scenarios[c.Scenario], c.Step); ok {
			use := []string{useOf(pin.Entry, scenarios[c.Scenario], c.Step)}
			p.was, p.now = append(p.was, record{Entry: pin.Entry, uses: use}), append(p.now, record{Entry: c.Entry, uses: use})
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
	return json.Marshal(storedProposal{p.Feature, string(encode(p.was)), string(encode(p.now))})
}

// UnmarshalJSON checks the entries as those of a lock file are checked.
func (p *Proposal) UnmarshalJSON(data []byte) error {
	var stored storedProposal
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	was, _, wasErr := decode("was", []byte(stored.Was))
	now, _, nowErr := decode("now", []byte(stored.Now))
	if err := errors.Join(wasErr, nowErr); err != nil {
		return err
	}
	if len(was) == 0 || !slices.EqualFunc(was, now, func(a, b record) bool { return len(a.uses) == 1 && slices.Equal(a.uses, b.uses) }) {
		return fmt.Errorf("its entries for %s do not pair up", stored.Feature)
	}
	*p = Proposal{stored.Feature, was, now}
	return nil
}

// Standing reads the lock file. One that cannot be read has outdated the proposal.
func (p Proposal) Standing() Standing {
	current, err := Open(p.Feature)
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
		return r.Step == wanted.Step && slices.Contains(r.uses, wanted.uses[0]) && r.body() == wanted.body()
	})
}

// Accept moves the proposal's uses, and no others. To accept twice is to accept once.
func (p Proposal) Accept() error {
	release, err := reserveFile(p.Feature)
	if err != nil {
		return err
	}
	defer release()
	current, err := Open(p.Feature)
	if err != nil {
		return err
	}
	switch p.standingIn(current) {
	case Accepted:
		return nil
	case Outdated:
		return ErrOutdated
	}
	var moved records
	for at, r := range current.records {
		for _, use := range r.uses {
			entry := r.Entry
			if i := slices.IndexFunc(p.was, func(was record) bool { return was.uses[0] == use && current.holding(was) == at }); i >= 0 {
				entry = p.now[i].Entry
			}
			moved.add(entry, use)
		}
	}
	return replaceFile(current.Path, encode(current.withOthers(moved.list)))
}
