package browser

import (
	"encoding/json"
	"slices"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/meaning"
)

// Deed is something that a person has done.
type Deed struct {
	// ID comes again when the deed has grown, as a text does with each key.
	ID string `json:"id"`
	// Replaces lists earlier deeds that were parts of this one.
	Replaces []string `json:"replaces"`
	// Command is set for a button of the bar, and Text is then the offer that was taken.
	Command Command `json:"-"`
	Text    string  `json:"text"`

	// Action has empty targets, for which Ways and To give the wordings. It is nil if the deed is only taken back.
	Action meaning.Action `json:"-"`
	Ways   []bind.Way     `json:"ways"`
	To     []bind.Way     `json:"to"`
	// What describes the element for a message.
	What string `json:"what"`
	// Times is how often it is done, if more than once. Unsaid says that no sentence would do the same.
	Times  int  `json:"times"`
	Unsaid bool `json:"unsaid"`
	// Secret says that its value went into a password field.
	Secret bool `json:"secret"`
	// Files are those of an upload. Their content follows, with the command Contents.
	Files []File `json:"files"`
}

// Command is something that a page asks for, other than a step.
type Command string

// The commands.
const (
	Pick     Command = "pick"
	Take     Command = "take"
	Undo     Command = "undo"
	Save     Command = "save"
	Contents Command = "contents"
)

// File is one that a person has uploaded. Data is nil if it was too large.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// Bar is what the recorder shows on the page.
type Bar struct {
	Steps   []string `json:"steps"`
	Count   int      `json:"count"`
	Offers  []string `json:"offers"`
	Note    string   `json:"note"`
	Picking bool     `json:"picking"`
}

// byHand lists all that a person can do. A page's own code can reach the binding too, and gets no further than this.
var byHand = []string{
	"click", "fill", "clear", "blur", "select", "deselect", "set_checked", "press", "hover", "scroll", "drag", "upload",
	"answer_dialog", "go_to", "back", "forward", "reload",
}

// actionOf returns nil for a kind that is not among those. The page's texts become values that refer to nothing.
func actionOf(kind string, fields map[string]any) meaning.Action {
	at := slices.IndexFunc(meaning.Kinds, func(k meaning.Kind) bool { return k.Name == kind })
	if at < 0 || !slices.Contains(byHand, kind) {
		return nil
	}
	a := meaning.Kinds[at].New()
	if data, _ := json.Marshal(fields); json.Unmarshal(data, a) != nil { // what was decoded encodes
		return nil
	}
	return literally(a)
}

func literally[A meaning.Action](a A) A {
	return meaning.Rewrite(a, func(v meaning.Value) meaning.Value { return meaning.Literal(string(v)) })
}
