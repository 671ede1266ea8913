package dashboard_test

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/rote-dev/rote/internal/cli"
)

func TestTheDemoListensWhereHOSTAndPORTSay(t *testing.T) {
	t.Chdir(t.TempDir())
	env := map[string]string{"HOST": "localhost", "PORT": "0", "QA_PIPELINE_FEATURES_DIR": "elsewhere"}
	printed, out := io.Pipe()
	ctx, stop := context.WithCancel(t.Context())
	code := make(chan int, 1)
	go func() {
		defer out.Close()
		code <- cli.Run(ctx, []string{"demo", "--dashboard"}, cli.Process{Stdout: out, Stderr: out, LookupEnv: func(name string) (string, bool) {
			return env[name], env[name] != ""
		}})
	}()
	var all, address, tests string
	for lines := bufio.NewScanner(printed); lines.Scan(); all += lines.Text() + "\n" {
		if rest, ok := strings.CutPrefix(lines.Text(), "The dashboard is at "); ok {
			address = rest
		} else if strings.Contains(lines.Text(), "Ctrl-C") {
			tests = get(address + "/api/tests")
			stop()
		}
	}
	stop()
	if <-code != 0 || !strings.Contains(all, "at http://localhost:") || strings.Contains(all, ":3000\n") || !strings.Contains(tests, "demo-shop-pass.feature") {
		t.Errorf("it printed\n%s\nand lists %s", all, tests)
	}
}

func get(address string) string {
	response, err := http.Get(address)
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body) // a part of it fails the test as well
	return string(body)
}
