//go:build unix

package main

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/mxschmitt/playwright-go"
)

func TestTheArchivesHoldTheBinaryAndItsPapers(t *testing.T) {
	p := newProject(t)
	p.want(0, "", "tar", "-xzf", released(t, here.archiveName("v1.2.3-rc.1"))[0])
	p.want(0, versionLine, "./rote", "--version")
	p.wantFiles("README.md", "LICENSE", "docs/install.md", "licenses/github.com/spf13/cobra/LICENSE.txt")
	for folder, files := range map[string]int{".": 2, "npm": 3, "pypi": 2} {
		if sums, err := os.ReadFile(filepath.Join(scratch, folder, "SHA256SUMS")); bytes.Count(sums, []byte("\n")) != files {
			t.Errorf("%s has the sums %s (%v), want %d", folder, sums, err, files)
		}
	}
}

func TestTheNpmPackages(t *testing.T) {
	p := newProject(t)
	check(t, os.WriteFile(p.path("package.json"), []byte("{}"), 0o644))
	// The repository's own copy of the driver stands in for the registry's.
	p = p.with("npm_config_offline=true", "npm_config_ignore_scripts=true", "npm_config_cache="+t.TempDir())
	p.want(0, "", "npm", "pack", filepath.Join(root, "node_modules/playwright-core"))
	p.want(0, "", "npm", "install", "--save-dev", "./playwright-core-"+driverVersion(t)+".tgz",
		released(t, "npm/rote-dev-rote-*.tgz")[0], released(t, "npm/rote-dev-"+targets[here].os+"-"+targets[here].cpu+"-*.tgz")[0])
	p.want(0, "", "npm", "ci")
	const rote = "node_modules/.bin/rote"
	binary := "node_modules/" + targets[here].npmName()
	p.wantFiles("node_modules/@rote-dev/rote/LICENSE", binary+"/LICENSE", binary+"/licenses/github.com/spf13/cobra/LICENSE.txt")

	// With no driver in the cache and no way to download one, a run shows that rote has been handed npm's.
	p = p.with("ROTE_CACHE_DIR="+t.TempDir(), "PLAYWRIGHT_GO_NPM_REGISTRY="+p.app)
	p.behavesAsRote(rote)

	p.with("APP="+p.app, "FULL_REPORT="+filepath.Join(root, "internal/report/runjson/testdata/run.json")).want(0, "", "node", "api.test.mjs")
	p.want(0, "^$", filepath.Join(root, "node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "node16", "--target", "es2022",
		"usage.mts", "RunResult.cts", "Report.cts", "RoteEvent.cts")

	check(t, os.RemoveAll(p.path(binary)))
	p.want(3, targets[here].npmName()+", is not installed", rote, "--version")
}

func TestOnlyALauncherForARegistryLetsNpmFetchTheBinary(t *testing.T) {
	for _, forRegistry := range []bool{false, true} {
		r := release{out: t.TempDir(), version: version{npm: "1.2.3"}, platforms: []platform{{"windows", "amd64"}}, forRegistry: forRegistry}
		check(t, os.Mkdir(filepath.Join(r.out, "npm"), 0o755))
		check(t, inNewFolder(r.writeLauncher))
		packed, err := exec.Command("tar", "-xzOf", r.files()[0], "package/package.json").Output()
		check(t, err)
		if !bytes.Contains(packed, []byte(`"@rote-dev/win32-x64": "1.2.3"`)) || bytes.Contains(packed, []byte("bundleDependencies")) == forRegistry {
			t.Errorf("with forRegistry %v, the launcher is %s", forRegistry, packed)
		}
	}
}

func TestTheWheel(t *testing.T) {
	p := newProject(t)
	released(t, "pypi/rote_dev-1.2.3rc1-py3-none-"+targets[elsewhere].wheelTag+".whl")
	p.want(0, "", "python3", "-m", "venv", "venv")
	p.want(0, "", "venv/bin/pip", "install", "--no-index", "--find-links", filepath.Join(scratch, "pypi"), "rote-dev")
	const installed = "venv/lib/*/site-packages/rote_dev"
	p.wantFiles(installed+"-*.dist-info/licenses/rote_dev/LICENSE", installed+"/licenses/github.com/spf13/cobra/LICENSE.txt")
	p.behavesAsRote("venv/bin/rote")
}

// behavesAsRote checks that a launcher passes on arguments, streams, exit codes and signals.
func (p project) behavesAsRote(rote string) {
	p.want(0, versionLine, rote, "--version")
	p.want(2, "unknown flag: --a b", rote, "--a b")

	const request = `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}`
	server := p.command(rote, "mcp")
	in, err := server.StdinPipe()
	check(p.T, err)
	out, err := server.StdoutPipe()
	check(p.T, err)
	check(p.T, server.Start())
	_, err = io.WriteString(in, request+"\n")
	check(p.T, err)
	if answer, err := bufio.NewReader(out).ReadString('\n'); !strings.Contains(answer, `"version":"v1.2.3-rc.1"`) {
		p.Errorf("rote mcp answered %q (%v)", answer, err)
	}
	check(p.T, cmp.Or(in.Close(), server.Wait()))

	p.wantTidyInterrupt(rote, "Ctrl-C, which the whole group gets", func(pid int) error { return syscall.Kill(-pid, syscall.SIGINT) })
	p.wantTidyInterrupt(rote, "SIGTERM for the launcher alone", func(pid int) error { return syscall.Kill(pid, syscall.SIGTERM) })
}

func (p project) wantTidyInterrupt(rote, what string, send func(pid int) error) {
	report := filepath.Join(p.TempDir(), "run.json")
	var output bytes.Buffer
	cmd := p.command(rote, "run", "hang.feature", "--base-url", p.app, "--timeout", "5m", "--trace", "on", "--report", "json="+report)
	cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = &output, &output, &syscall.SysProcAttr{Setpgid: true}
	check(p.T, cmd.Start())
	running, ended := context.WithCancel(p.Context())
	go func() {
		defer ended()
		_ = cmd.Wait() // the exit code is checked below
	}()
	hanging, err := http.NewRequestWithContext(running, http.MethodGet, p.app+"/hanging", nil)
	check(p.T, err)
	if response, err := http.DefaultClient.Do(hanging); err == nil {
		check(p.T, cmp.Or(response.Body.Close(), send(cmd.Process.Pid)))
	}
	<-running.Done()
	if saved, err := os.ReadFile(report); cmd.ProcessState.ExitCode() != 130 || !bytes.Contains(saved, []byte(`"trace":`)) {
		p.Errorf("after %s, want exit code 130 and a trace, but got %v and %s (%v)\n%s", what, cmd.ProcessState, saved, err, &output)
	}
}

func driverVersion(t *testing.T) string {
	driver, err := playwright.NewDriver(&playwright.RunOptions{DriverDirectory: t.TempDir()})
	check(t, err)
	return driver.Version
}

func TestTheLauncherPinsRotesOwnDriver(t *testing.T) {
	pin := `"playwright-core": "` + driverVersion(t) + `"`
	if text, err := os.ReadFile("packages/npm/package.json"); !bytes.Contains(text, []byte(pin)) {
		t.Errorf("packages/npm/package.json lacks %s, which is the driver that rote needs (%v)", pin, err)
	}
}
