package inbox

import (
	"bytes"
	"context"
	"fmt"
	"html"
	"net/mail"
	"slices"
	"strings"

	"github.com/jhillyerd/enmime/v2"
)

// LargestMail is in bytes, as sent.
const LargestMail = 25 << 20

var errTooLarge = fmt.Errorf("it is larger than %d MB", LargestMail>>20)

// Mail is one message as it came.
type Mail struct {
	// Recipients are those that it was delivered to, whatever its headers say, in lower case.
	Recipients []string

	source func(context.Context) ([]byte, error)
	// size is what it takes of memory.
	size int
	// takers is by recipient, and guarded by its inbox.
	takers map[string]*Mailbox
}

func newMail(recipients []string, size int, source func(context.Context) ([]byte, error)) *Mail {
	m := &Mail{source: source, size: size, takers: map[string]*Mailbox{}}
	for _, one := range recipients {
		if one = strings.ToLower(one); !slices.Contains(m.Recipients, one) {
			m.Recipients = append(m.Recipients, one)
		}
	}
	return m
}

// Letter is a mail as its reader sees it.
type Letter struct {
	From    mail.Address
	Subject string
	// HTML is its body, which is that of its plain text if it has no other.
	HTML        string
	Plain       string
	Attachments []Attachment
}

// Attachment is a file that comes with a letter.
type Attachment struct {
	Name string
	Data []byte
}

// A mail program goes by the charset that a part declares.
var parser = enmime.NewParser(enmime.DisableTextConversion(true), enmime.DisableCharacterDetection(true))

// Read decodes it.
func (m *Mail) Read(ctx context.Context) (*Letter, error) {
	raw, err := m.source(ctx)
	if err != nil {
		return nil, err
	}
	envelope, err := parser.ReadEnvelope(bytes.NewReader(raw))
	if err != nil {
		return nil, err
	}
	if at := slices.IndexFunc(envelope.Errors, func(e *enmime.Error) bool { return e.Severe }); at >= 0 {
		return nil, envelope.Errors[at]
	}
	letter := &Letter{Subject: envelope.GetHeader("Subject"), HTML: envelope.HTML, Plain: envelope.Text}
	if from, _ := envelope.AddressList("From"); len(from) > 0 { // one with no sender is from nobody
		letter.From = *from[0]
	}
	if strings.TrimSpace(letter.HTML) == "" {
		letter.HTML = `<body style="white-space: pre-wrap">` + html.EscapeString(envelope.Text)
	}
	for _, part := range envelope.Root.DepthMatchAll(letter.isAttached) {
		letter.Attachments = append(letter.Attachments, Attachment{part.FileName, part.Content})
	}
	return letter, nil
}

// isAttached leaves out the pictures that the body shows.
func (l *Letter) isAttached(part *enmime.Part) bool {
	return part.Disposition == "attachment" || part.FileName != "" && (part.ContentID == "" || !strings.Contains(l.HTML, "cid:"+part.ContentID))
}
