package pack

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// Sentence is a prompt or an expectation, exactly as written, since ids depend on every space.
type Sentence struct {
	Text string
	Line int
}

// Step is one prompt of a steps file.
type Step struct {
	Sentence
	// Timeout is 0 for "0", which asks for no time of its own.
	Timeout time.Duration
	// Expectations are its own, and then those of the settings.
	Expectations []Sentence
	// ID is that of its script, if it has one.
	ID     string
	Script *Script

	// timeoutJSON and hashed are the timeout and its own expectations as ids have them.
	timeoutJSON string
	hashed      []string
}

const (
	defaultMilliseconds = 10000
	longestTimeout      = 24 * time.Hour
)

func (d *document) steps() []Step {
	list := d.fields(d.root, "a steps file", "steps")["steps"]
	if !list.IsArray() || len(list.Array()) == 0 {
		d.refuse(list, `it needs a list of one or more "steps"`, stepsExample)
		return nil
	}
	var steps []Step
	list.ForEach(func(_, item gjson.Result) bool {
		steps = append(steps, d.step(item))
		return true
	})
	return steps
}

// step ignores a stored id: after an edit of the prompt, that names a script which does something else.
func (d *document) step(item gjson.Result) Step {
	fields := d.fields(item, "a step", "sub_prompt", "timeout", "expectations", "id", "subPrompt")
	prompt, ok := fields["sub_prompt"]
	if !ok {
		prompt = fields["subPrompt"]
	}
	step := Step{Sentence: Sentence{prompt.Str, d.line(prompt)}}
	if strings.TrimSpace(prompt.Str) == "" && item.IsObject() {
		d.refuse(item, `the step needs a "sub_prompt" with some text`, stepsExample)
	}
	step.Timeout, step.timeoutJSON = d.timeout(fields["timeout"])
	var listed bool
	if step.Expectations, listed = d.expectations(fields["expectations"], "expectations"); listed {
		step.hashed = textsOf(step.Expectations)
	}
	return step
}

func (d *document) timeout(v gjson.Result) (time.Duration, string) {
	milliseconds, given := d.amount(v, "timeout", `milliseconds, as in "5000"`)
	written := quote(v.Str)
	if !given || v.Type == gjson.Number {
		milliseconds = cmp.Or(milliseconds, defaultMilliseconds)
		written = strconv.FormatFloat(milliseconds, 'f', -1, 64)
	}
	return time.Duration(min(milliseconds*float64(time.Millisecond), float64(longestTimeout))), written
}

// expectations takes a list, a text that holds a list, or one sentence. listed is false for
// the last, which ai-driven-playwright drops, so that no script of its making checks it.
func (d *document) expectations(v gjson.Result, name string) (all []Sentence, listed bool) {
	const remedy = `Write it as ["No warning appears"].`
	switch text := strings.TrimSpace(v.Str); {
	case v.IsArray():
		v.ForEach(func(_, item gjson.Result) bool {
			all = append(all, Sentence{d.string(item, "an item of "+name), d.line(item)})
			return true
		})
	case strings.HasPrefix(text, "["):
		var texts []string
		if json.Unmarshal([]byte(text), &texts) != nil {
			d.refuse(v, name+" holds no valid list of texts", remedy)
		}
		for _, text := range texts {
			all = append(all, Sentence{text, d.line(v)})
		}
	case text != "":
		return []Sentence{{v.Str, d.line(v)}}, false
	case v.Exists() && v.Type != gjson.String:
		d.refuse(v, name+" must be a list of texts", remedy)
	}
	return all, true
}

func textsOf(sentences []Sentence) (texts []string) {
	for _, s := range sentences {
		texts = append(texts, s.Text)
	}
	return texts
}

// expect adds the settings' expectations, at the prompt's line, and drops blank and repeated ones.
func (s *Step) expect(global []string) {
	all := s.Expectations
	for _, text := range global {
		all = append(all, Sentence{text, s.Line})
	}
	s.Expectations = nil
	for _, e := range all {
		if strings.TrimSpace(e.Text) != "" && !slices.Contains(textsOf(s.Expectations), e.Text) {
			s.Expectations = append(s.Expectations, e)
		}
	}
}
