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
}

// Browser hands out sessions. When its process dies it starts another.
type Browser struct {
	options Options
	context playwright.BrowserNewContextOptions
	devices map[string]*playwright.DeviceDescriptor

	mu       sync.Mutex
	instance *launch.Instance
	dead     bool
	// bound is the endpoint for scripts, once one has run.
	bound string
	// hops is set once a session has needed it.
	hops *hops
}

// Start starts a browser. ctx bounds only the start.
func Start(ctx context.Context, options Options) (*Browser, error) {
	b := &Browser{options: options}
	instance, err := b.running(ctx)
	if err != nil {
		return nil, err
	}
	b.devices = instance.Playwright.Devices
	if b.context, err = contextFor(b.devices, options); err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

func (b *Browser) running(ctx context.Context) (*launch.Instance, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.instance != nil && !b.dead {
		return b.instance, nil
	}
	if b.instance != nil {
		b.instance.Close()
	}
	instance, err := launch.Start(ctx, b.options.Options)
	if err != nil {
		return nil, err
	}
	if err := instance.Playwright.Selectors.Register(engineName, playwright.Script{Content: new(inpage.Engine)}); err != nil {
		instance.Close()
		return nil, fmt.Errorf("prepare the browser: %w", err)
	}
	b.instance, b.dead, b.bound, b.hops = instance, false, "", nil
	return instance, nil
}

// abandon makes the next session start a new browser, unless one was started already.
func (b *Browser) abandon(instance *launch.Instance) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.dead = b.dead || b.instance == instance
}

// Close ends the browser and leaves no process behind.
func (b *Browser) Close() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.instance.Close()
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
