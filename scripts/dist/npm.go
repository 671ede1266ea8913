package main

import (
	"cmp"
	"encoding/json"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

type manifest = map[string]any

func (t target) npmName() string { return "@rote-dev/" + t.os + "-" + t.cpu }

func (r release) writePlatformPackage(p platform, stage string) error {
	t := targets[p]
	return r.npmPack(stage, manifest{
		"name":            t.npmName(),
		"description":     "The rote binary for " + p.String() + ". @rote-dev/rote starts it.",
		"license":         "Apache-2.0",
		"os":              []string{t.os},
		"cpu":             []string{t.cpu},
		"preferUnplugged": true, // or Yarn keeps the binary in a zip
	})
}

func (r release) writeLauncher(stage string) error {
	if err := cmp.Or(os.CopyFS(stage, os.DirFS("packages/npm")), copyInto(stage, "LICENSE")); err != nil {
		return err
	}
	var launcher manifest
	data, err := os.ReadFile(filepath.Join(stage, "package.json"))
	if err := cmp.Or(err, json.Unmarshal(data, &launcher)); err != nil {
		return err
	}
	binaries := map[string]string{}
	for _, p := range r.platforms {
		if t, ok := targets[p]; ok {
			binaries[t.npmName()] = r.version.npm
		}
	}
	launcher["optionalDependencies"] = binaries
	if !r.forRegistry && len(binaries) > 0 {
		// npm never asks a registry for a bundled name. Otherwise it would take whatever a stranger
		// has published under it, and npm ci would refuse a lock file that lacks a platform.
		launcher["bundleDependencies"] = slices.Sorted(maps.Keys(binaries))
	}
	return r.npmPack(stage, launcher)
}

func (r release) npmPack(stage string, m manifest) error {
	m["version"] = r.version.npm
	data, err := json.MarshalIndent(m, "", "  ")
	if err := cmp.Or(err, os.WriteFile(filepath.Join(stage, "package.json"), data, 0o644)); err != nil {
		return err
	}
	cmd := exec.Command("npm", "pack", "--pack-destination", filepath.Join(r.out, "npm"))
	cmd.Dir = stage
	return runPacker(cmd)
}
