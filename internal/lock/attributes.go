package lock

import (
	"bytes"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	ofFeature  = ".feature" + Suffix
	attributes = "# Written by rote: a merge keeps the scenarios that two branches have added.\n*" + ofFeature + " merge=union\n"
)

// keepBothInMerges has git keep both sides where two branches add to the same place of a feature's lock
// file. It does nothing outside a repository, or where the project has chosen how such files merge.
func keepBothInMerges(path string) {
	if !strings.HasSuffix(path, ofFeature) {
		return
	}
	ask := exec.CommandContext(context.Background(), "git", "check-attr", "merge", "--", filepath.Base(path))
	ask.Dir = filepath.Dir(path)
	if answer, err := ask.Output(); err != nil || !bytes.HasSuffix(bytes.TrimSpace(answer), []byte(": unspecified")) {
		return
	}
	path = filepath.Join(ask.Dir, ".gitattributes")
	old, _ := os.ReadFile(path) // there may be none
	if bytes.Contains(old, []byte("*"+ofFeature+" merge=union")) {
		return
	}
	added := attributes
	if len(old) > 0 && !bytes.HasSuffix(old, []byte("\n")) {
		added = "\n" + added
	}
	// Without it, git asks the user about such a merge, and nothing is lost.
	if file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o644); err == nil {
		_, _ = file.Write(withLineEndsOf(old, []byte(added)))
		_ = file.Close()
	}
}
