// Package export describes a compiled suite for the packages below it, which write it for another runner.
package export

import (
	"fmt"
	"time"

	"github.com/rote-dev/rote/internal/config"
	"github.com/rote-dev/rote/internal/english"
	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/meaning"
)

// Suite is the selected scenarios, with what the project puts around them.
type Suite struct {
	Features            []Feature
	Logins              map[string]Login
	BeforeRun, AfterRun []Step
	Profile             Profile
	// LeftOut holds the parts that every picture goes without.
	LeftOut []*meaning.Query
	// Variables names those whose values pictures cover.
	Variables []string
}

// Feature is one file.
type Feature struct {
	Path, Name string
	Scenarios  []Scenario
}

// Scenario is a scenario or one row of an Outline, between its hooks.
type Scenario struct {
	// Result is as reports would show it if no step ran. Its steps match Steps one to one.
	Result event.Scenario
	// Key names it in the lock file.
	Key   string
	Stubs meaning.Fragment
	// RunsAlone is for one that is tagged @serial, that ends a login which others share, or that SharesAddress.
	RunsAlone bool
	// FixesAddress says that it reads mail at an address that it has not made up, and SharesAddress that others may send there too.
	FixesAddress, SharesAddress bool
	Steps                       []Step
}

// Step is a step as it is written, and the units that it comes to.
type Step struct {
	Keyword, Text string
	Line          int
	Background    bool
	// CleansUp marks a hook that runs after the scenario, whatever has happened.
	CleansUp bool
	Source   event.Source
	Units    []Unit
}

// Unit is one sentence with its fragment, or one project action. Do is nil while it is not compiled.
type Unit struct {
	Sentence english.Sentence
	Do       meaning.Fragment
	// By is who compiled it.
	By       event.Source
	Inferred bool
	// News has the places in Do of the checks that prove nothing if they also held before the last action.
	News []int
	// Timeout, if set, replaces that of the Setting.
	Timeout time.Duration
	// Person is whose browser it goes to. It is empty for the scenario's own.
	Person string
	// Doubt says why the fragment may not be what the sentence means when its turn comes.
	Doubt string
}

// IsCompiled reports whether every unit of the step has a fragment.
func (s Step) IsCompiled() bool {
	for _, unit := range s.Units {
		if unit.Do == nil {
			return false
		}
	}
	return true
}

// Login is a way to be signed in: by steps, or from a storageState file.
type Login struct {
	Steps        []Step
	StorageState string
	Check        string
	MaxAge       time.Duration
}

// Profile is where and how the scenarios run. Its texts are as rote.yaml has them, with ${NAME} still in place.
type Profile struct {
	BaseURL                  string
	Timeout                  time.Duration
	Workers, Retries         int
	Engine                   string
	Device, Locale, TimeZone string
	Proxy                    string
	Clock                    time.Time
	Variables, Headers       map[string]string
	BlockHosts               []string
	// Overlays holds the words that each shows, and the name of what dismisses it.
	Overlays [][2]string
	// KnownViolations fail no check of accessibility.
	KnownViolations []config.KnownViolation
	// AppStart is a command, and AppReady the address that answers once it has worked.
	AppStart, AppReady string
	Access             Access
	Inbox              *Inbox
}

// Inbox is where the app's mail goes. Wait is in milliseconds.
type Inbox struct {
	Listen      string   `json:"listen,omitempty"`
	StartTLS    bool     `json:"starttls,omitempty"`
	Mailpit     string   `json:"mailpit,omitempty"`
	Exclusive   bool     `json:"exclusive,omitempty"`
	Wait        int64    `json:"wait,omitempty"`
	LinkOrigins []string `json:"linkOrigins,omitempty"`
}

// Access is what lets the browser into the app, and what the app may ask of the browser. An empty origin is the base URL's.
type Access struct {
	Permissions       []string      `json:"permissions,omitempty"`
	Position          *Position     `json:"geolocation,omitempty"`
	IgnoreHTTPSErrors bool          `json:"ignoreHTTPSErrors,omitempty"`
	Credentials       *Credentials  `json:"credentials,omitempty"`
	Certificates      []Certificate `json:"certificates,omitempty"`
}

// Position is where the browser says that it is.
type Position struct {
	Latitude  float64 `json:"latitude"`
	Longitude float64 `json:"longitude"`
	Accuracy  float64 `json:"accuracy"`
}

// Credentials answer the challenges of one origin.
type Credentials struct {
	Username string `json:"username"`
	Password string `json:"password"`
	Origin   string `json:"origin,omitempty"`
}

// Certificate has paths from the project's folder.
type Certificate struct {
	Cert       string `json:"cert,omitempty"`
	Key        string `json:"key,omitempty"`
	PFX        string `json:"pfx,omitempty"`
	Passphrase string `json:"passphrase,omitempty"`
	Origin     string `json:"origin,omitempty"`
}

// Error says why a step cannot be exported.
type Error struct {
	File          string
	Line          int
	Cause, Remedy string
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s:%d: %s\n  %s", e.File, e.Line, e.Cause, e.Remedy)
}
