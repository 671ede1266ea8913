package run_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rote-dev/rote/internal/document"
	"github.com/rote-dev/rote/internal/export"
	"github.com/rote-dev/rote/internal/export/playwright"
)

const sampleFiles = "../document/testdata"

func serveDownload(w http.ResponseWriter, r *http.Request) {
	name, isSlow := strings.CutPrefix(r.PathValue("name"), "slow-")
	if isSlow {
		time.Sleep(2 * time.Second)
	}
	w.Header().Set("Content-Disposition", "attachment; filename="+name)
	switch name {
	case "large.txt":
		_, _ = w.Write(bytes.Repeat([]byte("a"), document.MaxSize+1))
	case "elsewhere":
		w.Header().Del("Content-Disposition")
		http.Redirect(w, r, "http://"+strings.Replace(r.Host, "127.0.0.1", "localhost", 1)+"/downloads.html", http.StatusFound)
	case "cut.csv":
		w.Header().Set("Content-Length", "1000")
		_, _ = w.Write([]byte("Title\nMoby-Dick\n"))
	default:
		http.ServeFile(w, r, filepath.Join(sampleFiles, name))
	}
}

const readsSamples = `import * as fs from 'node:fs';
import { test } from '@playwright/test';
import { readDocument } from './rote';

test('reads', async () => {
  const [dir, all] = [%q, {}];
  for (const name of fs.readdirSync(dir)) all[name] = await readDocument(name, fs.readFileSync(dir + '/' + name)).catch((error) => ({ error: error.message }));
  fs.writeFileSync('read.json', JSON.stringify(all));
});
`

// One script judges for both, so their verdicts agree if they find the same in a file.
func TestTheExportReadsFilesAsRoteDoes(t *testing.T) {
	t.Parallel()
	dir := ownFolder(t)
	samples, _ := filepath.Abs(sampleFiles)
	written, err := playwright.Write(export.Suite{}, ".")
	if err != nil {
		t.Fatal(err)
	}
	writeOwn(t, dir, playwright.HelperFile, string(written.Files[playwright.HelperFile]))
	writeOwn(t, dir, "read.spec.ts", fmt.Sprintf(readsSamples, samples))
	command := exec.CommandContext(t.Context(), dir.Path("node_modules/.bin/playwright"), "test", "--timeout=0", "read.spec.ts")
	command.Dir = string(dir)
	if printed, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	type outcome struct {
		document.Document
		Error string
	}
	var exported map[string]outcome
	if data, err := dir.ReadFile("read.json"); err != nil || json.Unmarshal(data, &exported) != nil || len(exported) == 0 {
		t.Fatal("the spec has read nothing: ", err)
	}
	for name, have := range exported {
		var want outcome
		data, _ := os.ReadFile(filepath.Join(samples, name))
		if doc, err := document.Read(t.Context(), name, data); err != nil {
			want.Error = fmt.Sprintf("Blocked: %q cannot be read: %v.", name, err)
		} else {
			want.Document = *doc
		}
		// In JSON, an empty list and none are alike.
		haveJSON, _ := json.Marshal(have)
		if wantJSON, _ := json.Marshal(want); !bytes.Equal(haveJSON, wantJSON) {
			t.Errorf("%s:\nexport %s\nrote   %s", name, haveJSON, wantJSON)
		}
	}
}
