package explore

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/meaning/words"
)

var (
	// heldByField is what an outline shows of a field's content.
	heldByField   = regexp.MustCompile(`\bvalue="(\\.|[^"\\])*"`)
	passwordField = regexp.MustCompile(`(?m)^password\b`)
	emailAddress  = regexp.MustCompile(`^[\w.+-]+@[\w.-]+$`)
	searching     = regexp.MustCompile(`(?i)search|filter|find|query|combobox`)
)

// created returns the texts that the way has typed and the app has kept: no page showed them before, and one did once they were sent.
// Such a text is there already on the next run, where it is refused, has a twin, or passes a check by itself.
func (w *way) created() (texts []meaning.Value) {
	for i, step := range w.steps {
		text, target := typedIn(step.gist)
		if len(text.Refs()) > 0 || len(text) < 3 || !strings.ContainsFunc(string(text), unicode.IsLetter) || strings.Contains(string(text), "://") ||
			target != nil && searching.MatchString(target.Own().String()) || slices.Contains(texts, text) {
			continue
		}
		sent := slices.IndexFunc(w.steps[i:], taken.maySend)
		before, after, signsIn := false, false, false
		for _, m := range w.marks {
			shows := words.Contains(heldByField.ReplaceAllString(m.state, ""), string(text))
			if m.steps <= i {
				before, signsIn = before || shows, passwordField.MatchString(m.state)
			}
			after = after || shows && sent >= 0 && m.steps > i+sent
		}
		checked := sent >= 0 && slices.ContainsFunc(w.steps[i+sent:], func(later taken) bool { return later.do.Checks() && later.mentions(text) })
		if (after || checked) && !before && !signsIn {
			texts = append(texts, text)
		}
	}
	return texts
}

func typedIn(a meaning.Action) (meaning.Value, *meaning.Query) {
	switch a := a.(type) {
	case *meaning.Fill:
		return a.Value, a.Target
	case *meaning.Type:
		return a.Value, a.Target
	}
	return "", nil
}

// maySend goes by the gesture, since not every write can be told: it may go over a socket, or look like the page's own autosave.
func (t taken) maySend() bool {
	text, _ := typedIn(t.gist)
	return t.writes() || t.acts && text == "" && t.gist != nil
}

func (t taken) mentions(text meaning.Value) (found bool) {
	t.do.Rewrite(func(v meaning.Value) meaning.Value {
		found = found || v.Replace(text, "") != v
		return v
	})
	return found
}

// uniqueFor keeps to the form of a text, since a field that takes one word may refuse two.
func uniqueFor(text meaning.Value) meaning.Value {
	word := meaning.Ref(meaning.RandomPrefix + "word")
	switch {
	case emailAddress.MatchString(string(text)):
		return meaning.Value(strings.Replace(string(text), "@", "."+string(word)+"@", 1))
	case strings.Contains(string(text), " "), unicode.IsUpper([]rune(text)[0]):
		return text + " " + word
	}
	return text + "-" + word
}

// withUniqueData returns the way with a made-up word in each text that it creates. It is false if there is none.
func (e *explorer) withUniqueData(w way) (way, bool) {
	texts := w.created()
	// One text may be a part of another.
	slices.SortStableFunc(texts, func(a, b meaning.Value) int { return len(b) - len(a) })
	unique := func(v meaning.Value) meaning.Value {
		for i, text := range texts {
			v = v.Replace(text, meaning.Slot(i+1))
		}
		for i, text := range texts {
			v = v.Replace(meaning.Slot(i+1), uniqueFor(text))
		}
		return v
	}
	w.steps = slices.Clone(w.steps)
	for i, step := range w.steps {
		if !slices.ContainsFunc(texts, step.mentions) {
			continue
		}
		step.gist, step.do = meaning.Rewrite(step.gist, unique), step.do.Rewrite(unique)
		var err error
		if step.Compiled, err = e.page.Compile(step.gist, step.do); err != nil {
			return w, false
		}
		w.steps[i] = step
	}
	return w, len(texts) > 0
}
