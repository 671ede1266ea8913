package browser

import (
	"context"
	"slices"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/bind"
	"github.com/rote-dev/rote/internal/meaning"
	"github.com/rote-dev/rote/internal/page"
)

// Want is what to read of each match.
type Want string

// What can be read. The zero Want only says what matches.
const (
	WantText      Want = "text"
	WantStates    Want = "states"
	WantAttribute Want = "attribute"
	wantFacts     Want = "facts"
	WantGroup     Want = "group" // the other ticked boxes of a checkbox's group, as Parts
)

// Question asks the page about a target, whose values must be expanded. No target is the page.
type Question struct {
	Target *meaning.Query `json:"target,omitempty"`
	// One says that the target stands for one element, so matches behind a modal give way.
	One bool `json:"one,omitempty"`
	// Hidden lets elements match that cannot be seen.
	Hidden bool `json:"hidden,omitempty"`
	Want   Want `json:"want,omitempty"`
	// Detail is the attribute's name.
	Detail string `json:"detail,omitempty"`
	// Purpose decides what a query that is only worded may stand for.
	Purpose meaning.Purpose `json:"purpose,omitempty"`
	// Among, if set, lets only these elements match.
	Among []page.ID `json:"-"`
}

// Match is something that a target matched.
type Match struct {
	Frame int
	Ref   int `json:"ref"`
	// Parts are the elements that it consists of. A section under a heading has several.
	Parts []int `json:"parts"`
	// What describes the first few matches for a message.
	What string `json:"what"`
	// Secret marks a password field.
	Secret bool `json:"secret"`

	Text string `json:"text"`
	// States leaves out each state that the element cannot have.
	States map[string]bool `json:"states"`

	Frames []int `json:"frames"`
	// Facts is what binding needs to know.
	Facts bind.Thing `json:"facts"`
}

// ID names the match's element.
func (m Match) ID() page.ID { return page.ID{Frame: m.Frame, Ref: m.Ref} }

// Reading is the answer to a Question.
type Reading struct {
	Matches []Match `json:"matches"`
	// Scopes counts the matches of the target's container. The page is one.
	Scopes int `json:"scopes"`
	// Obstacle is what keeps an element from being operated, and By what covers it.
	Obstacle Obstacle `json:"obstacle"`
	By       string   `json:"by"`
	// Spot is where to click, when the middle of the element is another control.
	Spot *playwright.Position `json:"spot"`

	// Provable says that a click on the element has a result that the page can tell.
	Provable bool `json:"provable"`
	// Worked says that the element takes a value only by the job Enter.
	Worked bool `json:"worked"`
	// Matched holds the keys of the queries that have matched. A later denial of one of them means something.
	Matched []string `json:"matched"`
	// Unseen says why there may be more matches than the page shows.
	Unseen string `json:"unseen"`

	frame playwright.Frame // the one that gave the obstacle, or else the first match
}

// frameQuestion is a Question as one frame gets it.
type frameQuestion struct {
	Question
	Refs []int  `json:"among,omitempty"`
	Key  string `json:"key,omitempty"`
	Need Need   `json:"need,omitempty"`

	MayMakeWay bool `json:"mayMakeWay,omitempty"`
}

// Read answers a query from every frame that can be seen.
func (s *Session) Read(ctx context.Context, q Question) (Reading, error) {
	return steadily(ctx, s, func() (Reading, error) {
		return s.search(ctx, s.tab().MainFrame(), "read", frameQuestion{Question: q})
	})
}

// search asks one frame, and then those of its frames that lie within the target's containers.
func (s *Session) search(ctx context.Context, frame playwright.Frame, name string, q frameQuestion) (Reading, error) {
	var answer struct {
		Reading
		Onward []struct{ Frame, Links int } `json:"onward"`
	}
	number := s.numberOf(frame)
	if q.Among != nil {
		q.Refs = []int{0} // no element, so that an empty list is not taken for none
		for _, id := range q.Among {
			if id.Frame == number {
				q.Refs = append(q.Refs, id.Ref)
			}
		}
	}
	if err := s.ask(ctx, frame, 0, name, q, &answer); err != nil {
		return Reading{}, err
	}
	reading := answer.Reading
	reading.frame = frame
	for i := range reading.Matches {
		reading.Matches[i].Frame = number
		if err := s.readFrames(ctx, frame, &reading.Matches[i]); err != nil {
			return Reading{}, err
		}
	}
	for _, next := range answer.Onward {
		child, err := s.frameIn(ctx, frame, next.Frame)
		if err != nil {
			return Reading{}, err
		}
		if child == nil {
			continue
		}
		inner := q
		inner.Target = innerLinks(q.Target, next.Links)
		more, err := s.search(ctx, child, name, inner)
		if err != nil {
			return Reading{}, err
		}
		reading.merge(more, next.Links > 1)
	}
	return reading, nil
}

func (r *Reading) merge(more Reading, scoped bool) {
	if len(r.Matches) == 0 && (len(more.Matches) > 0 || more.Obstacle != "") {
		r.Obstacle, r.By, r.Spot, r.Provable, r.Worked, r.frame = more.Obstacle, more.By, more.Spot, more.Provable, more.Worked, more.frame
	}
	r.Matched = append(r.Matched, more.Matched...)
	if scoped {
		r.Scopes += more.Scopes
	}
	// A frame inside a container is reached once as part of the page, and once as part of the container.
	have := map[page.ID]bool{}
	for _, m := range r.Matches {
		have[m.ID()] = true
	}
	r.Matches = append(r.Matches, slices.DeleteFunc(more.Matches, func(m Match) bool { return have[m.ID()] })...)
}

// innerLinks returns a target with only its n innermost containers, itself included.
func innerLinks(t *meaning.Query, n int) *meaning.Query {
	if n == 0 {
		return nil
	}
	inner := *t
	inner.Within = innerLinks(t.Within, n-1)
	return &inner
}

// readFrames adds the text of the frames inside a match.
func (s *Session) readFrames(ctx context.Context, parent playwright.Frame, m *Match) error {
	for _, ref := range m.Frames {
		child, err := s.frameIn(ctx, parent, ref)
		if err != nil {
			return err
		}
		if child == nil {
			continue
		}
		inner, err := s.search(ctx, child, "read", frameQuestion{Question: Question{Want: WantText}})
		if err != nil {
			return err
		}
		for _, whole := range inner.Matches {
			m.Text += "\n" + whole.Text
		}
	}
	return nil
}
