package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/rote-dev/rote/internal/history"
	"github.com/rote-dev/rote/internal/lock"
)

const (
	killCount = 200
	// lastBreath is how long a driver gets to notice that rote has gone.
	lastBreath = 5 * time.Second
)

// kills ends runs with SIGKILL at seeded moments, and then has two run at once.
func (b bench) kills(ctx context.Context) error {
	first, renamed := servePage(fmt.Sprintf(notePage, "Save")), servePage(fmt.Sprintf(notePage, "Save changes"))
	defer first.Close()
	defer renamed.Close()
	dir, err := b.project(notes(4, 1))
	if err != nil {
		return err
	}
	// The first compiles, and the second then has to heal.
	runs := [2][]string{{"run", ".", "--base-url", first.URL, "--recompile"}, {"run", ".", "--base-url", renamed.URL}}
	whole, err := costOf(b.command(ctx, dir, runs[0]...), false)
	dice, cut := rand.New(rand.NewPCG(1, 1)), 0
	for tries := 0; cut < killCount && err == nil; tries++ {
		// Half of the moments are near the end, where the lock files are written.
		share := []float64{dice.Float64(), 0.8 + 0.3*dice.Float64()}[tries/2%2]
		var killed bool
		if killed, err = killAfter(b.command(ctx, dir, runs[tries%2]...), time.Duration(share*whole.seconds*float64(time.Second))); killed {
			cut++
		}
		err = errors.Join(err, opensWhole(dir))
	}
	if err != nil {
		return fmt.Errorf("after %d kills: %w", cut, err)
	}
	other := make(chan error)
	twice := func() error { _, err := costOf(b.command(ctx, dir, runs[0]...), false); return err }
	go func() { other <- twice() }()
	if err := errors.Join(twice(), <-other, opensWhole(dir), b.command(ctx, dir, "run", ".", "--base-url", first.URL, "--frozen").Run()); err != nil {
		return fmt.Errorf("with two runs at once: %w", err)
	}
	say("kills", "after each of %d, and after two runs at once, all files opened whole and no process was left", cut)
	return nil
}

// killAfter is false for a run that has ended by itself. Its error says that a process has stayed.
func killAfter(command *exec.Cmd, delay time.Duration) (killed bool, err error) {
	if err := command.Start(); err != nil {
		return false, err
	}
	time.Sleep(delay)
	tree := treeOf(command.Process.Pid)
	_ = command.Process.Kill() // it may have ended already
	_ = command.Wait()
	for deadline := time.Now().Add(lastBreath); len(tree) > 0; time.Sleep(50 * time.Millisecond) {
		// One that has ended has no memory, even before it is reaped.
		if tree = slices.DeleteFunc(tree, func(pid int) bool { return figure(pid, "status", "VmRSS") == 0 }); len(tree) > 0 && time.Now().After(deadline) {
			return true, fmt.Errorf("the processes %v are left", tree)
		}
	}
	return !command.ProcessState.Exited(), nil
}

func opensWhole(dir string) error {
	features, _ := filepath.Glob(filepath.Join(dir, "*.feature")) // the pattern is sound
	for _, feature := range features {
		_, err := lock.Open(feature)
		if text, _ := os.ReadFile(feature + ".lock"); err != nil || bytes.Count(text, []byte("- step: ")) != stepsOfNote {
			return errors.Join(fmt.Errorf("the lock file of %s is not whole", feature), err)
		}
	}
	path := filepath.Join(dir, ".rote", "history.db")
	if _, err := os.Stat(path); err != nil {
		return err
	}
	store, err := history.Open("", path)
	if err != nil {
		return err
	}
	defer store.Close()
	runs, err := store.List(history.Page{Limit: 5})
	for _, summary := range runs {
		if _, fault := store.Get(summary.ID); fault != nil || summary.Status == history.Running {
			return errors.Join(fmt.Errorf("run %d is %s", summary.ID, summary.Status), fault)
		}
	}
	return err
}
