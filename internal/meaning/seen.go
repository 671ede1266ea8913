package meaning

import "github.com/rote-dev/rote/internal/meaning/effect"

// Seen is what one use of a gesture met when it last worked. Healing goes by it. Copies of
// an action share it, so it is replaced and never changed once its scenario has ended.
type Seen struct {
	// Was is nil for a gesture with no target.
	Was *Fingerprint `json:"was,omitempty"`
	// Among names the other controls of its kind that were most like it.
	Among []string `json:"among,omitempty"`
	// Rest is a short hash of each further name. It ends in "+" if some were left out.
	Rest string `json:"rest,omitempty"`
	// Does lists its effects: "go PATH", "dialog", "tab", and each write, with digests for its values.
	Does []string `json:"does,omitempty"`
	// Answers holds the status that each write got, by its method and path, or 0 if it got no answer. Files of version 1 have none.
	Answers map[string]int `json:"answers,omitempty"`
}

// Seal takes out the values of requests, which a lock file of version 1 has in the clear.
func (s *Seen) Seal() {
	for i, done := range s.Does {
		s.Does[i] = effect.Seal(done)
	}
	if s.Was != nil {
		s.Was.Page, s.Was.Href = effect.SealPath(s.Was.Page), effect.SealLink(s.Was.Href)
	}
}

// Statuses returns the recorded status of each write by its method and path, with 0 where that is not known.
// It leaves out the writes that got no answer, since nothing is expected of those.
func (s *Seen) Statuses() map[string]int {
	statuses := map[string]int{}
	for _, done := range s.Does {
		name := effect.NameOf(done)
		if status, known := s.Answers[name]; name != "" && (status > 0 || !known) {
			statuses[name] = status
		}
	}
	return statuses
}

// Fingerprint describes an element by more than its target does.
type Fingerprint struct {
	Role string `json:"role,omitempty"`
	Tag  string `json:"tag"`
	Name string `json:"name,omitempty"`
	// Also holds its other names, such as a placeholder.
	Also []string `json:"also,omitempty"`
	// Marks are the words of its class and its icon.
	Marks  string `json:"marks,omitempty"`
	ID     string `json:"id,omitempty"`
	TestID string `json:"test_id,omitempty"`
	// Field is the name under which a form sends it.
	Field string `json:"field,omitempty"`
	Type  string `json:"type,omitempty"`
	Href  string `json:"href,omitempty"`
	// Plain marks text that did not look like a control.
	Plain bool `json:"plain,omitempty"`
	// Native says that Playwright's own locator for the target found it, and could operate it.
	Native bool `json:"native,omitempty"`
	// In is the role of the nearest landmark, dialog or form around it, and Page the path of its page.
	In   string `json:"in,omitempty"`
	Page string `json:"page,omitempty"`
	// Previous and Next name the controls of its kind on either side.
	Previous string `json:"previous,omitempty"`
	Next     string `json:"next,omitempty"`
	// Twins counts the others of its name in its container, and Hidden the unseen matches of its target.
	Twins  int `json:"twins,omitempty"`
	Hidden int `json:"hidden,omitempty"`
}

// Memory lets an action carry what it has seen. The lock file holds that apart from the action.
type Memory struct {
	Seen *Seen `json:"-"`
}

// Remembers returns the memory itself.
func (m *Memory) Remembers() *Memory { return m }

// Gesture is an action of the mouse or the keyboard.
type Gesture interface {
	Action
	Remembers() *Memory
}

// Gestures returns the fragment's gestures in order, with those of nested fragments.
func (f Fragment) Gestures() []Gesture {
	var all []Gesture
	for _, a := range f {
		switch a := a.(type) {
		case Gesture:
			all = append(all, a)
		case *EachRow:
			all = append(all, a.Do.Gestures()...)
		case *If:
			all = append(append(all, a.Then.Gestures()...), a.Else.Gestures()...)
		}
	}
	return all
}

// Clone returns a deep copy of the fragment.
func (f Fragment) Clone() Fragment { return f.Rewrite(func(v Value) Value { return v }) }
