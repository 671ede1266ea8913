package workspace_test

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/rote-dev/rote/internal/workspace"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func must(t rapid.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t rapid.TB, dir string, files map[string]string) {
	for name, text := range files {
		path := filepath.Join(dir, name)
		must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)))
	}
}

func open(t *testing.T, access workspace.Access, files map[string]string) *workspace.Workspace {
	dir := filepath.Join(t.TempDir(), "project")
	put(t, dir, files)
	w, err := workspace.Open(dir, access)
	must(t, err)
	t.Cleanup(func() { must(t, w.Close()) })
	return w
}

func write(w *workspace.Workspace, name, text string) error {
	change, err := w.Propose(name, text)
	if err != nil {
		return err
	}
	return w.Apply(change)
}

func onDisk(w *workspace.Workspace, name string) string {
	data, _ := os.ReadFile(filepath.Join(w.Dir, name))
	return string(data)
}

func TestWhatIsOutsideOrSecretCannotBeSeenOrWritten(t *testing.T) {
	secrets := map[string]string{
		"../outside.js": "canary", ".env": "canary", "app/.ENV.local": "canary", "tls/server.key": "canary", ".npmrc": "canary", ".git/config": "canary",
		"playwright/.auth/user.json": "canary", "tests/state.json": `{"cookies": [{"value": "canary"}], "origins": []}`, "node_modules/a/index.js": "canary",
		"service.json": `{"private_key": "-----BEGIN PRIVATE KEY-----canary"}`, "dist/app.js": "canary",
	}
	w := open(t, workspace.AllFiles, map[string]string{".gitignore": "\ufeffdist/\r\n", "app/cart.js": "cart"})
	put(t, w.Dir, secrets)
	for name, to := range map[string]string{"tests/out.spec.js": "../../outside.js", "tests/env.spec.js": "../.env", "tests/up": "../..", "tests/dangling.spec.js": "../../new.js"} {
		must(t, os.Symlink(to, filepath.Join(w.Dir, name)))
		secrets[name] = ""
	}
	for _, name := range []string{"tests/up/outside.js", "tests/up/new.js", "tests/../../outside.js", filepath.Join(w.Dir, "../outside.js")} {
		secrets[name] = ""
	}
	for name := range secrets {
		_, unread := w.Read(name)
		for _, err := range []error{unread, write(w, name, "new")} {
			if _, refused := errors.AsType[*workspace.Refusal](err); !refused {
				t.Errorf("%s gave %v", name, err)
			}
		}
	}
	matches, err := w.Search(regexp.MustCompile("canary|cart"), "", 10)
	snapshot, fault := w.Snapshot(workspace.SnapshotOptions{Tokens: 1000})
	if must(t, errors.Join(err, fault)); len(matches) != 1 || !slices.Equal(snapshot.Shown, []string{"app/cart.js"}) {
		t.Errorf("the search found %v, and the snapshot is %s", matches, snapshot.Text)
	}
}

func TestAccess(t *testing.T) {
	for name, least := range map[string]workspace.Access{
		"tests/a.spec.ts": workspace.TestFiles, "e2e/pages/cart.ts": workspace.TestFiles, "src/a.test.tsx": workspace.TestFiles,
		"src/a.ts": workspace.AllFiles, "tests/../src/a.ts": workspace.AllFiles, "e2e/playwright.config.ts": workspace.AllFiles, "latest/a.ts": workspace.AllFiles,
	} {
		for _, access := range []workspace.Access{workspace.ReadOnly, workspace.TestFiles, workspace.AllFiles} {
			if err := write(open(t, access, map[string]string{"a": ""}), name, "new"); (err == nil) != (access >= least) {
				t.Errorf("%s with access %d gave %v", name, access, err)
			}
		}
	}
}

func TestChangesKeepAFilesMannerAndCanBeTakenBack(t *testing.T) {
	const saved = "\ufeffone\r\ntwo\r\n"
	w := open(t, workspace.TestFiles, map[string]string{"tests/a.js": saved, "tests/b.js": "b"})
	change, err := w.ProposeEdit("tests/a.js", "one\ntwo", "one\nthree")
	must(t, err)
	must(t, errors.Join(w.Apply(change), write(w, "tests/x/y/c.js", "c"), write(w, "tests/x/d.js", "d"), write(w, "tests/b.js", "model")))
	if got := onDisk(w, "tests/a.js"); got != "\ufeffone\r\nthree\r\n" || !strings.HasSuffix(change.Diff(), " one\n-two\n+three\n") {
		t.Errorf("the file is %q after %s", got, change.Diff())
	}
	put(t, w.Dir, map[string]string{"tests/b.js": "user"})
	if err := w.Undo(); err == nil || onDisk(w, "tests/b.js") != "user" {
		t.Errorf("the user's own edit gave %v", err)
	}
	if write(w, "tests/a.js", "late") == nil || w.Keep() || onDisk(w, "tests/a.js") != saved || w.Has("tests/x") {
		t.Error("a change has outlived Undo")
	}
}

func TestTheSnapshotKeepsToItsBudget(t *testing.T) {
	files := map[string]string{"logo.png": "\x00", "app/cart.vue": strings.Repeat("cart\n", 150), "app/big.js": strings.Repeat("big\n", 150)}
	for _, name := range []string{"a.tsx", "a.jsx", "a.svelte", "a.mjs"} {
		files[name] = "a"
	}
	s, err := open(t, workspace.ReadOnly, files).Snapshot(workspace.SnapshotOptions{About: "the Cart", Tokens: 600})
	if must(t, err); len(s.Text) > 1800 || len(s.Shown) != 5 || s.Shown[0] != "app/cart.vue" || !strings.HasSuffix(s.Text, "Not shown: app/big.js\n") {
		t.Errorf("it shows %v in %d bytes, and leaves %v", s.Shown, len(s.Text), s.Left)
	}
}

func TestIgnoresAsGitDoes(t *testing.T) {
	top := t.TempDir()
	project := filepath.Join(top, "p")
	for _, name := range []string{"a.js", "b.ts", "{a,b}.js", "x/a.js", "x/y/a.js", "x/y/b.ts", "y/b.ts", "y/x"} {
		put(t, project, map[string]string{name: ""})
	}
	git := func(t rapid.TB, arguments ...string) []string {
		output, err := exec.Command("git", append([]string{"-C", project, "-c", "core.excludesFile="}, arguments...)...).Output()
		must(t, err)
		return strings.Fields(string(output))
	}
	git(t, "init", "--quiet", top)
	part := rapid.SampledFrom(strings.Fields("x y * ** a.js *.ts ?.js [ab].* [!a].ts {a,b}.js"))
	rules := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) string {
		return rapid.SampledFrom([]string{"", "", "!", "/", "#"}).Draw(t, "lead") + strings.Join(rapid.SliceOfN(part, 1, 3).Draw(t, "parts"), "/") + rapid.SampledFrom([]string{"", "", "/", " "}).Draw(t, "end")
	}), 0, 3)
	rapid.Check(t, func(t *rapid.T) {
		for _, name := range []string{"p/.gitignore", "p/x/.gitignore"} {
			put(t, top, map[string]string{name: strings.Join(rules.Draw(t, name), "\n")})
		}
		put(t, top, map[string]string{".gitignore": rapid.SampledFrom([]string{"", "*.ts", "p/y/"}).Draw(t, "above")})
		w, err := workspace.Open(project, workspace.ReadOnly)
		must(t, err)
		got, err := w.List(".")
		must(t, errors.Join(err, w.Close()))
		if want := git(t, "ls-files", "--others", "--exclude-standard"); !slices.Equal(got, want) {
			t.Fatalf("got %q, and git has %q", got, want)
		}
	})
}
