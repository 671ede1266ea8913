package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io/fs"
)

func (p platform) archiveName(version string) string {
	extension := "tar.gz"
	if p.system == "windows" {
		extension = "zip"
	}
	return fmt.Sprintf("rote_%s_%s_%s.%s", version, p.system, p.arch, extension)
}

func (p platform) pack(files fs.FS) ([]byte, error) {
	var out bytes.Buffer
	if p.system == "windows" {
		archive := zip.NewWriter(&out)
		err := errors.Join(archive.AddFS(files), archive.Close())
		return out.Bytes(), err
	}
	compressed := gzip.NewWriter(&out)
	archive := tar.NewWriter(compressed)
	err := errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
	return out.Bytes(), err
}
