package english

import (
	"net/url"
	"regexp"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

var addressWithLogin = regexp.MustCompile(`(?i)^https?://[^/:@\s]*:([^/\s]+)@`)

// loginsInAddresses returns the password of each address that has one. The whole address comes
// with it, since a lock file can leave out only a whole value of a step.
func loginsInAddresses(s Sentence) (secrets []string) {
	if !strings.Contains(s.Text, "@") {
		return nil
	}
	for _, slot := range Slots(s) {
		found := addressWithLogin.FindStringSubmatch(strings.TrimSpace(slot.Text))
		if found == nil || len(meaning.Written(found[1]).Refs()) > 0 {
			continue
		}
		secrets = append(secrets, slot.Text, found[1])
		if plain, err := url.PathUnescape(found[1]); err == nil && plain != found[1] {
			secrets = append(secrets, plain)
		}
	}
	return secrets
}
