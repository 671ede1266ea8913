package suite

import (
	"slices"
	"strings"

	messages "github.com/cucumber/messages/go/v34"

	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/secret"
)

// Masked returns the text that the feature was read from, fit for a report: every line is in its place, with no secret in it.
// Comments are left out, since nothing tells a secret in one. It is empty for a feature that is not from Gherkin.
func (f Feature) Masked(secrets *secret.Set) string {
	doc, _ := parse(f.lines, &findings{}) // Load has told of any fault
	if doc.feature == nil {
		return ""
	}
	m := masker{secrets: secrets, written: f.lines, lines: make([]string, len(f.lines))}
	if doc.languageLine > 0 {
		m.put(doc.languageLine, trimBlanks(f.lines[doc.languageLine-1]))
	}
	for _, description := range doc.descriptions {
		for _, line := range description {
			m.put(line.number, secrets.Redact(trimBlanks(f.lines[line.number-1])))
		}
	}
	m.heading(doc.feature.Location, doc.feature.Tags, doc.feature.Keyword, doc.feature.Name)
	for _, child := range doc.feature.Children {
		m.child(child.Background, child.Scenario)
		if rule := child.Rule; rule != nil {
			m.heading(rule.Location, rule.Tags, rule.Keyword, rule.Name)
			for _, child := range rule.Children {
				m.child(child.Background, child.Scenario)
			}
		}
	}
	return strings.Join(m.lines, "\n") + "\n"
}

// masker writes a file anew from its tree. It masks each text alone, as a result's are, since
// a secret that is an ordinary word is told by being a whole cell, and no mask may touch a keyword.
type masker struct {
	secrets        *secret.Set
	written, lines []string
	// pieces are the parts of secrets that the Outline at hand spells out round its placeholders.
	pieces []string
}

func (m *masker) put(line int, text string) { m.lines[line-1] = m.indent(line) + text }

func (m *masker) indent(line int) string {
	written := m.written[line-1]
	return strings.TrimSuffix(written, strings.TrimLeftFunc(written, isBlank))
}

func (m *masker) mask(text string) string {
	text = m.secrets.Redact(text)
	for _, piece := range m.pieces {
		text = strings.ReplaceAll(text, piece, secret.Mask)
	}
	return text
}

func (m *masker) heading(at *messages.Location, tags []*messages.Tag, keyword, name string) {
	for _, tag := range tags {
		line := int(tag.Location.Line)
		m.put(line, trimBlanks(m.lines[line-1]+" "+tag.Name))
	}
	m.put(int(at.Line), trimBlanks(keyword+": "+m.mask(name)))
}

func (m *masker) child(background *messages.Background, scenario *messages.Scenario) {
	if background != nil {
		m.heading(background.Location, nil, background.Keyword, background.Name)
		m.steps(background.Steps)
	}
	if scenario == nil {
		return
	}
	var pieces []string
	for _, examples := range scenario.Examples {
		m.heading(examples.Location, examples.Tags, examples.Keyword, examples.Name)
		if examples.TableHeader == nil {
			continue
		}
		columns := cellsOf(examples.TableHeader)
		m.row(examples.TableHeader, columns)
		for _, cells := range examples.TableBody {
			shown, around := m.example(scenario, columns, cellsOf(cells))
			m.row(cells, shown)
			pieces = append(pieces, around...)
		}
	}
	m.pieces = pieces
	m.heading(scenario.Location, scenario.Tags, scenario.Keyword, scenario.Name)
	m.steps(scenario.Steps)
	m.pieces = nil
}

// example masks the values of an Examples row. Some show to be secret, or part of a secret, only once they are filled in.
func (m *masker) example(outline *messages.Scenario, columns, values []string) (shown, pieces []string) {
	for i, value := range values {
		if secret.IsField(columns[i]) && value != "" && !strings.Contains(value, "${") {
			value = secret.Mask
		}
		shown = append(shown, m.secrets.Redact(value))
	}
	row := newRow(columns, values)
	for _, template := range append(textsOf(outline.Steps), textAt{text: outline.Name}) {
		filled, spans := row.fill(template.text)
		for _, hidden := range m.secrets.Spans(filled) {
			for n, column := range row.used(template.text) {
				if i := slices.Index(columns, column); overlap(spans[n], hidden) && shown[i] == values[i] {
					shown[i] = secret.Mask
				}
			}
			pieces = append(pieces, outside(filled, hidden, spans)...)
		}
	}
	return shown, pieces
}

func overlap(value english.Span, hidden secret.Span) bool {
	return max(value.Start, hidden.Start) < min(value.End, hidden.End)
}

// outside returns the parts of a hidden text that no value has filled in.
func outside(filled string, hidden secret.Span, values []english.Span) (pieces []string) {
	from := hidden.Start
	for _, value := range values {
		if overlap(value, hidden) {
			pieces, from = append(pieces, filled[from:max(from, value.Start)]), min(value.End, hidden.End)
		}
	}
	return slices.DeleteFunc(append(pieces, filled[from:hidden.End]), func(piece string) bool { return trimBlanks(piece) == "" })
}

func (m *masker) steps(steps []*messages.Step) {
	for _, step := range steps {
		m.put(int(step.Location.Line), step.Keyword+m.mask(step.Text))
		if step.DataTable != nil {
			for _, cells := range step.DataTable.Rows {
				shown := cellsOf(cells)
				for i := range shown {
					shown[i] = m.mask(shown[i])
				}
				m.row(cells, shown)
			}
		}
		if step.DocString != nil {
			m.docString(step.DocString)
		}
	}
}

var cellEscapes = strings.NewReplacer(`\`, `\\`, "|", `\|`, "\n", `\n`)

// row keeps the padding of one with nothing to mask. That of another would tell how long its secret is.
func (m *masker) row(row *messages.TableRow, shown []string) {
	line := int(row.Location.Line)
	if written := trimBlanks(m.written[line-1]); slices.Equal(shown, cellsOf(row)) && strings.HasSuffix(written, "|") {
		m.put(line, written)
		return
	}
	text := "|"
	for _, cell := range shown {
		text += " " + cellEscapes.Replace(cell) + " |"
	}
	m.put(line, text)
}

// docString ends early where one mask stands for several lines.
func (m *masker) docString(doc *messages.DocString) {
	first := int(doc.Location.Line)
	m.put(first, doc.Delimiter+m.mask(doc.MediaType))
	var lines []string
	if doc.Content != "" {
		escaped := strings.Repeat(`\`+doc.Delimiter[:1], len(doc.Delimiter))
		lines = strings.Split(strings.ReplaceAll(m.mask(doc.Content), doc.Delimiter, escaped), "\n")
	}
	for i, line := range append(lines, doc.Delimiter) {
		m.lines[first+i] = m.indent(first) + line
	}
}
