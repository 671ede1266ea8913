package cli

import (
	"runtime/debug"
	"testing"
)

func TestTheVersionNamesTheCommitThatGoStamps(t *testing.T) {
	for modified, want := range map[string]string{
		"false": "v1.2.3 (commit 0123456789ab)",
		"true":  "v1.2.3 (commit 0123456789ab-dirty)",
	} {
		info := &debug.BuildInfo{Main: debug.Module{Version: "v1.2.3"}, Settings: []debug.BuildSetting{
			{Key: "vcs.revision", Value: "0123456789abcdef0123456789abcdef01234567"}, {Key: "vcs.modified", Value: modified},
		}}
		if got := stampedBuild(info).String(); got != want {
			t.Errorf("the version is %q, want %q", got, want)
		}
	}
	if got := stampedBuild(&debug.BuildInfo{Main: debug.Module{Version: "(devel)"}}); got != (build{}) {
		t.Errorf("a build with no stamp is %+v", got)
	}
}
