//go:build unix

package main

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
)

type action struct {
	Inputs map[string]struct{ Default string }
	Runs   struct{ Steps []actionStep }
}

type actionStep struct {
	ID, Run, If string
	Dir         string `yaml:"working-directory"`
	Env, With   map[string]string
}

var expression = regexp.MustCompile(`\$\{\{ (.*?) \}\}`)

// job holds the values of GitHub's contexts, such as inputs.args and steps.run.outputs.exit-code.
type job map[string]string

func (j job) expand(text string) string {
	return expression.ReplaceAllStringFunc(text, func(found string) string {
		for name := range strings.SplitSeq(expression.FindStringSubmatch(found)[1], " || ") {
			if j[name] != "" {
				return j[name]
			}
		}
		return ""
	})
}

// runAction plays the scripts of action.yml as a job that has rote installed would. It returns the job and the folder to upload.
func (p project) runAction(inputs map[string]string, code int, pattern string) (j job, uploaded string) {
	p.Helper()
	var a action
	text, err := os.ReadFile("action.yml")
	check(p.T, err)
	check(p.T, yaml.Unmarshal(text, &a))
	j = job{}
	for name, input := range a.Inputs {
		j["inputs."+name] = cmp.Or(inputs[name], input.Default)
	}
	for _, step := range a.Runs.Steps {
		if expression.MatchString(step.Run) {
			p.Errorf("an expression is pasted into the script %q", step.Run)
		}
		if strings.HasPrefix(step.If, "always()") {
			uploaded = j.expand(step.With["path"])
		}
		if step.If != "" {
			continue
		}
		outputs := filepath.Join(p.TempDir(), "outputs")
		cmd := p.with("GITHUB_ACTION_PATH="+root, "GITHUB_WORKSPACE="+p.dir, "GITHUB_OUTPUT="+outputs, "GITHUB_STEP_SUMMARY="+p.path("summary.md"), "RUNNER_TEMP="+p.TempDir()).
			command("bash", "-e", "-o", "pipefail", "-c", step.Run)
		cmd.Dir = p.path(j.expand(step.Dir))
		for name, value := range step.Env {
			cmd.Env = append(cmd.Env, name+"="+j.expand(value))
		}
		if step.ID == "run" {
			p.wantOf(cmd, code, pattern)
		} else {
			p.wantOf(cmd, 0, "")
		}
		written, err := os.ReadFile(outputs)
		check(p.T, err)
		for line := range strings.Lines(string(written)) {
			name, value, _ := strings.Cut(strings.TrimSpace(line), "=")
			j["steps."+step.ID+".outputs."+name] = value
		}
	}
	return j, uploaded
}

func TestTheAction(t *testing.T) {
	p := newProject(t)
	bin := p.path("node_modules/.bin")
	check(t, os.MkdirAll(bin, 0o755))
	p.want(0, "", "tar", "-xzf", released(t, here.archiveName("*"))[0], "-C", bin, "rote")
	check(t, os.CopyFS(p.path("my site"), os.DirFS("packages/action/example")))
	check(t, os.MkdirAll(p.path(".rote/logins"), 0o700))

	p.runAction(map[string]string{"working-directory": "my site", "base-url": p.app}, 0, `1 passed`)

	j, uploaded := p.runAction(map[string]string{"base-url": p.app, "args": "--tags '@fails and not @slow'\n--workers 1"}, 1, `::error file=features/shop.feature,line=11`)
	if code := j["steps.run.outputs.exit-code"]; code != "1" {
		t.Errorf("the exit-code output is %q", code)
	}
	check(t, os.Rename(uploaded, p.path("artifact")))
	p.wantFiles("summary.md", "artifact/report.html", "artifact/report.json", "artifact/junit.xml", "artifact/runs/1/*/*.zip", "artifact/runs/1/*/*.png")
	p.want(0, `^junit.xml\nreport.html\nreport.json\nruns\n$`, "ls", "-A", "artifact")

	p.runAction(map[string]string{"args": `"--$(echo a);*"`}, 2, regexp.QuoteMeta(`unknown flag: --$(echo a);*`))
	p.runAction(map[string]string{"args": `--name 'open`}, 2, `Close each quote`)
}
