//go:build unix

package main

import (
	"fmt"
	"net/http"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// killOwn kills those of rote's descendants whose command line has a mark.
func (w *workshop) killOwn(mark string) {
	for _, pid := range descendants(processes(w.T), int(w.pid.Load())) {
		if line, _ := exec.Command("ps", "-ww", "-o", "args=", "-p", strconv.Itoa(pid)).Output(); strings.Contains(string(line), mark) {
			_ = syscall.Kill(pid, syscall.SIGKILL) // it may have ended
		}
	}
}

const healthy = "Scenario: Healthy\nGiven I open \"/\"\nThen I should see \"Workshop\"\n"

func TestACrashBlocksOnlyTheScenarioInFlight(t *testing.T) {
	marks := map[string]string{"page": "--type=renderer", "browser": "--remote-debugging-pipe", "driver": "run-driver"}
	feature := "Feature: Crashes\n"
	for _, victim := range []string{"page", "browser", "driver"} {
		// A check of absence is the one that a dead page could pass.
		feature += fmt.Sprintf("Scenario: %[1]s\nGiven I open \"/\"\nWhen I send a GET request to \"/kill/%[1]s\"\nThen I should not see \"Error\"\n", victim)
	}
	w := newWorkshop(t, feature+healthy)
	w.HandleFunc("/kill/{victim}", func(_ http.ResponseWriter, r *http.Request) { w.killOwn(marks[r.PathValue("victim")]) })
	got := w.run("blocked blocked blocked passed", "--workers", "1", "--timeout", "20s")
	w.wantCause(got[0], "closed or crashed")
	w.wantCause(got[1], "its driver has crashed")
	w.wantCause(got[2], "its driver has crashed")
}

func TestAPageWithoutEndStopsOnlyItsScenario(t *testing.T) {
	feature := "Feature: Endless\n"
	for _, c := range [][2]string{
		{"Spin", `Then I should not see "Error"`}, {"Confirms", `Then I should not see "Error"`},
		{"Burst", "Then I should see no console errors"},
	} {
		feature += fmt.Sprintf("Scenario: %[1]s\nGiven I open \"/\"\nWhen I click %[1]q\n%s\n", c[0], c[1])
	}
	w := newWorkshop(t, feature+healthy)
	got := w.run("(failed|blocked) failed failed passed", "--workers", "1", "--trace", "off", "--timeout", "3s")
	w.wantCause(got[1], "confirm dialog is open")
	w.wantCause(got[2], "The console has errors")
}

func TestAWorkerThatFloodsTheConsoleStopsOnlyItsScenario(t *testing.T) {
	w := newWorkshop(t, "Feature: Flood\nScenario: Worker\nGiven I open \"/\"\nWhen I click \"Worker\"\nAnd I send a GET request to \"/hang\"\n"+healthy)
	w.HandleFunc("/hang", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	// The request must outlast the flood's first 10,000 messages, however busy the machine is.
	got := w.run("blocked passed", "--workers", "1", "--trace", "off", "--timeout", "5m")
	w.wantCause(got[0], "so rote closed it")
}

// fullDisk runs in a mount namespace, on a disk of its own.
const fullDisk = `
mount -t tmpfs -o size=256k tmpfs disk && cd disk && cp ../a.feature . && mkdir .rote || exit
printf '[{"file": "a.feature", "scenario": "Old"}]' >.rote/last-failed.json
printf old >run.json
cat /dev/zero >fill
rote run a.feature --base-url "$1" --trace off --report json=run.json
echo "exit $?, and there are" $(find . -type f ! -path '*history*' ! -name .gitignore | LC_ALL=C sort) "with $(cat run.json .rote/last-failed.json)"
`

func TestAFullDiskIsNamedAndDamagesNothing(t *testing.T) {
	w := newWorkshop(t, "Feature: Full\n"+healthy)
	inside := func(script string) ([]byte, error) {
		cmd := exec.CommandContext(t.Context(), "unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh", w.url)
		cmd.Dir = w.dir
		return cmd.CombinedOutput()
	}
	if output, err := inside("mkdir disk && mount -t tmpfs tmpfs disk"); err != nil {
		t.Skipf("no disk can be mounted here: %v %s", err, output)
	}
	output, _ := inside(fullDisk) // its last line has the exit code
	for _, want := range []string{
		"a.feature.lock: it cannot be written", "no space left on device",
		`exit 3, and there are ./.rote/last-failed.json ./a.feature ./fill ./run.json with old[{"file": "a.feature", "scenario": "Old"}]`,
	} {
		if !strings.Contains(string(output), want) {
			t.Errorf("no %s in:\n%s", want, output)
		}
	}
}
