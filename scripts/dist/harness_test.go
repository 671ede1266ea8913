package main

import (
	"cmp"
	"errors"
	"io/fs"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"sync"
	"testing"
)

const versionLine = `^rote version v1\.2\.3-rc\.1 \(commit 0123456789ab\)\n$`

var (
	root, scratch string
	here          = platform{runtime.GOOS, runtime.GOARCH}
	// elsewhere is packed with a text file for a binary, so that no test waits for a cross build.
	elsewhere = platform{runtime.GOOS, map[string]string{"amd64": "arm64", "arm64": "amd64"}[runtime.GOARCH]}
)

func TestMain(m *testing.M) {
	var err error
	if root, err = filepath.Abs("../.."); err != nil {
		log.Fatal(err)
	}
	if err := inNewFolder(func(folder string) error {
		scratch = folder
		if err := os.Chdir(root); err != nil {
			return err
		}
		m.Run()
		return nil
	}); err != nil {
		log.Fatal(err)
	}
}

// writeRelease links rote from the packages that the other tests have compiled. make dist's flags would compile them all again.
var writeRelease = sync.OnceValue(func() error {
	// Go's test cache sees only the files that this process opens.
	seen := func(_ string, _ fs.DirEntry, err error) error { return err }
	v, err := parseVersion("v1.2.3-rc.1")
	if err := cmp.Or(err, filepath.WalkDir(filepath.Join(root, "internal"), seen), filepath.WalkDir(filepath.Join(root, "cmd"), seen)); err != nil {
		return err
	}
	return release{out: scratch, version: v, platforms: []platform{here, elsewhere}}.write(func(p platform, stage string) error {
		if p == elsewhere {
			return os.WriteFile(filepath.Join(stage, "rote"), []byte("binary"), 0o755)
		}
		return runPacker(exec.Command("go", "build", "-ldflags", linkerFlags(v.name, "0123456789ab"), "-o", stage+"/", mainPackage))
	})
})

// released returns the files of the release that match.
func released(t *testing.T, pattern string) []string {
	t.Helper()
	check(t, writeRelease())
	paths, _ := filepath.Glob(filepath.Join(scratch, pattern))
	if len(paths) == 0 {
		t.Fatalf("the release has no %s", pattern)
	}
	return paths
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// project is a user's folder, outside the repository, with the files of testdata.
type project struct {
	*testing.T
	dir string
	env []string
	// app serves the example site. A request for /hang gets no answer, and lets one for /hanging have its own.
	app string
}

func newProject(t *testing.T) project {
	hanging := make(chan struct{}, 1)
	mux := http.NewServeMux()
	mux.Handle("/", http.FileServer(http.Dir(filepath.Join(root, "packages/action/example/site"))))
	mux.HandleFunc("/hang", func(_ http.ResponseWriter, r *http.Request) {
		hanging <- struct{}{}
		<-r.Context().Done()
	})
	mux.HandleFunc("/hanging", func(_ http.ResponseWriter, r *http.Request) {
		select {
		case <-hanging:
		case <-r.Context().Done():
		}
	})
	app := httptest.NewServer(mux)
	t.Cleanup(app.Close)
	p := project{T: t, dir: t.TempDir(), app: app.URL}
	check(t, os.CopyFS(p.dir, os.DirFS(filepath.Join(root, "scripts/dist/testdata"))))
	return p
}

func (p project) path(name string) string { return filepath.Join(p.dir, name) }

func (p project) with(variables ...string) project {
	p.env = append(variables, p.env...)
	return p
}

func (p project) command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(p.Context(), name, args...)
	cmd.Dir, cmd.Env = p.dir, append(os.Environ(), p.env...)
	return cmd
}

// want runs a command, and requires its exit code and a pattern in what it prints.
func (p project) want(code int, pattern, name string, args ...string) {
	p.Helper()
	p.wantOf(p.command(name, args...), code, pattern)
}

func (p project) wantOf(cmd *exec.Cmd, code int, pattern string) {
	p.Helper()
	output, err := cmd.CombinedOutput()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		check(p.T, err)
	}
	if got := cmd.ProcessState.ExitCode(); got != code || !regexp.MustCompile(pattern).Match(output) {
		p.Fatalf("%v exited with %d, want %d and %q:\n%s", cmd.Args, got, code, pattern, output)
	}
}

func (p project) wantFiles(patterns ...string) {
	p.Helper()
	for _, pattern := range patterns {
		if found, _ := filepath.Glob(p.path(pattern)); len(found) == 0 {
			p.Errorf("there is no %s", pattern)
		}
	}
}
