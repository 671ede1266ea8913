package lock

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

const header = "# What each step compiled to. Commit this file; rote keeps it up to date."

// footer lets a blank line follow the last scenario too, which keeps a change to it apart from one that is added after it.
const footer = "# End of the entries."

// encode writes one action to a line, so that a diff shows just what has changed.
func encode(records []record, around margins) []byte {
	var out bytes.Buffer
	fmt.Fprintf(&out, "%s\nversion: %d\nsteps:", strings.Join(slices.Concat([]string{header}, around.top), "\n"), Version)
	if len(records) == 0 {
		out.WriteString(" []")
	}
	out.WriteString("\n")
	for i, r := range records {
		if i == 0 || r.heading != records[i-1].heading {
			out.WriteString("\n" + r.heading.text())
		}
		out.WriteString(r.text())
	}
	out.WriteString("\n" + footer + "\n")
	for _, comment := range around.bottom {
		out.WriteString(comment + "\n")
	}
	return out.Bytes()
}

func (h *heading) text() string {
	if h == nil {
		return ""
	}
	marked := *h
	marked.Mark = h.mark()
	return withComments([]string{"  - " + flow(marked)}, []string{""}, h.comments)
}

func (r record) text() string {
	lines := strings.Split("  - step: "+scalar(r.Step, plainInBlock)+"\n"+strings.TrimSuffix(r.body(), "\n"), "\n")
	if r.heading == nil {
		return withComments(lines, make([]string, len(lines)), r.comments)
	}
	lines = append(lines, "    in: "+flow([]string{r.within(r.mark())}))
	return withComments(lines, marksFor(lines, r.mark()), r.comments)
}

// body is all that an entry says but its step.
func (e Entry) body() string {
	var out strings.Builder
	if len(e.Table) > 0 {
		out.WriteString("    table:\n")
	}
	for _, row := range e.Table {
		fmt.Fprintf(&out, "      - %s\n", flow(row))
	}
	if e.AnyRows {
		out.WriteString("    any_rows: true\n")
	}
	if e.Doc != nil {
		fmt.Fprintf(&out, "    doc: %s\n", scalar(*e.Doc, plainInBlock))
	}
	if e.Runner != Web {
		fmt.Fprintf(&out, "    target: %s\n", e.Runner)
	}
	if e.By != "" {
		fmt.Fprintf(&out, "    by: %s\n", e.By)
	}
	if e.Inferred {
		out.WriteString("    inferred: true\n")
	}
	if e.OnlyHere {
		out.WriteString("    only_here: true\n")
	}
	out.WriteString("    do:\n")
	for i := range e.Do {
		fmt.Fprintf(&out, "      - %s\n", strings.TrimSuffix(strings.TrimPrefix(flow(e.Do[i:i+1]), "[{"), "}]"))
	}
	return out.String() + e.seen()
}

// seen writes what each gesture has met, apart from the actions, which are what a reviewer reads first.
func (e Entry) seen() string {
	var out strings.Builder
	for i, gesture := range e.Do.Gestures() {
		seen := gesture.Remembers().Seen
		if seen == nil {
			continue
		}
		fmt.Fprintf(&out, "      - gesture: %d\n", i+1)
		field := func(name string, value any, present bool) {
			if present {
				fmt.Fprintf(&out, "        %s: %s\n", name, flow(value))
			}
		}
		field("was", seen.Was, seen.Was != nil)
		field("among", seen.Among, len(seen.Among) > 0)
		field("rest", seen.Rest, seen.Rest != "")
		field("does", seen.Does, len(seen.Does) > 0)
		field("answers", seen.Answers, len(seen.Answers) > 0)
	}
	if out.Len() == 0 {
		return ""
	}
	return "    seen:\n" + out.String()
}

// flow writes a value as YAML on one line, with its fields in their own order.
func flow(value any) string {
	encoded, _ := json.Marshal(value) // texts and actions always encode
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.UseNumber()
	return flowFrom(decoder)
}

func flowFrom(decoder *json.Decoder) string {
	token, _ := decoder.Token() // it is JSON that was just written
	switch token := token.(type) {
	case string:
		return scalar(token, plainInFlow)
	case json.Delim:
		var items []string
		for decoder.More() {
			item := flowFrom(decoder)
			if token == '{' {
				item += ": " + flowFrom(decoder)
			}
			items = append(items, item)
		}
		end, _ := decoder.Token()
		return fmt.Sprint(token) + strings.Join(items, ", ") + fmt.Sprint(end)
	}
	return fmt.Sprint(token)
}

var (
	plainInFlow  = regexp.MustCompile(`^[\pL/]([\pL\pN_./@ -]*[\pL\pN_./])?$`)
	plainInBlock = regexp.MustCompile(`^\pL([\pL\pN_./@ "'(),?!$%&+=<>{}-]*[\pL\pN_./"')?!}])?$`)
	keywords     = []string{"true", "false", "null", "yes", "no", "on", "off", "y", "n", "nan", "inf"}
)

// scalar quotes a text unless every YAML reader takes it for that same text.
func scalar(text string, plain *regexp.Regexp) string {
	switch {
	case plain.MatchString(text) && !slices.Contains(keywords, strings.ToLower(text)) && !strings.Contains(text, "  ") && !strings.Contains(text, "<<"):
		return text
	case strings.Contains(text, `"`) && !strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }):
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return strconv.Quote(text)
}
