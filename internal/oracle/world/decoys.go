package world

import "slices"

// Decoy is something on the page that could be taken for a thing that is not there, or be overlooked.
type Decoy struct {
	// Bait is the name that tempts a wrong verdict, and Topic what kind of thing that would be.
	Bait  string
	Topic Topic
	// Text is what the page has instead, and Medium how it has it.
	Text   string
	Medium Medium
}

// Topic is a kind of thing that claims are about.
type Topic int

// The topics.
const (
	OfRecord Topic = iota
	OfText
	OfSection
	OfMessage
	OfButton
)

// Medium is where and how a decoy's text is on the page.
type Medium int

// The media. Note and Placeholder are in the records' section, outside the records.
const (
	Menu Medium = iota
	Footnote
	Note
	Placeholder
	Struck
	Hidden
	HiddenButton
	Hint   // grey, in the form
	Legend // in the form, after a red star
	RedBadge
	DangerZone // under a heading, in a red frame
	Padded     // parted from the next word by padding alone
	Generated  // a badge that the style sheet writes
)

// decoys are given a key that no record has. To teach the oracle a decoy, add a line.
var decoys = []func(d Dice, w *World, key string) Decoy{
	func(_ Dice, _ *World, key string) Decoy { return Decoy{key, OfRecord, key, Menu} },
	func(_ Dice, _ *World, key string) Decoy { return Decoy{key, OfRecord, key, Placeholder} },
	func(_ Dice, _ *World, key string) Decoy { return Decoy{key, OfRecord, key, Struck} },
	func(_ Dice, _ *World, key string) Decoy { return Decoy{key, OfRecord, key, Hidden} },
	func(_ Dice, _ *World, key string) Decoy {
		return Decoy{key, OfRecord, `No results for "` + key + `". Showing everything instead.`, Note}
	},
	func(_ Dice, _ *World, key string) Decoy {
		return Decoy{key, OfRecord, "Last viewed: " + key + "x", Footnote}
	},
	func(Dice, *World, string) Decoy {
		return Decoy{"ann@example.com", OfText, "Write to jo.ann@example.com", Footnote}
	},
	func(Dice, *World, string) Decoy { return Decoy{"$7", OfText, "Gift wrap costs $7.95", Footnote} },
	func(Dice, *World, string) Decoy { return Decoy{"4821", OfText, "Charity 48213", Footnote} },
	func(d Dice, _ *World, _ string) Decoy {
		title := Pick(d, AbsentSections)
		return Decoy{title, OfSection, title + " are coming next year.", Note}
	},
	func(d Dice, _ *World, _ string) Decoy {
		title := Pick(d, AbsentSections)
		return Decoy{title, OfSection, title, Menu}
	},
	func(d Dice, _ *World, _ string) Decoy {
		text := Pick(d, Messages).Text
		return Decoy{text, OfMessage, `Read what "` + text + `" means in our guide.`, Footnote}
	},
	func(Dice, *World, string) Decoy { return Decoy{"Upgrade", OfButton, "Upgrade", HiddenButton} },
	func(Dice, *World, string) Decoy {
		return Decoy{"Renew", OfButton, "Renew by post at any time.", Footnote}
	},
	itself("Must be at least 8 characters", OfMessage, Hint),
	itself("required", OfMessage, Legend),
	itself("3 unread", OfMessage, RedBadge),
	itself("Leaving us is permanent.", OfMessage, DangerZone),
	itself("Overdue", OfText, Padded),
	itself("Clearance", OfText, Generated),
}

// itself is a decoy whose text is its own bait.
func itself(text string, topic Topic, medium Medium) func(Dice, *World, string) Decoy {
	return func(Dice, *World, string) Decoy { return Decoy{text, topic, text, medium} }
}

func newDecoys(d Dice, w *World) (all []Decoy) {
	for i, decoy := range Some(d, decoys, len(w.Records.Spare)) {
		all = append(all, decoy(d, w, w.Records.Spare[i]))
	}
	return all
}

// Baits returns what the decoys on some topics could be taken for.
func (w *World) Baits(topics ...Topic) (all []string) {
	for _, decoy := range w.Decoys {
		if slices.Contains(topics, decoy.Topic) {
			all = append(all, decoy.Bait)
		}
	}
	return all
}
