package author

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/artifact"
	"github.com/rote-dev/rote/internal/meaning"
)

var (
	beforeLogin   = regexp.MustCompile(`(?i)\b((log|sign)(ged|ed)? in as|the login) ["“]$`)
	beforeAddress = regexp.MustCompile(`(?i)\b(opens?|visits?|(go|goes|navigates?) to|(am|be|is) on) ["“]$`)

	// likelyRoles says, by the words before a quote, which kinds of thing it is likeliest to name.
	likelyRoles = []struct {
		before *regexp.Regexp
		roles  []string
	}{
		{regexp.MustCompile(`(?i)\b(fill in|fill|into|clear) (the )?["“]$`), []string{"textbox", "searchbox", "spinbutton", "combobox"}},
		{regexp.MustCompile(`(?i)\b(select|choose|pick) ["“]$`), []string{"option", "radio"}},
		{regexp.MustCompile(`(?i)\bfrom (the )?["“]$`), []string{"combobox", "listbox"}},
		{regexp.MustCompile(`(?i)\b((un)?(tick|check)|turn (on|off)) (the )?["“]$`), []string{"checkbox", "radio", "switch"}},
		{regexp.MustCompile(`(?i)\b(click|press|tap)s? (on )?(the )?["“]$`), []string{"button", "link", "tab", "menuitem"}},
	}
)

// quotedValues offers what may stand in quotes that are open. It replaces all up to the closing quote, or adds that.
func (f *Feature) quotedValues(at Place) (all []Completion) {
	line, typed := f.lines[at.Line-1], strings.ToLower(f.textAt(at))
	before, closing := line[:at.Start], `"`
	if strings.HasSuffix(before, "“") {
		closing = "”"
	}
	if after := line[at.End:]; strings.Contains(after, closing) && (closing != `"` || strings.Count(after, closing)%2 == 1) {
		at.End, closing = at.End+strings.Index(after, closing), ""
	}
	offered := map[string]bool{}
	offer := func(kind CompletionKind, text, detail string) {
		// These signs would end the value or make a variable of it, and a mask stands for a secret.
		if !offered[text] && text != "" && strings.Contains(strings.ToLower(text), typed) && !unquotable.MatchString(text) && f.redact(text) == text {
			all, offered[text] = append(all, Completion{Place: at, Kind: kind, Label: text, Detail: detail, Parts: []string{text + closing}}), true
		}
	}
	file, names := f.survey.Settings.File, f.seenNames(at.Line, before)
	switch {
	case beforeLogin.MatchString(before):
		for _, name := range slices.Sorted(maps.Keys(file.Logins)) {
			offer(ProjectStep, name, "login")
		}
	case beforeAddress.MatchString(before):
		for _, name := range slices.Sorted(maps.Keys(file.Pages)) {
			offer(ProjectStep, file.Pages[name], "the "+name+" page")
		}
		for _, name := range names {
			if !strings.ContainsAny(name.Page, "*~") && !strings.HasPrefix(name.Page, "//") {
				offer(PageName, name.Page, "page")
			}
		}
	default:
		for _, name := range names {
			offer(PageName, name.Text, strings.TrimSuffix(cmp.Or(name.Role, "text")+" on "+name.Page, " on "))
		}
	}
	return all
}

var unquotable = regexp.MustCompile(`["“”\x00-\x1f]|\$\{|\*\*\*|^~\w+$`)

// seenNames has first those of the kind that the words before them ask for, and among these, those of the page that was last opened.
func (f *Feature) seenNames(line int, before string) []artifact.Name {
	s := f.survey.Settings
	if f.survey.Project == nil {
		return nil
	}
	names := artifact.NewStore(s.Dir, s.Output, nil).Names()
	// The lock files are committed, so they have names to give before anything has run on this machine.
	for _, seen := range s.Locks().Seen() {
		if was := seen.Was; was != nil {
			for _, text := range append([]string{was.Name}, seen.Among...) {
				names = append(names, artifact.Name{Text: text, Role: was.Role, Page: was.Page})
			}
		}
	}
	var roles []string
	for _, likely := range likelyRoles {
		if likely.before.MatchString(before) {
			roles = likely.roles
		}
	}
	page := f.pageBefore(line)
	distance := func(n artifact.Name) (far int) {
		if !slices.Contains(roles, n.Role) {
			far += 2
		}
		if n.Page != page {
			far++
		}
		return far
	}
	slices.SortStableFunc(names, func(a, b artifact.Name) int { return distance(a) - distance(b) })
	return names
}

// pageBefore is the page that the steps above a line were last known to be on.
func (f *Feature) pageBefore(line int) (path string) {
	for _, a := range f.earlierActions(line) {
		if open, ok := a.(*meaning.GoTo); ok {
			path, _, _ = strings.Cut(string(open.URL), "?")
		}
		gesture, ok := a.(meaning.Gesture)
		if !ok || gesture.Remembers().Seen == nil {
			continue
		}
		for _, effect := range gesture.Remembers().Seen.Does {
			if to, went := strings.CutPrefix(effect, "go "); went {
				path = to
			}
		}
	}
	return path
}
