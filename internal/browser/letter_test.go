package browser

import (
	"strings"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/browser/record"
)

func TestTheCodesAndLinksOfALetter(t *testing.T) {
	t.Parallel()
	b, err := Start(t.Context(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer b.Close()
	s, err := b.NewSession(t.Context(), 20*time.Second, record.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		text  string
		hints LetterQuestion
		want  string
	}{
		{text: "Your code is 481516. It expires in 10 minutes, at 14:30 on 2030-01-31.\n© 2030 Tea, 1600 Leaf Street, 94043", want: "481516"},
		{text: "Use this code to sign in:\n\n481 516\n\nOr call +1 555 010 2030.", want: "481516"},
		{text: "Order #100234 of $1250.00 or 1250 €.\nPIN: 0042", want: "0042"},
		{text: "Hello user1234,", hints: LetterQuestion{Subject: "K7Q-9ZP is your login code"}, want: "K7Q-9ZP"},
		{text: "Verification code: QWERTY\nNEVER SHARE IT", want: "QWERTY"},
		{text: "Ihr Bestätigungscode lautet 481516", want: "481516"},
		{text: "Your order 100234 goes to postal code 941034, for ada123456@example.com."},
		{text: "Your code is 481516, and your backup code is 234211.", want: "481516 234211"},
		{text: "Your code is 481516, and your backup code is 234211.", hints: LetterQuestion{After: "backup code"}, want: "234211"},
		{text: "Your code is 481516. Your PIN is 2342.", hints: LetterQuestion{Length: 4}, want: "2342"},
		{text: "Open (http://a.test/code/481516?a=1&amp;b=2), or &lt;https://b.test/x_(y)&gt;.", want: "http://a.test/code/481516?a=1&b=2 https://b.test/x_(y)"},
		{text: `<a href="mailto:a@a.test">Write</a> <a href="#top">Up</a> <i hidden>http://a.test/ code 481516</i>`},
	} {
		page, err := s.Inert(t.Context(), `<body style="white-space: pre-wrap">`+c.text)
		if err != nil {
			t.Fatal(err)
		}
		offers, err := page.ReadLetter(t.Context(), c.hints)
		found := offers.Codes
		for _, link := range offers.Links {
			found = append(found, link.Address)
		}
		if got := strings.Join(found, " "); got != c.want || err != nil {
			t.Errorf("%q gives %q and %v, want %q", c.text, got, err, c.want)
		}
	}
}
