//go:build realmaestro

package maestro_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// These need the `maestro` of scripts/with-maestro.

func TestRealParserAcceptsEveryGoldenFlow(t *testing.T) {
	flows, _ := filepath.Glob("testdata/golden/*.yaml")
	out, err := exec.Command("maestro", append([]string{"check-syntax"}, flows...)...).CombinedOutput()
	if err != nil || len(flows) == 0 || strings.Count(string(out), "OK ") != len(flows) {
		t.Fatalf("of %d flows: %v\n%s", len(flows), err, out)
	}
	t.Logf("%d flows", len(flows))
	misspelt := filepath.Join(t.TempDir(), "misspelt.yaml")
	write(t, misspelt, []byte("appId: a\n---\n- tapOn: {txet: a}\n"))
	if exec.Command("maestro", "check-syntax", misspelt).Run() == nil {
		t.Error("the parser accepts a misspelt key, so it proves nothing")
	}
}

func TestRealEngineKeepsTextAsText(t *testing.T) {
	probes := wordProbes()
	for i := range 500 {
		probes = append(probes, probeOf(hostileText.Example(i), hostileText.Example(1000+i), []string{"", fmt.Sprint("V", i)}[i%2]))
	}
	dir := t.TempDir()
	engine := exec.Command("maestro", "evaluate")
	engine.Dir, engine.Env, engine.Stderr = dir, append(os.Environ(), "LC_ALL=C.UTF-8"), t.Output()
	for i, p := range probes {
		screen, _ := json.Marshal(p.screen)
		write(t, filepath.Join(dir, fmt.Sprint(i, ".yaml")), p.flow(t))
		write(t, filepath.Join(dir, fmt.Sprint(i, ".json")), screen)
		engine.Args = append(engine.Args, fmt.Sprint(i, ".yaml"), fmt.Sprint(i, ".json"))
		for name, value := range p.env {
			engine.Env = append(engine.Env, name+"="+value)
		}
	}
	out, err := engine.Output()
	var found [][]finding
	if err == nil {
		err = json.Unmarshal(out, &found)
	}
	if err != nil || len(found) != len(probes) {
		t.Fatalf("%d answers for %d flows: %v\n%.500s", len(found), len(probes), err, out)
	}
	for i, p := range probes {
		p.verify(t, found[i])
	}
}
