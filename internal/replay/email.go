package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/rote-dev/rote/internal/inbox"
	"github.com/rote-dev/rote/internal/meaning"
)

// Post is a scenario's mail.
type Post struct {
	inbox.Options
	Mailbox *inbox.Mailbox
	// Crowded says that other shards may have sent mail to the scenario's addresses.
	Crowded bool

	// last is "the email".
	last *received
	// isOpen says that a step has opened it, and none has gone back to the app since.
	isOpen bool
	// readers holds the recipients of each mail that has been received.
	readers map[string]bool
	// receivedAt has the count of actions at which each mail was received.
	receivedAt map[*inbox.Mail]int
	// counted has those that a step has only counted, and that a later one may still tell apart.
	counted map[*inbox.Mail]bool
	letters map[*inbox.Mail]*inbox.Letter
}

// received is a mail with the address that it was asked for at, if any.
type received struct {
	*inbox.Letter
	mail *inbox.Mail
	at   string
	// superseded says that a later one with its subject had come by then.
	superseded bool
}

// mailPause is the time between two looks into the mailbox.
const mailPause = 100 * time.Millisecond

// email prepares an action that needs an inbox.
func (p *Player) email(ctx context.Context, a meaning.Action) (*Move, error) {
	switch {
	case p.Post == nil:
		return nil, unclear("The step is about email, and the project has no inbox.", `inbox: {listen: "127.0.0.1:2525"} in rote.yaml, with the app sending its mail there`)
	case p.Post.Crowded:
		return nil, unclear("Other shards may send mail to the same address on this Mailpit, so rote cannot tell which scenario an email belongs to.", `${random.email} as the address, or "exclusive: true" under "inbox" if each shard has its own Mailpit`)
	case p.Post.letters == nil:
		p.Post.readers = map[string]bool{}
		p.Post.letters, p.Post.receivedAt, p.Post.counted = map[*inbox.Mail]*inbox.Letter{}, map[*inbox.Mail]int{}, map[*inbox.Mail]bool{}
	}
	if err := (meaning.Fragment{meaning.Rewrite(a, literal)}).Validate(); err != nil {
		return nil, unclear(sentence("%v", errors.Unwrap(err)), "")
	}
	if meaning.AboutMail(a).Own && len(p.seats) > 1 && len(p.Post.readers) > 1 {
		return nil, unclear("Emails to several addresses have been received, and rote cannot tell which one the step means.", `naming it: the email to "ada@example.com"`)
	}
	receive, receives := a.(*meaning.ReceiveEmail)
	if _, checks := a.(*meaning.Email); !checks {
		p.Post.isOpen = receives && receive.Opens
	}
	switch {
	case receives && receive.Opens && !receive.Latest:
		return aside(p.needEmail)
	case receives:
		return aside(func(ctx context.Context) error { return p.receive(ctx, receive) })
	}
	if err := p.needEmail(ctx); err != nil {
		return nil, err
	}
	switch a := a.(type) {
	case *meaning.FollowEmailLink:
		return p.followLink(ctx, a)
	case *meaning.ReadEmailCode:
		return aside(func(ctx context.Context) error { return p.readCode(ctx, a) })
	}
	return aside(func(ctx context.Context) error { return p.checkEmail(ctx, a.(*meaning.Email)) })
}

func literal(v meaning.Value) meaning.Value { return meaning.Literal(string(v)) }

// needEmail gives "the email" its meaning where no step has received one: the only one that has come.
func (p *Player) needEmail(ctx context.Context) error {
	if p.Post.last != nil {
		return nil
	}
	if err := p.receive(ctx, &meaning.ReceiveEmail{}); err != nil {
		return err
	}
	all, err := p.deliveries(ctx, "")
	if len(all) > 1 {
		stop := unclear(fmt.Sprintf(`%d emails arrived, and no step says which one is "the email".`, len(all)), `a step before this one, such as: "ada@example.com" receives an email with the subject "…"`)
		stop.Seen, p.Post.last = p.listMail(ctx, all), nil
		return stop
	}
	return err
}

func (p *Player) deliveries(ctx context.Context, address string) ([]inbox.Delivery, error) {
	all, err := p.Post.Mailbox.Deliveries(ctx, address)
	if err != nil {
		stop := unclear(sentence("%v", err), "")
		stop.Kind = Broken
		return nil, stop
	}
	return all, nil
}

func (p *Player) letterOf(ctx context.Context, m *inbox.Mail) (letter *inbox.Letter, err error) {
	if p.Post.letters[m] == nil {
		if p.Post.letters[m], err = m.Read(ctx); err != nil {
			return nil, unclear(sentence("an email to %s cannot be read: %v", strings.Join(m.Recipients, ", "), err), "")
		}
	}
	return p.Post.letters[m], nil
}

// addressOf returns the address that a step means, or "" for anyone's.
func (p *Player) addressOf(to meaning.Value) (string, error) {
	const naming = `naming the address: "ada@example.com" receives an email`
	isAddress := func(text string) bool { return text != "" && meaning.EmailAddress.FindString(text) == text }
	if address := strings.TrimSpace(string(to)); to == "" || isAddress(address) {
		return address, nil
	} else if to != meaning.Me {
		return "", unclear(to.Quote()+" is not an email address.", naming)
	} else if len(p.seats) > 1 {
		return "", unclear("The step names no address, and the scenario has several people.", naming)
	}
	var typed []string
	for _, text := range p.typed {
		// A password may have an @ too.
		text = strings.ToLower(strings.TrimSpace(text))
		if _, domain, _ := strings.Cut(text, "@"); isAddress(text) && strings.Contains(domain, ".") && !slices.Contains(typed, text) {
			typed = append(typed, text)
		}
	}
	if len(typed) != 1 {
		return "", unclear(fmt.Sprintf("The step names no address, and the scenario has typed %s.", cmp.Or(when(len(typed) == 0, "none"), "several")), naming)
	}
	return typed[0], nil
}

// receive waits for mail. A denial and a count wait as long as any mail could take.
func (p *Player) receive(ctx context.Context, c *meaning.ReceiveEmail) error {
	address, err := p.addressOf(c.To)
	if err != nil {
		return err
	}
	if c.Further && !c.Not && p.Post.last == nil {
		return unclear("The step expects another email, but no earlier step received a first one.", "a step that receives the first")
	}
	if c.Latest && address == "" && p.Post.last != nil {
		address = p.Post.last.at
	}
	isWhole := c.Not || c.Count != ""
	if err := p.settle(ctx, map[bool]Horizon{false: CheckHorizon, true: AbsenceHorizon}[isWhole]); err != nil {
		return err
	}
	p.judged = true
	wanted, _ := strconv.Atoi(string(c.Count)) // it is valid, or else 0 as for a denial
	search := &mailSearch{player: p, check: c, address: address, verdicts: map[*inbox.Mail]error{}}
	wait := cmp.Or(p.Post.Wait, p.Timeout)
	for deadline := time.Now().Add(wait); ; {
		isLate := time.Now().After(deadline)
		if err := search.look(ctx); err != nil {
			return err
		}
		found := len(search.fitting)
		switch {
		case isWhole && found > wanted:
			return search.failure(ctx, 0)
		case !isWhole && found > 0, isWhole && isLate && found == wanted && search.doubt == nil:
			if search.take(ctx) {
				return nil
			}
		case isLate && search.doubt != nil:
			return search.doubt
		case isLate:
			return cmp.Or(p.Refused(ctx), search.failure(ctx, wait))
		}
		select {
		case <-time.After(mailPause):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// mailSearch is one step's look for mail.
type mailSearch struct {
	player  *Player
	check   *meaning.ReceiveEmail
	address string
	// verdicts says of each mail why it does not fit.
	verdicts map[*inbox.Mail]error
	// all is what has come to the address. doubt is about one of those that may fit.
	all, fitting []inbox.Delivery
	doubt        error
}

func (s *mailSearch) look(ctx context.Context) (err error) {
	p, c := s.player, s.check
	if s.all, err = p.deliveries(ctx, s.address); err != nil {
		return err
	}
	s.fitting, s.doubt = nil, nil
	described := c.Mail
	described.To = ""
	for _, d := range s.all {
		// A claim and its denial never both hold, so a mail still counts against one until the next action.
		stillCounts := c.Latest || !c.Further && (c.Count != "" || (c.Not || p.Post.counted[d.Mail]) && p.Post.receivedAt[d.Mail] == p.acted)
		if d.Taken && !stillCounts {
			continue
		}
		verdict, known := s.verdicts[d.Mail]
		if !known {
			verdict = p.judgeMail(ctx, d.Mail, described)
			s.verdicts[d.Mail] = verdict
		}
		switch stop, ok := errors.AsType[*Error](verdict); {
		case verdict == nil:
			s.fitting = append(s.fitting, d)
		case !ok:
			return verdict
		case stop.Kind != False:
			s.doubt = stop
		}
	}
	return nil
}

// take receives what the step has found. It is false if another scenario was first.
func (s *mailSearch) take(ctx context.Context) bool {
	p, taken := s.player, s.fitting
	if !s.check.Latest && s.check.Count == "" {
		taken = taken[:min(len(taken), 1)]
	}
	for _, d := range taken {
		if !p.Post.Mailbox.Take(d) {
			return false
		}
		if !d.Taken {
			p.Post.receivedAt[d.Mail] = p.acted
		}
		p.Post.counted[d.Mail] = s.check.Count != "" && (!d.Taken || p.Post.counted[d.Mail])
		p.Post.readers[strings.Join(d.Recipients, " ")] = true
		letter, _ := p.letterOf(ctx, d.Mail) // it has been judged
		p.Post.last = &received{letter, d.Mail, s.address, slices.ContainsFunc(s.fitting[len(taken):], func(later inbox.Delivery) bool {
			return p.Post.letters[later.Mail].Subject == letter.Subject
		})}
	}
	return true
}

func (s *mailSearch) failure(ctx context.Context, waited time.Duration) error {
	p, c := s.player, *s.check
	c.To = meaning.Value(s.address)
	cause := "No matching email arrived during this scenario."
	switch {
	case len(s.fitting) > 0:
		cause = cmp.Or(when(len(s.fitting) == 1, "One matching email arrived."), fmt.Sprintf("%d matching emails arrived.", len(s.fitting)))
	case len(s.all) == 0:
		cause = "No email arrived" + when(s.address != "", " to "+s.address) + " during this scenario."
	}
	stop := untrue(cause, c.Expected(), cmp.Or(p.listMail(ctx, s.all), "none"))
	stop.Final, stop.Waited = true, waited
	if everyones, _ := p.deliveries(ctx, ""); len(everyones) == 0 { // with an error there is only the advice less
		stop.Try = "checking that the app sends its mail to " + cmp.Or(p.Post.Listen, "this Mailpit") + `, or a longer "wait" under "inbox"`
	}
	return stop
}

const mostListed = 5

// listMail words the latest few.
func (p *Player) listMail(ctx context.Context, all []inbox.Delivery) string {
	var lines []string
	for _, d := range all[max(len(all)-mostListed, 0):] {
		if letter, err := p.letterOf(ctx, d.Mail); err == nil {
			lines = append(lines, quote(letter.Subject)+" from "+letter.From.Address+when(d.Taken, " (received earlier)"))
		}
	}
	return strings.Join(lines, ", ")
}
