package ask

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/history"
	"github.com/rote-dev/rote/internal/model"
	"github.com/rote-dev/rote/internal/report/ledger"
	"github.com/rote-dev/rote/internal/report/terminal"
	"github.com/rote-dev/rote/internal/runner"
)

var (
	runField = agent.Field("integer", "The run's number. Leave it out for the last run.")
	roomy    = terminal.Options{Width: 120}
)

func (b *Toolbox) historyTools() []Tool {
	return []Tool{
		readOnly(define(b, "list_runs", "List recent runs, the newest first.", agent.Object(agent.Schema{
			"limit": agent.Field("integer", "The default is 20."), "feature": agent.Field("string", "Only the runs of this feature."),
		}), b.listRuns)),
		readOnly(define(b, "get_run", "Show one run in full: each step, what it did, and the evidence of each failure.", agent.Object(agent.Schema{"run": runField}), b.getRun)),
		readOnly(define(b, "read_artifact", "Read what a run has left. With no path, list it.", agent.Object(agent.Schema{
			"run":    runField,
			"path":   agent.Field("string", "stdout, stderr, or a file of the run."),
			"member": agent.Field("string", "A file inside a trace.zip."),
			"offset": agent.Field("integer", "How many bytes of a long text to skip."),
		}), b.readArtifact)),
	}
}

type someRuns struct {
	Limit   int    `json:"limit"`
	Feature string `json:"feature"`
}

func (b *Toolbox) listRuns(_ context.Context, a someRuns) (agent.Output, error) {
	page := history.Page{Limit: min(max(a.Limit, 0), 200)}
	if a.Feature != "" {
		page.File = filepath.Join(b.folder(), b.inFolder(a.Feature))
	}
	store, err := runner.OpenHistory(b.project.Settings)
	if errors.Is(err, fs.ErrNotExist) {
		return agent.Say("No run is in history yet.")
	} else if err != nil {
		return agent.Output{}, err
	}
	defer store.Close()
	runs, err := store.List(page)
	return agent.Output{Text: ledger.List(runs, terminal.Options{Width: 300})}, err
}

type oneRun struct {
	Run int64 `json:"run"`
}

func (b *Toolbox) getRun(_ context.Context, a oneRun) (agent.Output, error) {
	past, err := runner.Recall(b.project.Settings, a.Run)
	display := roomy
	display.Verbose = true
	return agent.Output{Text: ledger.Show(past, display)}, err
}

type oneArtifact struct {
	Run    int64  `json:"run"`
	Path   string `json:"path"`
	Member string `json:"member"`
	Offset int    `json:"offset"`
}

func (b *Toolbox) readArtifact(_ context.Context, a oneArtifact) (agent.Output, error) {
	past, err := runner.Recall(b.project.Settings, a.Run)
	switch {
	case err != nil:
		return agent.Output{}, err
	case a.Path == "":
		names := []string{"stdout", "stderr"}
		for _, artifact := range past.Artifacts {
			names = append(names, artifact.Path)
		}
		return agent.Say("%s", strings.Join(names, "\n"))
	case a.Path == "stdout":
		return b.from(a.Offset, ledger.Show(past, roomy))
	case a.Path == "stderr":
		return agent.Say("%s", cmp.Or(past.Problem, "It is empty."))
	}
	data, err := readFileOf(past, a.Path)
	switch {
	case err != nil:
		return agent.Output{}, err
	case strings.HasSuffix(a.Path, ".png"):
		return b.picture(past, data)
	case strings.HasSuffix(a.Path, ".zip"):
		if data, err = inArchive(data, a.Member); err != nil {
			return agent.Output{}, err
		}
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return agent.Output{}, errors.New("that is not text. A person can open it")
	}
	return b.from(a.Offset, string(data))
}

func (b *Toolbox) from(offset int, text string) (agent.Output, error) {
	text = b.project.Secrets.Redact(text)
	return agent.Output{Text: text[min(max(offset, 0), len(text)):]}, nil
}

const largestArtifact = 64 << 20

// readFileOf takes a path with or without the run's folder in front.
func readFileOf(past history.Run, path string) ([]byte, error) {
	if inside, err := filepath.Rel(past.Folder, path); err == nil && filepath.IsLocal(inside) {
		path = inside
	}
	file, err := os.OpenInRoot(past.Folder, path)
	if err != nil {
		return nil, fmt.Errorf("run %d has no file %q. Leave the path out to list those that it has", past.ID, path)
	}
	defer file.Close()
	return readAtMost(file, largestArtifact)
}

func readAtMost(r io.Reader, most int) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, int64(most)+1))
	if len(data) > most {
		return nil, fmt.Errorf("it is larger than %d MiB", most>>20)
	}
	return data, err
}

// inArchive lists the members if none is named.
func inArchive(data []byte, member string) ([]byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	if member == "" {
		list := []byte("Name one of these as the member:\n")
		for _, file := range archive.File {
			list = fmt.Appendf(list, "%s (%d bytes)\n", file.Name, file.UncompressedSize64)
		}
		return list, nil
	}
	file, err := archive.Open(member)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readAtMost(file, largestArtifact)
}

// largestPicture is below what every provider takes.
const largestPicture = 3 << 20

// picture cannot be redacted, so it is given only for a run that had no secret to show.
func (b *Toolbox) picture(past history.Run, png []byte) (agent.Output, error) {
	var files []string
	for _, s := range past.Result.Scenarios {
		if !slices.Contains(files, s.File) {
			files = append(files, s.File)
		}
	}
	stored, _ := json.Marshal(past.Result) // results are plain data
	catalogue, err := b.load(files...)
	switch {
	case past.Result.HadSecrets || err != nil || !catalogue.Secrets().IsEmpty() || bytes.Contains(stored, []byte("***")):
		return agent.Say("The picture is withheld, since this run has secrets that its page could show. A person can open it.")
	case len(png) > largestPicture:
		return agent.Say("The picture is too large to send. A person can open it.")
	}
	return agent.Output{Text: "A picture of the page.", Images: []model.Image{{MediaType: "image/png", Data: png}}}, nil
}
