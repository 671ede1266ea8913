// Command dist builds the release archives. Run it from the repository's root.
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const (
	allPlatforms    = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"
	mainPackage     = "./cmd/rote"
	versionVariable = "github.com/rote-dev/rote/internal/cli.release"
)

func main() {
	log.SetFlags(0)
	version := flag.String("version", "", "what rote --version says")
	platforms := flag.String("platforms", allPlatforms, "the `OS/ARCH` pairs to build, with commas between")
	out := flag.String("out", "dist", "the `folder` for the archives")
	flag.Parse()
	if *version == "" || strings.ContainsAny(*version, " \t/\\'\"") {
		log.Fatalf("dist: %q cannot be a version. Name one, as in: make dist VERSION=v1.2.3", *version)
	}
	if err := release(*out, *version, strings.Split(*platforms, ",")); err != nil {
		log.Fatal("dist: ", err)
	}
}

func release(out, version string, platforms []string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	// An older archive would be missing from the sums, and would match the same patterns as the new.
	older, _ := filepath.Glob(filepath.Join(out, "rote_*_*_*.*")) // the pattern is sound
	for _, path := range older {
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	var sums strings.Builder
	for _, pair := range platforms {
		system, arch, ok := strings.Cut(pair, "/")
		if !ok {
			return fmt.Errorf("%q is not a platform, such as linux/amd64", pair)
		}
		p := platform{system, arch}
		archive, err := p.build(version)
		if err != nil {
			return fmt.Errorf("%s: %w", pair, err)
		}
		name := p.archiveName(version)
		if err := os.WriteFile(filepath.Join(out, name), archive, 0o644); err != nil {
			return err
		}
		fmt.Println(filepath.Join(out, name))
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

type platform struct{ system, arch string }

// build returns the platform's archive.
func (p platform) build(version string) ([]byte, error) {
	stage, err := os.MkdirTemp("", "rote-dist")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(stage) }()
	// The linker drops the debugging tables, so the compiler need not make them.
	// Given a folder, go build names the binary as its system wants.
	if _, err := p.goTool("build", "-trimpath", "-gcflags=all=-dwarf=false",
		"-ldflags", "-s -w -X "+versionVariable+"="+version, "-o", stage+"/", mainPackage); err != nil {
		return nil, err
	}
	if err := addManual(stage); err != nil {
		return nil, err
	}
	if err := p.addLicences(filepath.Join(stage, "licenses")); err != nil {
		return nil, err
	}
	return p.pack(os.DirFS(stage))
}

func (p platform) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.system, "GOARCH="+p.arch)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	return string(out), err
}
