package config

import "time"

// Settings is a project's rote.yaml. What is not set is zero.
//
// A new key needs only a field. The tag oneof lists the words that it takes, required
// says that it must be given, and doc is what an editor shows.
type Settings struct {
	Surroundings `yaml:",inline"`
	Habits       `yaml:",inline"`
	Environment  string                  `yaml:"environment" doc:"The environment to use when no flag or variable names one."`
	Environments map[string]Surroundings `yaml:"environments" doc:"Named environments, such as staging. Each overrides the top-level keys that it sets."`

	Features string `yaml:"features" doc:"The folder to run when no path is given. The default is features."`
	Output   string `yaml:"output" doc:"The folder for screenshots, traces, videos and logins. The default is .rote."`
	History  string `yaml:"history" doc:"The file that keeps the results of runs, or off. The default is .rote/history.db."`

	Model        string           `yaml:"model" doc:"PROVIDER or PROVIDER/NAME, for steps that state a goal."`
	ModelURL     string           `yaml:"model_url" doc:"The URL of the model's server."`
	MaxCost      *float64         `yaml:"max_cost" doc:"The most dollars that one run may spend."`
	AllowOrigins []string         `yaml:"allow_origins" doc:"Where a model may go besides the app."`
	Prices       map[string]Price `yaml:"prices" doc:"Dollars per million tokens, by model."`

	Pages    map[string]string `yaml:"pages" doc:"Addresses by name, for steps such as: I am on the billing page."`
	Steps    []Step            `yaml:"steps" doc:"The project's own steps."`
	Logins   map[string]Login  `yaml:"logins" doc:"Ways to sign in, for steps such as: I am logged in as admin."`
	Hooks    Hooks             `yaml:"hooks" doc:"What to do before and after a run or a scenario."`
	Overlays []Overlay         `yaml:"overlays" doc:"Banners to dismiss whenever they show."`
	Stubs    []Stub            `yaml:"stubs" doc:"Requests to answer with a mocked response."`
	Pictures Pictures          `yaml:"pictures" doc:"For steps such as: the page looks as before."`

	Accessibility Accessibility `yaml:"accessibility" doc:"For steps such as: the page has no accessibility violations."`
}

// Pictures is about the stored looks of things.
type Pictures struct {
	LeaveOut []Sentence `yaml:"leave_out" doc:"Elements to leave out of every picture, named as in a step."`
}

// Habits says how to run. A plan may have its own.
type Habits struct {
	Workers  int           `yaml:"workers" doc:"Scenarios to run at once."`
	Timeout  time.Duration `yaml:"timeout" doc:"How long a step waits, as in 10s."`
	Retries  *int          `yaml:"retries" doc:"Times to run a failed scenario again."`
	Browser  string        `yaml:"browser" oneof:"chromium firefox webkit" doc:"The browser's engine."`
	Device   string        `yaml:"device" doc:"One of Playwright's devices, such as Pixel 7."`
	Heal     string        `yaml:"heal" oneof:"write propose off" doc:"What to do when a recorded element is no longer found."`
	Strength string        `yaml:"strength" oneof:"onlycache medium high" doc:"How hard to try at compiling a step."`
	Trace    string        `yaml:"trace" oneof:"off on on-failure" doc:"When to keep a Playwright trace."`
	Video    string        `yaml:"video" oneof:"off on on-failure" doc:"When to keep a video."`
}

// Surroundings is where the app is, and what the browser is like there.
type Surroundings struct {
	BaseURL    string            `yaml:"base_url" doc:"The URL of the app. Relative URLs resolve against it."`
	App        *App              `yaml:"app" doc:"How to start the app."`
	Variables  map[string]string `yaml:"variables" doc:"Values for ${NAME} in steps."`
	Headers    map[string]string `yaml:"headers" doc:"Sent with each request to the base URL's origin."`
	Proxy      string            `yaml:"proxy" doc:"The URL of a proxy for the browser."`
	Locale     string            `yaml:"locale" doc:"The browser's language, such as de-DE."`
	TimeZone   string            `yaml:"time_zone" doc:"The browser's time zone, such as Europe/Oslo."`
	Clock      time.Time         `yaml:"clock" doc:"The time that every page sees, as in 2030-01-31T09:00:00Z."`
	BlockHosts []string          `yaml:"block_hosts" doc:"Hosts that no request may reach, with their subdomains."`
	Inbox      *Inbox            `yaml:"inbox" doc:"Where the app's mail goes, for steps about email."`
	Access     `yaml:",inline"`
}

// App is how to start the app under test.
type App struct {
	Start    string        `yaml:"start" required:"true" doc:"A shell command that keeps running."`
	ReadyURL string        `yaml:"ready_url" doc:"Answers once the app is up. The default is the base URL."`
	Timeout  time.Duration `yaml:"timeout" doc:"How long the app may take to start. The default is 60s."`
}

// Sentence is a step that is written in a settings file.
type Sentence struct {
	Text string
	Line int
}

// Task is one of four ways to get something done.
type Task struct {
	Steps   []Sentence        `yaml:"steps" doc:"The steps to run."`
	Request *Request          `yaml:"request" doc:"An HTTP request, with the page's cookies."`
	Shell   string            `yaml:"shell" doc:"A shell command. Values come as environment variables."`
	Script  string            `yaml:"script" doc:"JavaScript with Playwright's page and expect, or the path of a .js file."`
	Returns map[string]string `yaml:"returns" doc:"Names for later steps, each with a path into the JSON result, or . for all of it."`
	Timeout time.Duration     `yaml:"timeout" doc:"How long a request, a command or a script may take. The default is 60s."`
	Line    int               `yaml:"-"`
}

// Step is a phrase of the project's own.
type Step struct {
	Phrase string `yaml:"phrase" required:"true" doc:"The words, with each parameter in braces."`
	Task   `yaml:",inline"`
}

// Request is an HTTP request. Its texts may hold ${NAME}.
type Request struct {
	Method  string            `yaml:"method" oneof:"GET POST PUT PATCH DELETE HEAD" doc:"The default is GET, or POST with a body."`
	URL     string            `yaml:"url" required:"true" doc:"It may be relative to the base URL."`
	Headers map[string]string `yaml:"headers" doc:"More headers."`
	JSON    any               `yaml:"json" doc:"A body to send as JSON."`
	Form    map[string]string `yaml:"form" doc:"A body to send as a form."`
	Body    string            `yaml:"body" doc:"A body to send as it is."`
	Status  int               `yaml:"status" doc:"The status to expect. The default is any below 400."`
}

// Login is a way to be signed in.
type Login struct {
	Steps        []Sentence    `yaml:"steps" doc:"The steps that sign in. End them with a check."`
	StorageState string        `yaml:"storage_state" doc:"A Playwright storageState file, in place of steps."`
	Check        string        `yaml:"check" doc:"An address that answers with 2xx only while the login is valid."`
	MaxAge       time.Duration `yaml:"max_age" doc:"Sign in again after this long."`
	Line         int           `yaml:"-"`
}

// Hooks are run in the order given. Those that come after also run when something has failed.
type Hooks struct {
	BeforeRun      []Hook `yaml:"before_run" doc:"Once, before the first scenario."`
	AfterRun       []Hook `yaml:"after_run" doc:"Once, after the last scenario."`
	BeforeScenario []Hook `yaml:"before_scenario" doc:"Before each scenario, in its browser context."`
	AfterScenario  []Hook `yaml:"after_scenario" doc:"After each scenario, in its browser context."`
}

// Hook is a task with a name.
type Hook struct {
	Name string `yaml:"name" doc:"What reports call it."`
	Tags string `yaml:"tags" doc:"A tag expression for the scenarios that it applies to."`
	Task `yaml:",inline"`
}

// Overlay is something that may get in the way at any time.
type Overlay struct {
	See   string `yaml:"see" required:"true" doc:"Words that only the overlay shows."`
	Click string `yaml:"click" required:"true" doc:"The full name of the button or link that dismisses it."`
}

// Stub is an answer in the app's place.
type Stub struct {
	Method string `yaml:"method" oneof:"GET POST PUT PATCH DELETE HEAD" doc:"The default is any."`
	URL    string `yaml:"url" required:"true" doc:"It may be relative, and * stands for anything."`
	Status int    `yaml:"status" doc:"The default is 200."`
	JSON   any    `yaml:"json" doc:"A body to send as JSON."`
	Body   string `yaml:"body" doc:"A body to send as it is."`
	Tags   string `yaml:"tags" doc:"A tag expression for the scenarios that it applies to."`
	Line   int    `yaml:"-"`
}

// Price is a model's rates in dollars per million tokens. A nil rate is unknown.
type Price struct {
	Input      float64  `yaml:"input" required:"true"`
	CacheRead  *float64 `yaml:"cache_read"`
	CacheWrite *float64 `yaml:"cache_write"`
	Output     float64  `yaml:"output" required:"true"`
}
