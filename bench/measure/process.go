package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"time"
)

// What follows reads /proc, so elsewhere than on Linux memory and processor time show as 0.

func (b bench) command(ctx context.Context, dir string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, b.rote, args...)
	command.Dir = dir
	return command
}

// cost has the peaks of a process tree's proportional set size, and of the first process's resident size.
type cost struct {
	// busySeconds is the whole machine's processor time, so it has the app's server in it.
	seconds, busySeconds float64
	treeMB, ownMB        int
}

// costOf runs a command that must succeed.
func costOf(command *exec.Cmd, weigh bool) (c cost, err error) {
	var printed bytes.Buffer
	command.Stdout, command.Stderr = &printed, &printed
	started, busy, done := time.Now(), busySeconds(), make(chan error)
	if err := command.Start(); err != nil {
		return c, err
	}
	go func() { done <- command.Wait() }()
	for {
		select {
		case err := <-done:
			if c.seconds, c.busySeconds = time.Since(started).Seconds(), busySeconds()-busy; err != nil {
				return c, fmt.Errorf("%s\n%s: %w", printed.Bytes(), command.Path, err)
			}
			return c, nil
		case <-time.After(250 * time.Millisecond):
			c.ownMB = max(c.ownMB, figure(command.Process.Pid, "status", "VmHWM")>>10)
			if weigh {
				c.treeMB = max(c.treeMB, weightOf(command.Process.Pid)>>10)
			}
		}
	}
}

func busySeconds() float64 {
	const ticksPerSecond = 100
	var user, nice, system, idle, waiting, interrupts, softInterrupts float64
	stat, _ := os.ReadFile("/proc/stat")
	_, _ = fmt.Sscanf(string(stat), "cpu %f %f %f %f %f %f %f", &user, &nice, &system, &idle, &waiting, &interrupts, &softInterrupts)
	return (user + nice + system + interrupts + softInterrupts) / ticksPerSecond
}

func weightOf(root int) (kilobytes int) {
	for _, pid := range treeOf(root) {
		kilobytes += figure(pid, "smaps_rollup", "Pss")
	}
	return kilobytes
}

// treeOf returns a process and all that descend from it.
func treeOf(root int) []int {
	children := map[int][]int{}
	paths, _ := filepath.Glob("/proc/[0-9]*") // the pattern is sound
	for _, path := range paths {
		pid, _ := strconv.Atoi(filepath.Base(path))
		parent := figure(pid, "status", "PPid")
		children[parent] = append(children[parent], pid)
	}
	tree := []int{root}
	for i := 0; i < len(tree); i++ {
		tree = append(tree, children[tree[i]]...)
	}
	return tree
}

var labelledFigure = regexp.MustCompile(`(?m)^(\w+):\s+(\d+)`)

// figure is 0 for a process that has gone.
func figure(pid int, file, label string) int {
	data, _ := os.ReadFile(fmt.Sprintf("/proc/%d/%s", pid, file))
	for _, line := range labelledFigure.FindAllSubmatch(data, -1) {
		if string(line[1]) == label {
			n, _ := strconv.Atoi(string(line[2]))
			return n
		}
	}
	return 0
}
