// Command words lists the words of rote's own messages, which package secret leaves alone in running text.
package main

import (
	"flag"
	"go/scanner"
	"go/token"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// speakers are the packages whose texts pass through masking.
var speakers = []string{
	"artifact", "attempt", "bind", "browser", "document", "explore", "export/playwright", "goal", "heal", "importer", "inbox", "interactive", "lineup", "meaning",
	"page/outline", "picture", "replay", "run", "settings",
}

var (
	word     = regexp.MustCompile(`\b[A-Z]?[a-z]{2,}\b`)
	inScript = regexp.MustCompile("'[A-Za-z][^'\n]* [^'\n]*'|`[^`\n]* [^`\n]*`")
	comment  = regexp.MustCompile(`(?s)/\*.*?\*/|// [^\n]*|\$\{[^}\n]*\}`)
)

func main() {
	root, out := flag.String("root", "internal", "the folder of the packages"), flag.String("o", "words.txt", "the file to write")
	flag.Parse()
	words := map[string]bool{}
	paths, _ := filepath.Glob(filepath.Join(*root, "browser", "inpage", "*.js")) // the patterns are well formed
	for _, speaker := range speakers {
		sources, _ := filepath.Glob(filepath.Join(*root, speaker, "*.go"))
		paths = append(paths, slices.DeleteFunc(sources, func(path string) bool { return strings.HasSuffix(path, "_test.go") })...)
	}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			log.Fatal(err)
		}
		for _, found := range word.FindAllString(strings.Join(textsIn(path, source), "\n"), -1) {
			if len(found) > 2 {
				words[strings.ToLower(found)] = true
			}
		}
	}
	if err := os.WriteFile(*out, []byte(strings.Join(slices.Sorted(maps.Keys(words)), "\n")+"\n"), 0o644); err != nil {
		log.Fatal(err)
	}
}

// textsIn leaves out Go's raw strings, which are patterns and code.
func textsIn(path string, source []byte) (texts []string) {
	if filepath.Ext(path) == ".js" {
		return inScript.FindAllString(comment.ReplaceAllString(string(source), " "), -1)
	}
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
	for _, kind, literal := s.Scan(); kind != token.EOF; _, kind, literal = s.Scan() {
		if text, err := strconv.Unquote(literal); err == nil && literal[0] == '"' && !strings.Contains(text, "/") {
			texts = append(texts, text)
		}
	}
	return texts
}
