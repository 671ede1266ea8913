package inventory

import (
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// ArtifactPrefix starts the address of each file of a run.
const ArtifactPrefix = "/artifacts/"

// evidenceFolders leaves out the rest of the output folder, which holds logins and the history.
var evidenceFolders = []string{"runs/", "playwright/results/"}

// mediaTypes has none that a browser would run.
var mediaTypes = map[string]string{".png": "image/png", ".jpg": "image/jpeg", ".webm": "video/webm", ".zip": "application/zip", ".json": "application/json"}

// split returns the evidence folder that a name is in, and the rest of the name.
func split(name string) (folder, rest string, ok bool) {
	for _, folder := range evidenceFolders {
		if rest, ok := strings.CutPrefix(name, folder); ok && fs.ValidPath(name) && mediaTypes[path.Ext(name)] != "" {
			return folder, rest, true
		}
	}
	return "", "", false
}

// Link returns the address of a run's file, or nothing if that is not served.
func (p Project) Link(file string) string {
	output, _ := filepath.Abs(p.Output) // with no working folder, Rel fails too
	file, _ = filepath.Abs(file)
	name, err := filepath.Rel(output, file)
	if _, _, ok := split(filepath.ToSlash(name)); err != nil || !ok {
		return ""
	}
	return (&url.URL{Path: ArtifactPrefix + filepath.ToSlash(name)}).EscapedPath()
}

// OpenArtifact opens the file whose address ends in name.
func (p Project) OpenArtifact(name string) (file *os.File, mediaType string, err error) {
	if folder, rest, ok := split(name); ok {
		if file, err := os.OpenInRoot(filepath.Join(p.Output, folder), rest); err == nil {
			return file, mediaTypes[path.Ext(name)], nil
		}
	}
	return nil, "", fmt.Errorf("the file was %w\n  Only the latest runs keep their files", ErrNotFound)
}

// FindArtifact returns the path of the file that has an address.
func (p Project) FindArtifact(link string) (string, error) {
	name, _ := url.PathUnescape(strings.TrimPrefix(link, ArtifactPrefix)) // what is left is no file's name
	file, _, err := p.OpenArtifact(name)
	if err != nil {
		return "", err
	}
	return filepath.Join(p.Output, name), file.Close()
}
