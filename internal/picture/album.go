package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/atomicfile"
	"github.com/rote-dev/rote/internal/workdir"
)

// Album is the pictures of one scenario, for one attempt at it. It writes nothing until Store, so no step
// and no retry is compared with what an attempt that went wrong has seen.
type Album struct {
	dir    workdir.Dir
	folder string
	// siblings are the folders of all the feature's scenarios.
	siblings []string
	counts   map[string]int
	waiting  []waiting
}

type waiting struct {
	path, movedFrom string
	png             []byte
}

// NewAlbum returns that of the scenario with a key, among the keys of all in its feature.
func NewAlbum(dir workdir.Dir, feature, key string, keys []string) *Album {
	a := &Album{dir: dir, folder: Folder(feature, key), counts: map[string]int{}}
	for _, other := range keys {
		a.siblings = append(a.siblings, Folder(feature, other))
	}
	return a
}

// Path returns that of the next picture of a thing. The variant tells browsers and screens apart.
func (a *Album) Path(label, variant string) string {
	return filepath.Join(a.folder, fileName(Slug(label), a.counts[Slug(label)]+1, variant))
}

// Turn goes on to the next picture with that label.
func (a *Album) Turn(label string) { a.counts[Slug(label)]++ }

// mostPixels is more than any picture that rote takes has, and keeps a damaged file from filling the memory.
const mostPixels = 1 << 26

// Read returns nil if there is no such file. Its error may be ErrPointer or ErrDamaged.
func (a *Album) Read(path string) ([]byte, error) {
	data, err := a.dir.ReadFile(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case bytes.HasPrefix(data, []byte("version https://git-lfs")):
		return nil, fmt.Errorf("%s is %w", path, ErrPointer)
	}
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err == nil && size.Width*size.Height <= mostPixels {
		if _, err = png.Decode(bytes.NewReader(data)); err == nil {
			return data, nil
		}
	}
	return nil, fmt.Errorf("%s is %w", path, ErrDamaged)
}

// What a file may be in the place of a picture.
var (
	ErrPointer = errors.New("a Git LFS pointer, not the picture itself")
	ErrDamaged = errors.New("damaged, or not a PNG file")
)

// Strays returns the files with the name of one that is missing, in folders that belong to no scenario.
// A scenario leaves such when it is renamed, and so does a feature.
func (a *Album) Strays(missing string) (paths []string) {
	own := filepath.Dir(a.folder)
	folders := slices.DeleteFunc(a.list(own), func(folder string) bool { return slices.Contains(a.siblings, folder) })
	for _, other := range a.list(filepath.Dir(own)) {
		if feature, ok := strings.CutSuffix(other, Suffix); ok && !a.dir.Has(feature) {
			folders = append(folders, filepath.Join(other, filepath.Base(a.folder)))
		}
	}
	for _, folder := range folders {
		if path := filepath.Join(folder, filepath.Base(missing)); a.dir.Has(path) {
			paths = append(paths, path)
		}
	}
	return paths
}

func (a *Album) list(folder string) (paths []string) {
	entries, _ := a.dir.ReadDir(folder) // there may be no pictures yet
	for _, entry := range entries {
		paths = append(paths, filepath.Join(folder, entry.Name()))
	}
	return paths
}

// Keep notes a picture for Store. movedFrom, if set, is a stray whose place it takes.
func (a *Album) Keep(path string, png []byte, movedFrom string) {
	a.waiting = append(a.waiting, waiting{path, movedFrom, png})
}

// Store writes a picture that was kept, and does nothing for any other.
func (a *Album) Store(path string) error {
	at := slices.IndexFunc(a.waiting, func(w waiting) bool { return w.path == path })
	if at < 0 {
		return nil
	}
	err := write(a.dir, path, a.waiting[at].png)
	if stray := a.waiting[at].movedFrom; err == nil && stray != "" {
		// Another row may have taken it too, and its folders may hold more.
		for _, left := range []string{stray, filepath.Dir(stray), filepath.Dir(filepath.Dir(stray))} {
			_ = os.Remove(a.dir.Path(left))
		}
	}
	return err
}

func write(dir workdir.Dir, path string, data []byte) error {
	if err := dir.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return dir.Use(path, func(whole string) error { return atomicfile.Write(whole, data, 0o644) })
}
