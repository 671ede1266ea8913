package lineup

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

// Mail bears no mark of the scenario that caused it. Only its address and its time can tell.

// Addressing says who else could cause the mail that a scenario reads.
type Addressing int

// The degrees.
const (
	Unshared      Addressing = iota // nobody: it reads none, or made its addresses up
	OwnAddress                      // another try at the same scenario, which alone gives the app its addresses
	SharedAddress                   // any scenario
)

// mailUse is what a scenario's steps say of mail.
type mailUse struct {
	// addresses are the fixed ones that it reads. "" is one that is not known before it runs, or anyone's.
	addresses []string
	// said is the text of its other steps, and all that of all steps, in lower case and with the variables filled in.
	said, all string
}

// markAddressing compares the selected scenarios and the logins, whichever shard they will be in.
func (l *Lineup) markAddressing(likely func(Job, int) meaning.Fragment) {
	if !slices.ContainsFunc(l.Jobs, func(j Job) bool { return j.Selected && j.Profile.Inbox != nil }) {
		return
	}
	uses := map[int]mailUse{}
	for i, j := range l.Jobs {
		if j.Selected {
			uses[i] = l.mailUseOf(j, likely)
		}
	}
	for i, j := range l.Own.jobs {
		j.Profile = l.Usual
		uses[-1-i] = l.mailUseOf(j, likely)
	}
	for i := range l.Jobs {
		for _, address := range uses[i].addresses {
			// An app may know the address by the user's name.
			user, _, _ := strings.Cut(address, "@")
			isShared := address == "" || !slices.Contains(meaning.EmailAddress.FindAllString(uses[i].said, -1), address) || slices.ContainsFunc(slices.Collect(maps.Keys(uses)), func(other int) bool {
				text := uses[other].all
				return other != i && strings.Contains(text, user) && (slices.Contains(meaning.EmailAddress.FindAllString(text, -1), address) || words.Contains(text, user))
			})
			l.Jobs[i].Addressing = max(l.Jobs[i].Addressing, map[bool]Addressing{false: OwnAddress, true: SharedAddress}[isShared])
		}
	}
}

// madeUp stands for a value that no other scenario has.
const madeUp = "\x00"

func (l *Lineup) mailUseOf(j Job, likely func(Job, int) meaning.Fragment) (use mailUse) {
	remembered := map[string]string{}
	fill := func(v meaning.Value) string {
		return strings.ToLower(v.Expand(func(name string) string {
			if strings.HasPrefix(name, meaning.RandomPrefix) {
				return madeUp
			}
			if value, ok := remembered[name]; ok {
				return value
			}
			value, _ := l.Settings.Variable(j.Profile, name) // what a step returns is not known yet
			return value
		}))
	}
	hasEmail := false
	for i, unit := range j.Units {
		fragment, text := likely(j, i), fill(meaning.Written(fmt.Sprintln(unit.Text, unit.Table, unit.Do.Strings())))
		if hit, ok := j.Lookup(i); ok {
			fragment = hit.Filled()
		}
		for _, a := range fragment.Flat() {
			receive, receives := a.(*meaning.ReceiveEmail)
			switch remember, remembers := a.(*meaning.Remember); {
			case remembers:
				remembered[remember.As] = fill(remember.Value)
			case receives && receive.To == meaning.Me:
				use.addresses = append(use.addresses, typedIn(use.said)...)
			case receives && (receive.To != "" || !receive.Latest && !receive.Opens || !hasEmail):
				if address := strings.TrimSpace(fill(receive.To)); !strings.Contains(address, madeUp) {
					use.addresses = append(use.addresses, address)
				}
			case !hasEmail && meaning.AboutMail(a) != nil && !meaning.AboutMail(a).Tentative:
				use.addresses = append(use.addresses, "")
			}
			hasEmail = hasEmail || receives && !receive.Not
		}
		if use.all += text; !fragment.NeedsInbox() {
			use.said += text
		}
	}
	return use
}

// typedIn returns the fixed addresses that "I" may have in a text.
func typedIn(text string) []string {
	fixed := slices.DeleteFunc(strings.Fields(text), func(word string) bool { return strings.Contains(word, madeUp) })
	addresses := meaning.EmailAddress.FindAllString(strings.Join(fixed, " "), -1)
	if addresses == nil && !strings.Contains(text, madeUp) {
		return []string{""}
	}
	return addresses
}
