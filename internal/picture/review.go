package picture

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/rote-dev/rote/internal/event"
	"github.com/rote-dev/rote/internal/workdir"
)

// Review knows, of each picture, the look that the latest run has seen in its place. Only that can be accepted.
type Review struct {
	Dir workdir.Dir
	// Output is the project's output folder.
	Output string
}

// Standing says whether a new look can be accepted.
type Standing string

// The standings.
const (
	Pending  Standing = "pending"
	Accepted Standing = "accepted"
	// Outdated says that the picture has been compared again or changed since, or that the run's files are gone.
	Outdated Standing = "outdated"
)

// offer is a new look. Replaces is the digest of the file that it was seen to differ from.
type offer struct{ After, Replaces string }

func digest(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

func (r Review) offerPath(picture string) string {
	return filepath.Join(r.Output, "pictures", digest([]byte(r.Dir.Rel(picture)))[:32]+".json")
}

// Note takes a picture's latest outcome in the place of any earlier.
func (r Review) Note(p event.Picture) error {
	if p.After == "" || p.Outcome != event.PictureDifferent && p.Outcome != event.PictureMissing {
		if err := os.Remove(r.Dir.Path(r.offerPath(p.Path))); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	}
	stored, _ := r.Dir.ReadFile(p.Path)                     // there may be none
	data, _ := json.Marshal(offer{p.After, digest(stored)}) // texts always encode
	return write(r.Dir, r.offerPath(p.Path), data)
}

// StandingOf is about the file after, as the new look of the picture at a path.
func (r Review) StandingOf(path, after string) Standing {
	look, err := r.Dir.ReadFile(after)
	if err != nil || !r.isPicture(path) {
		return Outdated
	}
	stored, _ := r.Dir.ReadFile(path) // there may be none
	data, _ := r.Dir.ReadFile(r.offerPath(path))
	var latest offer
	switch {
	case bytes.Equal(stored, look):
		return Accepted
	case json.Unmarshal(data, &latest) == nil && r.Dir.Rel(latest.After) == r.Dir.Rel(after) && latest.Replaces == digest(stored):
		return Pending
	}
	return Outdated
}

// isPicture reports whether a path is in a scenario's folder, beside a feature of the project.
func (r Review) isPicture(path string) bool {
	feature, ok := strings.CutSuffix(filepath.Dir(filepath.Dir(path)), Suffix)
	return ok && filepath.Ext(path) == ".png" && filepath.IsLocal(r.Dir.Rel(path)) && r.Dir.Has(feature)
}

// ErrOutdated refuses a look that is not the latest.
var ErrOutdated = errors.New("this picture cannot be accepted: a later run took a newer one, or the baseline has changed\n  Run the test again")

// Accept makes the file after the picture at a path.
func (r Review) Accept(path, after string) error {
	switch r.StandingOf(path, after) {
	case Accepted:
		return nil
	case Outdated:
		return ErrOutdated
	}
	look, err := r.Dir.ReadFile(after)
	if err != nil {
		return err
	}
	// A root follows no link out of the project.
	project, err := os.OpenRoot(r.Dir.Path("."))
	if err != nil {
		return err
	}
	defer project.Close()
	if err := project.MkdirAll(filepath.Dir(r.Dir.Rel(path)), 0o755); err != nil {
		return err
	}
	return write(r.Dir, path, look)
}
