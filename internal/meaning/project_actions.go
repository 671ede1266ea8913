package meaning

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"
)

// ProjectActions are the actions that a project's own settings ask for. They run the user's code or
// speak for the app, so no lock file may hold one and no model can make one.
var ProjectActions = []Kind{kind[Call]("call"), kind[Shell]("shell"), kind[Script]("script"), kind[Stub]("stub"), kind[LogIn]("log_in"), kind[People]("people")}

// Argument is a named value.
type Argument struct {
	Name  string
	Value Value
}

// Errand is what a call, a command and a script have in common.
type Errand struct {
	With []Argument
	// Table is the step's. It is encoded only once its cells are filled in, so that they stay texts.
	Table [][]Value
	// Returns maps the names for later steps to paths into the result.
	Returns map[string]string
	Timeout time.Duration
	// Judges says that going wrong is a verdict on the app, and not a fault of the set-up.
	Judges bool
}

// TableName is the name under which an errand gets its step's table.
const TableName = "table"

// Arguments returns With, and the table as JSON.
func (e Errand) Arguments() []Argument {
	if len(e.Table) == 0 {
		return e.With
	}
	var rows strings.Builder
	encoder := json.NewEncoder(&rows)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(e.Table) // texts always encode
	return append(slices.Clip(e.With), Argument{TableName, Value(strings.TrimSpace(rows.String()))})
}

// ErrandOf returns the zero Errand for an action that is none.
func ErrandOf(a Action) Errand {
	switch a := a.(type) {
	case *Call:
		return a.Errand
	case *Shell:
		return a.Errand
	case *Script:
		return a.Errand
	}
	return Errand{}
}

// Call is an HTTP request. Its texts are templates, whose ${NAME} is escaped for its place.
type Call struct {
	Method, URL   string
	Headers, Form map[string]string
	// JSON is encoded already.
	JSON, Body string
	// Status is the one to expect. With 0, any below 400 will do.
	Status int
	Errand
}

// Shell is a command, which gets its values as environment variables.
type Shell struct {
	Command string
	Errand
}

// Script is the body of an async JavaScript function of page, expect and args.
type Script struct {
	Code string
	// File is where the code came from, if from a file of its own.
	File string
	Errand
}

// Stub answers requests in the app's place for the rest of the scenario.
type Stub struct {
	Method string
	// URL may be relative, and * in it stands for anything.
	URL, Status, Body Value
	// Needed says that the scenario asks for it itself, and so proves nothing unless it answers.
	Needed bool
}

// LogIn takes on the cookies and the storage of a named login.
type LogIn struct {
	Name string
	// Ends says that the scenario goes on to sign out, so that no other can have this session.
	Ends bool
	// Lands says that the scenario goes on to use a page and opens none, so it starts where the login has ended.
	Lands bool
}

// EndsLogin reports whether it takes on a login that its scenario ends.
func (f Fragment) EndsLogin() bool {
	return slices.ContainsFunc(f, func(a Action) bool {
		login, ok := a.(*LogIn)
		return ok && login.Ends
	})
}

func (a *Call) String() string  { return "send " + a.Method + " " + a.URL }
func (a *LogIn) String() string { return fmt.Sprintf("use the login %q", a.Name) }

func (a *Shell) String() string {
	first, _, more := strings.Cut(strings.TrimSpace(a.Command), "\n")
	return "run " + first + when(more, " …")
}

func (a *Script) String() string { return join("run the script", a.File) }

func (a *Stub) String() string {
	return join("answer", a.Method, string(a.URL), "with", string(a.Status))
}
