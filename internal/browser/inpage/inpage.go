// Package inpage holds the script that rote puts into every frame before the
// app's own code runs. Its files are plain scripts that share one scope.
package inpage

import (
	"embed"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"
	"unicode/utf16"
	"unicode/utf8"
)

//go:embed *.js witness/*.js
var files embed.FS

// base runs first, since the other files call it as they load. entry runs last, since it calls into them.
const base, entry = "dom.js", "main.js"

// layout is the indentation and the lines of comment, which every document would have to be sent and to skip.
var layout = regexp.MustCompile(`(?m)^\s*(/\*\*?(( [^*\n]*|\*[^/\n])*\*/)?|//.*|\*( .*|/)?)$\n|^\s+`)

// Script returns the whole script. Running it twice in a frame does no harm.
var Script = sync.OnceValue(func() string { return enclosed(folder(".")) })

// WitnessScript is Script with the part that tells what a person does, which no replay should have to load.
func WitnessScript() string { return enclosed(folder(".") + folder("witness")) }

// WitnessBinding is the function by which that part tells it.
const WitnessBinding = "__roteWitness"

func enclosed(script string) string {
	return "(() => {\n'use strict';\nif (Symbol.for('rote') in window) return;\n" + script + "})();"
}

func folder(dir string) string {
	var script strings.Builder
	script.WriteString(source(path.Join(dir, base)))
	names, _ := fs.Glob(files, path.Join(dir, "*.js"))
	for _, name := range names {
		if path.Base(name) != base && path.Base(name) != entry {
			script.WriteString(source(name))
		}
	}
	return script.String() + source(path.Join(dir, entry))
}

func source(name string) string {
	text, _ := files.ReadFile(name) // only a folder's base may be missing
	return inASCII(layout.ReplaceAllString(string(text), ""))
}

// inASCII escapes the other characters. One of them would double the script's size in every copy that the browser makes.
func inASCII(script string) string {
	var escaped strings.Builder
	for _, unit := range utf16.Encode([]rune(script)) {
		if unit < utf8.RuneSelf {
			escaped.WriteByte(byte(unit))
		} else {
			fmt.Fprintf(&escaped, `\u%04x`, unit)
		}
	}
	return escaped.String()
}

// Call returns the expression that makes one of the script's calls, with an argument in JSON.
func Call(name string, argument []byte) string {
	return callStart + name + "', " + string(argument) + ")"
}

const callStart = "window[Symbol.for('rote')]?.call('"

// IsCall reports whether Call has made an expression.
func IsCall(expression string) bool { return strings.HasPrefix(expression, callStart) }

// WithoutArgument returns such an expression with only the name of its call.
func WithoutArgument(expression string) string {
	named, _, _ := strings.Cut(expression, "', ")
	return named + "')"
}

// Engine is a selector engine that hands Playwright an element that the script
// has found, so that Playwright does the waiting, the input and the tracing.
const Engine = `{
  query(root, key) { return window[Symbol.for('rote')].keptElement(JSON.parse(key)); },
  queryAll(root, key) {
    if (key !== '` + Holders + `') return [this.query(root, key)].filter(Boolean);
    const all = [];
    for (let el = root; el; el = el.parentElement ?? el.parentNode?.host) all.push(el);
    return all;
  },
}`

// Holders is the key for which Engine gives an element and all that hold it, across shadow roots.
const Holders = "holders"

// Words returns the part of the script that splits texts into words. It needs no page.
func Words() string { return source("words.js") }

// TellMessages has a page log each toast as it comes up.
const TellMessages = `window[Symbol.for('rote.tell')] = true`
