package main

import "testing"

func TestAVersionIsSpeltForNpmAndPython(t *testing.T) {
	for _, want := range []version{
		{"v1.2.3", "1.2.3", "1.2.3"},
		{"1.2.3", "1.2.3", "1.2.3"},
		{"v1.2.3-rc.1", "1.2.3-rc.1", "1.2.3rc1"},
		{"v1.2.3-beta2-dirty", "1.2.3-beta2-dirty", "1.2.3b2+dirty"},
		{"v1.2.3-4-g0123abc-dirty", "1.2.3-4-g0123abc-dirty", "1.2.3+4.g0123abc.dirty"},
		{"v0.0.0-g012345678901", "0.0.0-g012345678901", "0.0.0+g012345678901"},
		{"v0.0.0-source", "0.0.0-source", "0.0.0+source"},
	} {
		if got, err := parseVersion(want.name); got != want {
			t.Errorf("got %v (%v), want %v", got, err, want)
		}
	}
	for _, name := range []string{"", "nightly", "v1.2", "v1.02.3", "v1.2.3-012", "v1.2.3-a b", "v1.2.3-a/b"} {
		if got, err := parseVersion(name); err == nil {
			t.Errorf("%q was accepted as %v", name, got)
		}
	}
}
