package launch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Finding is one line of `rote doctor`.
type Finding struct {
	Name string
	// Optional marks something whose absence does not stop an ordinary run, either
	// because few runs need it or because rote installs it on first use.
	OK, Optional   bool
	Detail, Remedy string
}

// Diagnose reports what rote would use on this machine. It installs nothing.
func Diagnose(ctx context.Context) []Finding {
	files, err := locateDriver(ctx)
	var running *driver
	if err == nil && files.installed() {
		if running, err = startDriver(ctx, files, false); err == nil {
			defer running.stop()
		}
	}
	return []Finding{
		diagnoseNode(ctx, files),
		diagnoseDriver(files, err),
		diagnoseCache(),
		diagnoseChromium(ctx, running),
		diagnoseFirefox(running),
		diagnoseBuild("WebKit", WebKit, running),
		diagnoseFFmpeg(),
		diagnoseAxe(),
	}
}

func problem(name string, err error) Finding {
	finding := Finding{Name: name, Detail: err.Error()}
	if setup, ok := errors.AsType[*SetupError](err); ok {
		finding.Remedy = setup.Remedy
	}
	return finding
}

func diagnoseNode(ctx context.Context, files driverFiles) Finding {
	const name = "Node"
	if _, err := findNode(ctx); err != nil {
		return problem(name, err)
	}
	found, err := probeNode(ctx, cmp.Or(files.node.path, "node"))
	if err != nil {
		detail := fmt.Sprintf("no Node.js %d or newer on PATH; the first run downloads one", minNodeMajor)
		return Finding{Name: name, Optional: true, Detail: detail, Remedy: installNodeRemedy}
	}
	return Finding{Name: name, OK: true, Detail: found.version + " at " + found.path}
}

func diagnoseDriver(files driverFiles, err error) Finding {
	const name = "Playwright driver"
	switch {
	case err != nil:
		return problem(name, err)
	case !files.installed():
		return Finding{Name: name, Optional: true, Detail: "not installed yet", Remedy: "the first run installs it"}
	default:
		return Finding{Name: name, OK: true, Detail: files.version + " in " + files.dir}
	}
}

func diagnoseCache() Finding {
	const name = "Cache folder"
	dir, err := cacheDir()
	if err != nil {
		return Finding{Name: name, Detail: err.Error(), Remedy: cacheRemedy}
	}
	if err := checkWritable(dir); err != nil {
		return Finding{Name: name, Detail: fmt.Sprintf("cannot write to %s: %v", dir, err), Remedy: cacheRemedy}
	}
	return Finding{Name: name, OK: true, Detail: dir}
}

// checkWritable tries dir or, when it does not exist yet, the folder that it would be made in.
func checkWritable(dir string) error {
	probe, err := os.MkdirTemp(dir, ".rote-probe-")
	if errors.Is(err, os.ErrNotExist) && filepath.Dir(dir) != dir {
		return checkWritable(filepath.Dir(dir))
	}
	if err != nil {
		return err
	}
	return os.Remove(probe)
}

func diagnoseChromium(ctx context.Context, running *driver) Finding {
	const name = "Chromium"
	executable, err := findChromium(false)
	switch {
	case err != nil:
		return problem(name, err)
	case running == nil && executable != "":
		return Finding{Name: name, OK: true, Detail: executable + " (not started: that needs the driver)"}
	case running == nil:
		return noChromium(name)
	}
	browser, err := running.launch(ctx, Options{Engine: Chromium}, executable)
	switch {
	case errors.Is(err, errNotDownloaded):
		return noChromium(name)
	case err != nil:
		return problem(name, err)
	}
	return Finding{Name: name, OK: true, Detail: browser.Version() + " at " + cmp.Or(executable, buildsDir())}
}

func noChromium(name string) Finding {
	return Finding{Name: name, Detail: "none found; a run would try to download Playwright's", Remedy: installChromiumRemedy}
}

func diagnoseFirefox(running *driver) Finding {
	const name = "Firefox"
	path, err := running.findFirefox()
	switch {
	case err != nil:
		finding := problem(name, err)
		finding.Optional = true
		return finding
	case path != "":
		return Finding{Name: name, OK: true, Optional: true, Detail: path}
	}
	finding := diagnoseBuild(name, Firefox, running)
	if finding.Remedy != "" {
		finding.Detail, finding.Remedy = "none found; only --browser firefox needs it", running.downloadRemedy(Firefox)
	}
	return finding
}

func diagnoseBuild(name, engine string, running *driver) Finding {
	finding := Finding{Name: name, Optional: true, Detail: "not checked: that needs the driver"}
	if running == nil {
		return finding
	}
	if path := running.engine(engine).ExecutablePath(); isFile(path) {
		finding.OK, finding.Detail = true, path
	} else {
		finding.Detail = "not downloaded; only --browser " + engine + " needs it"
		finding.Remedy = running.files.command("install", engine)
	}
	return finding
}

func diagnoseFFmpeg() Finding {
	path, err := FindFFmpeg()
	if err != nil {
		finding := problem("ffmpeg", fmt.Errorf("%w; only --video needs it", err))
		finding.Optional = true
		return finding
	}
	return Finding{Name: "ffmpeg", OK: true, Optional: true, Detail: path}
}
