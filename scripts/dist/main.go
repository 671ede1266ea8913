// Command dist builds the release archives, npm packages and wheels. Run it from the repository's root.
//
// npm packs the tarballs and hatchling builds the wheels; this command lays out their files.
// GoReleaser would replace only the cross build and archive.go. Its free edition makes no npm
// package or wheel, and compiling it takes longer than compiling rote.
package main

import (
	"cmp"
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
	allPlatforms = "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64"
	mainPackage  = "./cmd/rote"
)

func main() {
	log.SetFlags(0)
	name := flag.String("version", "", "the version that rote --version prints")
	commit := flag.String("commit", "", "the commit that rote --version prints")
	pairs := flag.String("platforms", allPlatforms, "the `OS/ARCH` pairs to build, with commas between")
	out := flag.String("out", "dist", "the `folder` to write to")
	forRegistry := flag.Bool("registry", false, "let npm fetch the platform's package from a registry, where you will publish it")
	flag.Parse()
	v, badVersion := parseVersion(*name)
	platforms, badPlatform := parsePlatforms(*pairs)
	folder, badFolder := filepath.Abs(*out)
	if err := cmp.Or(badVersion, badPlatform, badFolder); err != nil {
		log.Fatal("dist: ", err)
	}
	r := release{out: folder, version: v, platforms: platforms, forRegistry: *forRegistry}
	if err := r.write(func(p platform, stage string) error { return p.compile(stage, v.name, *commit) }); err != nil {
		log.Fatal("dist: ", err)
	}
}

type release struct {
	out       string // absolute, since the packers work in other folders
	version   version
	platforms []platform
	// forRegistry is false for npm packages that are installed from their files.
	forRegistry bool
}

// compiler puts a platform's binary into a folder.
type compiler func(p platform, stage string) error

// outputs match what a release writes, from its folder.
var outputs = []string{"rote_*_*_*.*", "npm/rote-dev-*.tgz", "pypi/rote_dev-*.whl"}

func (r release) write(compile compiler) error {
	// An older file would match the same patterns as the new, in the sums and in an install command.
	for _, path := range r.files() {
		if err := os.Remove(path); err != nil {
			return err
		}
	}
	for _, folder := range []string{"npm", "pypi"} {
		if err := os.MkdirAll(filepath.Join(r.out, folder), 0o755); err != nil {
			return err
		}
	}
	for _, p := range r.platforms {
		fmt.Printf("Building %s\n", p)
		if err := inNewFolder(func(stage string) error { return r.writePlatform(p, stage, compile) }); err != nil {
			return fmt.Errorf("%s: %w", p, err)
		}
	}
	if err := inNewFolder(r.writeLauncher); err != nil {
		return err
	}
	return r.writeSums()
}

// writePlatform packs the same files three times.
func (r release) writePlatform(p platform, stage string, compile compiler) error {
	if err := compile(p, stage); err != nil {
		return err
	}
	if err := cmp.Or(addManual(stage), p.addLicences(filepath.Join(stage, "licenses"))); err != nil {
		return err
	}
	archive, err := p.pack(os.DirFS(stage))
	if err == nil {
		err = os.WriteFile(filepath.Join(r.out, p.archiveName(r.version.name)), archive, 0o644)
	}
	if _, packaged := targets[p]; err != nil || !packaged {
		return err
	}
	if err := inNewFolder(func(project string) error { return r.writeWheel(p, stage, project) }); err != nil {
		return err
	}
	return r.writePlatformPackage(p, stage)
}

func (r release) files() (paths []string) {
	for _, pattern := range outputs {
		found, _ := filepath.Glob(filepath.Join(r.out, pattern)) // the patterns are sound
		paths = append(paths, found...)
	}
	return paths
}

// writeSums gives each folder its own list, so that a folder can be checked wherever it is copied.
func (r release) writeSums() error {
	sums := map[string]string{}
	for _, path := range r.files() {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		fmt.Println(path)
		sums[filepath.Dir(path)] += fmt.Sprintf("%x  %s\n", sha256.Sum256(data), filepath.Base(path))
	}
	for folder, list := range sums {
		if err := os.WriteFile(filepath.Join(folder, "SHA256SUMS"), []byte(list), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func inNewFolder(work func(folder string) error) error {
	folder, err := os.MkdirTemp("", "rote-dist")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	return work(folder)
}

// runPacker shows a tool's output only if it fails.
func runPacker(cmd *exec.Cmd) error {
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", strings.Join(cmd.Args, " "), err, output)
	}
	return nil
}
