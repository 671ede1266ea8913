// Package meaning is what a sentence means: gestures and claims, and the queries, filters and
// values that they take. The same value is parsed, bound, stored, judged, exported and put back
// into words. It is pure.
package meaning

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"
)

// Action is one thing that a fragment does or checks. Actions are pointers to
// the structs in Kinds.
type Action interface {
	// String says in words what the action does.
	String() string
}

// Check is an action that only looks at the page, and holds or does not.
type Check interface {
	Action
	Negated() bool
	Negate()
}

// Fragment is what a step compiles to.
type Fragment []Action

// Kind names an action in the lock file.
type Kind struct {
	Name string
	New  func() Action
}

func kind[T any, P interface {
	*T
	Action
}](name string) Kind {
	return Kind{name, func() Action { return P(new(T)) }}
}

// Kinds is the closed set of actions.
var Kinds = []Kind{
	kind[GoTo]("go_to"), kind[Back]("back"), kind[Forward]("forward"), kind[Reload]("reload"),
	kind[Click]("click"), kind[Fill]("fill"), kind[Type]("type"), kind[Clear]("clear"), kind[Blur]("blur"), kind[EnterCode]("one_time_code"),
	kind[Select]("select"), kind[Deselect]("deselect"), kind[SetChecked]("set_checked"), kind[SetExpanded]("set_expanded"),
	kind[Press]("press"), kind[Hover]("hover"), kind[Scroll]("scroll"), kind[Drag]("drag"), kind[Upload]("upload"),
	kind[AnswerDialog]("answer_dialog"), kind[SwitchTab]("switch_tab"), kind[CloseTab]("close_tab"),
	kind[Viewport]("viewport"), kind[Wait]("wait"), kind[Remember]("remember"), kind[Screenshot]("screenshot"),
	kind[Request]("request"), kind[Fail]("fail"), kind[Copy]("copy"), kind[PassTime]("pass_time"),

	kind[Claim]("expect"),
	kind[URL]("url"), kind[Title]("title"), kind[Response]("response"),
	kind[Download]("download"), kind[DialogText]("dialog_text"), kind[NoConsoleErrors]("no_console_errors"),
	kind[Clipboard]("clipboard"), kind[Accessible]("accessible"), kind[Picture]("picture"), kind[DownloadHolds]("download_holds"),

	kind[ReceiveEmail]("receive_email"), kind[Email]("email"), kind[FollowEmailLink]("follow_email_link"), kind[ReadEmailCode]("read_email_code"),

	kind[EachRow]("each_row"), kind[If]("if"),
}

// NameOf returns the name that an action has in the lock file.
func NameOf(a Action) string { return namesByType()[reflect.TypeOf(a)] }

var namesByType = sync.OnceValue(func() map[reflect.Type]string {
	names := map[reflect.Type]string{}
	for _, k := range slices.Backward(slices.Concat(Kinds, ProjectActions, Touches)) {
		names[reflect.TypeOf(k.New())] = k.Name
	}
	return names
})

// Acts is false for what only looks at the page, or waits. What the last action has brought up outlasts those.
func Acts(a Action) bool {
	switch a.(type) {
	case Check, *Remember, *Wait, *Screenshot, *People, *ReadEmailCode, *Copy:
		return false
	}
	return true
}

// Strings says in words what each action does.
func (f Fragment) Strings() []string {
	out := make([]string, len(f))
	for i, a := range f {
		out[i] = a.String()
	}
	return out
}

// Checks reports whether the fragment can fail because of what the page shows.
func (f Fragment) Checks() bool {
	return slices.ContainsFunc(f, func(a Action) bool {
		switch a := a.(type) {
		case Check, *Fail:
			return true
		case *Script:
			return a.Judges || strings.Contains(a.Code, "expect") || strings.Contains(a.Code, "throw")
		case *Call:
			return a.Judges
		case *Shell:
			return a.Judges
		case *EachRow:
			return a.Do.Checks()
		case *If:
			return a.Then.Checks() || a.Else.Checks()
		}
		return false
	})
}

// Validate reports the first action that lacks something or holds a word from
// outside the vocabulary. Lock files are edited by hand, and a check that has
// lost its expectation must not pass.
func (f Fragment) Validate() error {
	if len(f) == 0 {
		return errors.New("there is no action")
	}
	for _, a := range f {
		if err := validate(reflect.ValueOf(a)); err != nil {
			return fmt.Errorf("%s: %w", NameOf(a), err)
		}
	}
	return nil
}

// validator is implemented by actions and their parts where tags say too little.
type validator interface{ validate() error }
