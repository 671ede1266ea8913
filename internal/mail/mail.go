// Package mail sends plain text by SMTP, to recipients that are fixed beforehand.
package mail

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"strconv"
	"strings"

	gomail "github.com/wneessen/go-mail"
)

const (
	submissionPort  = "587"
	implicitTLSPort = 465
)

// Error says why no mail can be sent, or has been.
type Error struct{ Cause, Remedy string }

func (e *Error) Error() string { return e.Cause + "\n  " + e.Remedy }

// Sender has a server, a sender and recipients.
type Sender struct {
	client *gomail.Client
	from   string
	to     []string
}

// account is where mail is handed in, and as whom.
type account struct{ host, port, user, password string }

// accountOf sends Mailtrap's token to Mailtrap alone, and only if no server is named.
func accountOf(getenv func(string) string) account {
	if token := getenv("MAILTRAP_TOKEN"); token != "" && getenv("SMTP_HOST") == "" {
		return account{"live.smtp.mailtrap.io", submissionPort, "api", token}
	}
	return account{getenv("SMTP_HOST"), cmp.Or(getenv("SMTP_PORT"), submissionPort), getenv("SMTP_USER"), getenv("SMTP_PASS")}
}

// NewSender reads MAIL_FROM, and the SMTP_ variables or else MAILTRAP_TOKEN. It connects to nothing.
func NewSender(getenv func(string) string, to []string) (*Sender, error) {
	a := accountOf(getenv)
	s := &Sender{from: cmp.Or(getenv("MAIL_FROM"), getenv("SMTP_USER")), to: to}
	port, err := strconv.Atoi(a.port)
	switch {
	case a.host == "":
		return nil, &Error{"SMTP_HOST is not set, so no mail can be sent", "Set it and MAIL_FROM, in the environment or in .env"}
	case err != nil || port < 1 || port > 65535:
		return nil, &Error{fmt.Sprintf("SMTP_PORT is %q, which is not a port", a.port), "Set it to a number such as 587, or unset it"}
	}
	if _, err := s.message(); err != nil {
		return nil, err
	}
	options := []gomail.Option{gomail.WithPort(port), gomail.WithTLSPolicy(policyFor(a.host, a.user))}
	if port == implicitTLSPort {
		options = append(options, gomail.WithSSL())
	}
	if a.user != "" {
		options = append(options, gomail.WithUsername(a.user), gomail.WithPassword(a.password),
			gomail.WithOpportunisticSMTPAuth(gomail.SMTPAuthSCRAMSHA256, gomail.SMTPAuthPlain, gomail.SMTPAuthLogin, gomail.SMTPAuthCramMD5))
	}
	if s.client, err = gomail.NewClient(a.host, options...); err != nil {
		return nil, &Error{"the mail server cannot be used: " + err.Error(), "Check SMTP_HOST and SMTP_PORT"}
	}
	return s, nil
}

// policyFor lets no password leave this machine in the clear.
func policyFor(host, user string) gomail.TLSPolicy {
	if user == "" || host == "localhost" || net.ParseIP(host).IsLoopback() {
		return gomail.TLSOpportunistic
	}
	return gomail.TLSMandatory
}

func (s *Sender) message() (*gomail.Msg, error) {
	m := gomail.NewMsg()
	if m.From(s.from) != nil {
		return nil, &Error{fmt.Sprintf("MAIL_FROM is %q, which is not an address", s.from), "Set it to one, as in rote@example.com"}
	}
	for _, address := range s.to {
		if m.AddTo(address) != nil {
			return nil, &Error{fmt.Sprintf("the recipient %q is not an address", address), "Write it in full, as in --mail-to qa@example.com"}
		}
	}
	return m, nil
}

// Send mails a text.
func (s *Sender) Send(ctx context.Context, subject, body string) error {
	m, err := s.message()
	if err != nil {
		return err
	}
	m.Subject(strings.Join(strings.Fields(subject), " "))
	m.SetBodyString(gomail.TypeTextPlain, body)
	if err := s.client.DialAndSendWithContext(ctx, m); err != nil {
		return &Error{"the mail was not sent: " + err.Error(), "Check SMTP_HOST, SMTP_PORT, SMTP_USER and SMTP_PASS, or else MAILTRAP_TOKEN"}
	}
	return nil
}
