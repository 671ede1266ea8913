package config

import "strings"

// Accessibility is about the steps that look for violations.
type Accessibility struct {
	Known []KnownViolation `yaml:"known" doc:"Known violations, which do not fail a step."`
}

// KnownViolation is a rule that may be broken, everywhere or in one place. The script in the page takes it as JSON.
type KnownViolation struct {
	Rule    AccessibilityRule `yaml:"rule" json:"rule" short:"true" required:"true" doc:"The id of an axe-core rule, such as color-contrast."`
	Page    string            `yaml:"page" json:"page,omitempty" doc:"Only on the page with this path, where * stands for anything."`
	Element string            `yaml:"element" json:"element,omitempty" doc:"Only in the elements that this CSS selector finds."`
}

// AccessibilityRule is one of AccessibilityRules.
type AccessibilityRule string

// AccessibilityRules are the ids that the pinned axe-core has for levels A and AA of WCAG.
var AccessibilityRules = strings.Fields(`
	area-alt aria-allowed-attr aria-braille-equivalent aria-command-name aria-conditional-attr aria-deprecated-role aria-hidden-body
	aria-hidden-focus aria-input-field-name aria-meter-name aria-progressbar-name aria-prohibited-attr aria-required-attr
	aria-required-children aria-required-parent aria-roles aria-tab-name aria-toggle-field-name aria-tooltip-name aria-valid-attr
	aria-valid-attr-value autocomplete-valid avoid-inline-spacing blink button-name bypass color-contrast definition-list dlitem document-title
	duplicate-id-aria form-field-multiple-labels frame-focusable-content frame-title frame-title-unique html-has-lang html-lang-valid
	html-xml-lang-mismatch image-alt input-button-name input-image-alt label label-content-name-mismatch link-in-text-block link-name list
	listitem marquee meta-refresh meta-viewport nested-interactive no-autoplay-audio object-alt role-img-alt scrollable-region-focusable
	select-name server-side-image-map summary-name svg-img-alt target-size td-headers-attr th-has-data-cells valid-lang video-caption`)
