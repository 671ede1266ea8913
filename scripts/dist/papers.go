package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

func addManual(stage string) error {
	for _, name := range []string{"README.md", "LICENSE"} {
		if err := copyInto(stage, name); err != nil {
			return err
		}
	}
	return os.CopyFS(filepath.Join(stage, "docs"), os.DirFS("docs"))
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)|-licen[cs]e$`)

// addLicences copies the terms of each module in the binary, as most of those terms ask.
func (p platform) addLicences(folder string) error {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}`
	list, err := p.goTool("list", "-deps", "-f", format, mainPackage)
	if err != nil {
		return err
	}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(list))) {
		module, source, _ := strings.Cut(strings.TrimSpace(line), " ")
		if err := copyLicences(filepath.Join(folder, module), source); err != nil {
			return fmt.Errorf("%s: %w", module, err)
		}
	}
	return nil
}

func copyLicences(folder, source string) error {
	entries, err := os.ReadDir(source)
	if err != nil {
		return err
	}
	entries = slices.DeleteFunc(entries, func(e os.DirEntry) bool { return e.IsDir() || !licenceName.MatchString(e.Name()) })
	if len(entries) == 0 {
		return fmt.Errorf("%s has no licence file, so it cannot be passed on", source)
	}
	for _, entry := range entries {
		if err := copyInto(folder, filepath.Join(source, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

func copyInto(folder, file string) error {
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, filepath.Base(file)), data, 0o644)
}
