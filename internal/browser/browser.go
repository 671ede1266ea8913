// Package browser drives a real browser through Playwright. It finds, reads and
// operates elements, and leaves every verdict to its callers.
package browser

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/mxschmitt/playwright-go"

	"github.com/rote-dev/rote/internal/browser/inpage"
	"github.com/rote-dev/rote/internal/browser/launch"
)

// Options says which browser to start, and as which device.
type Options struct {
	launch.Options
	Device string
	// Connect lists the URLs of remote browsers, to use in place of a local one.
	Connect []string
	// Pool, if set, lends a browser that is running already, and gets it back on Close.
	Pool *Pool
}

// Browser hands out sessions, on a local browser or over remote ones. It replaces one that dies.
type Browser struct {
	options Options
	context playwright.BrowserNewContextOptions
	devices map[string]*playwright.DeviceDescriptor
	// installedFirefox says that each session gets a browser of its own, driven over WebDriver BiDi.
	installedFirefox bool

	// life ends with Close, and with it any start that is under way.
	life context.Context
	end  context.CancelFunc
	// mu guards the hosts and their state.
	mu    sync.Mutex
	hosts []*host
}

// Start starts a browser, or connects to those that answer. ctx bounds only the start.
func Start(ctx context.Context, options Options) (*Browser, error) {
	go inpage.Script() // it is put together while the browser starts
	b := &Browser{options: options, hosts: hostsFor(options)}
	b.life, b.end = context.WithCancel(context.Background())
	if b.pools() {
		b.borrow(b.hosts[0])
	}
	first, err := b.startAll(ctx)
	if err == nil {
		b.devices, b.installedFirefox = first.Playwright.Devices, first.isInstalledFirefox()
		b.context, err = contextFor(b.devices, options)
	}
	if err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

// Unreachable says why each server that has not answered is left out for now.
func (b *Browser) Unreachable() (failures []error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, h := range b.hosts {
		if h.failure != nil {
			failures = append(failures, h.failure)
		}
	}
	return failures
}

// Servers counts the places where sessions can go.
func (b *Browser) Servers() int { return max(len(b.options.Connect), 1) }

// Close ends the browser and leaves no process behind, but for those of a Pool.
func (b *Browser) Close() {
	b.end()
	b.eachHost(func(h *host) {
		h.starting.Lock()
		defer h.starting.Unlock()
		if b.pools() {
			b.giveBack(h)
		}
		if h.link != nil {
			h.link.Close()
		}
	})
}

// UnknownDeviceError reports a device that Playwright does not list.
type UnknownDeviceError struct {
	Name string
	Like []string
}

func (e *UnknownDeviceError) Error() string {
	return fmt.Sprintf("there is no device %q; try one of: %s", e.Name, strings.Join(e.Like, ", "))
}

func contextFor(devices map[string]*playwright.DeviceDescriptor, options Options) (playwright.BrowserNewContextOptions, error) {
	if options.Device == "" {
		return playwright.BrowserNewContextOptions{}, nil
	}
	var like []string
	family, _, _ := strings.Cut(strings.ToLower(options.Device), " ")
	for _, name := range slices.Backward(slices.Sorted(maps.Keys(devices))) {
		if d := devices[name]; strings.EqualFold(name, options.Device) {
			return playwright.BrowserNewContextOptions{
				UserAgent: &d.UserAgent, Viewport: d.Viewport, Screen: d.Screen, DeviceScaleFactor: &d.DeviceScaleFactor,
				// Playwright refuses the mobile flag for Firefox.
				IsMobile: new(d.IsMobile && options.Engine != launch.Firefox), HasTouch: &d.HasTouch,
			}, nil
		}
		if strings.HasPrefix(strings.ToLower(name), family) && !strings.HasSuffix(name, "landscape") && len(like) < 6 {
			like = append(like, name)
		}
	}
	if len(like) == 0 {
		like = []string{"iPhone 15", "Pixel 7", "iPad Mini"}
	}
	return playwright.BrowserNewContextOptions{}, &UnknownDeviceError{options.Device, like}
}
