package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"time"
)

const longestStart = 3 * time.Minute

// install puts a trial's app into the user's cache folder, once, and returns where that is.
func install(ctx context.Context, dir string) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	home := filepath.Join(cache, "rote-trials", filepath.Base(dir))
	mark := filepath.Join(home, "installed")
	if _, err := os.Stat(mark); err == nil {
		return home, nil
	}
	script := exec.CommandContext(ctx, "bash", filepath.Join(dir, "install.sh"), home)
	script.Stdout, script.Stderr = os.Stderr, os.Stderr
	if err := script.Run(); err != nil {
		return "", fmt.Errorf("install.sh: %w", err)
	}
	return home, os.WriteFile(mark, nil, 0o644)
}

// serve starts a trial's app on its seed data, at a free port of loopback.
func serve(ctx context.Context, dir string) (address string, stop func(), err error) {
	home, err := install(ctx, dir)
	if err != nil {
		return "", nil, err
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "", nil, err
	}
	port := strconv.Itoa(free.Addr().(*net.TCPAddr).Port)
	server := exec.CommandContext(ctx, "bash", filepath.Join(dir, "start.sh"), home, port)
	if err := errors.Join(free.Close(), server.Start()); err != nil {
		return "", nil, err
	}
	stop = func() {
		_ = server.Process.Signal(syscall.SIGTERM) // it may have ended already
		_ = server.Wait()
		_ = os.RemoveAll(filepath.Join(home, "run-"+port))
	}
	address = "http://127.0.0.1:" + port
	for deadline := time.Now().Add(longestStart); time.Now().Before(deadline) && ctx.Err() == nil; time.Sleep(200 * time.Millisecond) {
		if answer, err := http.Head(address + "/favicon.ico"); err == nil {
			return address, stop, answer.Body.Close()
		}
	}
	stop()
	return "", nil, errors.New("start.sh has not served the app")
}
