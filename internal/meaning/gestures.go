package meaning

// Click clicks an element with the mouse.
type Click struct {
	Target *Query `json:"target" need:""`
	Double bool   `json:"double,omitempty"`
	Right  bool   `json:"right,omitempty"`
	// Holding is the key that is held down.
	Holding string `json:"holding,omitempty" one:"Shift ControlOrMeta"`
	// Arrives says that the click is to lead to the page that its target names.
	Arrives bool `json:"arrives,omitempty"`
	// Finds lets it open menus, tabs and sections until its target shows.
	Finds bool `json:"finds,omitempty"`
	Memory
}

// Fill replaces the content of a field.
type Fill struct {
	Target *Query `json:"target" need:""`
	Value  Value  `json:"value"`
	// Keys types the value key by key, for pages that react to each one.
	Keys bool `json:"keys,omitempty"`
	Memory
}

// Type adds text with real keys, to a field or else wherever the focus is.
type Type struct {
	Target *Query `json:"target,omitempty"`
	Value  Value  `json:"value" need:""`
	Memory
}

// Clear empties a field.
type Clear struct {
	Target *Query `json:"target" need:""`
	Memory
}

// Blur takes the focus from a field.
type Blur struct {
	Target *Query `json:"target" need:""`
	Memory
}

// Select chooses options by their labels in a dropdown, a list, an autocomplete or a menu. Earlier choices stay where it takes several.
type Select struct {
	Target  *Query  `json:"target" need:""`
	Options []Value `json:"options" need:""`
	Memory
}

// Deselect takes options out of a multi-select or a field of tags. The others stay.
type Deselect struct {
	Target  *Query  `json:"target" need:""`
	Options []Value `json:"options" need:""`
	Memory
}

// SetChecked ticks or clears a checkbox, switch or radio button.
type SetChecked struct {
	Target  *Query `json:"target" need:""`
	Checked bool   `json:"checked"`
	// Only clears the other boxes of the group.
	Only bool `json:"only,omitempty"`
	Memory
}

// SetExpanded opens or closes a section or a menu, unless it is so already.
type SetExpanded struct {
	Target   *Query `json:"target" need:""`
	Expanded bool   `json:"expanded"`
	Memory
}

// Press presses a key or a chord, named as Playwright names it.
type Press struct {
	Target *Query `json:"target,omitempty"`
	Key    Value  `json:"key" need:""`
	Memory
}

// Hover moves the mouse over an element.
type Hover struct {
	Target *Query `json:"target" need:""`
	Memory
}

// Scroll scrolls until the target is drawn and in view or, given a direction, scrolls the target
// or the page.
type Scroll struct {
	Target    *Query `json:"target,omitempty"`
	Direction string `json:"direction,omitempty" one:"top bottom up down"`
	Memory
}

// Drag drags one element onto another.
type Drag struct {
	Target *Query `json:"target" need:""`
	To     *Query `json:"to" need:""`
	Memory
}

// Upload gives files to a file field, or to the chooser that the target opens.
// Paths are relative to the feature file.
type Upload struct {
	Target *Query  `json:"target" need:""`
	Files  []Value `json:"files" need:""`
	Memory
}

func (a *Click) String() string {
	return when(a.Double, "double-") + when(a.Right, "right-") + "click " + a.Target.String() + when(a.Holding != "", " holding "+a.Holding) + when(a.Arrives, " to go there")
}

func (a *Fill) String() string { return "fill " + a.Target.String() + " with " + a.Value.Quote() }

func (a *Type) String() string {
	return "type " + a.Value.Quote() + when(a.Target != nil, " into "+a.Target.String())
}

func (a *Clear) String() string { return "clear " + a.Target.String() }

func (a *Blur) String() string { return "leave " + a.Target.String() }

func (a *Select) String() string {
	if len(a.Options) == 0 {
		return "select " + a.Target.String()
	}
	return "select " + quoteAll(a.Options) + " in " + a.Target.String()
}

func (a *Deselect) String() string {
	return "deselect " + quoteAll(a.Options) + " in " + a.Target.String()
}

func (a *SetChecked) String() string {
	return join(when(!a.Checked, "un")+"tick", when(a.Only, "only"), a.Target.String())
}

func (a *SetExpanded) String() string {
	return join(when(a.Expanded, "expand"), when(!a.Expanded, "collapse"), a.Target.String())
}

func (a *Press) String() string {
	return "press " + string(a.Key) + when(a.Target != nil, " in "+a.Target.String())
}

func (a *Hover) String() string { return "hover over " + a.Target.String() }

func (a *Scroll) String() string {
	if a.Direction == "" {
		return "scroll to " + a.Target.String()
	}
	return "scroll " + a.Target.String() + ": " + a.Direction
}

func (a *Drag) String() string { return "drag " + a.Target.String() + " to " + a.To.String() }

func (a *Upload) String() string { return "upload " + quoteAll(a.Files) + " to " + a.Target.String() }

// TypedBy returns what an action types, if anything.
func TypedBy(a Action) Value {
	switch a := a.(type) {
	case *Fill:
		return a.Value
	case *Type:
		return a.Value
	}
	return ""
}
