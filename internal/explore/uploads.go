package explore

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rote-dev/rote/internal/agent"
	"github.com/rote-dev/rote/internal/workdir"
)

const mostUploads = 100

// uploads lists the files that the model may upload. Nothing else can be named, so no path leads out.
type uploads struct {
	dir    workdir.Dir
	folder string
	names  []string
}

// openUploads leaves out links, and hidden files such as .env.
func openUploads(dir workdir.Dir, folder string) (uploads, error) {
	if folder == "" {
		return uploads{}, nil
	}
	u := uploads{dir: dir, folder: folder}
	err := fs.WalkDir(os.DirFS(dir.Path(folder)), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case name != "." && strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return fs.SkipDir
		case entry.Type().IsRegular() && !strings.HasPrefix(entry.Name(), "."):
			u.names = append(u.names, name)
		}
		if len(u.names) > mostUploads {
			return fmt.Errorf("it holds more than %d files", mostUploads)
		}
		return nil
	})
	if err != nil {
		return u, fmt.Errorf("the upload folder %s cannot be used: %w\n  Give --uploads a folder with just the files to upload", folder, err)
	}
	return u, nil
}

// pathFrom returns a file's path as a feature in that folder would write it.
func (u uploads) pathFrom(folder, name string) (string, error) {
	if !slices.Contains(u.names, name) {
		return "", agent.Mistakef("Only these files can be uploaded: %q.", u.names)
	}
	from, _ := u.dir.Abs(folder) // without a working folder, Rel says so
	file, _ := u.dir.Abs(filepath.Join(u.folder, name))
	path, err := filepath.Rel(from, file)
	return filepath.ToSlash(path), err
}
