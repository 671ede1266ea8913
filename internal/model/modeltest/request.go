package modeltest

import (
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// Request is one call to the model.
type Request struct {
	// Body is every byte that was sent.
	Body   []byte
	Header http.Header
	Model  string
	Tools  []string
	// Turn counts the calls of one conversation, from 1.
	Turn int
	// Prompt is the first text of the conversation, and Last is all since the model's last turn.
	Prompt, Last string
	// Page is the latest outline, with its <page> tags. It is empty if none was sent.
	Page   string
	Images int

	t testing.TB
}

var (
	pageInText = regexp.MustCompile(`(?ms)^<page( url=|>).*?^</page>$`)
	stepInText = regexp.MustCompile(`(?m)^THE STEP:\n +(.*)$`)
	refInLine  = regexp.MustCompile(`^ *\+?((?:f\d+)?e\d+) `)
)

func parse(body []byte) (Request, error) {
	var sent struct {
		Model    string
		Tools    []struct{ Function struct{ Name string } }
		Messages []struct {
			Role    string
			Content json.RawMessage
		}
	}
	if err := json.Unmarshal(body, &sent); err != nil {
		return Request{}, err
	}
	r := Request{Body: body, Model: sent.Model, Turn: 1}
	for _, tool := range sent.Tools {
		r.Tools = append(r.Tools, tool.Function.Name)
	}
	for _, message := range sent.Messages {
		switch message.Role {
		case "system":
		case "assistant":
			r.Turn, r.Last = r.Turn+1, ""
		default:
			r.add(message.Content)
		}
	}
	return r, nil
}

// add takes a message's content, which is a text or a list of parts.
func (r *Request) add(content json.RawMessage) {
	var text string
	var parts []struct{ Type, Text string }
	if json.Unmarshal(content, &text) != nil && json.Unmarshal(content, &parts) == nil {
		for _, part := range parts {
			if text += part.Text; part.Type == "image_url" {
				r.Images++
			}
		}
	}
	if r.Last += text; r.Turn == 1 {
		r.Prompt += text
	}
	if pages := pageInText.FindAllString(text, -1); len(pages) > 0 {
		r.Page = pages[len(pages)-1]
	}
}

// Step returns the step that is asked for, as the model sees it: `When I add "Tea"`.
func (r Request) Step() string {
	if found := stepInText.FindStringSubmatch(r.Prompt); found != nil {
		return found[1]
	}
	return ""
}

// Ref returns the reference of the first line of Page that matches a regexp. With several,
// each is looked for below the line of the one before: Ref(`row: Tea`, `button "Add"`).
// If there is no such line, the test fails.
func (r Request) Ref(patterns ...string) string {
	lines, ref := strings.Split(r.Page, "\n"), ""
	for _, pattern := range patterns {
		wanted := regexp.MustCompile(pattern)
		at := slices.IndexFunc(lines, func(line string) bool { return refInLine.MatchString(line) && wanted.MatchString(line) })
		if at < 0 {
			r.t.Errorf("no line of the outline matches %q for %s\n%s", patterns, r.Step(), r.Page)
			return "e0"
		}
		ref, lines = refInLine.FindStringSubmatch(lines[at])[1], lines[at+1:]
	}
	return ref
}
