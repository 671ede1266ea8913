package inbox

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"strings"
	"time"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

// catch takes all mail that is sent to an address, and passes none on.
func (in *Inbox) catch(address string, startTLS bool) (err error) {
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) { return &visit{inbox: in}, nil }))
	server.Domain, server.ErrorLog = "localhost", log.New(io.Discard, "", 0)
	// Many apps send their HTML as one line.
	server.MaxLineLength, server.MaxRecipients = LargestMail, 1000
	server.AllowInsecureAuth, server.EnableSMTPUTF8 = true, true
	if startTLS {
		if server.TLSConfig, err = selfSigned(); err != nil {
			return fmt.Errorf("make the inbox's certificate: %w", err)
		}
	}
	listener, err := net.Listen("tcp", address)
	// The catcher of an export's run may still be on its way out.
	for tries := 5; err != nil && tries > 0; tries-- {
		time.Sleep(100 * time.Millisecond)
		listener, err = net.Listen("tcp", address)
	}
	if err != nil {
		return cannotListen(address, err)
	}
	go func() { _ = server.Serve(listener) }()                   // it returns only once closed
	in.stop = func() { _, _ = server.Close(), listener.Close() } // the server may not know of its listener yet
	return nil
}

func cannotListen(address string, err error) *SetupError {
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		err = failed.Err
	}
	// Windows has a number and words of its own for this.
	if text := err.Error(); strings.Contains(text, "already in use") || strings.Contains(text, "Only one usage") {
		return &SetupError{
			"the inbox cannot listen on " + address + ", since another program has that port",
			`end that program, or give "inbox" and the app another port. If it is Mailpit, use inbox: {mailpit: URL}`,
		}
	}
	return &SetupError{fmt.Sprintf("the inbox cannot listen on %s: %v", address, err), `give "inbox" an address of this machine, such as 127.0.0.1:2525`}
}

func selfSigned() (*tls.Config, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	own := &x509.Certificate{DNSNames: []string{"localhost"}, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().AddDate(1, 0, 0)}
	certificate, err := x509.CreateCertificate(rand.Reader, own, own, key.Public(), key)
	return &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{certificate}, PrivateKey: key}}}, err
}

// visit is one connection of an app.
type visit struct {
	inbox      *Inbox
	recipients []string
}

func (v *visit) Reset()                               { v.recipients = nil }
func (v *visit) Logout() error                        { return nil }
func (v *visit) Mail(string, *smtp.MailOptions) error { return nil }

func (v *visit) Rcpt(to string, _ *smtp.RcptOptions) error {
	v.recipients = append(v.recipients, to)
	return nil
}

// Data notes a mail that is too large as well, so that no step takes it for one that was never sent.
func (v *visit) Data(r io.Reader) error {
	raw, err := io.ReadAll(io.LimitReader(r, LargestMail+1))
	if err != nil {
		return err
	}
	if len(raw) > LargestMail {
		v.inbox.add(newMail(v.recipients, 0, func(context.Context) ([]byte, error) { return nil, errTooLarge }))
		return smtp.ErrDataTooLarge
	}
	v.inbox.add(newMail(v.recipients, len(raw), func(context.Context) ([]byte, error) { return raw, nil }))
	return nil
}

func (v *visit) AuthMechanisms() []string { return []string{sasl.Plain, sasl.Login} }

// Auth lets anyone in, so that an app can keep its habit of signing in.
func (v *visit) Auth(mechanism string) (sasl.Server, error) {
	switch mechanism {
	case sasl.Plain:
		return sasl.NewPlainServer(func(_, _, _ string) error { return nil }), nil
	case sasl.Login:
		return &anyLogin{}, nil
	}
	return nil, smtp.ErrAuthUnknownMechanism
}

// anyLogin is the server's side of LOGIN, which the library has only for clients.
type anyLogin struct{ named bool }

func (l *anyLogin) Next(response []byte) (challenge []byte, done bool, err error) {
	switch {
	case l.named:
		return nil, true, nil
	case response == nil:
		return []byte("Username:"), false, nil
	}
	l.named = true
	return []byte("Password:"), false, nil
}
