package meaning

import (
	"cmp"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Mail is what may be so of an email. It describes one that is waited for, and is asserted of the one that has come.
type Mail struct {
	// To is an address, or Me for the one that the scenario has typed.
	To Value `json:"to,omitempty"`
	// From is the sender's whole address, domain or name.
	From    Value        `json:"from,omitempty"`
	Subject *Expectation `json:"subject,omitempty"`
	// About is what the sentence calls it, as in "a welcome email". A subject that lacks those words proves nothing.
	About Value `json:"about,omitempty"`
	// Body is a claim about it as a page.
	Body     *Claim    `json:"body,omitempty"`
	Attached *Attached `json:"attached,omitempty"`
}

// Attached says that an email has such a file, or exactly Count of them.
type Attached struct {
	Name      Value `json:"name,omitempty"`
	Extension Value `json:"extension,omitempty"`
	Count     Value `json:"count,omitempty"`
	// Holds is about the one such file.
	Holds *Contents `json:"holds,omitempty"`
}

// BodyOf returns what an action claims of an email's body, or nil.
func BodyOf(a Action) *Claim {
	switch a := a.(type) {
	case *ReceiveEmail:
		return a.Body
	case *Email:
		return a.Body
	}
	return nil
}

// Doubtful says what may be in doubt about an action on mail.
type Doubtful struct {
	// Tentative marks a reading of words that may also be about the page. It fits only where there is mail to be meant.
	Tentative bool `json:"-"`
	// Own marks "her email", which need not be the last that anybody has received.
	Own bool `json:"own,omitempty"`
}

func (d *Doubtful) doubtful() *Doubtful { return d }

// AboutMail returns the mark of an action that needs an inbox, and nil for any other.
func AboutMail(a Action) *Doubtful {
	if marked, ok := a.(interface{ doubtful() *Doubtful }); ok {
		return marked.doubtful()
	}
	return nil
}

// ReceiveEmail waits for an email that no earlier step has received, which becomes "the email".
type ReceiveEmail struct {
	Mail
	// Count asks for exactly so many.
	Count Value `json:"count,omitempty"`
	// Latest takes the newest that fits, even if it has been received. With no To, that is the last one's.
	Latest bool `json:"latest,omitempty"`
	// Further is for "another" and "no more", which pass over all that has been received.
	Further bool `json:"further,omitempty"`
	// Opens is for "I open the email", after which a step that names neither may be about the email or the page.
	// Without Latest, it is of "the email", and receives one only if no step has.
	Opens bool `json:"opens,omitempty"`
	Doubtful
	Polarity
}

// Email checks the email that was last received.
type Email struct {
	Mail
	Doubtful
	Polarity
}

// FollowEmailLink opens a link of that email. With nothing to say which, it must have only one.
type FollowEmailLink struct {
	// Called is the link's name, and About what the sentence calls it, as in "the reset link".
	Called Value `json:"called,omitempty"`
	About  Value `json:"about,omitempty"`
	// Address is a part of where it leads.
	Address Value `json:"address,omitempty"`
	// Nth counts from 1, or back from -1.
	Nth int `json:"nth,omitempty"`
	Doubtful
}

// ReadEmailCode remembers the code in that email as EmailCode.
type ReadEmailCode struct {
	// After is words that stand just before it.
	After  Value `json:"after,omitempty"`
	Length int   `json:"length,omitempty"`
	Doubtful
}

// EmailCode names the value that ReadEmailCode keeps.
const EmailCode = "email_code"

// EmailAddress finds those in a text.
var EmailAddress = regexp.MustCompile(`[\pL\pN._%+'-]+@[\pL\pN-]+(\.[\pL\pN-]+)*`)

// NeedsInbox reports whether some action is about mail.
func (f Fragment) NeedsInbox() bool {
	return slices.ContainsFunc(f.Flat(), func(a Action) bool { return AboutMail(a) != nil })
}

func (c *Email) validate() error {
	if reflect.ValueOf(c.Mail).IsZero() {
		return errors.New("it says nothing of the email")
	}
	return nil
}

func (c *ReceiveEmail) validate() error {
	if c.Latest && (c.Not || c.Count != "") || c.Not && c.Count != "" {
		return errors.New(`"latest", "count" and "not" do not go together`)
	}
	return validCount(c.Count)
}

func (a *Attached) validate() error {
	if a.Holds != nil && a.Count != "" {
		return errors.New(`"holds" and "count" do not go together`)
	}
	return validCount(a.Count)
}

func validCount(count Value) error {
	if len(count.Refs()) == 0 && strings.Trim(string(count), "0123456789") != "" {
		return errors.New(`"count" is not a whole number`)
	}
	return nil
}

// Traits words each thing that is said, as the end of a sentence about an email.
func (m Mail) Traits() string {
	traits := []string{
		when(m.To != "", "to "+cmp.Or(when(m.To == Me, "me"), m.To.Quote())), when(m.From != "", "from "+m.From.Quote()), when(m.About != "", "about "+m.About.Quote()),
	}
	if m.Subject != nil {
		traits = append(traits, "whose subject "+m.Subject.Says(false))
	}
	if m.Body != nil {
		traits = append(traits, "where "+strings.Replace(m.Body.Statement(), "the page ", "the body ", 1))
	}
	if m.Attached != nil {
		traits = append(traits, "with "+m.Attached.String())
		if m.Attached.Holds != nil {
			traits = append(traits, "that "+m.Attached.Holds.Says())
		}
	}
	return join(traits...)
}

func (a *Attached) String() string {
	return join(cmp.Or(string(a.Count), "an"), "attachment"+when(a.Count != "" && a.Count != "1", "s"), when(a.Name != "", a.Name.Quote()), when(a.Extension != "", "that ends in ."+string(a.Extension)))
}

// Expected says in words what is to come.
func (c *ReceiveEmail) Expected() string {
	amount := cmp.Or(when(c.Not, "no"+when(c.Further, " further")), when(c.Latest, "the latest"), when(c.Count != "", "exactly "+string(c.Count)+when(c.Further, " further")), when(c.Further, "another"), "an")
	return join(amount, "email"+when(c.Count != "" && c.Count != "1", "s"), c.Traits())
}

func (c *ReceiveEmail) String() string {
	if c.Opens {
		return "open " + cmp.Or(when(c.Latest, c.Expected()), "the email")
	}
	return "receive " + c.Expected()
}

func (c *Email) String() string { return "check that the email " + c.is() + " one " + c.Traits() }

// Link says in words which one is meant.
func (a *FollowEmailLink) Link() string {
	return join("the", when(a.Nth == -1, "last"), when(a.Called != "", a.Called.Quote()), string(a.About), "link", when(a.Nth != 0 && a.Nth != -1, "number "+strconv.Itoa(a.Nth)), when(a.Address != "", "to "+a.Address.Quote()))
}

func (a *FollowEmailLink) String() string { return "follow " + a.Link() + " in the email" }

func (a *ReadEmailCode) String() string {
	return join("read the code", when(a.After != "", "after "+a.After.Quote()), "in the email")
}
