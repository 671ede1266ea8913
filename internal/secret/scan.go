package secret

import (
	"regexp"
	"strings"
)

const longestName = 64

// valuesAfter returns the secret values of the field, if any, whose name ends at a sign.
func valuesAfter(text string, sign int) []Span {
	name, lead := nameBefore(text, sign)
	if name == "name" && text[sign] == '=' {
		return valueOfNamed(text, sign+1)
	}
	if name == "name" && text[sign] == ':' {
		return valueOfPair(text, sign+1)
	}
	if strings.HasPrefix(text[sign:], "://") {
		return passwordOfAddress(text, sign)
	}
	if len(name) < 2 {
		return nil
	}
	kind := kindOf(name)
	if kind == plainKind {
		return nil
	}
	from := len(text) - len(strings.TrimLeft(text[sign+1:], " "))
	value, isQuoted := quoted(text, from)
	switch isJSON := text[sign] == ':' && (text[sign-1] == '"' || text[sign-1] == '\''); {
	case text[sign] == '>':
		length := strings.IndexByte(text[sign:], '<')
		if lead != '<' || length < 0 {
			return nil
		}
		value = Span{sign + 1, sign + length}
	case isJSON && from < len(text) && (text[from] == '[' || text[from] == '{'):
		return textsInside(text, from, kind, name)
	case isJSON && !isQuoted:
		if value = bare(text, from); strings.Trim(text[value.Start:value.End], "0123456789") != "" {
			return nil
		}
	case isJSON:
	case text[sign] == '=' && !isQuoted && from == sign+1:
		value = bare(text, from)
	default: // code, an attribute or a sentence, as in "Password: required"
		if !isQuoted {
			value = bare(text, from)
		}
		if !isJumble(text[value.Start:value.End], distinctLength) {
			kind = doubtfulKind
		}
	}
	return ifSecret(text, value, kind, name)
}

func ifSecret(text string, value Span, kind fieldKind, name string) []Span {
	if !isSecretValue(kind, name, text[value.Start:value.End]) {
		return nil
	}
	return []Span{value}
}

// nameBefore returns the name that ends at a sign, without its quotes, and the byte before it.
func nameBefore(text string, sign int) (name string, lead byte) {
	end := sign
	if end > 0 && strings.IndexByte(`"' `, text[end-1]) >= 0 {
		end--
	}
	start := end
	for start > 0 && end-start < longestName && (isAlphanumeric(text[start-1]) || strings.IndexByte("_-.[]", text[start-1]) >= 0) {
		start--
	}
	if start > 0 {
		lead = text[start-1]
	}
	return text[start:end], lead
}

// quoted returns what lies inside the quotes that open at from. A text that is cut short closes them.
func quoted(text string, from int) (inside Span, ok bool) {
	if from >= len(text) || text[from] != '"' && text[from] != '\'' {
		return Span{from, from}, false
	}
	end := from + 1
	for ; end < len(text) && text[end] != text[from] && text[end] != '\n'; end++ {
		if text[end] == '\\' {
			end++
		}
	}
	return Span{from + 1, min(end, len(text))}, true
}

// bare returns the value that starts at from and has no quotes, without the sign that ends its sentence.
func bare(text string, from int) Span {
	length := strings.IndexAny(text[from:], "&#;,\"'`<>)]}\\ \t\r\n")
	if length < 0 {
		length = len(text) - from
	}
	return Span{from, from + len(strings.TrimRight(text[from:from+length], ".:"))}
}

// textsInside returns the secrets in a JSON list or object. An object has other things too, such as a token's type.
func textsInside(text string, from int, kind fieldKind, name string) (values []Span) {
	for at, depth := from, 0; at < len(text); at++ {
		switch text[at] {
		case '{':
			if depth++; kind == doubtfulKind {
				return values // a "session" or a "card" is a record, and its own fields tell
			}
		case '[':
			depth++
		case '}', ']':
			if depth--; depth == 0 {
				return values
			}
		case '"':
			value, _ := quoted(text, at)
			own := doubtfulKind
			if depth == 1 && text[from] == '[' || strings.HasSuffix(strings.TrimRight(text[:at], ": "), `"value"`) {
				own = kind
			}
			if at = value.End; !strings.HasPrefix(text[at:], `":`) && !timeOrMail.MatchString(text[value.Start:value.End]) {
				values = append(values, ifSecret(text, value, own, name)...)
			}
		}
	}
	return values
}

var (
	timeOrMail     = regexp.MustCompile(`^\d{4}-\d\d-\d\dT|^[^@]+@[^@]+\.\w+$`)
	attribute      = regexp.MustCompile(`^[^<>]{0,200}?\s(?:value|content)=`)
	loginOfAddress = regexp.MustCompile(`^://[^\s:/@"'<>]*:([^\s/@"'<>]+)@[\w[]`)
	pairHead       = regexp.MustCompile(`^\s*"([^"]{2,64})",\s*"value":\s*`)
	partHead       = regexp.MustCompile(`^(?:\r\n[^\r\n]+)*\r\n\r\n`)
)

// valueOfNamed reads what follows name="…": the body of a multipart field, or the value of an input or a meta tag.
func valueOfNamed(text string, from int) []Span {
	at, ok := quoted(text, from)
	name, rest := text[at.Start:at.End], min(at.End+1, len(text))
	kind := kindOf(name)
	if !ok || kind == plainKind || len(name) > longestName {
		return nil
	}
	if head := partHead.FindString(text[rest:]); head != "" {
		body, _, _ := strings.Cut(text[rest+len(head):], "\r\n--")
		return ifSecret(text, Span{rest + len(head), rest + len(head) + len(body)}, kind, name)
	}
	if head := attribute.FindString(text[rest:]); head != "" {
		value, isQuoted := quoted(text, rest+len(head))
		if !isQuoted {
			value = bare(text, value.Start)
		}
		return ifSecret(text, value, kind, name)
	}
	return nil
}

// valueOfPair reads what follows "name": in a list of settings or headers.
func valueOfPair(text string, from int) []Span {
	head := pairHead.FindStringSubmatch(text[from:])
	if head == nil {
		return nil
	}
	value, _ := quoted(text, from+len(head[0]))
	return ifSecret(text, value, kindOf(head[1]), head[1])
}

func passwordOfAddress(text string, from int) []Span {
	login := loginOfAddress.FindStringSubmatchIndex(text[from:])
	if login == nil {
		return nil
	}
	return ifSecret(text, Span{from + login[2], from + login[3]}, secretKind, "password")
}
