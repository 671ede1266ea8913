package outline

import (
	"fmt"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/page"
)

// Shape takes things out of an outline, or adds attributes to it. The zero value changes nothing.
type Shape struct {
	// NoImages and NoDrawings leave out pictures and SVGs that are not controls.
	NoImages, NoDrawings bool
	// NoAttributes leaves out all but a field's type and test ids.
	NoAttributes bool
	// ShortText cuts prose that the step does not mention.
	ShortText bool
	// IDs gives the id of an element that has no name, for a step to use as a selector.
	IDs bool
	// Attributes are given for each control, heading and message that has them.
	Attributes []string
}

// shortProse is the length beyond which ai-driven-playwright's longtext empties a text.
const shortProse = 25

var (
	// neverShown are the parts of HTML that no outline has.
	neverShown = []string{"comments", "script", "style", "inlinestyle"}
	// knownAttributes are those that a page tree holds.
	knownAttributes = []string{"id", "class", "data-testid", "name", "type", "href", "title", "value"}
)

// ShapeOf reads the items of --htmlclean-remove and --htmlclean-keep. It warns of those that it can do nothing with.
func ShapeOf(remove, keep []string) (s Shape, warnings []string) {
	parts := map[string]*bool{"img": &s.NoImages, "svg": &s.NoDrawings, "attributes": &s.NoAttributes, "longtext": &s.ShortText}
	for _, item := range items(remove) {
		switch {
		case item == "all":
			s.NoImages, s.NoDrawings, s.NoAttributes, s.ShortText = true, true, true, true
		case parts[item] != nil:
			*parts[item] = true
		case !slices.Contains(neverShown, item):
			warnings = append(warnings, fmt.Sprintf("--htmlclean-remove %s has no effect. What can be removed is img, svg, attributes, longtext or all.", item))
		}
	}
	for _, item := range items(keep) {
		switch {
		case parts[item] != nil:
			*parts[item] = false
		case slices.Contains(knownAttributes, item):
			s.Attributes = append(s.Attributes, item)
		default:
			warnings = append(warnings, fmt.Sprintf("--htmlclean-keep %s has no effect. What can be kept is img, svg, attributes, longtext, %s.", item, strings.Join(knownAttributes, ", ")))
		}
	}
	return s, warnings
}

func items(list []string) (all []string) {
	for _, item := range list {
		if item = strings.ToLower(strings.TrimSpace(item)); item != "" && !slices.Contains(all, item) {
			all = append(all, item)
		}
	}
	return all
}

func (s Shape) omits(n *page.Node) bool {
	isPicture := n.Role == "img" && n.Find(func(inner *page.Node) bool { return inner.Control }) == nil
	return isPicture && (n.Tag == "svg" && s.NoDrawings || n.Tag != "svg" && s.NoImages)
}

// markup returns what the shape leaves of an element's usual attributes, and those that it adds.
func (s Shape) markup(n *page.Node, usual parts) parts {
	if s.NoAttributes {
		usual = slices.DeleteFunc(usual, func(part string) bool {
			return !strings.HasPrefix(part, "type=") && !strings.HasPrefix(part, "data-testid=")
		})
	}
	for _, name := range s.Attributes {
		given := slices.ContainsFunc(usual, func(part string) bool { return strings.HasPrefix(part, name+"=") })
		usual.add(!given && n.Attributes[name] != "", name+"="+quote(n.Attributes[name], longestName))
	}
	return usual
}

// prose returns how much of a text to show, of which most is the usual.
func (w *walker) prose(text string, most int) int {
	if w.Shape.ShortText && most == longestProse && !w.topic.touches(text) {
		return shortProse
	}
	return most
}
