package meaning

import (
	"errors"
	"fmt"
	"slices"
)

// Touches are the actions that only a phone has. Only a lock entry for Maestro may hold one.
var Touches = []Kind{
	kind[Launch]("launch"), kind[LongPress]("long_press"), kind[Swipe]("swipe"), kind[ScrollUntil]("scroll_until"),
	kind[Erase]("erase"), kind[DeviceKey]("device_key"), kind[HideKeyboard]("hide_keyboard"),
}

// Launch starts the app anew.
type Launch struct {
	// Fresh wipes the app's data first.
	Fresh bool `json:"fresh,omitempty"`
}

// LongPress keeps a finger on an element.
type LongPress struct {
	Target *Query `json:"target" need:""`
	Memory
}

// Swipe moves a finger, from an element or else across the screen.
type Swipe struct {
	Target    *Query `json:"target,omitempty"`
	Direction string `json:"direction" need:"" one:"up down left right"`
	Memory
}

// ScrollUntil scrolls the screen until an element is on it.
type ScrollUntil struct {
	Target    *Query `json:"target" need:""`
	Direction string `json:"direction" need:"" one:"up down left right"`
	Memory
}

// Erase deletes characters before the cursor.
type Erase struct {
	Characters int `json:"characters" need:""`
}

// DeviceKey presses one of the phone's own buttons.
type DeviceKey struct {
	Key string `json:"key" need:"" one:"back home lock volume_up volume_down"`
}

// HideKeyboard closes the keyboard on the screen.
type HideKeyboard struct{}

func (a *Erase) validate() error {
	if a.Characters < 0 {
		return errors.New(`"characters" is below 1`)
	}
	return nil
}

func (a *Launch) String() string      { return "launch the app" + when(a.Fresh, " with no data") }
func (a *LongPress) String() string   { return "long-press " + a.Target.String() }
func (a *ScrollUntil) String() string { return "scroll " + a.Direction + " to " + a.Target.String() }
func (a *Erase) String() string       { return fmt.Sprintf("erase %d characters", a.Characters) }
func (a *DeviceKey) String() string   { return "press the device's " + a.Key + " button" }
func (*HideKeyboard) String() string  { return "hide the keyboard" }

func (a *Swipe) String() string {
	return "swipe " + a.Direction + when(a.Target != nil, " on "+a.Target.String())
}

// Flat returns the fragment's actions, each followed by those nested in it.
func (f Fragment) Flat() Fragment {
	var all Fragment
	for _, a := range f {
		all = append(all, a)
		switch a := a.(type) {
		case *EachRow:
			all = append(all, a.Do.Flat()...)
		case *If:
			all = append(all, slices.Concat(a.Check, a.Then, a.Else).Flat()...)
		}
	}
	return all
}

// NeedsPhone reports whether the fragment holds one of the Touches.
func (f Fragment) NeedsPhone() bool {
	return slices.ContainsFunc(f.Flat(), func(a Action) bool {
		name := NameOf(a)
		return slices.ContainsFunc(Touches, func(k Kind) bool { return k.Name == name })
	})
}
