package dashboard

import (
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rote-dev/rote/internal/author"
)

func (b *board) sourceOf(feature string) author.Source {
	b.t.Helper()
	return decode[author.Source](b.want("GET /api/tests/source?featurePath="+url.QueryEscape(feature), "", 200).body)
}

func TestASourcesPathNamesThatSameFile(t *testing.T) {
	b := serve(t, Options{}, map[string]string{"features/n.feature": cart, "features/features/n.feature": cart})
	for _, id := range []string{"n.feature", "features/n.feature"} {
		source := decode[struct{ Path, Version string }](b.want("GET /api/tests/source?featurePath="+id, "", 200).body)
		text := cart + "# " + id + "\n"
		b.want("POST /api/tests/save", encode(object{"featurePath": source.Path, "text": text, "version": source.Version}), 200)
		if got := read("features/" + id); got != text {
			t.Errorf("%s was saved as %s, and is %q", id, source.Path, got)
		}
	}
}

func TestASaveKeepsTheFilesForm(t *testing.T) {
	asSaved := func(text string) string { return "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n") }
	b := serve(t, Options{}, map[string]string{"features/a b/cart.feature": asSaved(cart)})
	check(t, os.Chmod("features/a b/cart.feature", 0o666))
	check(t, os.Symlink("a b/cart.feature", "features/link.feature"))
	source := b.sourceOf("link.feature")
	if source.Text != cart {
		t.Fatalf("got %q", source.Text)
	}
	text := cart + "    Tehn ☕\n"
	saved := b.want("POST /api/tests/save", encode(object{"featurePath": "link.feature", "text": text, "version": source.Version}), 200)
	if got := read("features/a b/cart.feature"); got != asSaved(text) || !strings.Contains(saved.body, b.sourceOf("features/a b/cart.feature").Version) {
		t.Errorf("it wrote %q, and answered %s", got, saved.body)
	}
	if mode := must(os.Stat("features/a b/cart.feature")).Mode(); mode != 0o666 || len(must(os.ReadDir("features/a b"))) != 1 {
		t.Errorf("the mode is %v, or a draft is left", mode)
	}
}

func TestAFileThatHasChangedIsNeitherReplacedNorDeleted(t *testing.T) {
	files := map[string]string{"features/cart.feature": cart, "features/cart.feature.lock": "version: 1", "all.plan.yaml": "tests: [features]\n"}
	b := serve(t, Options{}, files)
	for _, kind := range [][3]string{{"tests", "featurePath", "features/cart.feature"}, {"plans", "planPath", "all.plan.yaml"}} {
		route, field, path := "/api/"+kind[0], kind[1], kind[2]
		version := decode[author.Source](b.want("GET "+route+"/source?"+field+"="+path, "", 200).body).Version
		// Neither its size nor its time tells.
		theirs, then := strings.ToUpper(files[path]), must(os.Stat(path)).ModTime()
		write(t, map[string]string{path: theirs})
		check(t, os.Chtimes(path, then, then))
		b.want("POST "+route+"/save", encode(object{field: path, "text": "mine", "version": version}), 409, "has changed on disk")
		b.want("POST "+route+"/delete", encode(object{field: path, "version": version}), 409, "has changed on disk")
		b.want("POST "+route+"/save", encode(object{field: path, "text": "mine"}), 400, "version is missing")
		b.want("POST "+route+"/delete", encode(object{field: path}), 400, "version is missing")
		if read(path) != theirs || read("features/cart.feature.lock") == "" {
			t.Errorf("%s holds %q", path, read(path))
		}
		check(t, os.Remove(path))
		b.want("POST "+route+"/save", encode(object{field: path, "text": "mine", "version": version}), 404)
	}
}

func TestOfTwoSavesOfOneVersionOneIsTaken(t *testing.T) {
	b := serve(t, Options{}, map[string]string{"features/cart.feature": cart})
	version, statuses := b.sourceOf("cart.feature").Version, make([]int, 8)
	var group sync.WaitGroup
	for i := range statuses {
		group.Go(func() {
			statuses[i] = b.ask("POST /api/tests/save", encode(object{"featurePath": "cart.feature", "text": fmt.Sprint(i), "version": version})).status
		})
	}
	group.Wait()
	if taken := slices.Index(statuses, 200); read("features/cart.feature") != fmt.Sprint(taken) || slices.Sorted(slices.Values(statuses))[1] != 409 {
		t.Errorf("got %v", statuses)
	}
}

func TestWhatCannotBeEditedIsRefusedWithItsCause(t *testing.T) {
	files := map[string]string{"features/latin.feature": "Feature: Caf\xe9", "features/large.feature": strings.Repeat("#\n", 70_000), "features/kept.feature": cart, "features/cart.feature": cart}
	b := serve(t, Options{}, files)
	check(t, os.Chmod("features/kept.feature", 0o444))
	for _, c := range [][3]string{{"latin", "x", "not text in UTF-8"}, {"large", "x", "larger than 128 KiB"}, {"kept", "x", "read-only"}, {"cart", " \n", "no text"}, {"cart", "\x00", "NUL"}} {
		path := "features/" + c[0] + ".feature"
		b.want("POST /api/tests/save", encode(object{"featurePath": path, "text": c[1], "version": b.sourceOf(path).Version}), 400, c[2])
		if read(path) != files[path] {
			t.Errorf("%s has changed", path)
		}
	}
	b.want("POST /api/tests/delete", encode(object{"featurePath": "latin.feature", "version": b.sourceOf("latin.feature").Version}), 200)
}

func TestOnlyTheProjectsTestsAndPlansCanBeReached(t *testing.T) {
	files := map[string]string{
		"features/cart.feature": cart, "features/cart.feature.lock": "version: 1", "features/notes.txt": "plum", "features/.old/a.feature": cart,
		"outside.feature": cart, ".env": "KEY=plum", "rote.yaml": "", "other/a.plan.yaml": "tests: [features]", "plans/a.plan.yaml": "tests: [features]",
	}
	b := serve(t, Options{}, files)
	for link, target := range map[string]string{"features/out.feature": "../outside.feature", "features/notes.feature": "notes.txt", "env.plan.yaml": ".env"} {
		check(t, os.Symlink(target, link))
	}
	for route, names := range map[[2]string][]string{
		{"tests", "featurePath"}: {"", ".", "../outside.feature", must(os.Getwd()) + "/outside.feature", "out.feature", "notes.feature", "notes.txt", ".old/a.feature", "cart.feature.lock", "cart.feature:2", "new.feature", "../plans/a.plan.yaml"},
		{"plans", "planPath"}:    {"", "plans", "rote.yaml", ".env", "env.plan.yaml", "other/a.plan.yaml", "../a.plan.yaml", "features/cart.feature"},
	} {
		for _, name := range names {
			b.want("GET /api/"+route[0]+"/source?"+url.Values{route[1]: {name}}.Encode(), "", 404)
			b.want("POST /api/"+route[0]+"/check", encode(object{route[1]: name, "text": "x"}), 404)
			b.want("POST /api/"+route[0]+"/save", encode(object{route[1]: name, "text": "x", "version": "1"}), 404)
			b.want("POST /api/"+route[0]+"/delete", encode(object{route[1]: name, "version": "1"}), 404)
		}
	}
}

func TestADeletedTestTakesItsLockFileAndNamesItsPlans(t *testing.T) {
	b := serve(t, Options{}, map[string]string{
		"features/cart.feature": cart, "features/cart.feature.lock": "version: 1", "features/other.feature": cart,
		"plans/line.plan.yaml": "tests: [./features/cart.feature:2]", "features/beside.plan.yaml": "tests: [{path: cart.feature}]",
		"folder.plan.yaml": "tests: [features]", "other.plan.yaml": "tests: [features/other.feature]",
	})
	const plans = `"plans":["features/beside.plan.yaml","plans/line.plan.yaml"]`
	b.want("GET /api/tests/source?featurePath=cart.feature", "", 200, plans, `"lock":"features/cart.feature.lock"`)
	b.want("POST /api/tests/delete", encode(object{"featurePath": "cart.feature", "version": b.sourceOf("cart.feature").Version}), 200,
		plans, `"deleted":["features/cart.feature","features/cart.feature.lock"]`)
	if left := must(os.ReadDir("features")); len(left) != 2 {
		t.Errorf("it leaves %v", left)
	}
}

// found gives each diagnostic's line, the text that it points at, and its fixes.
func found(text, answer string) (all []string) {
	at := func(p author.Place) string { return strings.Split(text, "\n")[p.Line-1][p.Start:p.End] }
	for _, d := range decode[struct{ Diagnostics []author.Diagnostic }](answer).Diagnostics {
		line := fmt.Sprintf("%d [%s]", d.Line, at(d.Place))
		for _, fix := range d.Fixes {
			line += " " + at(fix.Place) + "→" + fix.Text
		}
		all = append(all, line)
	}
	return all
}

func TestDiagnosticsHaveTheLinesOfTheBox(t *testing.T) {
	b := serve(t, Options{}, map[string]string{"features/cart.feature": cart, "all.plan.yaml": "tests: [features]"})
	const steps = "Given I open \"/\"\n  When I clik \"Pay\"\nTehn I see \"Paid\""
	for _, c := range []struct {
		route, field, name, text string
		want                     []string
	}{
		{"tests/check", "featurePath", "cart.feature", cart, nil},
		{"tests/check", "featurePath", "cart.feature", "Feature: F\nScenario: S\n" + steps, []string{"4 [clik] clik→click", `5 [Tehn I see "Paid"] Tehn→Then`}},
		{"tests/check-new", "name", "", steps, []string{"2 [clik] clik→click", `3 [Tehn I see "Paid"] Tehn→Then`}},
		{"tests/check-new", "name", "Cart", "\n\nScenario: S\n" + steps, []string{"5 [clik] clik→click", `6 [Tehn I see "Paid"] Tehn→Then`}},
		{"plans/check", "planPath", "all", "tests: [features]", nil},
		{"plans/check", "planPath", "all", "tests: [features]\nretrys: 1", []string{"2 [retrys: 1]"}},
		{"plans/check", "planPath", "all", "tests:\n  - features\n  - features/gone.feature", []string{"3 [- features/gone.feature]"}},
	} {
		if got := found(c.text, b.want("POST /api/"+c.route, encode(object{c.field: c.name, "text": c.text}), 200).body); !slices.Equal(got, c.want) {
			t.Errorf("%s %q: got %q, want %q", c.route, c.text, got, c.want)
		}
	}
	b.want("POST /api/tests/create", encode(object{"name": "new", "mode": "gherkin", "text": "\n" + steps}), 400, "new.feature:4:")
	write(t, map[string]string{"rote.yaml": "timeot: 1s"})
	b.want("POST /api/tests/check", encode(object{"featurePath": "cart.feature", "text": cart}), 200, "rote.yaml:1", "timeot")
}
