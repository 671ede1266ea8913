package replay

import (
	"cmp"
	"context"
	"errors"
	"net/mail"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/document"
	"github.com/rote-dev/rote/internal/inbox"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

func (p *Player) checkEmail(ctx context.Context, c *meaning.Email) error {
	err := p.judgeMail(ctx, p.Post.last.mail, c.Mail)
	stop, stopped := errors.AsType[*Error](err)
	switch {
	case c.Not && err == nil:
		return untrue("The email is one "+c.Traits()+".", "one that is not", quote(p.Post.last.Subject))
	case c.Not && stopped && stop.Kind == False:
		return nil
	}
	return err
}

// judgeMail returns nil if all that is said is so of a mail.
func (p *Player) judgeMail(ctx context.Context, m *inbox.Mail, said meaning.Mail) error {
	letter, err := p.letterOf(ctx, m)
	if err != nil {
		return err
	}
	to, err := p.addressOf(said.To)
	switch {
	case err != nil:
		return err
	case to != "" && !slices.Contains(m.Recipients, strings.ToLower(to)):
		return untrue("The email has other recipients.", quote(to), quoteAll(m.Recipients))
	case said.Subject != nil && !said.Subject.MetBy(letter.Subject):
		return untrue(sentence("the email's subject %s", said.Subject.Says(true)), said.Subject.Says(false), quote(letter.Subject))
	}
	if said.From != "" {
		if err := judgeSender(letter.From, strings.TrimSpace(string(said.From))); err != nil {
			return err
		}
	}
	if said.Attached != nil {
		if err := p.judgeAttached(ctx, letter, said.Attached); err != nil {
			return err
		}
	}
	if said.Body != nil {
		if err := p.judgeBody(ctx, letter, said.Body); err != nil {
			return err
		}
	}
	if said.About != "" {
		return p.judgeAbout(ctx, letter, said.About)
	}
	return nil
}

func judgeSender(sender mail.Address, said string) error {
	_, domain, _ := strings.Cut(sender.Address, "@")
	whole, isName := sender.Name+" <"+sender.Address+">", !strings.Contains(said, "@")
	switch {
	case strings.EqualFold(said, sender.Address), strings.EqualFold(strings.TrimPrefix(said, "@"), domain),
		words.Equal(said, sender.Name+" "+sender.Address), isName && words.Equal(said, sender.Name):
		return nil
	case !meaning.EmailAddress.MatchString(said) && strings.Contains(strings.ToLower(whole), strings.ToLower(said)):
		return unclear(sentence("%s is only a part of the sender, %s", quote(said), quote(whole)), "the whole address, domain or name")
	}
	return untrue("The email is from someone else.", quote(said), quote(whole))
}

func (p *Player) judgeAbout(ctx context.Context, letter *inbox.Letter, about meaning.Value) error {
	_, offers, err := p.show(ctx, letter, browser.LetterQuestion{About: string(about)})
	if err != nil || offers.IsAbout {
		return err
	}
	stop := unclear(sentence("an email arrived, but its subject does not show that it is about %s", about.Quote()), `naming it: an email with the subject "…"`)
	stop.Seen = quote(letter.Subject)
	return stop
}

func (p *Player) judgeBody(ctx context.Context, letter *inbox.Letter, c *meaning.Claim) error {
	var question browser.LetterQuestion
	denies := c.Not
	for _, filter := range c.That {
		if c.Target == nil && filter.Match == meaning.Contains {
			question.Sought, denies = append(question.Sought, string(filter.Value)), denies || filter.Not
		}
	}
	_, offers, err := p.show(ctx, letter, question)
	if err != nil {
		return err
	}
	err = p.judgeInert(ctx, letter.HTML, c, "the email")
	stop, stopped := errors.AsType[*Error](err)
	if stopped {
		stop.Seen = withoutKeys(stop.Seen, offers)
	}
	// The verdict would rest on the words not being there.
	if offers.Elsewhere != "" && (denies && err == nil || !denies && stopped && stop.Kind == False) {
		return unclear(sentence("the email's body does not show %s, but its subject, its plain text, a link's address or a hidden part has it", quote(offers.Elsewhere)), "")
	}
	return err
}

// show puts a letter on the inert page, and reads its links and codes.
func (p *Player) show(ctx context.Context, letter *inbox.Letter, question browser.LetterQuestion) (*browser.Session, browser.Offers, error) {
	page, err := p.Session.Inert(ctx, letter.HTML)
	if err != nil {
		return nil, browser.Offers{}, err
	}
	question.Subject, question.Plain = letter.Subject, letter.Plain
	offers, err := page.ReadLetter(ctx, question)
	return page, offers, err
}

func (p *Player) judgeAttached(ctx context.Context, letter *inbox.Letter, wanted *meaning.Attached) error {
	var names []string
	var fitting []inbox.Attachment
	for _, file := range letter.Attachments {
		if names = append(names, file.Name); (&meaning.Download{Name: wanted.Name, Extension: wanted.Extension}).Fits(file.Name) {
			fitting = append(fitting, file)
		}
	}
	count, err := strconv.Atoi(string(wanted.Count))
	if err == nil && len(fitting) != count || err != nil && len(fitting) == 0 {
		return untrue("The email's attachments are not as expected.", wanted.String(), cmp.Or(quoteAll(names), "none"))
	}
	if wanted.Holds == nil {
		for _, file := range fitting {
			if wanted.Name+wanted.Extension != "" && document.IsHollow(file.Name, file.Data) {
				return unclear(sentence("the attachment %s is empty, or holds a web page", quote(file.Name)), "")
			}
		}
		return nil
	}
	if len(fitting) > 1 {
		return unclear(sentence("the email has several attachments: %s", quoteAll(names)), "naming the one that is meant: the attachment "+quote(fitting[0].Name))
	}
	doc, err := readDocument(ctx, fitting[0].Name, fitting[0].Data)
	if err != nil {
		return err
	}
	return p.judgeDocument(ctx, fitting[0].Name, doc, *wanted.Holds)
}
