package record

import (
	"bytes"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/rote-dev/rote/internal/browser"
	"github.com/rote-dev/rote/internal/workdir"
)

// uploadFolder is beside the feature.
const uploadFolder = "files"

// uploads keeps a copy of each file that a person has uploaded, since a page is not told where the original is.
type uploads struct {
	dir     workdir.Dir
	feature string
}

// upload is a file by its path from the feature's folder. It has no data if it was too large to copy.
type upload struct {
	path string
	data []byte
}

func (u uploads) pathOf(file upload) string {
	return filepath.Join(filepath.Dir(u.feature), filepath.FromSlash(file.path))
}

// place gives each file a path under its own name, which the app may show. It takes a file that is there with that content, and replaces none.
func (u uploads) place(files []browser.File, earlier []upload) (placed []upload) {
	for _, file := range files {
		// The name is a page's word, so it must not lead out of the folder.
		name := strings.NewReplacer("/", "_", `\`, "_").Replace(file.Name)
		if !filepath.IsLocal(name) || name == "." {
			name = "upload"
		}
		for n := 0; ; n++ {
			own := upload{path.Join([]string{"", uploadFolder, path.Join(uploadFolder, strconv.Itoa(n))}[min(n, 2)], name), file.Data}
			there, err := u.dir.ReadFile(u.pathOf(own))
			isSame, isFree := err == nil && (file.Data == nil || bytes.Equal(there, file.Data)), n > 0 && !u.dir.Has(u.pathOf(own))
			isTaken := slices.ContainsFunc(slices.Concat(earlier, placed), func(other upload) bool {
				return other.path == own.path && other.data != nil && file.Data != nil && !bytes.Equal(other.data, file.Data)
			})
			if (isSame || isFree) && !isTaken {
				placed = append(placed, own)
				break
			}
		}
	}
	return placed
}

// write returns a note for each file that it has written, or that the user must supply.
func (u uploads) write(files []upload) (notes []string) {
	for _, file := range files {
		to := u.pathOf(file)
		if u.dir.Has(to) {
			continue
		}
		if file.data == nil {
			notes = append(notes, fmt.Sprintf("Copy the uploaded file to %s. rote does not copy files over 20 MB.", to))
			continue
		}
		err := u.dir.MkdirAll(filepath.Dir(to), 0o755)
		if err == nil {
			err = u.dir.WriteFile(to, file.data, 0o644)
		}
		if err != nil {
			notes = append(notes, fmt.Sprintf("Copy the uploaded file to %s: %v.", to, err))
		} else {
			notes = append(notes, fmt.Sprintf("The uploaded file is copied to %s. Commit it with the feature.", to))
		}
	}
	return notes
}
