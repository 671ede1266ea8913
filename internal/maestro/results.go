package maestro

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Status is Maestro's word for how a command ended.
type Status string

// The statuses that matter. Others, such as RUNNING, are left by a run that was cut off.
const (
	Completed Status = "COMPLETED"
	Failed    Status = "FAILED"
	Skipped   Status = "SKIPPED"
	// Warned is the failure of an optional command.
	Warned Status = "WARNED"
)

// Result is what a flow did. Commands that it did not reach are not listed.
type Result struct {
	Commands []*Command
	// Crash is the start of the device's report, if the app has crashed. It may hold secrets.
	Crash string
}

// Command is one command that was started. Its texts and its screen may hold secrets.
type Command struct {
	// Kind is Maestro's own name for it, such as runFlowCommand.
	Kind, Label string
	Status      Status
	Duration    time.Duration
	Message     string
	// Screenshot and Screen are taken at a failure or a warning. Taken is the picture that a takeScreenshot asked for.
	Screenshot, Taken []byte
	Screen            *Node
	Inside            []*Command
}

// Held reports whether the command and all inside it were carried out, but for a branch that was not taken. See Warnings too.
func (c *Command) Held() bool {
	return c.Status == Completed && !slices.ContainsFunc(c.Inside, func(inner *Command) bool {
		return !inner.Held() && inner.Status != Warned && (inner.Status != Skipped || inner.Kind != "runFlowCommand")
	})
}

// Warnings returns the optional commands inside that have failed.
func (c *Command) Warnings() (warned []*Command) {
	for _, inner := range c.Inside {
		if inner.Status == Warned {
			warned = append(warned, inner)
		}
		warned = append(warned, inner.Warnings()...)
	}
	return warned
}

// Culprit returns the innermost command that failed, or else the command itself.
func (c *Command) Culprit() *Command {
	for _, inner := range c.Inside {
		if inner.Status == Failed {
			return inner.Culprit()
		}
	}
	return c
}

// IsVerdict reports whether a failure is about what the app shows, and not about the device or its driver.
func (c *Command) IsVerdict() bool {
	return c.Status == Failed && slices.ContainsFunc([]string{"Assertion is false", "Element not found", "No visible element found"},
		func(start string) bool { return strings.HasPrefix(c.Message, start) })
}

// Screenshots returns what the takeScreenshot commands inside have taken.
func (c *Command) Screenshots() (screenshots [][]byte) {
	if c.Taken != nil {
		screenshots = append(screenshots, c.Taken)
	}
	for _, inner := range c.Inside {
		screenshots = append(screenshots, inner.Screenshots()...)
	}
	return screenshots
}

func (r *Result) completed() bool {
	return !slices.ContainsFunc(r.Commands, func(c *Command) bool { return !c.Held() })
}

// record is an item of commands.json.
type record struct {
	Command map[string]struct {
		Label  string
		Config struct{ Name string }
	}
	Metadata struct {
		Status                Status
		Duration              float64
		SequenceNumber, Depth int
		Error                 struct{ Message string }
		Artifacts             []struct{ Type, Path string }
	}
}

// readResults goes by the name inside each file, since the folders' names and depth vary with the release.
func readResults(parent string) (map[string]*Result, error) {
	results := map[string]*Result{}
	return results, filepath.WalkDir(parent, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.Name() != "commands.json" {
			return err
		}
		var records []record
		// A file that an interrupt has cut short is as good as none.
		if data, err := os.ReadFile(path); err == nil && json.Unmarshal(data, &records) == nil {
			name, result := resultOf(records, filepath.Dir(path))
			results[name] = result
		}
		return nil
	})
}

func resultOf(records []record, folder string) (name string, result *Result) {
	slices.SortStableFunc(records, func(a, b record) int { return a.Metadata.SequenceNumber - b.Metadata.SequenceNumber })
	open := []*Command{{}}
	for _, r := range records {
		meta := r.Metadata
		c := &Command{Status: meta.Status, Duration: time.Duration(meta.Duration * float64(time.Millisecond)), Message: meta.Error.Message}
		for kind, fields := range r.Command {
			c.Kind, c.Label, name = kind, fields.Label, cmp.Or(name, fields.Config.Name)
		}
		for _, artifact := range meta.Artifacts {
			if filepath.IsLocal(artifact.Path) {
				c.attach(artifact.Type, filepath.Join(folder, artifact.Path))
			}
		}
		open = open[:min(max(meta.Depth, 0)+1, len(open))]
		open[len(open)-1].Inside = append(open[len(open)-1].Inside, c)
		open = append(open, c)
	}
	return name, &Result{open[0].Inside, crashIn(folder)}
}

// crashIn reads what Maestro collects from the device at the end of every flow, whether or not that has passed.
func crashIn(folder string) string {
	report, err := os.ReadFile(filepath.Join(folder, "logs", "crash-report.txt"))
	if err != nil {
		return ""
	}
	lines := strings.Split(strings.TrimSpace(string(report)), "\n")
	return cmp.Or(strings.Join(lines[:min(len(lines), 4)], "\n"), "its report is empty")
}

// attach does without a file that is missing: the verdict does not rest on it.
func (c *Command) attach(kind, path string) {
	switch {
	case kind == "TAKE_SCREENSHOT":
		c.Taken, _ = os.ReadFile(path)
	case kind == "SCREENSHOT" && (c.Status == Failed || c.Status == Warned):
		c.Screenshot, _ = os.ReadFile(path)
	case kind == "SCREEN_HIERARCHY" && (c.Status == Failed || c.Status == Warned):
		data, _ := os.ReadFile(path)
		c.Screen = parseHierarchy(data)
	}
}
