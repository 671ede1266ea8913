//go:build !windows

package launch

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

const playRoteVariable = "LAUNCH_TEST_PLAY_ROTE"

func TestMain(m *testing.M) {
	if os.Getenv(playRoteVariable) == "" {
		os.Exit(m.Run())
	}
	if err := playRote(); err != nil {
		fmt.Println(err)
	}
}

// playRote starts a browser, prints what must not outlive it, and uses it after a signal.
func playRote() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	instance, err := Start(ctx, Options{})
	if err != nil {
		return err
	}
	defer instance.Close()
	page, err := instance.Browser.NewPage()
	if err != nil {
		return err
	}
	left := footprintOf(instance)
	fmt.Printf("%d %d %q\n", left.driver, left.browser, left.scratch)
	<-ctx.Done()
	if _, err := page.Screenshot(); err != nil {
		return err
	}
	fmt.Println("saved")
	return nil
}

type footprint struct {
	driver, browser int
	scratch         string
}

func footprintOf(instance *Instance) footprint {
	f := footprint{driver: instance.Playwright.Pid(), scratch: instance.driver.scratch}
	for _, process := range instance.driver.processes.known {
		if process.Pid != f.driver {
			f.browser = process.Pid
		}
	}
	return f
}

func (f footprint) wantGone(t *testing.T) {
	t.Helper()
	eventually(t, fmt.Sprintf("%+v is gone", f), func() bool {
		_, err := os.Stat(f.scratch)
		return errors.Is(err, os.ErrNotExist) && !alive(t, f.driver) && !alive(t, f.browser)
	})
}

// alive reports whether pid, or a member of its group, runs. A zombie does not.
func alive(t *testing.T, pid int) bool {
	table, err := exec.Command("ps", "-A", "-o", "pid=", "-o", "pgid=", "-o", "stat=").Output()
	must(t, err)
	for line := range strings.Lines(string(table)) {
		if row := strings.Fields(line); (row[0] == strconv.Itoa(pid) || row[1] == strconv.Itoa(pid)) && row[2][0] != 'Z' {
			return true
		}
	}
	return false
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(20 * time.Second); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never true: %s", what)
		}
	}
}

// startRote runs playRote in a process group of its own, as a shell would.
func startRote(t *testing.T) (pid int, left footprint, output io.Reader) {
	t.Helper()
	rote := exec.CommandContext(t.Context(), os.Args[0])
	rote.Env = append(os.Environ(), playRoteVariable+"=1")
	rote.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	pipe, err := rote.StdoutPipe()
	must(t, err)
	rote.Stderr = rote.Stdout
	must(t, rote.Start())
	t.Cleanup(func() { _ = rote.Wait() })
	lines := bufio.NewReader(pipe)
	first, _ := lines.ReadString('\n')
	if _, err := fmt.Sscanf(first, "%d %d %q", &left.driver, &left.browser, &left.scratch); err != nil || left.browser <= 1 {
		t.Fatalf("rote said %q", first)
	}
	return rote.Process.Pid, left, lines
}

func TestBrowserOutlivesASignalToTheGroup(t *testing.T) {
	for _, sent := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		t.Run(sent.String(), func(t *testing.T) {
			pid, left, output := startRote(t)
			must(t, syscall.Kill(-pid, sent))
			if said, _ := io.ReadAll(output); string(said) != "saved\n" {
				t.Errorf("rote said %q", said)
			}
			left.wantGone(t)
		})
	}
}

func TestEvenAHungBrowserEndsWhenRoteIsKilled(t *testing.T) {
	pid, left, _ := startRote(t)
	must(t, syscall.Kill(-left.browser, syscall.SIGSTOP))
	must(t, syscall.Kill(pid, syscall.SIGKILL))
	left.wantGone(t)
}

func TestCloseEndsAHungBrowser(t *testing.T) {
	for name, toDriver := range map[string]syscall.Signal{"driver hung": syscall.SIGSTOP, "driver crashed": syscall.SIGKILL} {
		t.Run(name, func(t *testing.T) {
			instance, err := Start(t.Context(), Options{})
			must(t, err)
			defer instance.Close()
			left := footprintOf(instance)
			if left.browser <= 1 {
				t.Fatal("the browser is not supervised")
			}
			must(t, syscall.Kill(-left.browser, syscall.SIGSTOP))
			must(t, syscall.Kill(left.driver, toDriver))
			if toDriver == syscall.SIGKILL {
				_, _ = instance.Browser.NewContext() // returns once the crash is noticed
			}
			instance.Close()
			left.wantGone(t)
		})
	}
}

func script(t *testing.T, body string) string {
	path := filepath.Join(t.TempDir(), "program")
	must(t, os.WriteFile(path, []byte("#!/bin/sh\n"+body+"\n"), 0o700))
	return path
}

func TestCancelEndsABrowserThatNeverAnswers(t *testing.T) {
	browser := script(t, `echo $$ > "$0.new"; mv "$0.new" "$0.pid"; exec sleep 300`)
	t.Setenv(browserPathVariable, browser)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	failure := make(chan error, 1)
	go func() {
		_, err := Start(ctx, Options{})
		failure <- err
	}()
	eventually(t, "the browser runs", func() bool { return isFile(browser + ".pid") })
	cancel()
	if err := <-failure; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
	written, _ := os.ReadFile(browser + ".pid")
	pid, err := strconv.Atoi(strings.TrimSpace(string(written)))
	must(t, err)
	eventually(t, "the browser has ended", func() bool { return !alive(t, pid) })
}

func TestBrowserThatCannotStartIsQuoted(t *testing.T) {
	t.Setenv(browserPathVariable, script(t, `echo "libnss3.so: no such file" >&2; exit 127`))
	_, err := Start(t.Context(), Options{})
	wantSetupError(t, err, "libnss3.so: no such file", browserPathVariable)
	if strings.Contains(err.Error(), "\n") {
		t.Errorf("more than one line: %v", err)
	}
}

func TestOldNodeIsNotUsed(t *testing.T) {
	old := script(t, "echo v18.19.0")
	must(t, os.Symlink(old, filepath.Join(filepath.Dir(old), "node")))
	t.Setenv("PATH", filepath.Dir(old))
	t.Setenv(nodePathVariable, "")
	if found, err := findNode(t.Context()); found.path != "" || err != nil {
		t.Errorf("on PATH: got %+v, %v", found, err)
	}
	t.Setenv(nodePathVariable, old)
	_, err := findNode(t.Context())
	wantSetupError(t, err, "v18.19.0", "install Node.js 20")
}

func TestWholeChromiumMakesNoBackgroundConnections(t *testing.T) {
	t.Setenv(browserPathVariable, "")
	whole, _ := findChromium(true)
	if whole == "" {
		t.Skip("only the headless shell is installed, and it has no background services")
	}
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Host != "shop.test" {
			t.Errorf("connected to %s", r.Host)
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		w.Header().Set("Content-Type", "text/html")
		fmt.Fprint(w, `<form><input name="email"><input name="city"><input type="password"><button>Go</button></form>`)
	}))
	defer proxy.Close()
	t.Setenv(browserPathVariable, script(t, fmt.Sprintf(`exec %q --proxy-server=%s "$@"`, whole, proxy.URL)))
	instance, err := Start(t.Context(), Options{})
	must(t, err)
	defer instance.Close()
	page, err := instance.Browser.NewPage()
	must(t, err)
	_, err = page.Goto("http://shop.test/")
	must(t, err)
	must(t, page.Locator("[type=password]").Fill("password"))
	must(t, page.Locator("button").Click())
}
