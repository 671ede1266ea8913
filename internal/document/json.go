package document

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

var stringOrComma = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|,`)

// isJSON also takes a value on each line, as in JSON Lines.
func isJSON(text string) bool {
	isValue := func(s string) bool {
		s = strings.TrimSpace(s)
		return strings.IndexAny(s, "[{") == 0 && json.Valid([]byte(s))
	}
	return isValue(text) || !slices.ContainsFunc(strings.Split(strings.TrimSpace(text), "\n"), func(line string) bool { return !isValue(line) })
}

// readJSON undoes the escapes, and parts the values so that [1,234] is no one number. Each list of objects,
// at the top or one level down, is a sheet.
func readJSON(text string) *Document {
	doc := &Document{Kind: JSON, Text: stringOrComma.ReplaceAllStringFunc(text, func(token string) string {
		if token == "," {
			return ",\n"
		}
		return `"` + gjson.Parse(token).Str + `"`
	})}
	if !json.Valid([]byte(text)) {
		text = "[" + strings.ReplaceAll(strings.TrimSpace(text), "\n", ",") + "]"
	}
	top := gjson.Parse(text)
	doc.addRecords("", top)
	if top.IsObject() {
		for key, value := range top.ForEach {
			doc.addRecords(key.Str, value)
		}
	}
	return doc
}

// mostKeys keeps records that each have keys of their own from making a vast table.
const mostKeys = 200

func (d *Document) addRecords(name string, list gjson.Result) {
	if !list.IsArray() {
		return
	}
	var keys []string
	var rows [][]string
	for _, record := range list.Array() {
		if !record.IsObject() {
			return
		}
		row := make([]string, len(keys))
		for key, value := range record.ForEach {
			at := slices.Index(keys, key.Str)
			if at < 0 {
				at, keys, row = len(keys), append(keys, key.Str), append(row, "")
			}
			if at >= mostKeys {
				return
			}
			row[at] = cellOf(value)
		}
		rows = append(rows, row)
	}
	sheet := Sheet{Name: name}
	for _, row := range slices.Insert(rows, 0, keys) {
		sheet.add(row)
	}
	d.Sheets = append(d.Sheets, sheet)
}

// cellOf keeps a number as it is written, and lists the values inside a list or an object.
func cellOf(value gjson.Result) string {
	switch value.Type {
	case gjson.Number:
		return value.Raw
	case gjson.JSON:
		var inner []string
		for _, one := range value.ForEach {
			inner = append(inner, cellOf(one))
		}
		return strings.Join(inner, ", ")
	}
	return value.String()
}
