package document

import (
	"bytes"
	"errors"
	"path"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	webPage  = regexp.MustCompile(`(?is)^\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)*<(!doctype html|(html|head|body|meta|title|script|div|h1|p|pre|br|form|table)[\s/>])`)
	markup   = regexp.MustCompile(`^\s*(<[?!a-zA-Z]|\{\\rtf)`)
)

func readText(extension string, data []byte) (*Document, error) {
	text, guessed, err := decode(data)
	if err != nil {
		return nil, err
	}
	if len(text) > MaxText {
		return nil, errTooMuchText
	}
	doc, named := &Document{Kind: Plain, Text: text}, kindsByExtension[extension]
	head := text[:min(len(text), sample)]
	switch {
	case webPage.MatchString(head) && (named != "" || extension == ".txt"):
		return nil, errors.New("it holds a web page, as when a server answers with an error or asks for a login")
	case isJSON(text):
		doc = readJSON(text)
	case named == JSON:
		return nil, damaged(JSON)
	case markup.MatchString(head):
		doc.Gap = "it is markup, and rote reads only its source text"
	case named == CSV || isTabbed(head):
		if doc, err = readCSV(text); err != nil {
			return nil, err
		}
	}
	doc.Guessed = guessed
	return doc, nil
}

// decode goes by the byte order mark. With none, what is not UTF-8 is taken as a spreadsheet on Windows saves it.
func decode(data []byte) (text string, guessed bool, err error) {
	unmarked := encoding.Nop
	if guessed = !utf8.Valid(data) && !bytes.HasPrefix(data, []byte("\xff\xfe")) && !bytes.HasPrefix(data, []byte("\xfe\xff")); guessed {
		unmarked = charmap.Windows1252
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	if err != nil || bytes.ContainsAny(data, "\x00\x01\x02\x03\x04\x05\x06") {
		return "", false, errUnknown
	}
	return lineEnds.Replace(string(data)), guessed, nil
}

// IsHollow is true of an empty file, and of a web page that is named as data.
func IsHollow(name string, data []byte) bool {
	return len(data) == 0 || kindsByExtension[strings.ToLower(path.Ext(name))] != "" && webPage.Match(data[:min(len(data), sample)])
}
