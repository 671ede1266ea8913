// Package ambient is what replay and the export share of the browser's own services: the scripts that give a scenario
// its own clipboard and tell which permissions a page asks for, and the advice on settings that a page calls for. It is pure.
package ambient

import (
	_ "embed" // the scripts
	"slices"
)

var (
	//go:embed clipboard.js
	clipboard string
	//go:embed permissions.js
	permissions string
)

// Host names the function by which the scripts reach their scenario. It takes a call's name and its argument.
const Host = "__roteHost"

// Script returns what goes into each frame after the script of package inpage, whose timers it uses.
func Script(granted []string) string {
	if slices.Contains(granted, "notifications") {
		return clipboard + permissions + notificationsGranted
	}
	return clipboard + permissions
}

// Chromium's headless shell says "denied" here whatever has been granted.
const notificationsGranted = `if (window.Notification) Object.defineProperty(Notification, 'permission', { get: () => 'granted' });`
