package shell

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"
	"os"
	"time"
)

// App is a server to start.
type App struct {
	Command
	ReadyURL string
	Timeout  time.Duration
	// Log is the file for what it prints. Redact goes over each line, and over the whole once more
	// when the app has stopped, since more may be known to be secret by then.
	Log    string
	Redact func(string) string
}

// The probe only asks whether something answers, so a certificate of the developer's own will do.
var prober = &http.Client{
	Timeout:       2 * time.Second,
	Transport:     &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, DisableKeepAlives: true},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// IsUp reports whether the app answers. A page that asks for a login counts.
func (a App) IsUp(ctx context.Context) bool {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, a.ReadyURL, nil)
	if err != nil {
		return false
	}
	response, err := prober.Do(request)
	if err != nil {
		return false
	}
	_ = response.Body.Close()
	return response.StatusCode < http.StatusNotFound
}

// Start starts the app, and returns once it answers. stop ends it, with all that it has started.
func (a App) Start(ctx context.Context) (stop func(), err error) {
	log, closeLog, err := a.openLog()
	if err != nil {
		return nil, &Error{Err: err}
	}
	life, end := context.WithCancel(context.Background())
	cmd := a.build(life, log, log)
	release, err := startTethered(cmd)
	_ = log.Close() // the app has its own handle
	if err != nil {
		end()
		closeLog()
		return nil, &Error{Err: err}
	}
	exited := make(chan error, 1)
	ended := make(chan struct{})
	go func() {
		exited <- cmd.Wait()
		close(ended)
	}()
	stop = func() {
		end()
		_ = signalGroup(cmd.Process, false) // the shell may have left its children behind
		<-ended
		for deadline := time.Now().Add(grace); groupLives(cmd.Process) && time.Now().Before(deadline); {
			time.Sleep(20 * time.Millisecond)
		}
		_ = signalGroup(cmd.Process, true) // the group may be gone
		release()
		closeLog()
	}
	if err := a.await(ctx, exited); err != nil {
		stop()
		printed, _ := os.ReadFile(a.Log) // the cause stands without it
		return nil, &Error{err, tail(string(printed))}
	}
	return stop, nil
}

// await goes on after a clean exit, since a command may start the app in the background.
func (a App) await(ctx context.Context, exited <-chan error) error {
	deadline := time.After(a.Timeout)
	for !a.IsUp(ctx) {
		select {
		case err := <-exited:
			if err != nil {
				return fmt.Errorf("it ended with %w", err)
			}
		case <-deadline:
			return errors.New(a.ReadyURL + " did not answer with a status below 404 within " + a.Timeout.String())
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(100 * time.Millisecond):
		}
	}
	return nil
}
