package main

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
)

// python has hatchling. make installs it.
const python = ".tools/python/bin/python"

func (r release) writeWheel(p platform, stage, project string) error {
	interpreter, err := filepath.Abs(python)
	if err := cmp.Or(err, os.CopyFS(project, os.DirFS("packages/pypi")), os.CopyFS(filepath.Join(project, "rote_dev"), os.DirFS(stage))); err != nil {
		return err
	}
	cmd := exec.Command(interpreter, "-m", "hatchling", "build", "--target", "wheel", "--directory", filepath.Join(r.out, "pypi"))
	cmd.Dir = project
	cmd.Env = append(os.Environ(), "ROTE_WHEEL_VERSION="+r.version.python, "ROTE_WHEEL_PLATFORM="+targets[p].wheelTag)
	return runPacker(cmd)
}
