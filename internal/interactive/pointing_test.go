package interactive

import (
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/report"
	"github.com/rote-dev/rote/internal/settings"
)

func (c *club) open() *Page {
	p, err := Open(c.Context(), c.settings(settings.Options{}), "/", report.All())
	c.must(err)
	c.Cleanup(func() { _ = p.Close(c.Context()) })
	return p
}

func (c *club) stopAt(p *Page, sentence string) {
	c.Helper()
	step, err := p.Do(c.Context(), sentence)
	if c.must(err); step.Status.Green() {
		c.Fatalf("%s has passed", sentence)
	}
}

func TestPointingRewordsTheThingThatWasNotFound(t *testing.T) {
	c := newClub(t, nil)
	p := c.open()
	for _, test := range []struct {
		was  string
		css  meaning.Value
		want string
	}{
		{`I click "Ring"`, "#knock", `I click the "Knock" button`},
		{`I click "Edit"`, "#edit", `I click the "Edit" button in the "Bo" row`},
		{`I click "Change" in the row for "Bo"`, "#edit", `I click the "Edit" button in the row for "Bo"`},
		{`I click "Edit" in the row for "Robert"`, "#edit", `I click the "Edit" button in the "Bo" row`},
		{`I click the pencil next to "Robert"`, "#edit", `I click the "Edit" button in the "Bo" row`},
		{`I type "City" into "City"`, "#town", `I type "City" into the "Town" field`},
		{`the sum should be 17`, "#total", `"Total" should be 17`},
		{`the "Charge" column in the "Bo" row should be 7`, "#fee", `the "Fee" column in the "Bo" row should be 7`},
		{`I should see "Jam" in the "Trolley" section`, "#tea", `I should see "Jam" in the "Your bag" section`},
		{`the members should have 2 rows`, "#fee", `the table should have 2 rows`},
		{`the "Robert" row should contain "7"`, "#fee", `the "Bo" row should contain "7"`},
		{`I go to the "Assistance" page`, "#help", `I go to the "Help" link`},
	} {
		c.stopAt(p, test.was)
		retry, err := pointAt(c.Context(), p, test.css)
		if kept := p.Kept(); err != nil || !retry.Mended || !strings.HasSuffix(kept[len(kept)-1], " "+test.want) {
			t.Errorf("%s: got %v and %+v, want %s", test.was, err, retry.Steps, test.want)
		}
	}
}

func TestPointingMakesNoFalseCheckTrue(t *testing.T) {
	c := newClub(t, map[string]string{".env": "USER_TOKEN=hunter2-secret\n"})
	p := c.open()
	for _, test := range []struct {
		was string
		css meaning.Value
		why string
	}{
		{`I should see the "Saved" toast`, "#toast", "never changes what a step expects"},
		{`I should see the "Ring" button`, "#knock", `the "Ring" button is what the step expects`},
		{`the "Saved" message should be visible`, "#toast", "expects"},
		{`I should see "The door is open"`, "#door", "never changes what a step expects"},
		{`"Total" should be 3`, "#tax", "never changes what a step expects"},
		{`I should see 3 "Change" buttons`, "#edit", "expects"},
		{`the "Bo" row should have a "Delete" button`, "#edit", "expects"},
		{`the "Trolley" heading should contain "Jam"`, "#bag", "cannot replace"},
		{`I click "Pay"`, "#knock", "found its element"},
		{`the "Charge" column in the "Ann" row should be 7`, "#fee", "cannot replace"},
		{"I fill in the form:\n| City | York |", "#town", "in the step's table"},
		{`the "Error" banner should not contain "declined"`, "#knock", "the check is negative"},
		{`I should not see "Sold out" in the "Trolley" section`, "#tea", "the check is negative"},
		{`I should not see "Sold out" in the trolley`, "#tea", "the check is negative"},
		{`the "Ring" button should be enabled`, "#knock", "very general"},
		{`the "City" field should be empty`, "#town", "very general"},
		{`"Subtotal" should be 17`, "#total", "the missing one may be a bug"},
		{`I should see "Jam" in the "Her bag" section`, "#tea", "the missing one may be a bug"},
		{`the "Unarchive" button should be disabled`, "#bin", "contradicts"},
		{`I sneak in`, "#knock", "cannot read the step"},
	} {
		c.stopAt(p, test.was)
		c.refused(test.css, test.why)(p)
	}
	if kept := p.Kept(); len(kept) != 1 {
		t.Errorf("it has kept %q", kept)
	}
	c.stopAt(p, `I click "Leave"`)
	_, _ = pointAt(c.Context(), p, "#out")
	if kept := p.kept[len(p.kept)-1]; strings.Contains(kept.Text, "hunter2") {
		t.Errorf("it has kept %s", kept.Text)
	}
}

func TestAWrongElementCanBeFollowedByTheRightOne(t *testing.T) {
	c := newClub(t, nil)
	p := c.open()
	c.stopAt(p, `the sum should be 17`)
	if retry, err := pointAt(c.Context(), p, "#tax"); err != nil || retry.Mended {
		t.Errorf("got %v and %+v", err, retry)
	}
	c.pointing("#total")(p)
}

func TestTwoThingsArePointedAtInTurn(t *testing.T) {
	c := newClub(t, nil)
	p := c.open()
	c.stopAt(p, `I drag "Card" to "Bin"`)
	if retry, err := pointAt(c.Context(), p, "#card"); err != nil || !retry.Further || p.Offer(c.Context()).Unfound != `"Bin"` {
		t.Fatalf("got %v and %+v", err, retry)
	}
	c.pointing("#bin")(p)
	if kept := p.Kept(); kept[1] != `When I drag the "Ticket" button to the "Archive" button` {
		t.Errorf("it has kept %q", kept)
	}
}

func TestARememberedValueIsNamedByItsVariable(t *testing.T) {
	c := newClub(t, nil)
	p := c.open()
	p.live.Player.Remember("member", "Bo")
	c.stopAt(p, `I click "Edit"`)
	c.pointing("#edit")(p)
	if kept := p.Kept(); kept[1] != `When I click the "Edit" button in the "${member}" row` {
		t.Errorf("it has kept %q", kept)
	}
}
