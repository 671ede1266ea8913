package suite

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const minimal = "Feature: F\n  Scenario: S\n    Given a\n"

func TestSelection(t *testing.T) {
	inFolderWith(t, map[string]string{"a.feature": shop})
	const all, outline = "Browse, Buy Tea, Buy Jam, Buy Rice", "Buy Tea, Buy Jam, Buy Rice"
	for _, c := range []struct{ paths, tags, name, want string }{
		{paths: "a.feature", want: all},
		{paths: "a.feature:2", want: all},
		{paths: "a.feature:4", want: all},
		{paths: "a.feature:6", want: "Browse"},
		{paths: "a.feature:9", want: "Browse"},
		{paths: "a.feature:10", want: "Browse"},
		{paths: "a.feature:14", want: outline},
		{paths: "a.feature:18", want: outline},
		{paths: "a.feature:24", want: outline},
		{paths: "a.feature:28", want: "Buy Tea, Buy Jam"},
		{paths: "a.feature:31", want: "Buy Jam"},
		{paths: "a.feature:33", want: "Buy Rice"},
		{paths: "a.feature:36:7", want: "Browse, Buy Rice"},
		{paths: "a.feature:7 ./a.feature:30", want: "Browse, Buy Tea"},
		{paths: "a.feature:7 .", want: all},
		{paths: ".", tags: "@pay and not @slow", want: "Buy Tea, Buy Jam"},
		{paths: ".", name: "(Jam|Rice)$", want: "Buy Jam, Buy Rice"},
		{paths: "a.feature:28", tags: "@shop", name: "Jam|Rice", want: "Buy Jam"},
	} {
		t.Run(c.paths+c.tags+c.name, func(t *testing.T) {
			suite, err := Load("", Selection{Paths: strings.Fields(c.paths), Tags: c.tags, Name: c.name})
			if err != nil {
				t.Fatal(err)
			}
			var selected []string
			for _, scenario := range suite.Features[0].Scenarios {
				if scenario.Selected {
					selected = append(selected, scenario.Name)
				}
			}
			wantEqual(t, strings.Join(selected, ", "), c.want)
			wantEqual(t, []int{len(suite.Features), len(suite.Features[0].Scenarios)}, []int{1, 4})
			wantEqual(t, suite.Filtered, c.paths+c.tags+c.name != "a.feature")
		})
	}
}

func TestSelectionErrors(t *testing.T) {
	inFolderWith(t, map[string]string{"a.feature": shop, "empty/b.feature": "# later"})
	const noScenarioHere = ": there is no scenario at this line\n  Give a line of a scenario, of an Examples row, or of a Rule or the Feature."
	for _, c := range []struct{ paths, tags, name, want string }{
		{want: "features: no such file or folder\n  Name a .feature file, or a folder that holds some."},
		{paths: "b.feature:3", want: "b.feature: no such file or folder\n  Name a .feature file, or a folder that holds some."},
		{paths: "empty:3", want: "empty: a folder has no line numbers\n  Name a file in it, or leave the number out."},
		{paths: "empty", want: "no scenario in empty\n  Write one in a file whose name ends in .feature, or name another path."},
		{paths: "a.feature:12", want: "a.feature:12" + noScenarioHere},
		{paths: "a.feature:7:37", want: "a.feature:37" + noScenarioHere},
		{paths: "a.feature", tags: "@Smoke", want: "no scenario in a.feature matches --tags `@Smoke`\n  Check the spelling of the tags; letter case matters."},
		{paths: "a.feature", name: "tea", want: "no scenario in a.feature matches --name `tea`\n" +
			"  It is a regular expression: escape ( ) + ? with a backslash, or start with (?i) to ignore case."},
		{paths: "a.feature", tags: "@slow", name: "Tea", want: "no scenario in a.feature matches both --tags `@slow` and --name `Tea`\n" +
			"  Each matches some on its own, so drop one."},
		{paths: "a.feature", tags: "@a or", name: "Buy (", want: "--tags `@a or` is not a tag expression: a tag is missing at the end\n" +
			"  Join tags with and, or, not and parentheses, as in `@smoke and not (@slow or @wip)`.\n" +
			"--name `Buy (` is not a regular expression: missing closing ): `Buy (`\n  To match that text literally, write `Buy \\(`."},
	} {
		_, err := Load("", Selection{Paths: strings.Fields(c.paths), Tags: c.tags, Name: c.name})
		wantError(t, err, c.want)
		if _, ok := errors.AsType[*Error](err); !ok {
			t.Errorf("%+v: error of type %T", c, err)
		}
	}
}

func loadedPaths(t *testing.T, paths ...string) (loaded, warnings []string) {
	t.Helper()
	suite, err := Load("", Selection{Paths: paths})
	if err != nil {
		t.Fatal(err)
	}
	for _, feature := range suite.Features {
		loaded = append(loaded, filepath.ToSlash(feature.Path))
	}
	for _, warning := range suite.Warnings {
		warnings = append(warnings, filepath.ToSlash(warning))
	}
	return loaded, warnings
}

func TestFolders(t *testing.T) {
	inFolderWith(t, map[string]string{
		"features/z.feature": minimal, "features/z.feature.lock": "version: 1", "features/._z.feature": "\x00",
		"features/cart/B.FEATURE": minimal, "features/a.feature": minimal,
		"features/node_modules/x.feature": minimal, "features/.git/x.feature": minimal,
		"features/empty.feature": "", "features/later.feature": "Feature: Later", "docs/notes.txt": "",
	})
	loaded, warnings := loadedPaths(t)
	wantEqual(t, loaded, []string{"features/a.feature", "features/cart/B.FEATURE", "features/z.feature"})
	wantEqual(t, warnings, []string{
		"features/empty.feature: the file is empty or holds only comments. Add a Feature, or delete the file.",
		"features/later.feature:1: the feature has no scenario. Add one, or delete the file.",
	})

	loaded, warnings = loadedPaths(t, "./features/z.feature", "features/z.feature.lock", "docs", "features/cart/")
	wantEqual(t, loaded, []string{"features/z.feature", "features/cart/B.FEATURE"})
	wantEqual(t, warnings, []string{"docs: the folder holds no .feature file"})
}

func TestLinksAreFollowedOnce(t *testing.T) {
	inFolderWith(t, map[string]string{"features/a.feature": minimal, "common/b.feature": minimal})
	for link, target := range map[string]string{"features/loop": ".", "features/more": "../common", "features/same.feature": "a.feature"} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip("cannot make links here:", err)
		}
	}
	loaded, _ := loadedPaths(t)
	wantEqual(t, loaded, []string{"features/a.feature", "features/more/b.feature"})
}

func TestDriveLettersAreNotLineNumbers(t *testing.T) {
	for argument, want := range map[string][]int{`C:\tests\a.feature`: nil, `C:\tests\a.feature:3:9`: {3, 9}} {
		path, lines := CutLineNumbers(argument)
		wantEqual(t, path, `C:\tests\a.feature`)
		wantEqual(t, lines, want)
	}
}
