package launch

import (
	_ "embed" // for bidi.cjs
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/mxschmitt/playwright-go"
)

const (
	firefoxPathVariable  = "ROTE_FIREFOX_PATH"
	installFirefoxRemedy = "install Firefox, or set " + firefoxPathVariable + " to it"
)

//go:embed bidi.cjs
var bidiAdapter []byte

// findFirefox returns an empty path for Playwright's own build: it is there, or no other is.
func (d *driver) findFirefox() (string, error) {
	if path, err := namedProgram(firefoxPathVariable, "Firefox"); path != "" || err != nil {
		return path, err
	}
	if d != nil && isFile(d.playwright.Firefox.ExecutablePath()) {
		return "", nil
	}
	return firstProgram(firefoxCandidates(runtime.GOOS)), nil
}

func firefoxCandidates(goos string) (candidates []string) {
	switch goos {
	case "darwin":
		inside := filepath.Join("Applications", "Firefox.app", "Contents", "MacOS", "firefox")
		candidates = append([]string{filepath.Join("/", inside)}, under(inside, "HOME")...)
	case "windows":
		candidates = under(`Mozilla Firefox\firefox.exe`, "ProgramFiles", "ProgramFiles(x86)", "LocalAppData")
	}
	return append(candidates, "firefox", "firefox-esr")
}

// useInstalledFirefox has Playwright speak WebDriver BiDi, in place of the protocol that only its own build has.
func useInstalledFirefox(settings *playwright.BrowserTypeLaunchOptions) {
	settings.Channel, settings.FirefoxUserPrefs = new("moz-firefox"), firefoxPreferences
	settings.Env = environmentWith(nil)
	// The machine's own proxy is not for an app on this machine.
	settings.Env["no_proxy"] = strings.Trim(os.Getenv("no_proxy")+","+os.Getenv("NO_PROXY"), ",") + ",localhost,127.0.0.1,::1"
}

var firefoxPreferences = map[string]any{
	// A page that comes back from the back-forward cache sends Playwright no navigation.
	"browser.sessionhistory.max_total_viewers": 0,
	// The mouse does not reach a frame that is in another process.
	"fission.webContentIsolationStrategy": 0,
	// A proxy of rote.yaml gets the requests to this machine too, as in Chromium.
	"network.proxy.allow_hijacking_localhost": true,
}
