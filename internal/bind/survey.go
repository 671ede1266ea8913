// Package bind fits a sentence's meaning to a page. It chooses among the readings, and narrows each
// query to the way in which its thing bears the name. It never widens one, since a missing thing is
// what a bug looks like. It is pure: all that it knows of the page comes in surveys, which can be saved.
package bind

import (
	"slices"

	"github.com/rote-dev/rote/internal/meaning"
)

// Page tells what is on a page.
type Page interface {
	// Survey returns all that a query could stand for.
	Survey(q *meaning.Query, purpose meaning.Purpose) (Survey, error)
	// Expand returns the text of a value.
	Expand(v meaning.Value) (string, error)
}

// Survey is the page's answer about one query.
type Survey struct {
	Things []Thing `json:"things,omitempty"`
	// Unseen says why there may be more things than the page shows.
	Unseen string `json:"unseen,omitempty"`
}

// Thing is something that a query could stand for.
type Thing struct {
	Frame int    `json:"frame,omitempty"`
	Ref   int    `json:"ref"`
	What  string `json:"what,omitempty"`
	// Doubt says why it only may be what is meant.
	Doubt string `json:"doubt,omitempty"`
	// Rank is higher for what is in front, of a fitter kind, and named more closely.
	Rank int `json:"rank"`
	// Forms are the queries that say how it bears its name, the most human first.
	Forms []*meaning.Query `json:"forms,omitempty"`
	// Widget is how it takes input.
	Widget Widget `json:"widget,omitempty"`
	// Opens says that it tells whether it is expanded.
	Opens bool `json:"opens,omitempty"`
	// Place is the worded query for the row or section that it stands in, if that has a name.
	Place *meaning.Query `json:"place,omitempty"`
	// Owner is the native dropdown of an option.
	Owner *meaning.Query `json:"owner,omitempty"`
}

// Widget is a way of taking input. It is empty for a thing that is only clicked.
type Widget string

// The widgets.
const (
	TextBox    Widget = "text"
	RichText   Widget = "editor"
	FileBox    Widget = "file"
	Toggle     Widget = "toggle"
	RadioGroup Widget = "radios"
	Native     Widget = "select"
	ListBox    Widget = "listbox"
	ComboBox   Widget = "combobox" // one that takes no text
	// The items that are selected by the box that leads them.
	TickedItem Widget = "item with checkbox"
	RadioItem  Widget = "item with radio"
)

// Lookalike is a thing with a name near the one that was wanted.
type Lookalike struct {
	What  string         `json:"what"`
	Query *meaning.Query `json:"query"`
	// Close says that the name is near enough to be a slip, and the thing not just of the same kind.
	Close bool `json:"close"`
}

// Scene is what has happened in the scenario, as far as it tells readings apart.
type Scene struct {
	// Blank says that no page is open.
	Blank bool
	// DialogOpen says that a native dialog holds the page up, DialogUnanswered that one is still to be
	// answered, and DialogSeen that the last action opened one.
	DialogOpen, DialogUnanswered, DialogSeen bool
	// Responded says that the last action was a request of the test's own.
	Responded bool
	// Downloaded names the files of the last action. ItIsFile says that the last step checked one.
	Downloaded []string
	ItIsFile   bool
	// HasInbox says that the project has one, and HasEmail that a step has received an email.
	HasInbox, HasEmail bool
	// EmailIsOpen says that a step has opened one, and none has gone back to the app since.
	EmailIsOpen bool
	// Touched holds the things that steps have used, the latest last.
	Touched []*meaning.Query
}

// best returns the sure things of the highest rank.
func (s Survey) best() []Thing {
	sure := slices.DeleteFunc(slices.Clone(s.Things), func(t Thing) bool { return t.Doubt != "" })
	top := 0
	for _, t := range sure {
		top = max(top, t.Rank)
	}
	return slices.DeleteFunc(sure, func(t Thing) bool { return t.Rank < top })
}

func sameThings(a, b []Thing) bool {
	return slices.EqualFunc(a, b, func(a, b Thing) bool { return a.Frame == b.Frame && a.Ref == b.Ref })
}
