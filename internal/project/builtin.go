package project

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

// builtIn returns the phrases that every project has, for its logins, for scripts and for stubs.
func (p *Project) builtIn() []definition {
	var all []definition
	add := func(d definition, phrases ...string) {
		for _, d.Phrase = range phrases {
			d.parts = partsOf(d.Phrase)
			all = append(all, d)
		}
	}
	add(definition{
		builtin: func(_ english.Sentence, a []argument) (meaning.Action, error) {
			return &meaning.LogIn{Name: p.loginCalled(a[0].value)}, nil
		},
		fits: func(s english.Sentence, a []argument) bool {
			return s.Phase != english.Then && len(s.Table) == 0 && s.DocString == nil && p.loginCalled(a[0].value) != ""
		},
	}, "I am logged in as {login}", "I am signed in as {login}", "I have logged in as {login}", "I have signed in as {login}", "I log in as {login}", "I sign in as {login}", "I use the login {login}", "I use the {login} login",
		"the user is logged in as {login}", "the user is signed in as {login}", "logged in as {login}", "signed in as {login}")
	add(definition{
		builtin: func(s english.Sentence, _ []argument) (meaning.Action, error) {
			return &meaning.Script{Code: *s.DocString, Errand: meaning.Errand{Judges: s.Phase == english.Then}}, nil
		},
		fits: func(s english.Sentence, _ []argument) bool { return s.DocString != nil },
	}, "I run this script", "I run the script", "I run the following script", "this script passes")
	add(definition{builtin: stubOf, fits: isStub},
		"I stub {method} {url} with status {status}", "I stub {url} with status {status}", "I stub {method} {url} with", "I stub {url} with")
	return all
}

var article = regexp.MustCompile(`(?i)^(the|an?) `)

func (p *Project) loginCalled(text string) string {
	for _, name := range slices.Sorted(maps.Keys(p.settings.Logins)) {
		if strings.EqualFold(name, text) || strings.EqualFold(name, article.ReplaceAllString(text, "")) {
			return name
		}
	}
	return ""
}

var (
	stubMethod  = regexp.MustCompile(`(?i)^(GET|POST|PUT|PATCH|DELETE|HEAD)$`)
	stubAddress = regexp.MustCompile(`^\S*[/*$]\S*$`)
)

// isStub refuses loose words for a method or an address. Such a stub would answer nothing, and nobody would know.
func isStub(s english.Sentence, arguments []argument) bool {
	answers := s.DocString != nil
	for _, a := range arguments {
		if a.name == "method" && !stubMethod.MatchString(a.value) || a.name == "url" && !stubAddress.MatchString(a.value) {
			return false
		}
		answers = answers || a.name == "status"
	}
	return answers && len(s.Table) == 0
}

func stubOf(s english.Sentence, arguments []argument) (meaning.Action, error) {
	given := map[string]string{}
	for _, a := range arguments {
		given[a.name] = a.value
	}
	stub := &meaning.Stub{Method: strings.ToUpper(given["method"]), URL: meaning.Written(given["url"]), Status: meaning.Written(cmp.Or(given["status"], "200"))}
	if s.DocString != nil {
		stub.Body = meaning.Written(*s.DocString)
	}
	return stub, nil
}

// namedPage is one of the settings' pages.
type namedPage struct {
	mention *regexp.Regexp
	address string
}

// namedPages has the longest name first.
func namedPages(addresses map[string]string) (pages []namedPage) {
	names := slices.Sorted(maps.Keys(addresses))
	slices.SortStableFunc(names, func(a, b string) int { return len(b) - len(a) })
	for _, name := range names {
		mention := regexp.MustCompile(`(?i)(^|\s)((the |my |our )?["“']?` + regexp.QuoteMeta(name) + `["”']? ?(page|screen))\b`)
		pages = append(pages, namedPage{mention, addresses[name]})
	}
	return pages
}

// withPageAddress puts the address in the place of "the billing page", if that makes a step which opens or checks an address.
func (p *Project) withPageAddress(s english.Sentence) english.Sentence {
	if text := strings.ToLower(s.Text); !strings.Contains(text, "page") && !strings.Contains(text, "screen") {
		return s
	}
	for _, page := range p.pages {
		mention := page.mention.FindStringSubmatchIndex(s.Text)
		if mention == nil {
			continue
		}
		start, end, address := mention[4], mention[5], page.address
		named := s
		named.Text = s.Text[:start] + `"` + address + `"` + s.Text[end:]
		named.Filled = nil
		for _, span := range s.Filled {
			if shift := len(named.Text) - len(s.Text); span.Start >= end {
				named.Filled = append(named.Filled, english.Span{Start: span.Start + shift, End: span.End + shift})
			} else if span.End <= start {
				named.Filled = append(named.Filled, span)
			}
		}
		if readings, err := english.Read(named); err == nil && slices.ContainsFunc(readings[0], func(a meaning.Action) bool { return isAbout(a, address) }) {
			return named
		}
	}
	return s
}

// isAbout reports whether an action opens or checks this very address.
func isAbout(a meaning.Action, address string) bool {
	holds := false
	meaning.Rewrite(a, func(v meaning.Value) meaning.Value {
		holds = holds || v == meaning.Written(address)
		return v
	})
	return holds && (meaning.NameOf(a) == "go_to" || meaning.NameOf(a) == "url")
}
