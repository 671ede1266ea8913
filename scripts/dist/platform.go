package main

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
)

type platform struct{ system, arch string }

func (p platform) String() string { return p.system + "/" + p.arch }

// target is a platform in npm's words and in a wheel's.
type target struct{ os, cpu, wheelTag string }

// A platform that is not here gets only an archive. A static binary needs no C library, so one
// Linux wheel serves glibc and musl. macOS 12 is the oldest that Go 1.26 supports.
var targets = map[platform]target{
	{"linux", "amd64"}:   {"linux", "x64", "manylinux2014_x86_64.manylinux_2_17_x86_64.musllinux_1_1_x86_64"},
	{"linux", "arm64"}:   {"linux", "arm64", "manylinux2014_aarch64.manylinux_2_17_aarch64.musllinux_1_1_aarch64"},
	{"darwin", "amd64"}:  {"darwin", "x64", "macosx_12_0_x86_64"},
	{"darwin", "arm64"}:  {"darwin", "arm64", "macosx_12_0_arm64"},
	{"windows", "amd64"}: {"win32", "x64", "win_amd64"},
	{"windows", "arm64"}: {"win32", "arm64", "win_arm64"},
}

func parsePlatforms(list string) (platforms []platform, err error) {
	for pair := range strings.SplitSeq(list, ",") {
		system, arch, ok := strings.Cut(pair, "/")
		if !ok || strings.ContainsAny(arch, " /") {
			return nil, fmt.Errorf("%q is not a platform. Name them as in: make dist PLATFORMS=linux/amd64,darwin/arm64", pair)
		}
		platforms = append(platforms, platform{system, arch})
	}
	return platforms, nil
}

func linkerFlags(version, commit string) string {
	const set = "-X github.com/rote-dev/rote/internal/cli"
	return fmt.Sprintf("-s -w %s.release=%s %s.commit=%s", set, version, set, commit)
}

func (p platform) compile(stage, version, commit string) error {
	// The linker drops the debugging tables, so the compiler need not make them.
	// Given a folder, go build names the binary as its system wants.
	_, err := p.goTool("build", "-trimpath", "-gcflags=all=-dwarf=false", "-ldflags", linkerFlags(version, commit), "-o", stage+"/", mainPackage)
	return err
}

func (p platform) goTool(args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+p.system, "GOARCH="+p.arch)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	return string(out), err
}
