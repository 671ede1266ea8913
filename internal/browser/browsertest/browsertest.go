// Package browsertest lets the tests of a package share their browsers.
package browsertest

import (
	"testing"

	"github.com/rote-dev/rote/internal/browser"
)

var pool browser.Pool

// Shared returns the options of a browser that other tests use before and after. It needs Main.
func Shared() browser.Options { return browser.Options{Pool: &pool} }

// Main runs the tests, and then ends their browsers. Call it from TestMain.
func Main(m *testing.M) {
	defer pool.Close()
	m.Run()
}
