package picture_test

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/picture"
	"github.com/rote-dev/rote/internal/workdir"
)

func TestNamesAreSafeShortAndApart(t *testing.T) {
	t.Parallel()
	safe := regexp.MustCompile(`^a\.feature\.pictures/[a-z0-9][a-z0-9-]{0,41}/[a-z0-9][a-z0-9-]{0,31}(_\d+)?@v\.png$`)
	text := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"Card", "card", "Card 2", "card_2", "CON", "../x", "Café", "Cafe\u0301", strings.Repeat("long ", 40)}))
	rapid.Check(t, func(t *rapid.T) {
		taken := map[string]bool{}
		for _, key := range rapid.SliceOfDistinct(text, rapid.ID).Draw(t, "keys") {
			album := picture.NewAlbum("", "a.feature", key, nil)
			for _, label := range rapid.SliceOfN(text, 1, 4).Draw(t, "labels") {
				path := filepath.ToSlash(album.Path(label, "v"))
				if album.Turn(label); !safe.MatchString(path) || taken[path] {
					t.Fatalf("%q of %q has the path %s", label, key, path)
				}
				taken[path] = true
			}
		}
	})
}

func project(t *testing.T, files map[string]string) workdir.Dir {
	t.Helper()
	dir := workdir.Dir(t.TempDir())
	for name, content := range files {
		if err := errors.Join(dir.MkdirAll(filepath.Dir(name), 0o755), dir.WriteFile(name, []byte(content), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestARenamedFeatureFindsItsOldPictures(t *testing.T) {
	t.Parallel()
	old, others := filepath.Join(picture.Folder("old.feature", "Pay"), "card@v.png"), filepath.Join(picture.Folder("other.feature", "Pay"), "card@v.png")
	album := picture.NewAlbum(project(t, map[string]string{"new.feature": "", "other.feature": "", old: "", others: ""}), "new.feature", "Pay", []string{"Pay"})
	if strays := album.Strays(album.Path("Card", "v")); len(strays) != 1 || strays[0] != old {
		t.Errorf("the strays are %q", strays)
	}
}

func TestOnlyTheLatestLookOfAPictureIsAccepted(t *testing.T) {
	t.Parallel()
	path := filepath.Join(picture.Folder("a.feature", "Pay"), "card@v.png")
	differs := func(path, after string) event.Picture {
		return event.Picture{Path: path, Outcome: event.PictureDifferent, After: after}
	}
	for name, c := range map[string]struct {
		runs         []event.Picture
		since, wants string
	}{
		"the latest":              {[]event.Picture{differs(path, "2.png"), differs(path, "1.png")}, "old", "one"},
		"one that no run offered": {nil, "old", "old"},
		"before another look":     {[]event.Picture{differs(path, "1.png"), differs(path, "2.png")}, "old", "old"},
		"before a green run":      {[]event.Picture{differs(path, "1.png"), {Path: path, Outcome: event.PictureSame}}, "old", "old"},
		"before a pull":           {[]event.Picture{differs(path, "1.png")}, "pulled", "pulled"},
		"for another file":        {[]event.Picture{differs("a.feature", "1.png")}, "old", "old"},
	} {
		review := picture.Review{Dir: project(t, map[string]string{"a.feature": "Feature:", path: "old", "1.png": "one", "2.png": "two"}), Output: ".rote"}
		for _, p := range c.runs {
			if err := review.Note(p); err != nil {
				t.Fatal(err)
			}
		}
		if err := review.Dir.WriteFile(path, []byte(c.since), 0o644); err != nil {
			t.Fatal(err)
		}
		err := review.Accept(path, "1.png")
		if now, _ := review.Dir.ReadFile(path); string(now) != c.wants || (err == nil) != (c.wants == "one") {
			t.Errorf("%s: the picture is %q, and the error %v", name, now, err)
		}
		if err := review.Accept("a.feature", "1.png"); !errors.Is(err, picture.ErrOutdated) {
			t.Errorf("%s: a feature was taken for a picture: %v", name, err)
		}
	}
}

func TestAcceptingFollowsNoLinkOutOfTheProject(t *testing.T) {
	t.Parallel()
	review, outside := picture.Review{Dir: project(t, map[string]string{"a.feature": "", "1.png": "one"}), Output: ".rote"}, t.TempDir()
	if err := os.Symlink(outside, review.Dir.Path("a.feature"+picture.Suffix)); err != nil {
		t.Skip(err)
	}
	path := filepath.Join(picture.Folder("a.feature", "Pay"), "card@v.png")
	if err := review.Note(event.Picture{Path: path, Outcome: event.PictureMissing, After: "1.png"}); err != nil {
		t.Fatal(err)
	}
	err := review.Accept(path, "1.png")
	if written, _ := os.ReadDir(outside); err == nil || len(written) > 0 {
		t.Errorf("it wrote %v, with the error %v", written, err)
	}
}
