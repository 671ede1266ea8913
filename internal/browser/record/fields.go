package record

import (
	"encoding/base64"
	"encoding/json"
	"path"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/secret"
)

const textOpcode = json.Number("1")

// maskNamed masks each header, parameter and stored item whose name tells, and adds it to the secrets.
func (a *archive) maskNamed(secrets *secret.Set) {
	a.eachObject(func(o object) {
		for _, key := range []string{"value", "content", valueAttribute} {
			if name := textOf(o, "name"); textOf(o, key) != "" && secrets.LearnField(name, textOf(o, key)) {
				o[key] = secret.Mask
			}
		}
	})
}

// learn adds the values of all telling fields to the secrets. A script's names say too little of its texts.
func (a *archive) learn(secrets *secret.Set) {
	seen := map[string]bool{}
	learn := func(text string) string {
		if !seen[text] {
			seen[text] = true
			secrets.Learn(text)
		}
		return text
	}
	for _, events := range a.logs {
		for _, event := range events {
			rewriteStrings(event, learn)
		}
	}
	for name, data := range a.files {
		if isData(name) {
			rewriteFile(name, string(data), learn)
		}
	}
}

// isData is false for the files that an app is made of, as opposed to those that it exchanges.
func isData(name string) bool {
	return !isMedia(name) && !slices.Contains([]string{".js", ".mjs", ".css", ".svg"}, path.Ext(name))
}

func isMedia(name string) bool {
	return slices.Contains(strings.Fields(".png .jpeg .jpg .gif .webp .avif .ico .woff .woff2 .ttf .otf .mp4 .webm .mp3 .wasm"), path.Ext(name))
}

// rewriteFile also opens the binary messages of a socket, which the trace has in base64, one event a line.
func rewriteFile(name, content string, rewrite func(string) string) string {
	if path.Ext(name) != ".jsonl" {
		return rewrite(content)
	}
	messages, err := decodeEvents([]byte(content))
	if err != nil || slices.ContainsFunc(messages, func(m object) bool { return m["opcode"] == nil }) {
		return rewrite(content)
	}
	for _, message := range messages {
		text := textOf(message, "data")
		if plain, err := base64.StdEncoding.DecodeString(text); err == nil && message["opcode"] != textOpcode {
			message["data"] = base64.StdEncoding.EncodeToString([]byte(rewrite(string(plain))))
		} else {
			message["data"] = rewrite(text)
		}
	}
	lines, _ := encodeEvents(messages) // they have just been decoded
	return string(lines)
}
