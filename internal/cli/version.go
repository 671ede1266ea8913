package cli

import (
	"cmp"
	"fmt"
	"runtime/debug"
)

// make sets release and commit. Any other build has what Go stamps on it.
var release, commit string

// build says what a binary was made from. Either field may be unknown.
type build struct{ version, commit string }

func version() string { return thisBuild().version }

func thisBuild() build {
	var stamped build
	if info, ok := debug.ReadBuildInfo(); ok {
		stamped = stampedBuild(info)
	}
	return build{cmp.Or(release, stamped.version, "(built from source)"), cmp.Or(commit, stamped.commit)}
}

func stampedBuild(info *debug.BuildInfo) build {
	var b build
	if info.Main.Version != "(devel)" {
		b.version = info.Main.Version
	}
	settings := map[string]string{}
	for _, setting := range info.Settings {
		settings[setting.Key] = setting.Value
	}
	b.commit = fmt.Sprintf("%.12s", settings["vcs.revision"])
	if settings["vcs.modified"] == "true" {
		b.commit += "-dirty"
	}
	return b
}

func (b build) String() string {
	if b.commit == "" {
		return b.version
	}
	return b.version + " (commit " + b.commit + ")"
}
