package settings

import (
	"cmp"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/inbox"
)

// inboxOver lays the place that a flag gives over what rote.yaml says.
func (s Settings) inboxOver(written *config.Inbox) *config.Inbox {
	if s.Given.Inbox == "" {
		return written
	}
	over := *cmp.Or(written, &config.Inbox{})
	if over.Listen, over.Mailpit, over.Line = s.Given.Inbox, "", 0; strings.Contains(over.Listen, "://") {
		over.Listen, over.Mailpit = "", over.Listen
	}
	return &over
}

func (p *Profile) setInbox(written *config.Inbox, fill *filler) error {
	if written == nil {
		return nil
	}
	refuse := func(cause, remedy string) error {
		if written.Line == 0 {
			return fmt.Errorf("--inbox: %s\n  %s", cause, remedy)
		}
		return &config.Error{Path: File, Line: written.Line, Cause: cause, Remedy: remedy}
	}
	listen, mailpit := fill.text(written.Listen), fill.text(written.Mailpit)
	p.Inbox = &inbox.Options{StartTLS: written.StartTLS, Exclusive: written.Exclusive, Wait: written.Wait}
	for _, origin := range written.LinkOrigins {
		p.Inbox.LinkOrigins = append(p.Inbox.LinkOrigins, fill.text(origin))
	}
	if err := fill.fault(); err != nil {
		return err
	}
	for _, origin := range p.Inbox.LinkOrigins {
		if webAddress(origin) == nil {
			return refuse(fmt.Sprintf("%q in link_origins is not an origin", origin), "Write it in full, as in https://login.example.com.")
		}
	}
	switch {
	case (listen == "") == (mailpit == ""):
		return refuse("inbox needs either listen or mailpit", `Write it as {listen: "127.0.0.1:2525"} or {mailpit: "http://localhost:8025"}.`)
	case mailpit != "":
		if p.Inbox.Mailpit = webAddress(mailpit); p.Inbox.Mailpit == nil {
			return refuse("mailpit is not a web address", "Give that of Mailpit's page, as in http://localhost:8025.")
		}
		password, _ := p.Inbox.Mailpit.User.Password()
		p.Secrets = append(p.Secrets, password)
		return nil
	}
	host, port, err := net.SplitHostPort(listen)
	if err != nil {
		host, port = "", listen
	}
	if n, err := strconv.ParseUint(port, 10, 16); err != nil || n == 0 {
		return refuse(fmt.Sprintf("%q names no port to listen on", listen), "Write it as 127.0.0.1:2525.")
	}
	p.Inbox.Listen = net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port)
	return nil
}

func webAddress(text string) *url.URL {
	if u, err := url.Parse(text); err == nil && u.Host != "" && (u.Scheme == "http" || u.Scheme == "https") {
		return u
	}
	return nil
}

// exportedInbox keeps each ${NAME}, and names a variable in the place of a password.
func exportedInbox(written *config.Inbox) *export.Inbox {
	if written == nil {
		return nil
	}
	mailpit := written.Mailpit
	if parts := passwordInAddress.FindStringSubmatchIndex(mailpit); parts != nil && !strings.HasPrefix(mailpit[parts[4]:], "${") {
		mailpit = mailpit[:parts[4]] + "${ROTE_MAILPIT_PASSWORD}" + mailpit[parts[5]:]
	}
	return &export.Inbox{
		Listen: written.Listen, StartTLS: written.StartTLS, Mailpit: mailpit, Exclusive: written.Exclusive, Wait: written.Wait.Milliseconds(), LinkOrigins: written.LinkOrigins,
	}
}
