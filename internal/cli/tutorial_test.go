//go:build unix

package cli

import (
	"bufio"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/goccy/go-yaml"
)

var (
	fileComment    = regexp.MustCompile(`^# (\S+)\n`)
	statedExitCode = regexp.MustCompile(`The exit code is (\d)`)
	secretInCI     = regexp.MustCompile(`^\$\{\{ secrets\.(\w+) \}\}$`)
)

// The test does what each block of the page tells a reader to do, in order.
func TestTheTutorialWorksFromInstallToCI(t *testing.T) {
	port := freePort(t)
	page := strings.ReplaceAll(manual(t)["docs/tutorial.md"], "3000", port)
	r := &reader{t: t, folder: t.TempDir(), bin: t.TempDir()}
	after := fenced.Split(page, -1)[1:]
	for i, block := range fenced.FindAllStringSubmatch(page, -1) {
		language, text := block[1], block[2]
		switch file := fileComment.FindStringSubmatch(text); {
		case file != nil:
			write(t, filepath.Join(r.folder, file[1]), text)
		case language == "diff":
			r.edit(text)
		case starts(text, "go install"):
			r.run("../..", text, 0, "GOBIN="+r.bin)
		case starts(text, "npm install"), starts(text, "python3 -m venv"):
			// The packages take minutes to build, so the tests of scripts/dist install them.
			if !strings.Contains(manual(t)["docs/install.md"], "```sh\n"+text) {
				t.Errorf("install.md has other commands than:\n%s", text)
			}
		case starts(text, "rote demo --serve"):
			r.serve(text, port)
		case starts(text, "$ "):
			r.session(text, exitCodeIn(after[i]))
		case language != "yaml": // The settings for the reader's own app are loaded with the other YAML.
			t.Fatalf("the test does not know what to do with:\n%s", text)
		}
		if strings.Contains(after[i], "Stop the shop") {
			r.stopShop()
		}
	}
	r.pushToCI(".github/workflows/browser-tests.yml")
}

func TestTheTutorialsCommonStepsPassAndReplay(t *testing.T) {
	_, table, _ := strings.Cut(manual(t)["docs/tutorial.md"], "| To | Write |")
	table, _, _ = strings.Cut(table, "\n\n")
	found := inlineCode.FindAllStringSubmatch(table, -1)
	if len(found) < 20 {
		t.Fatalf("only %d steps were found in the tutorial's table", len(found))
	}
	var steps strings.Builder
	for _, step := range found {
		keyword := "When"
		if strings.Contains(step[1], " should ") {
			keyword = "Then"
		}
		fmt.Fprintln(&steps, keyword, step[1])
	}
	app := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = fmt.Fprint(w, teamPage) }))
	defer app.Close()
	t.Chdir(t.TempDir())
	write(t, "features/team.feature", asFeature(steps.String()))
	green(t, `Scenarios +1 passed`, "run", "--base-url", app.URL)
	green(t, `Scenarios +1 passed`, "run", "--base-url", app.URL, "--frozen")
}

// teamPage has all that the tutorial's table of steps names.
const teamPage = `<!doctype html><title>Team</title>
<a href="?tab=members" onclick="history.pushState(0, '', this.href); return false">Members</a>
<label>Email <input></label>
<label>Role <select><option>Viewer<option>Editor</select></label>
<label><input type="checkbox"> Send invite</label>
<label><input type="checkbox" checked> Newsletter</label>
<label><input type="radio" name="plan"> Monthly</label>
<button onclick="note.append('Saved')">Save</button> <button disabled>Pay</button>
<p id="note" role="status"></p>
<table><tr><th>Name<th>Status<th>Actions
<tr><td>Bo<td>Invited<td><button>Edit</button> <button>Details</button>
<tr><td>Ada<td>Active<td><button onclick="editor.showModal()">Edit</button> <button>Details</button>
<tr><td>Cy<td>Invited<td><button>Edit</button> <button>Details</button></table>
<dialog id="editor"><form method="dialog"><button>Close</button></form></dialog>
<button onclick="confirm('Archive the team?')">Archive</button> <button id="more">⋯</button>
<div contenteditable>Notes</div>
<ul aria-label="Projects"><li>Website<li>Shop</ul>
<section><h2>Billing</h2><p>Visa</p><dl><dt>Total<dd>€17.00</dl></section>`

// A reader follows the tutorial in a folder of their own, with the rote that they have installed.
type reader struct {
	t           *testing.T
	folder, bin string
	stopShop    func()
}

func (r *reader) shell(folder, script string, variables ...string) *exec.Cmd {
	cmd := exec.CommandContext(r.t.Context(), "sh", "-ec", script)
	cmd.Dir = folder
	cmd.Env = append(append(cmd.Environ(), "PATH="+r.bin+":"+os.Getenv("PATH")), variables...)
	return cmd
}

func (r *reader) run(folder, script string, exitCode int, variables ...string) string {
	r.t.Helper()
	cmd := r.shell(folder, script, variables...)
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != exitCode {
		r.t.Fatalf("%s\nshould exit with %d, but: %v\n%s", script, exitCode, err, output)
	}
	return string(output)
}

func (r *reader) serve(command, port string) {
	cmd := r.shell(r.t.TempDir(), "exec "+command)
	output, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		r.t.Fatal(err)
	}
	r.stopShop = sync.OnceFunc(func() {
		_ = cmd.Process.Signal(os.Interrupt)
		_ = cmd.Wait()
	})
	r.t.Cleanup(r.stopShop)
	if first, _ := bufio.NewReader(output).ReadString('\n'); !strings.Contains(first, ":"+port+" ") {
		r.t.Fatalf("the shop should be at port %s, but says %q", port, first)
	}
}

// session runs the command after "$ ", and types what follows each "rote> ".
func (r *reader) session(text string, exitCode int) {
	command, rest, _ := strings.Cut(strings.TrimPrefix(text, "$ "), "\n")
	var typed, shown string
	for line := range strings.Lines(rest) {
		if input, ok := strings.CutPrefix(line, "rote> "); ok {
			typed += input
		} else {
			shown += line
		}
	}
	if typed != "" {
		command += " --headless <<'END'\n" + typed + "END"
	}
	shows(r.t, r.run(r.folder, command, exitCode), shown)
}

// edit replaces the diff's one old line with its new one, in the feature that has it.
func (r *reader) edit(diff string) {
	old, replacement, _ := strings.Cut(strings.TrimPrefix(diff, "-"), "\n+")
	paths, _ := filepath.Glob(filepath.Join(r.folder, "features", "*.feature"))
	for _, path := range paths {
		if before, rest, found := strings.Cut(r.read(path), old+"\n"); found {
			write(r.t, path, before+replacement+rest)
			return
		}
	}
	r.t.Fatalf("no feature has the line %q", old)
}

func (r *reader) read(path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		r.t.Fatal(err)
	}
	return string(text)
}

// pushToCI runs the workflow's commands on what git would commit. The job gets rote from
// the archive alone, and the values of .env only as secrets.
func (r *reader) pushToCI(path string) {
	var workflow struct {
		Jobs map[string]struct {
			Steps []struct {
				Run       string
				Env, With map[string]string
			}
		}
	}
	if err := yaml.Unmarshal([]byte(r.read(filepath.Join(r.folder, path))), &workflow); err != nil {
		r.t.Fatal(err)
	}
	checkout, runner := r.t.TempDir(), r.t.TempDir()
	r.run(r.folder, `mkdir tools; tar -czf tools/rote_dev_linux_amd64.tar.gz -C "$BIN" rote; rm "$BIN/rote"
		git init -q; git add .; git checkout-index -a --prefix="$CHECKOUT/"`, 0, "BIN="+r.bin, "CHECKOUT="+checkout)
	secrets := r.read(filepath.Join(r.folder, ".env"))
	pathFile, summary := filepath.Join(runner, "path"), filepath.Join(runner, "summary")
	write(r.t, pathFile, "")
	var output string
	for _, step := range workflow.Jobs["rote"].Steps {
		variables := []string{"RUNNER_TEMP=" + runner, "GITHUB_PATH=" + pathFile, "GITHUB_STEP_SUMMARY=" + summary,
			"PATH=" + strings.ReplaceAll(r.read(pathFile), "\n", ":") + os.Getenv("PATH")}
		for name, value := range step.Env {
			_, secret, _ := strings.Cut(secrets, secretInCI.ReplaceAllString(value, "$1="))
			variables = append(variables, name+"="+strings.TrimSpace(secret))
		}
		output += r.run(checkout, step.Run, 0, variables...)
		// A green run leaves no screenshots or traces, so only the report has to be there.
		if report, _, _ := strings.Cut(step.With["path"], "\n"); report != "" {
			output += r.read(filepath.Join(checkout, report))
		}
	}
	shows(r.t, output, "Scenarios 7 passed\nSteps 0 compiled\n<html")
}

// exitCodeIn returns the exit code that the text after a session states, or else 0.
func exitCodeIn(text string) (code int) {
	if stated := statedExitCode.FindStringSubmatch(text); stated != nil {
		code, _ = strconv.Atoi(stated[1]) // it is one digit
	}
	return code
}
