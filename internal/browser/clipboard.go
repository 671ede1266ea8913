package browser

import (
	"encoding/json"
	"strings"
)

// clipboard is a session's own. Its pages reach it through the script of package ambient.
type clipboard struct {
	// Content is by media type.
	Content map[string]string
	// At is when a page copied it.
	At float64
}

const plainText = "text/plain"

// serve answers a page. The app's own code could call it too, so nothing is taken on trust.
func (s *Session) serve(arguments ...any) any {
	if len(arguments) != 2 {
		return nil
	}
	argument, _ := arguments[1].(string)
	switch arguments[0] {
	case "ask":
		s.noteAsked(argument)
	case "copy":
		var copied clipboard
		if json.Unmarshal([]byte(argument), &copied) == nil {
			s.update(func() {
				if copied.At >= s.clipboard.At {
					s.clipboard = copied
				}
			})
		}
	case "paste":
		content, _ := json.Marshal(locked(s, func() map[string]string { return s.clipboard.Content })) // texts always encode
		return string(content)
	}
	return nil
}

// Clipboard returns the text on the session's clipboard. other says that it holds no text, but something else.
func (s *Session) Clipboard() (text string, other bool) {
	content := locked(s, func() map[string]string { return s.clipboard.Content })
	text, hasText := content[plainText]
	return text, !hasText && len(content) > 0 || strings.TrimSpace(text) == "" && len(content) > 1
}

// SetClipboard puts a text on the session's clipboard, as another program would.
func (s *Session) SetClipboard(text string) {
	s.update(func() { s.clipboard.Content = map[string]string{plainText: text} })
}
