//go:build realservers

package contract

import (
	_ "embed"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"
)

var (
	//go:embed testdata/tools.gotmpl
	ollamaTemplate string
	//go:embed testdata/tools.jinja
	toolsTemplate string
)

const plainTemplate = "{% for message in messages %}{{ message.content }}{% endfor %}"

// startOllama serves a model named for each habit, and "toolless", whose template has no tools.
func startOllama(t *testing.T) (origin string) {
	home, port := t.TempDir(), freePort(t)
	origin = "http://127.0.0.1:" + port
	env := []string{"HOME=" + home, "PATH=" + os.Getenv("PATH"), "OLLAMA_HOST=" + origin, "OLLAMA_NO_CLOUD=1"}
	start(t, origin+"/api/version", env, "ollama", "serve")
	create := func(name string, h habit, template string) {
		recipe := fmt.Appendf(nil, "FROM %s\nTEMPLATE \"\"\"%s\"\"\"\nPARAMETER num_thread 1\n", write(t, "tiny.gguf", tinyModel(h)), template)
		command := exec.CommandContext(t.Context(), "ollama", "create", name, "--file", write(t, "Modelfile", recipe))
		command.Env = env
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("creating %s: %v\n%s", name, err, output)
		}
	}
	for _, h := range []habit{babbles, rambles, parrots, boasts} {
		create(string(h), h, ollamaTemplate)
	}
	create("toolless", babbles, "{{ .Prompt }}")
	return origin
}

// startLlamaCpp serves one model, and returns the API's base.
func startLlamaCpp(t *testing.T, weights []byte, contextSize int) (url string) {
	port := freePort(t)
	origin := "http://127.0.0.1:" + port
	start(t, origin+"/health", []string{"HOME=" + t.TempDir(), "PATH=" + os.Getenv("PATH")}, "llama-server",
		"--host", "127.0.0.1", "--port", port, "--offline", "--threads", "1", "--parallel", "1", "--jinja",
		"--ctx-size", strconv.Itoa(contextSize), "--model", write(t, "tiny.gguf", weights))
	return origin + "/v1"
}

// start runs a server until the test ends, and returns once readyURL answers.
func start(t *testing.T, readyURL string, env []string, program string, args ...string) {
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	if err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), program, args...)
	command.Env, command.Stdout, command.Stderr = env, log, log
	// Killed outright, Ollama would leave its runners behind.
	command.Cancel = func() error { return command.Process.Signal(syscall.SIGTERM) }
	command.WaitDelay = 10 * time.Second
	if err := command.Start(); err != nil {
		t.Fatalf("%v; make test-models installs it", err)
	}
	ended := make(chan struct{})
	go func() {
		_ = command.Wait() // it ends by a signal
		close(ended)
	}()
	t.Cleanup(func() {
		<-ended
		log.Close()
		if said, _ := os.ReadFile(log.Name()); t.Failed() {
			t.Logf("the log of %s ends:\n%s", program, said[max(len(said)-2000, 0):])
		}
	})
	for !answers(readyURL) {
		select {
		case <-ended:
			t.Fatalf("%s ended before it was ready", program)
		case <-time.After(50 * time.Millisecond):
		}
	}
}

func answers(url string) bool {
	response, err := http.Get(url)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

func write(t *testing.T, name string, data []byte) (path string) {
	path = filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}
