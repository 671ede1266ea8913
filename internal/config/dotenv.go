package config

import (
	"bufio"
	"encoding/json"
	"errors"
	"regexp"
	"strings"

	"github.com/hashicorp/go-envparse"

	"github.com/rote-dev/rote/internal/workdir"
)

// Variables returns those of a .env file, which need not exist. The export's dotenv.ts must read it alike.
func Variables(dir workdir.Dir, path string) (map[string]string, error) {
	data, err := readText(dir, path)
	if err != nil {
		return nil, err
	}
	text := assignment.ReplaceAllStringFunc(string(data), inDoubleQuotes)
	for i, line := range strings.Split(text, "\n") {
		if curlyVariable.MatchString(line) {
			return nil, &Error{path, i + 1, "the value is in curly quotes, which would be taken as part of it", `Use straight quotes (').`}
		}
		if !wholeLine.MatchString(line) {
			return nil, &Error{path, i + 1, "the line is not NAME=value", "Fix it. A value that starts with a quote must end with it."}
		}
	}
	values, err := envparse.Parse(strings.NewReader(text))
	// The library's message may quote a piece of a secret.
	if fault, ok := errors.AsType[*envparse.ParseError](err); ok && errors.Is(fault.Err, bufio.ErrTooLong) {
		return nil, &Error{path, fault.Line + 1, "the value is longer than 64 KiB", "Move it into a file of its own."}
	} else if ok {
		return nil, &Error{path, fault.Line, `a backslash in double quotes must start an escape such as \n`, "Put the value in single quotes, or double the backslash."}
	}
	return values, err
}

const (
	// blank takes in the no-break space, which comes with text that is copied from a page.
	blank    = `[ \t\xa0]`
	namePart = blank + `*(?:export` + blank + `+)?([A-Za-z_][\w.]*)` + blank + `*=`
	// A value is in double quotes, in single quotes or in none. A comment may follow.
	quotedValue = blank + `*(?:"((?:[^"\\]|\\.)*)"|'([^']*)')` + blank + `*(?:#.*)?`
	bareValue   = blank + `+#.*|` + blank + `*([^"'“”„‘’ \t\xa0\n].*?)?(?:` + blank + `+#.*|` + blank + `*)`
)

var (
	assignment    = regexp.MustCompile(`(?m)^` + namePart + `(?:` + quotedValue + `|` + bareValue + `)$`)
	wholeLine     = regexp.MustCompile(`^(` + blank + `*(#.*)?|[A-Za-z_][\w.]*="([^"\\]|\\.)*")$`)
	curlyVariable = regexp.MustCompile(`^` + namePart + blank + `*[“”„‘’]`)
	controlSign   = regexp.MustCompile(`[\x00-\x1f]`)
)

// inDoubleQuotes rewrites an assignment in the one form that the library takes whole. Left to itself, it would cut
// a bare value at any #, drop the quotes inside one, and refuse a key that runs over several lines.
func inDoubleQuotes(written string) string {
	escape := func(text string) string {
		quoted, _ := json.Marshal(text) // a text always encodes
		return string(quoted[1 : len(quoted)-1])
	}
	parts := assignment.FindStringSubmatch(written)
	value := controlSign.ReplaceAllStringFunc(parts[2], escape) + escape(parts[3]+parts[4])
	return parts[1] + `="` + value + `"` + strings.Repeat("\n", strings.Count(written, "\n"))
}
