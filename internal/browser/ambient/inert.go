package ambient

import (
	_ "embed" // the scripts
	"encoding/json"
	"strings"
)

var (
	//go:embed inert.js
	inert string
	//go:embed letter.js
	letter string
)

// InertFunction is a function of some HTML, which it draws in an empty document with nothing run or fetched.
func InertFunction() string { return functionIn(inert) }

// LetterFunction is a function that finds the links and the codes of a mail which is drawn so.
func LetterFunction() string { return functionIn(letter) }

func functionIn(script string) string { return "(" + strings.TrimRight(script, ";\r\n") + ")" }

// Calling returns the expression that calls a function with an argument.
func Calling(function string, argument any) string {
	encoded, _ := json.Marshal(argument) // texts and numbers always encode
	return function + "(" + string(encoded) + ")"
}
