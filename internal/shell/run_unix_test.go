//go:build unix

package shell_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/shell"
	"github.com/rote-dev/rote/internal/workdir"
)

func TestACommandHasItsFolderAndItsVariables(t *testing.T) {
	dir := workdir.Dir(t.TempDir())
	must(t, dir.WriteFile("note", []byte("tea "), 0o644))
	got, err := shell.Command{Line: `cat note; printf %s "$KIND"; echo aside >&2`, Dir: dir, Env: []string{"KIND=oolong"}}.Run(t.Context())
	if got != "tea oolong" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestAFailureHasTheEndOfTheOutputWithoutSecrets(t *testing.T) {
	_, err := shell.Command{Line: `seq 20; echo "bad $DB_PASSWORD" >&2; exit 3`, Env: []string{"DB_PASSWORD=own-Canary"}}.Run(t.Context())
	failure, ok := errors.AsType[*shell.Error](err)
	if want := "15\n16\n17\n18\n19\n20\n\nbad ***"; !ok || failure.Error() != "exit status 3" || failure.Output != want {
		t.Errorf("got %#v, want the output %q", err, want)
	}
}

func TestAQuotedTextIsOneWord(t *testing.T) {
	for _, text := range []string{"", "plain", "two words", "it's", `"$HOME" \n`, "`date`; *", "a\nb", "~"} {
		if got, err := (shell.Command{Line: "printf '[%s]' " + shell.Quote(text)}).Run(t.Context()); got != "["+text+"]" {
			t.Errorf("%q came out as %q, %v", text, got, err)
		}
	}
}

// deafChild does not heed SIGTERM, and holds the pipe "alive" open for as long as it lives.
const deafChild = `(trap '' TERM; exec sleep 600 >alive 2>&1) & wait`

// watchChild returns once deafChild runs. The pipe has its end when that has.
func watchChild(t *testing.T, dir workdir.Dir, start func()) *os.File {
	must(t, syscall.Mkfifo(dir.Path("alive"), 0o600))
	start()
	pipe, err := dir.Open("alive")
	must(t, err)
	t.Cleanup(func() { _ = pipe.Close() })
	return pipe
}

func wantEnded(t *testing.T, pipe *os.File) {
	t.Helper()
	_ = pipe.SetReadDeadline(time.Now().Add(time.Minute)) // not every system has them for pipes
	if _, err := io.ReadAll(pipe); err != nil {
		t.Error("the child lives on: ", err)
	}
}

func TestCancellingEndsAllThatACommandHasStarted(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	command, ended := shell.Command{Line: deafChild, Dir: workdir.Dir(t.TempDir())}, make(chan error, 1)
	pipe := watchChild(t, command.Dir, func() {
		go func() {
			_, err := command.Run(ctx)
			ended <- err
		}()
	})
	cancel()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	wantEnded(t, pipe)
}

// appAnswering returns an app whose address always has the same status.
func appAnswering(t *testing.T, status int, line string) shell.App {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) }))
	t.Cleanup(server.Close)
	return shell.App{
		Command: shell.Command{Line: line, Dir: workdir.Dir(t.TempDir())}, ReadyURL: server.URL, Timeout: time.Minute,
		Log: filepath.Join(t.TempDir(), "app.log"), Redact: func(text string) string { return text },
	}
}

func TestAnAppThatAsksForALoginIsUp(t *testing.T) {
	for status, want := range map[int]bool{200: true, 302: true, 401: true, 403: true, 404: false, 503: false} {
		if got := appAnswering(t, status, "").IsUp(t.Context()); got != want {
			t.Errorf("with %d, IsUp is %t", status, got)
		}
	}
}

func TestStoppingAnAppEndsItsChildren(t *testing.T) {
	t.Parallel()
	app := appAnswering(t, http.StatusOK, deafChild)
	var stop func()
	pipe := watchChild(t, app.Dir, func() {
		var err error
		stop, err = app.Start(t.Context())
		must(t, err)
	})
	stop()
	wantEnded(t, pipe)
}

func TestAnAppThatDoesNotComeUpSaysWhy(t *testing.T) {
	t.Parallel()
	_, err := appAnswering(t, http.StatusServiceUnavailable, "echo no database >&2; exit 2").Start(t.Context())
	if failure, ok := errors.AsType[*shell.Error](err); !ok || failure.Error() != "it ended with exit status 2" || failure.Output != "no database" {
		t.Errorf("for one that ends, got %#v", err)
	}
	silent := appAnswering(t, http.StatusServiceUnavailable, "exec sleep 600")
	silent.Timeout = time.Millisecond
	if _, err := silent.Start(t.Context()); err == nil || !strings.HasPrefix(err.Error(), silent.ReadyURL+" did not answer") {
		t.Errorf("for one that never answers, got %v", err)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
