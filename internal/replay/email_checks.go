package replay

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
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
	from := strings.TrimSpace(string(said.From))
	switch {
	case err != nil:
		return err
	case to != "" && !slices.Contains(m.Recipients, strings.ToLower(to)):
		return untrue("The email has other recipients.", quote(to), quoteAll(m.Recipients))
	case from != "" && !strings.EqualFold(from, letter.From.Address) && !words.Equal(from, letter.From.Name+" "+letter.From.Address) && (strings.Contains(from, "@") || !words.Equal(from, letter.From.Name)):
		return untrue("The email is from someone else.", quote(from), quote(letter.From.Name+" <"+letter.From.Address+">"))
	case said.Subject != nil && !said.Subject.MetBy(letter.Subject):
		return untrue(sentence("the email's subject %s", said.Subject.Says(true)), said.Subject.Says(false), quote(letter.Subject))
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
	if !hasStems(letter.Subject, said.About) {
		stop := unclear(sentence("an email has come, but its subject does not show that it is about %s", said.About.Quote()), `naming it: an email with the subject "…"`)
		stop.Seen = quote(letter.Subject)
		return stop
	}
	return nil
}

// hasStems reports whether a text has each word of a description, in some form.
func hasStems(text string, about meaning.Value) bool {
	have := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !isLetterOrDigit(r) })
	return !slices.ContainsFunc(meaning.Stems(about), func(stem string) bool {
		return !slices.ContainsFunc(have, func(word string) bool { return strings.HasPrefix(word, stem) })
	})
}

func (p *Player) judgeBody(ctx context.Context, letter *inbox.Letter, c *meaning.Claim) error {
	_, offers, err := p.show(ctx, letter, browser.CodeHints{})
	if err != nil {
		return err
	}
	err = p.judgeInert(ctx, letter.HTML, c, "the email")
	if stop, ok := errors.AsType[*Error](err); ok {
		stop.Seen = withoutKeys(stop.Seen, offers)
	}
	return err
}

// show puts a letter on the inert page, and reads its links and codes.
func (p *Player) show(ctx context.Context, letter *inbox.Letter, hints browser.CodeHints) (*browser.Session, browser.Offers, error) {
	page, err := p.Session.Inert(ctx, letter.HTML)
	if err != nil {
		return nil, browser.Offers{}, err
	}
	hints.Subject = letter.Subject
	offers, err := page.ReadLetter(ctx, hints)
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
