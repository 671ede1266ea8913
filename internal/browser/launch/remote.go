package launch

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/secret"
)

const (
	// seleniumVariable is Playwright's. With it, the driver asks that grid for each browser that it would start.
	seleniumVariable = "SELENIUM_REMOTE_URL"
	cdpPrefix        = "cdp+"
	connectTimeout   = 30 * time.Second
	// hangUpGrace is how long a server gets to take its browser back.
	hangUpGrace = 5 * time.Second
)

type remoteKind int

const (
	playwrightServer remoteKind = iota
	cdpEndpoint
	seleniumGrid
)

// remote is a browser on another machine. Any part of its address but the host may be a token.
type remote struct {
	kind    remoteKind
	address string
}

// UsesGrid reports whether the browser comes from a Selenium Grid.
func (o Options) UsesGrid() bool { return o.Endpoint == "" && remoteFor(o) != nil }

// remoteFor returns nil for a local browser.
func remoteFor(opts Options) *remote {
	if opts.Endpoint != "" {
		return remoteAt(opts.Endpoint)
	}
	if grid := os.Getenv(seleniumVariable); grid != "" {
		return &remote{seleniumGrid, grid}
	}
	return nil
}

func remoteAt(endpoint string) *remote {
	address, marked := strings.CutPrefix(strings.TrimSpace(endpoint), cdpPrefix)
	if marked || strings.HasPrefix(address, "http") || strings.Contains(address, "/devtools/browser") {
		return &remote{cdpEndpoint, address}
	}
	return &remote{playwrightServer, address}
}

// CheckEndpoint refuses what cannot be an Endpoint. The error does not repeat it.
func CheckEndpoint(endpoint, engine string) error {
	if refusal, ok := errors.AsType[*SetupError](remoteAt(endpoint).check(engine)); ok {
		return fmt.Errorf("%w\n  %s", refusal.Err, refusal.Remedy)
	}
	return nil
}

var webScheme = regexp.MustCompile(`^(ws|http)s?$`)

func (r *remote) check(engine string) error {
	source, example := "--connect", "ws://host:3000/ for a Playwright server, or http://host:9222 for CDP"
	if r.kind == seleniumGrid {
		source, example = seleniumVariable, "http://host:4444"
	}
	if u, err := url.Parse(r.address); err != nil || u.Host == "" || !webScheme.MatchString(u.Scheme) {
		return &SetupError{Err: fmt.Errorf("%s is not a whole URL", source), Remedy: "write it as " + example}
	}
	if r.kind != playwrightServer && engine != "" && engine != Chromium {
		return &SetupError{Err: fmt.Errorf("%s can give only Chromium, not %s", r.name(), engine), Remedy: "use a Playwright server, or leave out --browser"}
	}
	return nil
}

func (r *remote) name() string {
	if r == nil {
		return ""
	}
	u, _ := url.Parse(r.address) // it has been checked
	return u.Scheme + "://" + u.Host
}

func (d *driver) connect(ctx context.Context, opts Options, r *remote) (playwright.Browser, error) {
	engine, timeout := d.engine(opts.Engine), new(float64(connectTimeout.Milliseconds()))
	browser, err := await(ctx, func() (playwright.Browser, error) {
		switch r.kind {
		case seleniumGrid:
			// With no timeout of ours, since a busy grid queues the request.
			return engine.Launch(playwright.BrowserTypeLaunchOptions{Headless: new(!opts.Headed), Args: quietChromium})
		case cdpEndpoint:
			return engine.ConnectOverCDP(r.address, playwright.BrowserTypeConnectOverCDPOptions{Timeout: timeout, NoDefaults: new(true)})
		default:
			return engine.Connect(r.address, playwright.BrowserTypeConnectOptions{
				Timeout: timeout, ExposeNetwork: new("<loopback>"),
				Headers: map[string]string{"x-playwright-launch-options": fmt.Sprintf(`{"headless":%t}`, !opts.Headed)},
			})
		}
	})
	if err != nil {
		return nil, setupFailure(ctx, fmt.Errorf("cannot connect to %s: %s", r.name(), r.causeOf(err)), r.remedy(d.files))
	}
	return browser, nil
}

func (r *remote) remedy(files driverFiles) string {
	switch r.kind {
	case seleniumGrid:
		return "check that the grid is up and has a node with Chrome, or unset " + seleniumVariable
	case cdpEndpoint:
		return "check that the browser was started with --remote-debugging-port"
	default:
		return "check that it runs " + files.command("run-server") + " and has its browser.\n  For CDP, start the URL with " + cdpPrefix
	}
}

var (
	anyURL = regexp.MustCompile(`(?:when connecting to )?\b(?:ws|http)s?://\S+ ?`)
	// serverVersion is in the box that a server of another version answers with.
	serverVersion = regexp.MustCompile(`server version: (v[\d.]+)`)
	decoration    = regexp.MustCompile(`playwright: |Error: |target closed: `)
)

// causeOf cuts an error down to its first line, with no token in it.
func (r *remote) causeOf(err error) string {
	if version := serverVersion.FindStringSubmatch(err.Error()); version != nil {
		return "it runs Playwright " + version[1]
	}
	if errors.Is(err, playwright.ErrTimeout) {
		return "it does not answer"
	}
	var tokens secret.Set
	u, _ := url.Parse(r.address) // it has been checked
	for _, part := range strings.FieldsFunc(u.User.String()+"/"+u.EscapedPath()+"/"+u.RawQuery, func(c rune) bool { return strings.ContainsRune("/:&=", c) }) {
		plain, _ := url.QueryUnescape(part)
		tokens.Add(part)
		tokens.Add(plain)
	}
	first, _, _ := strings.Cut(err.Error(), "\n")
	return strings.TrimRight(tokens.Redact(decoration.ReplaceAllString(anyURL.ReplaceAllString(first, ""), "")), ". ")
}

// hangUp frees the remote browser, which a grid would otherwise hold until its own timeout.
func (i *Instance) hangUp() {
	done := make(chan struct{})
	go func() {
		defer close(done)
		_ = i.Browser.Close() // it may be gone
	}()
	waitFor(done, hangUpGrace)
}
