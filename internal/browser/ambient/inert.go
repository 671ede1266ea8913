package ambient

import (
	_ "embed" // the script
	"encoding/json"
	"strings"
)

//go:embed inert.js
var inert string

// InertFunction is a function of some HTML, which it draws in an empty document with nothing run or fetched.
func InertFunction() string { return "(" + strings.TrimRight(inert, ";\r\n") + ")" }

// DrawInert returns the expression that calls InertFunction.
func DrawInert(html string) string {
	quoted, _ := json.Marshal(html) // a string always encodes
	return InertFunction() + "(" + string(quoted) + ")"
}
