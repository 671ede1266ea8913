package suite

import (
	gherkin "github.com/cucumber/gherkin/go/v42"
	messages "github.com/cucumber/messages/go/v34"
)

// Tree returns a text as Cucumber's parser sees it, with descriptions and ids, or nil if it holds no feature.
func Tree(text string, newID func() string) *messages.GherkinDocument {
	b := gherkin.NewAstBuilder(newID)
	if gherkin.NewParser(b).Parse(&scanner{lines: splitLines(text)}, gherkin.NewMatcher(gherkin.DialectsBuiltin())) != nil {
		return nil
	}
	doc := b.GetGherkinDocument()
	if doc.Feature == nil {
		return nil
	}
	for _, child := range doc.Feature.Children {
		if child.Rule != nil && child.Rule.Children == nil {
			child.Rule.Children = []*messages.RuleChild{} // the protocol allows no null
		}
	}
	return doc
}

// Pickles returns the scenarios and Examples rows of a tree, as Cucumber compiles them.
func Pickles(doc *messages.GherkinDocument, newID func() string) []*messages.Pickle {
	return gherkin.Pickles(*doc, doc.Uri, newID)
}
