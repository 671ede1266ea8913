package maestro

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/meaning"
)

// mostErased is how much clearing a field takes out. Maestro can only press Backspace.
const mostErased = 100

// Express says why a fragment cannot go into a flow, whatever stands around it, or returns nil.
func Express(f meaning.Fragment) error {
	c := &scribe{Writer: &Writer{BaseURL: "http://localhost/"}, flow: &Flow{}}
	for _, a := range f.Flat() {
		for _, t := range meaning.Targets(a) {
			c.matched = append(c.matched, t.TestID)
		}
	}
	_, err := c.fragment(f)
	return err
}

func (c *scribe) fragment(f meaning.Fragment) ([]any, error) {
	var commands []any
	for _, a := range f {
		own, err := c.action(a)
		if err != nil {
			return nil, err
		}
		commands = append(commands, own...)
		switch a := a.(type) {
		case *meaning.Fill:
			c.typed, c.unsent = append(c.typed, typing{a.Value, a.Target}), append(c.unsent, typing{a.Value, a.Target})
		case *meaning.Type:
			c.typed, c.unsent = append(c.typed, typing{a.Value, a.Target}), append(c.unsent, typing{a.Value, a.Target})
		case *meaning.Launch:
			c.typed, c.unsent = nil, nil
		case meaning.Check, *meaning.HideKeyboard, *meaning.Screenshot, *meaning.Wait:
		default:
			c.unsent = nil
		}
	}
	return commands, nil
}

func (c *scribe) action(a meaning.Action) ([]any, error) {
	switch a := a.(type) {
	case meaning.Check:
		return c.check(a)
	case *meaning.If:
		return c.branch(a)
	case *meaning.Launch:
		if a.Fresh {
			return one("launchApp", object{{"clearState", true}})
		}
		return []any{bare("launchApp")}, nil
	case *meaning.GoTo:
		return c.link(a.URL)
	case *meaning.Back:
		return []any{c.notOnIOS(a, "go back"), bare("back")}, nil
	case *meaning.HideKeyboard:
		return []any{bare("hideKeyboard")}, nil
	case *meaning.Click:
		if !a.Right && a.Holding == "" {
			return c.tap(map[bool]string{false: "tapOn", true: "doubleTapOn"}[a.Double], a, a.Target)
		}
	case *meaning.LongPress:
		return c.tap("longPressOn", a, a.Target)
	case *meaning.Fill:
		return c.input(a, a.Target, true, a.Value)
	case *meaning.Clear:
		return c.input(a, a.Target, true, "")
	case *meaning.Type:
		return c.input(a, a.Target, false, a.Value)
	case *meaning.Erase:
		return one("eraseText", a.Characters)
	case *meaning.Press:
		if a.Key == "Tab" {
			return nil, cannot("press Tab: it types a space on Android, and does nothing on iOS", "Tap the next field.")
		}
		if slices.Contains([]meaning.Value{"Enter", "Backspace", "Escape"}, a.Key) {
			focus, err := c.input(a, a.Target, false, "")
			return append(focus, c.press(a, string(a.Key))...), err
		}
	case *meaning.DeviceKey:
		return c.press(a, map[string]string{"back": "Back", "home": "Home", "lock": "Lock", "volume_up": "Volume Up", "volume_down": "Volume Down"}[a.Key]), nil
	case *meaning.SetChecked:
		if !a.Only {
			return c.setChecked(a)
		}
	case *meaning.Swipe:
		return c.swipe(a)
	case *meaning.Scroll:
		return c.scroll(a)
	case *meaning.ScrollUntil:
		return c.scrollUntil(a, a.Target, a.Direction)
	case *meaning.Wait:
		if a.Seconds > 0 {
			return nil, cannot("pause for a set time", `Wait for what it brings, as in: I wait until "Saved" is visible.`)
		}
		return []any{bare("waitForAnimationToEnd")}, nil
	case *meaning.Screenshot:
		name := strings.Trim(notInName.ReplaceAllString(strings.ToLower(c.label(string(a.Name))), "-"), "-")
		return one("takeScreenshot", fmt.Sprintf("step-%d-%s", c.step+1, cmp.Or(name[:min(len(name), 60)], "screen")))
	case *meaning.Fail:
		return one("assertTrue", c.labelled(object{{"condition", "${false}"}}, a.String(), a, false))
	}
	return nil, cannot(a.String(), elsewhere)
}

func one(name string, value any) ([]any, error) { return []any{command(name, value)}, nil }

func (c *scribe) press(a meaning.Action, key string) []any {
	if slices.Contains([]string{"Enter", "Backspace", "Home", "Lock"}, key) {
		return []any{command("pressKey", key)}
	}
	return []any{c.notOnIOS(a, "press "+key), command("pressKey", key)}
}

// notOnIOS goes before a command that Maestro's driver for iOS reports as done, and does not do.
func (c *scribe) notOnIOS(a meaning.Action, what string) object {
	assertion := c.labelled(object{{"condition", `${maestro.platform !== "ios"}`}}, what+" (not on iOS)", a, false)
	c.parts[len(c.parts)-1].NotOnIOS = what
	return command("assertTrue", assertion)
}

func (c *scribe) tap(name string, a meaning.Action, t *meaning.Query) ([]any, error) {
	selector, err := c.present(t)
	verb := map[string]string{"tapOn": "tap ", "doubleTapOn": "double-tap ", "longPressOn": "long-press "}[name]
	tap := c.labelled(selector, verb+t.String(), a, true)
	if t.Nth != 0 || t.Focused {
		return []any{command(name, tap)}, err
	}
	return []any{command("assertVisible", tap), c.sole(selector, a, t), command(name, tap)}, err
}

// sole looks for a second match, of which Maestro would say nothing. It is optional, so that a run gets the screen to judge by.
func (c *scribe) sole(selector object, a meaning.Action, t *meaning.Query) object {
	look := c.labelled(object{{"notVisible", second(selector)}, {"timeout", glance}, {"optional", true}}, "there is only one "+t.String(), a, false)
	c.parts[len(c.parts)-1].Sole = t
	return command("extendedWaitUntil", look)
}

func second(selector object) object { return append(slices.Clip(selector), field{"index", 1}) }

// input taps first, since Maestro types wherever the focus is.
func (c *scribe) input(a meaning.Action, t *meaning.Query, erase bool, v meaning.Value) (commands []any, err error) {
	if t != nil {
		if commands, err = c.tap("tapOn", a, t); err != nil {
			return nil, err
		}
	}
	if erase {
		commands = append(commands, command("eraseText", mostErased))
	}
	text, err := c.text(v)
	if text != "" {
		commands = append(commands, command("inputText", text))
	}
	return commands, err
}

// setChecked asserts the outcome, since the tap may have landed on a label.
func (c *scribe) setChecked(a *meaning.SetChecked) ([]any, error) {
	wanted, err := c.stateSelector(a.Target, "checked", a.Checked)
	if err != nil {
		return nil, err
	}
	wrong, _ := c.present(a.Target) // it is a part of wanted
	wrong = append(wrong, field{"checked", !a.Checked})
	return []any{when("visible", wrong, []any{c.sole(wrong, a, a.Target), command("tapOn", wrong)}), command("assertVisible", c.labelled(wanted, a.String(), a, false))}, nil
}

func way(direction string) field { return field{"direction", bare(strings.ToUpper(direction))} }

func (c *scribe) swipe(a *meaning.Swipe) ([]any, error) {
	if a.Target == nil {
		return one("swipe", object{way(a.Direction)})
	}
	from, err := c.present(a.Target)
	return []any{command("swipe", c.labelled(object{{"from", from}, way(a.Direction)}, a.String(), a, false))}, err
}

func (c *scribe) scroll(a *meaning.Scroll) ([]any, error) {
	switch {
	case a.Target != nil && a.Direction == "":
		return c.scrollUntil(a, a.Target, "down")
	case a.Target == nil && a.Direction == "down":
		return []any{bare("scroll")}, nil
	case a.Target == nil && a.Direction == "up":
		return one("swipe", object{way("down")})
	}
	return nil, cannot("scroll to the end, or inside one element", `Name what is there, as in: I scroll until I see "Contact".`)
}

func (c *scribe) scrollUntil(a meaning.Action, t *meaning.Query, direction string) ([]any, error) {
	element, err := c.present(t)
	return []any{command("scrollUntilVisible", c.labelled(object{{"element", element}, way(direction)}, a.String(), a, false))}, err
}

var absolute = regexp.MustCompile(`^([A-Za-z][A-Za-z0-9+.-]*:|\$\{)`)

// link resolves a relative address itself, since Maestro has no base URL.
func (c *scribe) link(address meaning.Value) ([]any, error) {
	if text := string(address); !absolute.MatchString(text) {
		base, err := url.Parse(c.BaseURL)
		if c.BaseURL == "" && IsWeb(c.AppID) {
			base, err = url.Parse(c.AppID)
		}
		if err != nil || base.Host == "" {
			return nil, cannot("open "+address.Quote()+", which is relative", `Pass --base-url, or write a whole link, as in "teashop://cart".`)
		}
		// Only the start is resolved, so that a ${NAME} further on stays as it is.
		start := text[:len(text)-len(strings.TrimLeft(text, "./"))]
		folder := base.ResolveReference(&url.URL{Path: cmp.Or(start, "./")})
		if strings.HasPrefix(text, "//") {
			folder = &url.URL{Scheme: base.Scheme, Opaque: "//"}
		}
		address = meaning.Literal(folder.String()) + address[len(start):]
	}
	text, err := c.text(address)
	return []any{command("openLink", text)}, err
}
