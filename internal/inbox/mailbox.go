package inbox

import (
	"context"
	"errors"
	"slices"
	"strings"
)

// Mailbox is one scenario's view of an inbox: the mail that has come since it began, and that no other has taken.
type Mailbox struct {
	inbox *Inbox
	// start counts the mail that came before, unless unknown says why that is not known.
	start   int
	unknown error
}

// Mailbox returns a view that starts now.
func (in *Inbox) Mailbox(ctx context.Context) *Mailbox {
	err := in.look(ctx)
	in.mu.Lock()
	defer in.mu.Unlock()
	return &Mailbox{in, in.dropped + len(in.mail), err}
}

// Delivery is a mail to some of its recipients.
type Delivery struct {
	*Mail
	// Taken says that the mailbox has taken it for them.
	Taken bool
	to    []string
}

// Deliveries returns what has come for an address, or with none for anyone, oldest first.
func (b *Mailbox) Deliveries(ctx context.Context, address string) ([]Delivery, error) {
	if b.unknown != nil {
		return nil, b.unknown
	}
	in := b.inbox
	if err := in.look(ctx); err != nil {
		return nil, err
	}
	in.mu.Lock()
	defer in.mu.Unlock()
	if b.start < in.dropped {
		return nil, errors.New("more mail arrived during this scenario than rote can keep")
	}
	var all []Delivery
	for _, m := range in.mail[b.start-in.dropped:] {
		to := slices.DeleteFunc(slices.Clone(m.Recipients), func(one string) bool {
			return address != "" && !strings.EqualFold(one, address) || m.takers[one] != nil && m.takers[one] != b
		})
		if len(to) > 0 {
			all = append(all, Delivery{m, slices.ContainsFunc(to, func(one string) bool { return m.takers[one] == b }), to})
		}
	}
	return all, nil
}

// Take keeps a delivery from all other mailboxes. It is false if one of those was first.
func (b *Mailbox) Take(d Delivery) bool {
	b.inbox.mu.Lock()
	defer b.inbox.mu.Unlock()
	if slices.ContainsFunc(d.to, func(one string) bool { return d.takers[one] != nil && d.takers[one] != b }) {
		return false
	}
	for _, one := range d.to {
		d.takers[one] = b
	}
	return true
}
