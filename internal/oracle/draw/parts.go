package draw

import "github.com/rote-dev/rote/internal/oracle/world"

// items formats each item of a list, or else its stand-in as if it were one.
func items(l world.List, format string) markup {
	if len(l.Items) == 0 {
		return tag(format, tag(`<em class="muted">%s</em>`, l.StandIn))
	}
	return each(l.Items, func(item string) markup { return tag(format, item) })
}

func bulletList(l world.List) markup { return tag(`<ul>%s</ul>`, items(l, `<li>%s</li>`)) }

func listOrParagraph(l world.List) markup {
	if len(l.Items) == 0 {
		return tag(`<ol></ol><p class="muted">%s</p>`, l.StandIn)
	}
	return tag(`<ol>%s</ol>`, items(l, `<li>%s</li>`))
}

func ariaList(l world.List) markup {
	return tag(`<div role="list" aria-label="%s">%s</div>`, l.Title, items(l, `<div role="listitem" class="ruled-off">%s</div>`))
}

func divList(l world.List) markup {
	return tag(`<div class="list">%s</div>`, items(l, `<div class="ruled-off">%s</div>`))
}

func reversedList(l world.List) markup {
	l.Items = reversed(l.Items)
	return tag(`<ul class="upward">%s</ul>`, items(l, `<li>%s</li>`))
}

// eachTab formats each tab with the attributes of its state, and its name.
func eachTab(tabs world.Choice, format string, chosen, other markup) markup {
	return each(tabs.Options, func(name string) markup {
		return tag(format, when(name == tabs.Chosen, chosen)+when(name != tabs.Chosen, other), name)
	})
}

func ariaTabs(tabs world.Choice) markup {
	return tag(`<div role="tablist" class="tabs">%s</div>`, eachTab(tabs, `<button role="tab" %s>%s</button>`, `aria-selected="true"`, `aria-selected="false"`))
}

func classTabs(tabs world.Choice) markup {
	return tag(`<div class="tabs">%s</div>`, eachTab(tabs, `<button class="tab %s">%s</button>`, "active", "inactive"))
}

func linkTabs(tabs world.Choice) markup {
	return tag(`<nav class="tabs" aria-label="Tabs">%s</nav>`, eachTab(tabs, `<a href="#tab" %s>%s</a>`, `aria-current="page"`, ""))
}

func utilityTabs(tabs world.Choice) markup {
	return tag(`<div role="tablist" class="tabs">%s</div>`,
		eachTab(tabs, `<button role="tab" class="active:bg-gray-200 aria-selected:font-bold" %s>%s</button>`, `aria-selected="true"`, ""))
}

var moods = map[string]struct{ role, class, colour, icon string }{
	"success": {"status", "success", "green", "✓"},
	"error":   {"alert", "danger", "red", "✕"},
	"warning": {"alert", "warning", "yellow", "⚠"},
	"info":    {"status", "info", "blue", "ⓘ"},
}

func alert(m world.Message) markup {
	return tag(`<div role="alert" class="alert alert-%s">%s</div>`, moods[m.Mood].class, m.Text)
}

func classMessage(m world.Message) markup { return tag(`<p class="message %s">%s</p>`, m.Mood, m.Text) }

func toast(m world.Message) markup {
	mood := moods[m.Mood]
	return tag(`<div role="%s" class="toast" data-type="%s"><span aria-hidden="true">%s</span> <span>%s</span></div>`, mood.role, m.Mood, mood.icon, m.Text)
}

// utilityMessage shows its mood by colour alone.
func utilityMessage(m world.Message) markup {
	mood := moods[m.Mood]
	return tag(`<div role="%s" class="rounded p-3 mb-2 bg-%[2]s-100 text-%[2]s-800">%s</div>`, mood.role, mood.colour, m.Text)
}

func shadowMessage(m world.Message) markup {
	return shadow("ui-alert", tag(`<div role="alert" class="alert alert-%s"><slot></slot></div>`, moods[m.Mood].class), tag("%s", m.Text))
}
