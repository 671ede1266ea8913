package explore

import (
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// longestObjective is in bytes.
const longestObjective = 10000

// objective is what the user has asked for, as the model may see it.
type objective struct {
	// text has a variable in the place of each password, and passwords holds those variables.
	text      string
	passwords map[string]string
	// sites are those that it names, in order.
	sites []*url.URL
	// onlyLooks says that it asks for nothing to be done, and denies that it asks for an absence.
	onlyLooks, denies bool
}

var (
	// A bare word is a password only if no sentence would have it: "the password rules" gives none.
	passwordInText = regexp.MustCompile(`(?i)\b(?:password|passphrase|passcode|pin|token|secret|api key)(?:\s*[:=]\s*([^\s"“']*[^\s"“'.,;])|(?:\s+(?:is|of|to))?\s*[:=]?\s*` +
		`(?:"([^"]+)"|“([^”]+)”|'([^']+)'|([^\s"“']*(?:[\d@#$%&*_+!]|(?-i:\p{Ll}\p{Lu}))[^\s"]*[^\s".,;]|[^\s"“']*\d|[^\s"“']+!)))`)
	// After "with the password", so are words that are joined into one.
	withPassword = regexp.MustCompile(`(?i)\b(?:with|using|and)\s+(?:the\s+|her\s+|his\s+|my\s+|their\s+)?(?:password|passphrase|passcode)\s+(\pL+(?:[-.]\pL+)+)(?:[.,;]?(?:\s|$))`)
	// A bare name is a site only under a few endings, since "notes.md" and "setup.py" are files.
	siteInText = regexp.MustCompile(`(?i)(?:^|[\s(<]|\b(?:open|visit|to|on|at)\s+["“'])` +
		`(https?://[^\s"'”’<>]+|(?:localhost|127\.0\.0\.1):\d+[^\s"'”’<>]*|(?:www\.[a-z0-9.-]+|(?:[a-z0-9-]+\.)+(?:com|org|net|io|dev|edu|gov))(?:/[^\s"'”’<>]*|[.,;:!?)]*(?:[\s"'”’]|$)))`)
	lookingOnly = regexp.MustCompile(`(?i)^\s*(?:check|verify|confirm|ensure|make sure|see)\s+(?:that|whether|if)\b`)
	doing       = regexp.MustCompile(`(?i)\b(?:can|could|able|works?|allows?|lets|after|when|then|\pL+ing (?:a|an|the|in|up|out))\b`)
	denying     = regexp.MustCompile(`(?i)\b(?:not|no|never|without)\b|n['’]t\b`)
	quotation   = regexp.MustCompile(`"[^"]*"|“[^”]*”`)
)

func readObjective(text string, env func(string) (string, bool)) (objective, error) {
	if len(text) > longestObjective {
		return objective{}, fmt.Errorf("the objective has %d bytes, and the limit is %d\n  Split it into several", len(text), longestObjective)
	}
	own := quotation.ReplaceAllString(text, "")
	o := objective{passwords: map[string]string{}, onlyLooks: lookingOnly.MatchString(own) && !doing.MatchString(own), denies: denying.MatchString(own)}
	o.text = o.hidePasswords(withPassword, o.hidePasswords(passwordInText, strings.TrimSpace(text), env), env)
	for _, found := range siteInText.FindAllStringSubmatch(o.text, -1) {
		site := parseSite(found[1])
		if site != nil && (len(o.sites) == 0 || !isAt(o.sites[len(o.sites)-1], site.String())) {
			o.sites = append(o.sites, site)
		}
	}
	if slices.ContainsFunc(o.sites, func(site *url.URL) bool { return site.User != nil }) {
		return objective{}, fmt.Errorf("an address in the objective holds a password, which the model would see\n  Give that address with --url")
	}
	return o, nil
}

func (o *objective) hidePasswords(pattern *regexp.Regexp, text string, env func(string) (string, bool)) (hidden string) {
	done := 0
	for _, at := range pattern.FindAllStringSubmatchIndex(text, -1) {
		group := 2 + slices.IndexFunc(at[2:], func(i int) bool { return i >= 0 })
		if password := text[at[group]:at[group+1]]; len(meaning.Written(password).Refs()) == 0 {
			hidden, done = hidden+text[done:at[group]]+string(meaning.Ref(o.variableFor(password, text, env))), at[group+1]
		}
	}
	return hidden + text[done:]
}

// variableFor takes a name that is free, or that has this value already.
func (o *objective) variableFor(password, text string, env func(string) (string, bool)) string {
	for n := 1; ; n++ {
		name := strings.TrimSuffix(fmt.Sprint("PASSWORD_", n), "_1")
		value, set := o.over(env)(name)
		if value == password {
			return name
		}
		if !set && !strings.Contains(text, string(meaning.Ref(name))) {
			o.passwords[name] = password
			return name
		}
	}
}

// over returns an environment that has the passwords too.
func (o objective) over(env func(string) (string, bool)) func(string) (string, bool) {
	return func(name string) (string, bool) {
		if value, own := o.passwords[name]; own || env == nil {
			return value, own
		}
		return env(name)
	}
}

func parseSite(text string) *url.URL {
	text = strings.TrimRight(text, ".,;:!?)\"'”’ \t\r\n")
	switch lower := strings.ToLower(text); {
	case strings.HasPrefix(lower, "localhost"), strings.HasPrefix(lower, "127."):
		text = "http://" + text
	case !strings.Contains(lower, "://"):
		text = "https://" + text
	}
	site, err := url.Parse(text)
	if err != nil || site.Host == "" {
		return nil
	}
	return site
}

func hostOf(u *url.URL) string { return strings.TrimPrefix(strings.ToLower(u.Host), "www.") }

func isAt(site *url.URL, address string) bool {
	u, err := url.Parse(address)
	return err == nil && hostOf(u) == hostOf(site)
}

// origins has the forms that sites send their visitors on to: https, and with or without www.
func (o objective) origins() (all []string) {
	for _, site := range o.sites {
		for _, scheme := range []string{site.Scheme, "https"} {
			all = append(all, scheme+"://"+hostOf(site), scheme+"://www."+hostOf(site))
		}
	}
	return all
}
