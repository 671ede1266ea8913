package record

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"path"
	"slices"
)

// object is a decoded JSON object.
type object = map[string]any

// archive is a trace zip, by member name.
type archive struct {
	// logs hold one JSON event a line: calls, DOM snapshots and requests.
	logs map[string][]object
	// files are what the events refer to: bodies, style sheets and pictures.
	files map[string][]byte
}

func readArchive(zipped []byte) (*archive, error) {
	reader, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	if err != nil {
		return nil, err
	}
	a := &archive{logs: map[string][]object{}, files: map[string][]byte{}}
	for _, member := range reader.File {
		data, err := fs.ReadFile(reader, member.Name)
		if err == nil {
			err = a.add(member.Name, data)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", member.Name, err)
		}
	}
	return a, nil
}

func (a *archive) add(name string, data []byte) (err error) {
	switch name {
	case "trace.trace", "trace.network":
		a.logs[name], err = decodeEvents(data)
	case "trace.stacks": // rote's own Go call stacks, of no use to a tester
	default:
		a.files[name] = data
	}
	return err
}

func decodeEvents(data []byte) ([]object, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var events []object
	for {
		var event object
		if err := decoder.Decode(&event); errors.Is(err, io.EOF) {
			return events, nil
		} else if err != nil {
			return nil, err
		}
		events = append(events, event)
	}
}

func encodeEvents(events []object) ([]byte, error) {
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	for _, event := range events {
		if err := encoder.Encode(event); err != nil {
			return nil, err
		}
	}
	return lines.Bytes(), nil
}

func (a *archive) zip() ([]byte, error) {
	members := maps.Clone(a.files)
	for name, events := range a.logs {
		lines, err := encodeEvents(events)
		if err != nil {
			return nil, err
		}
		members[name] = lines
	}
	var zipped bytes.Buffer
	writer := zip.NewWriter(&zipped)
	for _, name := range slices.Sorted(maps.Keys(members)) {
		member, err := writer.CreateHeader(&zip.FileHeader{Name: name, Method: compressionOf(name)})
		if err == nil {
			_, err = member.Write(members[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return zipped.Bytes(), err
}

func compressionOf(name string) uint16 {
	if slices.Contains([]string{".jpeg", ".png", ".webp", ".woff2"}, path.Ext(name)) {
		return zip.Store
	}
	return zip.Deflate
}

// eachObject visits every JSON object in every event, outermost first.
func (a *archive) eachObject(visit func(object)) {
	for _, events := range a.logs {
		for _, event := range events {
			walk(event, visit)
		}
	}
}

func walk(value any, visit func(object)) {
	switch value := value.(type) {
	case object:
		visit(value)
		for _, child := range value {
			walk(child, visit)
		}
	case []any:
		for _, child := range value {
			walk(child, visit)
		}
	}
}

// rewriteStrings changes every string value inside value, in place.
func rewriteStrings(value any, rewrite func(string) string) {
	rewriteByKey("", value, func(_, text string) string { return rewrite(text) })
}

// rewriteByKey is rewriteStrings that also gives the nearest key above each string.
func rewriteByKey(key string, value any, rewrite func(key, text string) string) any {
	switch value := value.(type) {
	case string:
		return rewrite(key, value)
	case object:
		for key, child := range value {
			value[key] = rewriteByKey(key, child, rewrite)
		}
	case []any:
		for i, child := range value {
			value[i] = rewriteByKey(key, child, rewrite)
		}
	}
	return value
}

// rewriteNode changes the strings of a DOM snapshot's node, which is a text or [tag, attributes, children…].
// A text has no attribute. A tag's name and a style sheet count as the attributes "tag" and "style".
func rewriteNode(node any, rewrite func(attribute, text string) string) any {
	element, _ := node.([]any)
	for i, part := range element {
		switch text, isText := part.(string); {
		case isText && i == 0:
			element[i] = rewrite("tag", text)
		case isText && element[0] == "STYLE":
			element[i] = rewrite("style", text)
		default:
			element[i] = rewriteNode(part, rewrite)
		}
	}
	if element != nil {
		return element
	}
	return rewriteByKey("", node, rewrite)
}

func textOf(o object, key string) string {
	text, _ := o[key].(string)
	return text
}
