package shell

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestTheLogIsMaskedWhileTheAppRuns(t *testing.T) {
	app := App{Command: Command{Env: []string{"DB_PASSWORD=own-Canary"}}, Log: filepath.Join(t.TempDir(), "1.log"), Redact: strings.NewReplacer("run-Canary", "***").Replace}
	input, finish, err := app.openLog()
	if err != nil {
		t.Fatal(err)
	}
	read := func() string {
		printed, _ := os.ReadFile(app.Log) // the comparison tells
		return string(printed)
	}
	for _, part := range []string{"own-Can", "ary run-Canary GET /a?token=new-Canary\n", "then new-Canary"} {
		_, _ = io.WriteString(input, part)
	}
	const first = "*** *** GET /a?token=***\n"
	for tries := 0; read() == "" && tries < 3000; tries++ {
		time.Sleep(10 * time.Millisecond)
	}
	if read() != first {
		t.Errorf("while it runs, the log is %q", read())
	}
	_ = input.Close()
	if finish(); read() != first+"then ***" {
		t.Errorf("at the end, the log is %q", read())
	}
}
