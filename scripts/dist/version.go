package main

import (
	"fmt"
	"regexp"
	"strings"
)

// version is one release, as git, npm and Python spell it.
type version struct{ name, npm, python string }

const (
	number = `(?:0|[1-9]\d*)`
	word   = `(?:` + number + `|\d*[A-Za-z-][0-9A-Za-z-]*)`
)

var (
	semver     = regexp.MustCompile(`^v?(` + number + `\.` + number + `\.` + number + `)(-` + word + `(?:\.` + word + `)*)?$`)
	preRelease = regexp.MustCompile(`^-(a|b|rc)(?:lpha|eta)?\.?(\d+)\b`)
	letters    = regexp.MustCompile(`[0-9a-z]+`)
)

// parseVersion takes a tag, or what git describe makes of one. What PEP 440 has no place for becomes its local part.
func parseVersion(name string) (version, error) {
	parts := semver.FindStringSubmatch(name)
	if parts == nil {
		return version{}, fmt.Errorf("%q is not a version that npm accepts. Name one, as in: make dist VERSION=v1.2.3", name)
	}
	python, rest := parts[1], strings.ToLower(parts[2])
	if pre := preRelease.FindStringSubmatch(rest); pre != nil {
		python, rest = python+pre[1]+pre[2], rest[len(pre[0]):]
	}
	if local := letters.FindAllString(rest, -1); local != nil {
		python += "+" + strings.Join(local, ".")
	}
	return version{name: name, npm: parts[1] + parts[2], python: python}, nil
}
