package author

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/meaning"
)

// CompletionKind says what a completion offers.
type CompletionKind int

// The kinds of completion.
const (
	Keyword CompletionKind = iota
	Wording
	ProjectStep
	PageName
	Variable
)

// Completion is a text that could go in a place.
type Completion struct {
	Place
	Kind          CompletionKind
	Label, Detail string
	// Parts make up the text. Every second one is an example of a value, for the user to type over.
	Parts []string
}

const mostCompletions = 200

var (
	openVariable = regexp.MustCompile(`(?:^|[^$])\$\{(\w*)$`)
	openQuote    = regexp.MustCompile(`^(?:[^"“]|"[^"]*"|“[^”]*”)*["“]([^"”]*)$`)
)

// Complete returns what could be written at a byte of a line, the likeliest first.
func (f *Feature) Complete(line, at int) (all []Completion) {
	if line < 1 || line > len(f.lines) || at > len(f.lines[line-1]) || f.isInDocString(line) {
		return nil
	}
	before := f.lines[line-1][:at]
	start, isStep := f.survey.Text.Keywords.StepStart(before)
	variable, quote := openVariable.FindStringSubmatch(before), openQuote.FindStringSubmatch(before[start:])
	switch {
	case variable != nil && (isStep || strings.HasPrefix(strings.TrimSpace(before), "|")):
		all = f.variables(Place{line, at - len(variable[1]), at})
	case !isStep:
		all = f.keywords(Place{line, len(before) - len(strings.TrimLeftFunc(before, isBlank)), at})
	case quote != nil:
		all = f.quotedValues(Place{line, at - len(quote[1]), at})
	default:
		all = f.steps(Place{line, start, at})
	}
	return all[:min(len(all), mostCompletions)]
}

func (f *Feature) isInDocString(line int) bool {
	open := ""
	for _, text := range f.lines[:line-1] {
		for _, delimiter := range []string{`"""`, "```"} {
			if starts := strings.HasPrefix(strings.TrimFunc(text, isBlank), delimiter); starts && open == "" {
				open = delimiter
			} else if starts && open == delimiter {
				open = ""
			}
		}
	}
	return open != ""
}

func (f *Feature) textAt(p Place) string { return f.lines[p.Line-1][p.Start:p.End] }

func hasPrefixFold(text, prefix string) bool {
	return strings.HasPrefix(strings.ToLower(text), strings.ToLower(prefix))
}

func (f *Feature) keywords(at Place) (all []Completion) {
	words := slices.DeleteFunc(slices.Clone(f.survey.Text.Keywords.Steps), func(word string) bool { return word == "* " })
	for _, heading := range f.survey.Text.Keywords.Headings {
		words = append(words, heading+": ")
	}
	for _, word := range words {
		if hasPrefixFold(word, f.textAt(at)) {
			all = append(all, Completion{Place: at, Kind: Keyword, Label: strings.TrimSpace(word), Parts: []string{word}})
		}
	}
	return all
}

// variables gives names alone, and none of the process's own.
func (f *Feature) variables(at Place) (all []Completion) {
	origins := map[string]string{}
	if f.survey.Usual != nil {
		for name := range f.survey.Usual.Variables {
			origins[name] = "rote.yaml"
		}
	}
	for name := range f.survey.Settings.DotEnv {
		origins[name] = ".env"
	}
	maps.Copy(origins, f.rememberedBefore(at.Line))
	closing := "}"
	if strings.HasPrefix(f.lines[at.Line-1][at.End:], closing) {
		closing = ""
	}
	for _, name := range slices.Sorted(maps.Keys(origins)) {
		if hasPrefixFold(name, f.textAt(at)) {
			all = append(all, Completion{Place: at, Kind: Variable, Label: name, Detail: origins[name], Parts: []string{name + closing}})
		}
	}
	return all
}

// earlierActions returns what the steps above a line do, in the scenario that has that line.
func (f *Feature) earlierActions(line int) (actions meaning.Fragment) {
	here := f.usesAt(line)
	for _, u := range f.uses() {
		if len(here) > 0 && u.job.Scenario == here[0].job.Scenario && u.unit < here[0].unit {
			fragment, _ := meaningOf(u.job.Units[u.unit], f.survey.StandingOf(u.job, u.unit))
			actions = append(actions, fragment...)
		}
	}
	return actions
}

func (f *Feature) rememberedBefore(line int) map[string]string {
	origins := map[string]string{}
	for _, a := range f.earlierActions(line) {
		if remember, ok := a.(*meaning.Remember); ok {
			origins[remember.As] = "remembered above"
		}
		for name := range meaning.ErrandOf(a).Returns {
			origins[name] = "returned above"
		}
	}
	return origins
}

// template is a whole step to offer.
type template struct {
	kind   CompletionKind
	detail string
	parts  []string
	checks bool
}

var (
	quotedValue = regexp.MustCompile(`"[^"]*"|“[^”]*”`)
	inQuotes    = regexp.MustCompile(`"([^"]*)"`)
	parameter   = regexp.MustCompile(`"?\{(\w+)\}"?`)
	// otherVoice fits the examples that are there to show who else may be the subject.
	otherVoice = regexp.MustCompile(`^(she|they|the (user|presenter)|[A-Z][a-z]+|[a-z]+s|click|set) `)
)

// partsOf makes a value of each quoted text.
func partsOf(step string) (parts []string) {
	done := 0
	for _, at := range inQuotes.FindAllStringSubmatchIndex(step, -1) {
		parts, done = append(parts, step[done:at[2]], step[at[2]:at[3]]), at[3]
	}
	return append(parts, step[done:])
}

// wordingTemplates are the manual's examples, less their tables.
var wordingTemplates = sync.OnceValue(func() (all []template) {
	for _, topic := range english.Topics() {
		for _, example := range topic.Examples {
			s := english.Example(example)
			if fragment, _ := english.ReadBest(s); !topic.Phone && !otherVoice.MatchString(s.Text) {
				all = append(all, template{Wording, topic.Title, partsOf(s.Text), fragment.Checks()})
			}
		}
	}
	return all
})

func (f *Feature) projectTemplates(phase english.Phase) (all []template) {
	file := f.survey.Settings.File
	for _, step := range file.Steps {
		all = append(all, template{kind: ProjectStep, detail: "rote.yaml", parts: partsOf(parameter.ReplaceAllString(step.Phrase, `"$1"`))})
	}
	for _, name := range slices.Sorted(maps.Keys(file.Logins)) {
		if phase != english.Then {
			all = append(all, template{kind: ProjectStep, detail: "login", parts: []string{`I am logged in as "` + name + `"`}})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(file.Pages)) {
		verb := "I am on"
		if phase == english.Then {
			verb = "I should be on"
		}
		all = append(all, template{kind: ProjectStep, detail: "page", parts: []string{verb + " the " + name + " page"}})
	}
	return all
}

// steps offers first those that go on from what is typed, and then those that have its words.
func (f *Feature) steps(at Place) []Completion {
	phase := f.survey.Text.Keywords.PhaseAt(f.lines[:at.Line])
	templates := f.projectTemplates(phase)
	for _, checks := range []bool{phase == english.Then, phase != english.Then} {
		for _, t := range wordingTemplates() {
			if t.checks == checks && (checks || phase != english.Then) {
				templates = append(templates, t)
			}
		}
	}
	var continuing, similar []Completion
	typed, offered := f.textAt(at), map[string]bool{}
	for _, t := range templates {
		c, list := Completion{Place: at, Kind: t.kind, Detail: t.detail}, &continuing
		if c.Parts = goingOn(typed, t.parts); c.Parts == nil && hasWords(strings.Join(t.parts, ""), typed) {
			c.Parts, list = t.parts, &similar
		}
		if c.Label = strings.Join(c.Parts, ""); c.Parts != nil && c.Label != typed && !offered[c.Label] {
			*list, offered[c.Label] = append(*list, c), true
		}
	}
	return append(continuing, similar...)
}

// goingOn returns the parts of a template that starts as the typed text does, with the values that are typed in place of its own.
func goingOn(typed string, parts []string) []string {
	values := quotedValue.FindAllString(typed, -1)
	if len(values) > len(parts)/2 {
		return nil
	}
	start := parts[0]
	for i, value := range values {
		start = strings.TrimSuffix(start, `"`) + value + strings.TrimPrefix(parts[2*i+2], `"`)
	}
	if !hasPrefixFold(start, typed) {
		return nil
	}
	return append([]string{start}, parts[2*len(values)+1:]...)
}

// hasWords reports whether each typed word starts a word of the text, in turn.
func hasWords(text, typed string) bool {
	words := strings.Fields(text)
	for _, start := range strings.Fields(typed) {
		at := slices.IndexFunc(words, func(word string) bool { return hasPrefixFold(word, start) })
		if at < 0 {
			return false
		}
		words = words[at+1:]
	}
	return true
}
