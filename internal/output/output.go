// Package output makes the folder that rote writes its own files to, and keeps it out of git.
package output

import (
	"os"
	"path/filepath"
)

// Default is the folder unless the settings name another.
const Default = ".rote"

const (
	ignoreAll = "*\n"
	// ignoreHistory is what the first release wrote.
	ignoreHistory = "/.gitignore\n/history.db*\n"
)

// Make makes an output folder. One of another name that holds files already gets no rule, since they may be the user's.
func Make(dir string) error {
	if err := MakeBelow(dir); err != nil {
		return err
	}
	if entries, err := os.ReadDir(dir); err == nil && len(entries) == 0 {
		ignore(dir)
	}
	return nil
}

// MakeBelow makes any folder. If that is, or lies in, a Default one, git ignores it.
func MakeBelow(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for dir = filepath.Clean(dir); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if filepath.Base(dir) == Default {
			ignore(dir)
			break
		}
	}
	return nil
}

func ignore(dir string) {
	path := filepath.Join(dir, ".gitignore")
	if rules, err := os.ReadFile(path); os.IsNotExist(err) || string(rules) == ignoreHistory {
		_ = os.WriteFile(path, []byte(ignoreAll), 0o644) // the folder serves without it
	}
}
